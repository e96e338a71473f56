//! Which cues a happening has, and when each begins.

use code_breaker_core::{Event, Twist};

use super::Cue;
use crate::{
    app::{
        Happened, Noted,
        timing::{self, Count, opening, reveal},
    },
    play::{Game, Outcome},
};

/// From the drums beginning to turn until the falling phrase.
const BEFORE_LOSING: f32 = 0.25;
/// From the latch until the phrase, when there is no opening between them.
const AFTER_LATCH: f32 = 0.14;

/// From the sound of one twist until that of the next.
const BETWEEN_TWISTS: f32 = 0.42;

/// The twists that are heard at each moment.
#[derive(Default)]
pub struct Twists {
    opened: Vec<Twist>,
    scored: Vec<Twist>,
    revealed: Vec<Twist>,
}

impl Twists {
    /// Every clue that may be the lie sounds alike.
    pub fn of(game: &Game) -> Self {
        let (shown, all) = (game.state.shown(), game.twists());
        let last = shown.rows.len().saturating_sub(1);
        let own = shown.rows.last().into_iter().flat_map(|clue| clue.twists());
        let has_truth = game.truths().iter().any(Option::is_some);
        Self {
            scored: own.chain(shown.may_lie(last).then_some(Twist::Liar)).collect(),
            revealed: if has_truth { all.clone() } else { Vec::new() },
            opened: if game.state.is_over() { Vec::new() } else { all },
        }
    }
}

/// One after another, from `start`.
fn in_turn(twists: &[Twist], cue: fn(Twist) -> Cue, start: f32, step: f32) -> Vec<(f32, Cue)> {
    (0_u8..).zip(twists).map(|(turn, &it)| (start + step * f32::from(turn), cue(it))).collect()
}

/// What the cues depend on. The code is no part of it.
pub struct Stage {
    pub slots: usize,
    pub outcome: Option<Outcome>,
    /// Whether the picture cuts to its end.
    pub is_still: bool,
    /// Whether the match begins with its door closing.
    pub closes: bool,
    pub twists: Twists,
}

impl Stage {
    /// Each cue with its delay in seconds.
    pub fn cues(&self, happening: Happened) -> Vec<(f32, Cue)> {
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
                    let twists =
                        in_turn(&self.twists.scored, Cue::Twist, count.end(), BETWEEN_TWISTS);
                    return [vec![(0.0, Cue::Check(count))], twists, self.ending(count.end())]
                        .concat();
                }
                _ => Cue::Tap,
            },
            Happened::Opened if self.closes && !self.is_still => {
                return vec![(0.0, Cue::Tap), (timing::LATCH, Cue::Lock)];
            }
            Happened::Opened => {
                let twists = in_turn(&self.twists.opened, Cue::Twist, 0.15, BETWEEN_TWISTS);
                return [vec![(0.0, Cue::Tap)], twists].concat();
            }
            Happened::Noted(Noted::Rule(twist)) => Cue::Twist(twist),
            Happened::Noted(Noted::Mask { is_on: true, .. }) => Cue::Twist(Twist::Liar),
            Happened::Refused(_) => Cue::Refuse,
            Happened::Noted(Noted::Tip) => return Vec::new(),
            Happened::Noted(noted) if noted.is_refusal() => Cue::Refuse,
            Happened::Crowned => Cue::Win,
            Happened::HeistOver(is_won) => {
                return vec![
                    (0.0, Cue::Engine),
                    (0.3, if is_won { Cue::Fanfare } else { Cue::Alarm }),
                ];
            }
            Happened::Noted(_) => Cue::Pin,
            Happened::Changed(_)
            | Happened::Navigated
            | Happened::CardChanged
            | Happened::AnswerSet(_)
            | Happened::Typed => Cue::Tap,
            Happened::Read | Happened::Counted | Happened::OpeningFinished => return Vec::new(),
        };
        vec![(0.0, cue)]
    }

    /// The Journey's ending, as it comes on screen.
    pub fn tour(&self) -> Vec<(f32, Cue)> {
        let won =
            Self { outcome: Some(Outcome::Win), slots: 0, twists: Twists::default(), ..*self };
        let door = won.ending(if self.is_still { 0.0 } else { timing::ending::DOOR });
        let grander = |(at, cue)| (at, if cue == Cue::Win { Cue::Fanfare } else { cue });
        let tour = (!self.is_still).then_some((0.0, Cue::Tour));
        tour.into_iter().chain(door.into_iter().map(grander)).collect()
    }

    fn ending(&self, start: f32) -> Vec<(f32, Cue)> {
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
        let falls = if self.is_still { 0.0 } else { reveal::START };
        let falls = in_turn(&self.twists.revealed, Cue::Reveal, falls, reveal::BETWEEN_ROWS);
        cues.into_iter().chain(falls).map(|(delay, cue)| (start + delay, cue)).collect()
    }
}
