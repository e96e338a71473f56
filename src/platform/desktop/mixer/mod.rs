//! Sums the sounds and the ambience into one endless stream, with a limiter so that overlaps never clip.

#[cfg(test)]
mod tests;
mod voice;

use std::{sync::mpsc::Receiver, time::Duration};

use rodio::{ChannelCount, SampleRate, Source};

use self::voice::Voice;
use crate::output::{Ambience, SAMPLE_RATE, Sound};

const CEILING: f32 = 0.9;
/// How many samples pass between looks for new orders, and how far ahead the limiter sees.
const BLOCK: usize = 128;
const RECOVERY_PER_BLOCK: f32 = 0.01;
const HOLD_BLOCKS: usize = (Ambience::HOLD * SAMPLE_RATE as f32) as usize / BLOCK;
/// How fast an interrupted sound falls, in seconds. At once would click.
const CUT: f32 = 0.015;

/// Made before it reaches the mixer, which has no time for synthesis.
pub enum Order {
    Play { voices: Vec<Voice>, interrupts: bool },
    Hold { loops: Vec<Voice>, ambience: Ambience },
}

impl From<Sound> for Order {
    fn from(sound: Sound) -> Self {
        Self::Play {
            voices: sound.notes().map(Voice::once).collect(),
            interrupts: sound.interrupts,
        }
    }
}

impl From<Ambience> for Order {
    fn from(ambience: Ambience) -> Self {
        Self::Hold { loops: ambience.loops().map(Voice::looping).collect(), ambience }
    }
}

pub struct Mixer {
    orders: Receiver<Order>,
    voices: Vec<Voice>,
    loops: Vec<Voice>,
    blocks_until_fade: usize,
    block: [f32; BLOCK],
    /// Mixed ahead, so that the limiter sees a peak coming.
    next_block: [f32; BLOCK],
    played: usize,
    gain: f32,
    gain_step: f32,
}

impl Mixer {
    pub fn new(orders: Receiver<Order>) -> Self {
        Self {
            orders,
            voices: Vec::new(),
            loops: Vec::new(),
            blocks_until_fade: 0,
            block: [0.0; BLOCK],
            next_block: [0.0; BLOCK],
            played: BLOCK,
            gain: 1.0,
            gain_step: 0.0,
        }
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Play { voices, interrupts } => {
                if interrupts {
                    self.voices.retain(Voice::has_begun);
                    self.voices.iter_mut().for_each(|voice| voice.glide(0.0, CUT));
                }
                self.voices.extend(voices);
            }
            Order::Hold { loops, ambience } => {
                // Loops that are running keep their place in the wave. Another place's fade out.
                if self.loops.is_empty() {
                    self.loops = loops;
                } else {
                    let changed =
                        self.loops.iter_mut().zip(loops).filter(|(old, new)| !old.is_like(new));
                    for (old, new) in changed {
                        old.glide(0.0, ambience.glide());
                        self.voices.push(std::mem::replace(old, new));
                    }
                }
                for (voice, note) in self.loops.iter_mut().zip(ambience.loops()) {
                    voice.glide(note.gain, ambience.glide());
                }
                self.blocks_until_fade = HOLD_BLOCKS;
            }
        }
    }

    fn begin_block(&mut self) {
        while let Ok(order) = self.orders.try_recv() {
            self.obey(order);
        }
        if self.blocks_until_fade == 1 {
            self.loops.iter_mut().for_each(|voice| voice.glide(0.0, Ambience::FADE));
        }
        self.blocks_until_fade = self.blocks_until_fade.saturating_sub(1);

        self.block = std::mem::replace(&mut self.next_block, [0.0; BLOCK]);
        self.voices.retain(|voice| !voice.is_silent());
        for voice in self.voices.iter_mut().chain(&mut self.loops).filter(|it| !it.is_silent()) {
            voice.add_to(&mut self.next_block);
        }

        let ahead = self.block.iter().chain(&self.next_block);
        let peak = ahead.fold(CEILING, |peak, sample| peak.max(sample.abs()));
        let goal = (CEILING / peak).min(self.gain + RECOVERY_PER_BLOCK);
        self.gain_step = (goal - self.gain) / BLOCK as f32;
        self.played = 0;
    }
}

impl Iterator for Mixer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.played == BLOCK {
            self.begin_block();
        }
        self.played += 1;
        self.gain += self.gain_step;
        Some(self.block[self.played - 1] * self.gain)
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
