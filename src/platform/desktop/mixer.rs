//! Sums sounds into one endless stream, with a limiter so that overlaps never clip.

use std::{collections::VecDeque, sync::mpsc::Receiver, time::Duration};

use rodio::{ChannelCount, SampleRate, Source};

use crate::sound::SAMPLE_RATE;

const CEILING: f32 = 0.9;
/// How many samples pass between looks for new sounds, and how far ahead the limiter sees.
const BLOCK: usize = 128;
const RECOVERY_PER_BLOCK: f32 = 0.01;

pub struct Mixer {
    incoming: Receiver<Vec<f32>>,
    /// The sum of everything that is still to be played.
    mixed: VecDeque<f32>,
    left_in_block: usize,
    gain: f32,
    gain_step: f32,
}

impl Mixer {
    pub fn new(incoming: Receiver<Vec<f32>>) -> Self {
        Self { incoming, mixed: VecDeque::new(), left_in_block: 0, gain: 1.0, gain_step: 0.0 }
    }

    fn begin_block(&mut self) {
        for sound in self.incoming.try_iter() {
            // A block late, so that the limiter sees it coming.
            self.mixed.resize(self.mixed.len().max(BLOCK + sound.len()), 0.0);
            self.mixed.iter_mut().skip(BLOCK).zip(sound).for_each(|(sum, sample)| *sum += sample);
        }
        let peak =
            self.mixed.iter().take(2 * BLOCK).fold(CEILING, |peak, sample| peak.max(sample.abs()));
        let goal = (CEILING / peak).min(self.gain + RECOVERY_PER_BLOCK);
        self.gain_step = (goal - self.gain) / BLOCK as f32;
        self.left_in_block = BLOCK;
    }
}

impl Iterator for Mixer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.left_in_block == 0 {
            self.begin_block();
        }
        self.left_in_block -= 1;
        self.gain += self.gain_step;
        Some(self.mixed.pop_front().unwrap_or(0.0) * self.gain)
    }
}

impl Source for Mixer {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::Cue;

    #[test]
    fn many_sounds_at_once_stay_under_the_ceiling() {
        let (sender, receiver) = std::sync::mpsc::channel();
        let mut mixer = Mixer::new(receiver);
        let mut peak = 0.0_f32;
        for _ in 0..20 {
            (0..8).for_each(|_| sender.send(Cue::Clear.samples()).unwrap());
            peak = mixer.by_ref().take(1000).fold(peak, |peak, sample| peak.max(sample.abs()));
        }
        assert!((0.8..CEILING + 0.001).contains(&peak), "{peak}");
    }
}
