//! What each moment sounds like.

use code_breaker_core::{Answer, Piece};

use super::synth::{BELL, DULL_WOOD, FELT, METAL, SOFT_BELL, TICK, Track, WOOD};
use crate::timing;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Place(Piece),
    /// The same knock for every piece, so that a listener learns nothing.
    PlaceUnseen,
    Clear,
    Shuffle,
    Pin,
    Check(Answer),
    Refuse,
    Latch,
    Win {
        after: f32,
    },
    Lose {
        after: f32,
    },
    Tap,
}

/// The pitch of a step on the major pentatonic scale from middle C, where no two notes clash.
fn note(step: usize) -> f32 {
    let semitones = [0, 2, 4, 7, 9][step % 5] + 12 * (step / 5);
    261.63 * (semitones as f32 / 12.0).exp2()
}

impl Cue {
    /// Mono samples at full volume.
    pub fn samples(self) -> Vec<f32> {
        let mut track = Track::default();
        match self {
            Self::Place(piece) => track.strike(0.0, WOOD, note(piece.index() + 2), 0.42),
            Self::PlaceUnseen => track.strike(0.0, DULL_WOOD, note(3), 0.5),
            Self::Clear => track.strike(0.0, DULL_WOOD, 220.0, 0.5),
            Self::Check(Answer { exact, misplaced }) => {
                track.strike(0.0, DULL_WOOD, note(0), 0.4);
                for point in 0..exact {
                    track.strike(0.1 * f32::from(point), BELL, note(7 + usize::from(point)), 0.2);
                }
                for point in exact..exact + misplaced {
                    track.strike(0.1 * f32::from(point), TICK, note(8), 0.24);
                }
            }
            Self::Shuffle => {
                track.strike(0.0, DULL_WOOD, note(2), 0.36);
                track.strike(0.07, DULL_WOOD, note(4), 0.36);
            }
            Self::Pin => track.strike(0.0, METAL, 700.0, 0.26),
            Self::Refuse => track.strike(0.0, FELT, 130.0, 0.34),
            Self::Latch => {
                track.strike(timing::LATCH - 0.06, METAL, 900.0, 0.1);
                track.strike(timing::LATCH, METAL, 620.0, 0.2);
                track.strike(timing::LATCH, DULL_WOOD, 180.0, 0.3);
            }
            Self::Win { after } => {
                track.strike(after, METAL, 760.0, 0.1);
                for (beat, step) in
                    [(1.0, 5), (2.0, 7), (3.0, 8), (4.0, 10), (5.5, 12), (5.5, 10), (5.5, 5)]
                {
                    track.strike(after + 0.11 * beat, BELL, note(step), 0.16);
                }
            }
            Self::Lose { after } => {
                for (beat, step) in [(0.5, 7), (1.5, 5), (2.5, 4), (3.8, 2)] {
                    track.strike(after + 0.2 * beat, SOFT_BELL, note(step), 0.2);
                }
            }
            Self::Tap => track.strike(0.0, TICK, note(5), 0.26),
        }
        track.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_heard_has_headroom_and_ends_without_a_click() {
        let places = (0..8).map(|index| Cue::Place(Piece::new(index).unwrap()));
        let checks = [(0, 0), (5, 0), (0, 5), (2, 2)]
            .map(|(exact, misplaced)| Cue::Check(Answer { exact, misplaced }));
        let others = [
            Cue::PlaceUnseen,
            Cue::Clear,
            Cue::Refuse,
            Cue::Latch,
            Cue::Tap,
            Cue::Shuffle,
            Cue::Pin,
        ];
        let endings = [Cue::Win { after: 0.5 }, Cue::Lose { after: 0.0 }];
        for cue in places.chain(checks).chain(others).chain(endings) {
            let samples = cue.samples();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.15..0.7).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(samples[0] == 0.0 && samples[samples.len() - 1].abs() < 0.001, "{cue:?}");
        }
    }

    #[test]
    fn each_piece_has_its_own_rising_note() {
        let crossings = |index| {
            let samples = Cue::Place(Piece::new(index).unwrap()).samples();
            samples.windows(2).skip(4800).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
        };
        assert!((0..8).map(crossings).is_sorted_by(|a, b| a < b));
    }
}
