//! A tiny synthesiser: struck things are decaying sine waves, and rubbed things are filtered noise.

use std::{
    f32::consts::{PI, TAU},
    ops::Range,
};

pub const SAMPLE_RATE: u32 = 48_000;

const RATE: f32 = SAMPLE_RATE as f32;
/// A partial ends once it has fallen to e^-7 of its height, which is below hearing.
const DECAYS: f32 = 7.0;
/// In samples. The last of a wave is faded out, since a step would click.
const RELEASE: usize = 240;

/// Each as its frequency, its height, and the seconds it takes to fall to 1/e.
pub type Partials<'a> = &'a [(f32, f32, f32)];

/// Chance for the ear alone. Drawing from the game's own would change its codes.
pub struct Noise(u32);

impl Noise {
    pub fn seeded(seed: u32) -> Self {
        // Stirred, or neighbouring seeds would give neighbouring numbers.
        let seed = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9);
        Self((seed ^ (seed >> 15)).wrapping_mul(0x85eb_ca6b))
    }

    /// From -1 to 1.
    pub fn draw(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        self.0.cast_signed() as f32 / i32::MAX as f32
    }
}

#[derive(Default)]
pub struct Wave(Vec<f32>);

impl Wave {
    pub fn silence(seconds: f32) -> Self {
        Self(vec![0.0; (seconds * RATE) as usize])
    }

    /// Adds something struck at `at`, which takes `attack` seconds to speak.
    pub fn ring(mut self, at: f32, attack: f32, partials: Partials) -> Self {
        let rise = 1.0 / (attack * RATE);
        for &(hertz, height, decay) in partials {
            // A point spiralling inwards, which spares a sine and an exponential per sample.
            let shrink = (-1.0 / (decay * RATE)).exp();
            let (sin, cos) = (TAU * hertz / RATE).sin_cos();
            let (sin, cos) = (sin * shrink, cos * shrink);
            let (mut x, mut y, mut level) = (height, 0.0, 0.0);
            for sample in self.span(at..at + attack + decay * DECAYS) {
                *sample += y * level;
                (x, y) = (x * cos - y * sin, x * sin + y * cos);
                if level < 1.0 {
                    level += rise;
                }
            }
        }
        self
    }

    /// Adds a band of noise that glides through `hertz`, and is loudest after the share `crest`.
    pub fn rub(mut self, seconds: Range<f32>, crest: f32, hertz: Range<f32>, height: f32) -> Self {
        const DAMPING: f32 = 0.6;
        let mut noise = Noise::seeded(hertz.start as u32);
        let [from, to] = [hertz.start, hertz.end].map(|hertz| 2.0 * (PI * hertz / RATE).sin());
        let span = self.span(seconds);
        let step = 1.0 / span.len() as f32;
        let (rise, fall) = (1.0 / crest, 1.0 / (1.0 - crest));
        let (mut done, mut filters) = (0.0, [(0.0, 0.0); 2]);
        for sample in span {
            let tuning = from + (to - from) * done;
            // Filtered twice, since once leaves a hiss.
            let mut signal = noise.draw();
            for (low, band) in &mut filters {
                *low += tuning * *band;
                *band += tuning * (signal - *low - DAMPING * *band);
                signal = *band;
            }
            let level = if done < crest { done * rise } else { (1.0 - done) * fall };
            *sample += signal * height * level * level;
            done += step;
        }
        self
    }

    /// The samples, which peak at 1 and end in silence.
    pub fn finish(mut self) -> Vec<f32> {
        for (index, sample) in self.0.iter_mut().rev().take(RELEASE).enumerate() {
            *sample *= index as f32 / RELEASE as f32;
        }
        normalised(self.0)
    }

    fn span(&mut self, seconds: Range<f32>) -> &mut [f32] {
        let [start, end] = [seconds.start, seconds.end].map(|seconds| (seconds * RATE) as usize);
        self.0.resize(self.0.len().max(end), 0.0);
        &mut self.0[start..end]
    }
}

/// One cycle of a steady tone, repeated. It joins its own start, and so loops without a seam.
pub fn cycles(period: usize, count: usize, harmonics: &[f32]) -> Vec<f32> {
    let at = |index| {
        let angle = TAU * index as f32 / period as f32;
        harmonics.iter().zip(1_u8..).map(|(height, n)| height * (angle * f32::from(n)).sin()).sum()
    };
    normalised((0..period).map(at).collect()).repeat(count)
}

fn normalised(mut samples: Vec<f32>) -> Vec<f32> {
    let mut peak = 0.0;
    for sample in &samples {
        // Not `max`, which is a call for each sample in wasm.
        if sample.abs() > peak {
            peak = sample.abs();
        }
    }
    let scale = 1.0 / peak;
    samples.iter_mut().for_each(|sample| *sample *= scale);
    samples
}
