//! The quiet chord under a match, and the sounds of its place. The platform fades it, since a resting game runs no frames.

use bevy::prelude::Message;

use super::{Note, Sample, beds::Bed, samples::PAD_PITCH, score::hertz};
use crate::app::Place;

/// Each as its gain, and the seconds from one swell to the next. No two swell together, so the
/// chord keeps shifting and never comes round.
const TONES: [(f32, f32); 7] = [
    (0.014, 13.1),
    (0.014, 9.7),
    (0.011, 7.3),
    (0.010, 6.1),
    (0.009, 4.7),
    (0.007, 3.7),
    (0.005, 2.9),
];

/// What the ambience is to be from now on. Each one also puts off the fade.
#[derive(Message, Clone, Copy, Debug, Default, PartialEq)]
pub struct Ambience {
    /// One more than the best number in the right place. With none it is silent.
    pub voices: usize,
    pub gain: f32,
    pub place: Option<Place>,
}

impl Ambience {
    /// The seconds until it begins to fade.
    pub const HOLD: f32 = 10.0;
    /// The seconds in which it then falls to 1/e.
    pub const FADE: f32 = 1.5;

    pub fn is_silent(self) -> bool {
        self.voices == 0
    }

    /// The seconds in which a loop comes within 1/e of its new gain.
    pub fn glide(self) -> f32 {
        if self.is_silent() { 0.2 } else { 0.8 }
    }

    /// Always as many, and in one place the same. Those that rest have no gain.
    pub fn loops(self) -> impl Iterator<Item = Note> {
        let Bed { chord, pace, sounds } = Bed::of(self.place);
        let tones = TONES.into_iter().zip(chord).enumerate();
        let tones = tones.flat_map(move |(index, ((gain, swell), step))| {
            // The first voice is two tones.
            let gain = if index.max(1) <= self.voices { gain } else { 0.0 };
            // Two loops a hair apart beat against each other, which is the swell.
            [(0.0, 1.0), (pace / swell, 0.55)].map(|(apart, share)| {
                (Sample::Pad, (hertz(step.into()) + apart) / PAD_PITCH, gain * share)
            })
        });
        let level = if self.is_silent() { 0.0 } else { self.gain };
        tones.chain(sounds).map(move |(sample, rate, gain)| Note {
            sample,
            at: 0.0,
            rate,
            gain: gain * level,
        })
    }
}
