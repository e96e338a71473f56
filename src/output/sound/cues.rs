//! What each moment sounds like.

use code_breaker_core::{Piece, Twist};

use super::{
    Note,
    samples::{AIR_SECONDS, SLIDE_SECONDS, STRAIN_SECONDS, Sample::*},
    score::Score,
};
use crate::app::timing::{self, Count, ending, opening};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// A peg leaves the tray.
    Lift,
    Place(Piece),
    /// The same knock for every piece, so that a listener learns nothing.
    PlaceUnseen,
    Clear,
    Shuffle,
    Pin,
    Check(Count),
    /// A clue with this twist comes up, or the mask is put on.
    Twist(Twist),
    /// What this twist laid over the rows falls off.
    Reveal(Twist),
    Refuse,
    /// So many drums turn to another face.
    Drums(usize),
    /// The bolts shoot home.
    Lock,
    /// The wheel spins, up to the latch.
    Wheel,
    Unlatch,
    /// The door swings, and the light spills out.
    Swing,
    Win,
    /// So many stars land over the winning phrase.
    Stars(u8),
    /// The tune under the places of the ending.
    Tour,
    /// Its last bars.
    Fanfare,
    Lose,
    /// The van of a heist drives up.
    Engine,
    Alarm,
    Tap,
}

