//! Hands the page each sample once, and from then on only notes, which Web Audio plays on time.

use bevy::prelude::*;
use strum::VariantArray;

use super::host;
use crate::output::{Ambience, Note, SAMPLE_RATE, Sample, Sound};

/// The samples that the page has.
#[derive(Default)]
pub struct Loaded(Vec<Sample>);

impl Loaded {
    fn load(&mut self, sample: Sample) {
        if !self.0.contains(&sample) {
            self.0.push(sample);
            host::load_sample(sample as u32, &sample.synthesise(), SAMPLE_RATE);
        }
    }

    /// Four numbers for each note, as `sound.js` reads them.
    fn pack(&mut self, notes: impl Iterator<Item = Note>) -> Vec<f32> {
        let numbers = notes.flat_map(|note| {
            self.load(note.sample);
            [f32::from(note.sample as u8), note.at, note.rate, note.gain]
        });
        numbers.collect()
    }
}

pub fn play(
    mut sounds: MessageReader<Sound>,
    mut ambiences: MessageReader<Ambience>,
    mut loaded: Local<Loaded>,
) {
    // Once there has been a sound, each quiet frame makes one more sample, so a win finds them all.
    if sounds.is_empty()
        && !loaded.0.is_empty()
        && let Some(&sample) = Sample::VARIANTS.iter().find(|it| !loaded.0.contains(it))
    {
        loaded.load(sample);
    }
    for sound in sounds.read() {
        host::play_notes(&loaded.pack(sound.notes()), sound.interrupts);
    }
    if let Some(ambience) = ambiences.read().last() {
        host::hold_loops(
            &loaded.pack(ambience.loops()),
            ambience.glide(),
            Ambience::HOLD,
            Ambience::FADE,
        );
    }
}
