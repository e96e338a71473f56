//! A tiny synthesiser of struck things: each strike is a few decaying sine waves.

use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 48_000;

const RATE: f32 = SAMPLE_RATE as f32;
/// A wave that starts at full height would click.
const ATTACK: f32 = 0.003 * RATE;
/// A partial ends once it has fallen to e^-8 of its height, which is below hearing.
const DECAYS: f32 = 8.0;

/// Partials, each as its multiple of the pitch, its height, and the seconds it takes to fall to 1/e.
pub type Timbre = &'static [(f32, f32, f32)];

pub const WOOD: Timbre = &[(1.0, 1.0, 0.055), (3.93, 0.22, 0.014), (0.5, 0.25, 0.012)];
pub const DULL_WOOD: Timbre = &[(1.0, 1.0, 0.032), (2.4, 0.35, 0.012)];
pub const BELL: Timbre = &[(1.0, 1.0, 0.16), (2.0, 0.25, 0.09), (4.1, 0.07, 0.04)];
pub const SOFT_BELL: Timbre = &[(1.0, 1.0, 0.2), (2.0, 0.12, 0.1)];
pub const TICK: Timbre = &[(1.0, 1.0, 0.022), (2.7, 0.3, 0.008)];
pub const FELT: Timbre = &[(1.0, 1.0, 0.06), (1.48, 0.6, 0.04), (2.3, 0.4, 0.025)];
pub const METAL: Timbre =
    &[(1.0, 1.0, 0.02), (2.76, 0.7, 0.016), (5.4, 0.5, 0.01), (8.9, 0.25, 0.006)];

#[derive(Default)]
pub struct Track(pub Vec<f32>);

impl Track {
    pub fn strike(&mut self, at_seconds: f32, timbre: Timbre, hertz: f32, loudness: f32) {
        let start = (at_seconds * RATE) as usize;
        for &(multiple, height, decay) in timbre {
            let end = start + (decay * DECAYS * RATE) as usize;
            self.0.resize(self.0.len().max(end), 0.0);
            // A point spiralling inwards, which spares a sine and an exponential per sample.
            let (sin, cos) = (TAU * hertz * multiple / RATE).sin_cos();
            let shrink = (-1.0 / (decay * RATE)).exp();
            let (mut x, mut y) = (height * loudness, 0.0);
            for (index, sample) in self.0[start..end].iter_mut().enumerate() {
                *sample += y * (index as f32 / ATTACK).min(1.0);
                (x, y) = (shrink * (x * cos - y * sin), shrink * (x * sin + y * cos));
            }
        }
    }
}