impl Cue {
    /// At full volume. What leads up to the moment, such as a bolt's slide, comes before 0.
    pub fn notes(self, take: u32) -> Vec<Note> {
        let mut score = Score::new(take);
        match self {
            Self::Lift => score.hit(0.0, Click, 1.25, 0.07),
            Self::Place(piece) => {
                // A higher knock is over sooner, and would seem quieter.
                score.tone(0.0, Knock, 8 + piece.index(), 0.34 + 0.008 * piece.index() as f32);
                seat(&mut score);
            }
            Self::PlaceUnseen => {
                score.hit(0.0, Thud, 1.2, 0.48);
                seat(&mut score);
            }
            Self::Clear => {
                score.hit(0.0, Thud, 1.05, 0.4);
                score.hit(0.01, Slide, 0.8, 0.1);
            }
            Self::Shuffle => {
                score.hit(0.0, Thud, 1.4, 0.3);
                score.hit(0.0, Slide, 1.0, 0.09);
                score.hit(0.08, Thud, 1.7, 0.34);
                score.hit(0.08, Click, 1.0, 0.1);
            }
            Self::Pin => {
                score.hit(0.0, Click, 0.8, 0.2);
                score.hit(0.035, Bolt, 1.9, 0.28);
            }
            Self::Check(count) => check(&mut score, count),
            Self::Twist(it) => twist(&mut score, it),
            Self::Reveal(it) => reveal(&mut score, it),
            // A handle that will not turn.
            Self::Refuse => {
                score.hit(0.0, Thud, 0.8, 0.4);
                score.hit(0.0, Bolt, 0.7, 0.1);
                score.hit(0.11, Thud, 0.7, 0.32);
            }
            Self::Drums(drums) => {
                for drum in 0..drums {
                    let at = timing::BETWEEN_FLIPS * drum as f32;
                    score.hit(at, Click, 0.7, 0.1);
                    score.hit(at + timing::FLIP, Thud, 1.9 + 0.1 * drum as f32, 0.17);
                }
            }
            Self::Lock => {
                score.hit(-SLIDE_SECONDS / 0.7, Slide, 0.7, 0.16);
                score.hit(0.0, Bolt, 0.85, 0.34);
                score.hit(0.0, Latch, 0.7, 0.2);
                score.hit(0.03, Bolt, 1.15, 0.16);
            }
            Self::Wheel => wheel(&mut score),
            Self::Unlatch => {
                score.hit(0.0, Latch, 0.5, 0.58);
                score.hit(0.0, Click, 0.8, 0.12);
                // It rebounds once.
                score.hit(0.075, Bolt, 0.7, 0.14);
            }
            Self::Swing => {
                let seconds = opening::SWING.end - opening::SWING.start;
                score.hit(0.0, Air, 0.8 * AIR_SECONDS / seconds, 0.17);
                for (share, step) in [(0.1, 5), (0.25, 8), (0.4, 11), (0.55, 13)] {
                    score.tone(seconds * share, Glow, step, 0.045);
                }
            }
            Self::Win => {
                for (beat, step) in [(0.0, 10), (1.0, 12), (2.0, 13), (3.0, 15), (5.0, 14)] {
                    score.tone(0.105 * beat, Bell, step, 0.2);
                }
                // The last chord is spread, as by a hand.
                for (at, step) in [(0.72, 5), (0.74, 12), (0.76, 15), (0.78, 17)] {
                    score.tone(at, Bell, step, 0.14);
                }
                score.tone(0.0, Bell, 5, 0.1);
                score.tone(0.55, Glow, 8, 0.05);
                score.tone(0.55, Glow, 10, 0.05);
            }
            Self::Stars(count) => {
                for star in 0..count {
                    let at = opening::BETWEEN_STARS * f32::from(star);
                    score.tone(at, Bell, [15, 17, 18][usize::from(star)], 0.09);
                    score.hit(at, Click, 1.4, 0.05);
                }
                // All three carry the phrase on.
                for (at, step) in
                    [(0.74, 17), (0.84, 18), (0.94, 20)].into_iter().filter(|_| count == 3)
                {
                    score.tone(at, Bell, step, 0.08);
                }
            }
            Self::Tour => tour(&mut score),
            Self::Fanfare => {
                let tune = [(0, 13), (1, 13), (2, 13), (3, 15), (6, 14), (7, 15), (8, 16), (9, 17)];
                for (beat, step) in tune {
                    score.tone(0.14 * beat as f32, Bell, step, 0.17);
                    score.tone(0.14 * beat as f32, Bell, step - 2, 0.08);
                }
                for (note, step) in [5, 8, 10, 12, 13, 15, 17, 20].into_iter().enumerate() {
                    score.tone(1.7 + 0.045 * note as f32, Bell, step, 0.1);
                }
                for (at, step) in [(0.0, 5), (0.7, 8), (1.5, 5), (1.5, 10), (1.5, 12)] {
                    score.tone(at, Glow, step, 0.05);
                }
            }
            Self::Lose => {
                for (at, step) in [(0.0, 13), (0.26, 12), (0.54, 11), (0.92, 9)] {
                    score.tone(at, Bell, step, 0.16);
                }
                score.tone(0.6, Glow, 7, 0.045);
                score.tone(0.6, Glow, 10, 0.03);
            }
            Self::Engine => {
                score.hit(0.0, Air, 0.5, 0.08);
                for stroke in (0..16_u8).map(f32::from) {
                    let (at, revs) = (stroke * (0.095 - 0.002 * stroke), 0.6 + 0.03 * stroke);
                    score.hit(at, Thud, revs, 0.24 - 0.012 * stroke);
                }
            }
            // A bell down the street, which fades as the van leaves.
            Self::Alarm => {
                for (ring, step) in (0..8_u8).map(f32::from).zip([15, 13].into_iter().cycle()) {
                    score.tone(0.19 * ring, Bell, step, 0.17 - 0.016 * ring);
                }
            }
            Self::Tap => {
                score.tone(0.0, Tick, 12, 0.21);
                score.hit(0.0, Click, 0.9, 0.09);
            }
        }
        score.notes
    }
}

/// A bar for each place, as its bass and three notes. The tune climbs, and a bolt ends each bar.
fn tour(score: &mut Score) {
    #[rustfmt::skip]
    const BARS: [[usize; 4]; ending::PLACES] = [
        [5, 10, 12, 13], [4, 14, 13, 12], [6, 11, 12, 10], [3, 9, 10, 11],
        [5, 12, 13, 14], [4, 15, 14, 12], [6, 13, 14, 11], [3, 11, 12, 13],
        [4, 14, 15, 16], [5, 17, 16, 15], [6, 14, 16, 17], [8, 18, 17, 16],
    ];
    for (place, [bass, tune @ ..]) in BARS.into_iter().enumerate() {
        let at = |beat: usize| ending::arrival(place) + ending::EACH * beat as f32 / 3.0;
        score.tone(at(0), Bell, bass, 0.08);
        score.tone(at(0), Glow, bass + 3, 0.035);
        for (beat, step) in tune.into_iter().enumerate() {
            score.tone(at(beat), Bell, step, if beat == 0 { 0.17 } else { 0.12 });
        }
        score.hit(at(3), Bolt, 1.0, 0.1);
    }
}

