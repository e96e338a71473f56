//! Samples laid out in time, each a little different from one take to the next.

use super::{Sample, samples::PITCH, synth::Noise};

/// One playing of a sample.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub sample: Sample,
    /// In seconds from now.
    pub at: f32,
    /// 2 is twice as fast, and an octave up.
    pub rate: f32,
    pub gain: f32,
}

/// The pitch of a step on the major pentatonic scale from the C below middle C, where no two notes
/// clash.
pub fn hertz(step: usize) -> f32 {
    let semitones = [0, 2, 4, 7, 9][step % 5] + 12 * (step / 5);
    130.81 * (semitones as f32 / 12.0).exp2()
}

pub struct Score {
    pub notes: Vec<Note>,
    noise: Noise,
}

impl Score {
    pub fn new(take: u32) -> Self {
        Self { notes: Vec::new(), noise: Noise::seeded(take) }
    }

    /// A piece of the mechanism, whose pitch may wander.
    pub fn hit(&mut self, at: f32, sample: Sample, rate: f32, gain: f32) {
        self.add(Note { sample, at, rate, gain }, 0.05);
    }

    /// A tuned sample, which stays within a few cents of its step.
    pub fn tone(&mut self, at: f32, sample: Sample, step: usize, gain: f32) {
        self.add(Note { sample, at, rate: hertz(step) / PITCH, gain }, 0.002);
    }

    /// The time never varies, since the picture keeps to it.
    fn add(&mut self, note: Note, wander: f32) {
        let rate = note.rate * (1.0 + wander * self.noise.draw());
        let gain = note.gain * (1.0 + 0.1 * self.noise.draw());
        self.notes.push(Note { rate, gain, ..note });
    }
}
