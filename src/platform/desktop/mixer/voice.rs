//! A sample being played, once or round and round.

use std::sync::LazyLock;

use strum::VariantArray;

use crate::output::{Note, SAMPLE_RATE, Sample};

const RATE: f32 = SAMPLE_RATE as f32;
/// A voice that is fading ends at this gain.
const INAUDIBLE: f32 = 1e-5;

static WAVES: LazyLock<Vec<Vec<f32>>> =
    LazyLock::new(|| Sample::VARIANTS.iter().map(|sample| sample.synthesise()).collect());

pub struct Voice {
    wave: &'static [f32],
    /// Below 0 while it waits for its time.
    position: f64,
    rate: f64,
    loops: bool,
    gain: f32,
    goal: f32,
    /// The share of the way to the goal that each sample covers.
    pace: f32,
}

impl Voice {
    /// The first one synthesises every sample.
    pub fn once(note: Note) -> Self {
        let (wave, rate) = (&WAVES[note.sample as usize], f64::from(note.rate));
        let position = -f64::from(note.at * RATE) * rate;
        Self { wave, position, rate, loops: false, gain: note.gain, goal: note.gain, pace: 0.0 }
    }

    /// It is silent until it is told to glide.
    pub fn looping(note: Note) -> Self {
        Self { loops: true, ..Self::once(Note { gain: 0.0, ..note }) }
    }

    /// Comes within 1/e of the goal in so many seconds.
    pub fn glide(&mut self, goal: f32, seconds: f32) {
        (self.goal, self.pace) = (goal, 1.0 / (seconds * RATE));
    }

    /// Whether it plays the same sample at the same rate.
    pub fn is_like(&self, other: &Self) -> bool {
        std::ptr::eq(self.wave, other.wave) && self.rate == other.rate
    }

    pub fn has_begun(&self) -> bool {
        self.position > 0.0
    }

    pub fn is_silent(&self) -> bool {
        self.position >= self.wave.len() as f64 || (self.goal == 0.0 && self.gain < INAUDIBLE)
    }

    pub fn add_to(&mut self, block: &mut [f32]) {
        let length = self.wave.len();
        for sum in block {
            if (0.0..length as f64).contains(&self.position) {
                let index = self.position as usize;
                let (here, next) = (self.wave[index], self.wave[(index + 1) % length]);
                *sum += self.gain * (here + (next - here) * (self.position - index as f64) as f32);
            }
            self.gain += (self.goal - self.gain) * self.pace;
            self.position += self.rate;
            if self.loops && self.position >= length as f64 {
                self.position -= length as f64;
            }
        }
    }
}
