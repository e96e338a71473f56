//! Which cues a happening has, and when each begins.

use code_breaker_core::Event;

use super::Cue;
use crate::{
    app::{
        Happened, Noted,
        timing::{self, Count, opening},
    },
    play::Outcome,
};

/// From the drums beginning to turn until the falling phrase.
const BEFORE_LOSING: f32 = 0.25;
/// From the latch until the phrase, when there is no opening between them.
const AFTER_LATCH: f32 = 0.14;

/// What the cues depend on. The code is no part of it.
#[derive(Clone, Copy)]
pub struct Stage {
    pub slots: usize,
    pub outcome: Option<Outcome>,
    /// Whether the picture cuts to its end.
    pub is_still: bool,
    /// Whether the match begins with its door closing.
    pub closes: bool,
}

impl Stage {
    /// Each cue with its delay in seconds.
    pub fn cues(self, happening: Happened) -> Vec<(f32, Cue)> {
        let cue = match happening {
            Happened::Moved { event, hiding, dropped } => match event {
                Event::Placed { piece, .. } | Event::Filled(piece) => {
                    let knock = if hiding { Cue::PlaceUnseen } else { Cue::Place(piece) };
                    if !dropped && !self.is_still {
                        return vec![(0.0, Cue::Lift), (timing::FLIGHT, knock)];
                    }
                    knock
                }
                Event::Swapped(..) | Event::Copied { .. } | Event::Entered => Cue::Shuffle,
                Event::Pinned { .. } => Cue::Pin,
                Event::Cleared { .. } => Cue::Clear,
                Event::Hidden if self.is_still => Cue::Lock,
                Event::Hidden => {
                    return vec![(0.0, Cue::Drums(self.slots)), (timing::LATCH, Cue::Lock)];
                }
                Event::GaveUp => return self.ending(0.0),
                Event::Scored(_) if self.is_still && self.outcome == Some(Outcome::Win) => {
                    return self.ending(0.0);
                }
                Event::Scored(clue) => {
                    let count = Count { answer: clue.answer, slots: self.slots };
                    return [vec![(0.0, Cue::Check(count))], self.ending(count.end())].concat();
                }
                _ => Cue::Tap,
            },
            Happened::Opened if self.closes && !self.is_still => {
                return vec![(0.0, Cue::Tap), (timing::LATCH, Cue::Lock)];
            }
            Happened::Refused(_) => Cue::Refuse,
            Happened::Noted(Noted::Tip) => return Vec::new(),
            Happened::Noted(noted) if noted.is_refusal() => Cue::Refuse,
            Happened::Crowned => Cue::Win,
            Happened::Noted(_) => Cue::Pin,
            Happened::Opened
            | Happened::Changed(_)
            | Happened::Navigated
            | Happened::CardChanged
            | Happened::AnswerSet(_)
            | Happened::Typed => Cue::Tap,
            Happened::Read | Happened::Counted | Happened::OpeningFinished => return Vec::new(),
        };
        vec![(0.0, cue)]
    }

    fn ending(self, start: f32) -> Vec<(f32, Cue)> {
        let cues = match (self.outcome, self.is_still) {
            (None, _) => Vec::new(),
            (Some(Outcome::Win), true) => vec![(0.0, Cue::Unlatch), (AFTER_LATCH, Cue::Win)],
            (Some(Outcome::Win), false) => vec![
                (opening::WHEEL.start, Cue::Wheel),
                (opening::SWING.start, Cue::Unlatch),
                (opening::SWING.start, Cue::Swing),
                (opening::DRUMS, Cue::Drums(self.slots)),
                (opening::TITLE, Cue::Win),
            ],
            (Some(Outcome::Loss), true) => vec![(0.0, Cue::Lose)],
            (Some(Outcome::Loss), false) => {
                vec![(0.0, Cue::Drums(self.slots)), (BEFORE_LOSING, Cue::Lose)]
            }
        };
        cues.into_iter().map(|(delay, cue)| (start + delay, cue)).collect()
    }
}
