//! What each place sounds like: its chord, how fast that swells, and what is heard beside it.

use super::Sample::{self, *};
use crate::app::Place;

pub struct Bed {
    /// Steps of the scale, in the order in which they join in.
    pub chord: [u8; 7],
    /// Above 1, the chord swells faster than in a plain match.
    pub pace: f32,
    /// Loops, each with its rate and gain. Their lengths differ, so the two keep shifting.
    pub sounds: [(Sample, f32, f32); 2],
}

impl Bed {
    #[rustfmt::skip]
    pub fn of(place: Option<Place>) -> Self {
        let (chord, pace, sounds) = match place {
            None => ([0, 3, 7, 9, 11, 13, 15], 1.0, [(Wind, 1.0, 0.0); 2]),
            Some(Place::Fair) => ([5, 8, 10, 12, 13, 15, 17], 3.0, [(Waltz, 0.25, 0.03), (Wind, 0.11, 0.006)]),
            Some(Place::Castle) => ([1, 4, 6, 9, 11, 13, 14], 0.7, [(Wind, 0.09, 0.014), (Drops, 0.0625, 0.03)]),
            Some(Place::Lighthouse) => ([0, 3, 6, 8, 11, 13, 16], 0.9, [(Wind, 0.07, 0.034), (Wind, 0.13, 0.014)]),
            Some(Place::Jungle) => ([2, 4, 7, 8, 11, 12, 14], 1.4, [(Chirp, 0.45, 0.005), (Bubbles, 0.31, 0.008)]),
            Some(Place::Mine) => ([1, 3, 5, 6, 10, 11, 15], 0.6, [(Drops, 0.1875, 0.026), (Crackle, 0.07, 0.012)]),
            Some(Place::IcePalace) => ([8, 11, 12, 14, 16, 17, 18], 1.2, [(Drops, 0.375, 0.012), (Wind, 0.17, 0.008)]),
            Some(Place::Pyramids) => ([2, 7, 8, 9, 12, 13, 17], 0.8, [(Wind, 0.15, 0.014), (Chuff, 0.11, 0.008)]),
            Some(Place::Volcano) => ([0, 1, 4, 6, 7, 9, 12], 2.0, [(Wind, 0.04, 0.04), (Crackle, 0.23, 0.014)]),
            Some(Place::Wreck) => ([1, 4, 5, 8, 9, 12, 13], 0.5, [(Bubbles, 0.13, 0.028), (Wind, 0.05, 0.02)]),
            Some(Place::Train) => ([4, 5, 7, 8, 10, 12, 14], 2.4, [(Chuff, 0.3, 0.026), (Wind, 0.06, 0.01)]),
            Some(Place::Garden) => ([3, 6, 9, 10, 13, 14, 16], 1.1, [(Drops, 0.25, 0.016), (Chirp, 0.33, 0.003)]),
            Some(Place::Ball) => ([4, 7, 9, 10, 12, 14, 15], 1.7, [(Waltz, 0.1875, 0.036), (Drops, 0.125, 0.008)]),
            Some(Place::Moon) => ([0, 6, 8, 12, 16, 18, 20], 0.4, [(Chirp, 0.125, 0.006), (Drops, 0.09375, 0.014)]),
        };
        Self { chord, pace, sounds }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn no_two_places_share_a_chord_or_their_sounds() {
        let places = Place::VARIANTS.iter().copied().map(Some).chain([None]);
        let beds = Vec::from_iter(places.map(Bed::of));
        for (index, bed) in beds.iter().enumerate() {
            assert!(
                beds[..index].iter().all(|it| it.chord != bed.chord && it.sounds != bed.sounds)
            );
        }
    }
}