/// A peg's rim meets its socket, and settles.
fn seat(score: &mut Score) {
    score.hit(0.0, Click, 1.0, 0.13);
    score.hit(0.028, Click, 1.3, 0.04);
}

fn check(score: &mut Score, count: Count) {
    const CLICKS: u8 = 9;
    score.hit(0.0, Thud, 1.0, 0.3);
    for click in 0..CLICKS {
        // The dial slows as it comes round.
        let turned = f32::from(click) / f32::from(CLICKS);
        let at = timing::DIAL * turned * (0.55 + 0.45 * turned);
        score.hit(at, Click, 1.15 - 0.25 * turned, 0.15 - 0.07 * turned);
    }
    let exact = count.answer.exact;
    for point in 0..exact {
        let at = count.at(point);
        let is_last = usize::from(point) + 1 == count.slots;
        if is_last {
            score.hit(at - STRAIN_SECONDS, Strain, 1.0, 0.22);
        }
        score.hit(at - SLIDE_SECONDS, Slide, 1.0, 0.07);
        score.hit(at, Bolt, if is_last { 0.8 } else { 1.0 }, if is_last { 0.42 } else { 0.34 });
        score.tone(at, Bell, 12 + usize::from(point), 0.12);
    }
    for point in exact..exact + count.answer.misplaced {
        score.tone(count.at(point), Tick, 16, 0.32);
    }
}

fn twist(score: &mut Score, twist: Twist) {
    match twist {
        // A hinge that has not turned for years.
        Twist::Rusted => {
            score.hit(0.0, Strain, 0.72, 0.26);
            score.hit(0.1, Slide, 0.4, 0.14);
            score.hit(0.3, Thud, 1.3, 0.2);
        }
        // The notes of ✓ and ⇄, which close in to one.
        Twist::Total => {
            score.tone(0.0, Bell, 12, 0.13);
            score.tone(0.0, Tick, 16, 0.22);
            score.tone(0.13, Bell, 14, 0.19);
        }
        // A lid, and a piece that knocks from under it.
        Twist::Covered => {
            score.hit(0.0, Air, 1.5, 0.09);
            score.hit(0.07, Thud, 0.9, 0.36);
            score.tone(0.2, Knock, 5, 0.2);
            score.tone(0.29, Knock, 5, 0.14);
        }
        // A rustle, and a sly tune whose last note is off the scale.
        Twist::Liar => {
            score.hit(0.0, Air, 1.2, 0.08);
            score.tone(0.0, Bell, 14, 0.14);
            score.tone(0.1, Bell, 12, 0.12);
            score.hit(0.24, Bell, 0.707, 0.16);
        }
    }
}

fn reveal(score: &mut Score, twist: Twist) {
    match twist {
        // Flakes patter down.
        Twist::Rusted => {
            score.hit(0.0, Slide, 0.5, 0.14);
            for flake in 1..8_u8 {
                let fallen = f32::from(flake) / 8.0;
                score.hit(0.55 * fallen * fallen, Click, 1.9 - 0.7 * fallen, 0.2 - 0.1 * fallen);
            }
        }
        Twist::Total => {
            score.hit(0.0, Bolt, 1.7, 0.2);
            score.tone(0.07, Bell, 12, 0.1);
            score.tone(0.17, Tick, 16, 0.22);
        }
        // The lid pops, lands and bounces.
        Twist::Covered => {
            score.tone(0.0, Knock, 13, 0.24);
            score.hit(0.36, Thud, 1.2, 0.2);
            score.hit(0.47, Thud, 1.5, 0.1);
        }
        // The tune again, put right.
        Twist::Liar => {
            score.hit(0.0, Air, 0.7, 0.1);
            for (at, step) in [(0.0, 14), (0.1, 12), (0.24, 15)] {
                score.tone(at, Bell, step, 0.12);
            }
        }
    }
}

fn wheel(score: &mut Score) {
    const CLICKS: u8 = 11;
    let seconds = opening::WHEEL.end - opening::WHEEL.start;
    score.hit(0.0, Air, AIR_SECONDS / seconds, 0.06);
    for click in 0..CLICKS {
        // It gathers speed.
        let turned = f32::from(click) / f32::from(CLICKS);
        let at = seconds * turned * (1.5 - 0.55 * turned);
        score.hit(at, Click, 0.5 + 0.3 * turned, 0.13 + 0.08 * turned);
    }
}
