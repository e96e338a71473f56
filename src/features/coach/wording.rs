//! The hint's beats and buttons, and Check my guess. `crates/reasons` has a reason's sentences.

use bevy::prelude::*;
use code_breaker_core::{Advice, Fact, Technique, Twist};
use code_breaker_messages::Language;
pub use code_breaker_reasons::{Line, technique_name};

use super::{CoachAction, Hint, Hints, hint::Argument};
use crate::features::prelude::*;

/// What one press of Hint shows: a numbered list that grows.
#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    pub technique: Option<Technique>,
    /// Beside the heading.
    pub drawing: Option<Drawing>,
    /// The card's heading. A short cut or a wrong note has another than its technique's name.
    pub title: Phrase,
    /// Those shown so far, at least one. The last is the current one.
    pub lines: Vec<Line>,
    /// The lines of the whole reason.
    pub count: usize,
    /// A remark under the one line of a hint that is no reason, such as a suggested guess.
    pub detail: Option<Phrase>,
    later: Vec<Line>,
}

impl Beat {
    fn alone(text: Phrase, detail: Option<Phrase>) -> Self {
        let lines = vec![Line { text, picture: default() }];
        Self {
            technique: None,
            drawing: None,
            title: t!("hint"),
            lines,
            count: 1,
            detail,
            later: Vec::new(),
        }
    }

    fn of(reason: &Argument, index: usize, style: PieceStyle) -> Self {
        let mut lines = reason.lines(style.wording());
        let (count, later) = (lines.len(), lines.split_off(index + 1));
        Self {
            technique: reason.technique(),
            drawing: match reason.is_about_a_lie() {
                true => Some(Drawing::Twist(Twist::Liar)),
                false => reason.technique().map(Drawing::Technique),
            },
            title: reason.title(),
            lines,
            count,
            detail: None,
            later,
        }
    }

    pub fn current(&self) -> &Line {
        &self.lines[self.lines.len() - 1]
    }

    /// With those still to come, so that a card can be measured once.
    pub fn all_lines(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().chain(&self.later)
    }

    /// All that is on show.
    pub fn text(&self) -> Phrase {
        sentences(self.lines.iter().map(|it| it.text.clone()).chain(self.detail.clone()))
    }

    /// Only the current line, after the title if it is the first.
    pub fn spoken(&self) -> Phrase {
        let text = sentences([self.current().text.clone()].into_iter().chain(self.detail.clone()));
        match self.technique.filter(|_| self.lines.len() == 1) {
            Some(_) => t!("hint-spoken-nudge", technique = self.title.clone(), text),
            None => t!("hint-spoken", text),
        }
    }
}

/// The beat of the open hint, put into words once rather than in each frame.
#[derive(Resource, Default)]
pub struct CurrentBeat {
    beat: Option<Beat>,
    made_for: Option<(u64, Language, PieceStyle)>,
}

impl CurrentBeat {
    pub fn get(&self) -> Option<&Beat> {
        self.beat.as_ref()
    }
}

pub fn follow_hint(hints: Res<Hints>, style: Res<ShownStyle>, mut current: ResMut<CurrentBeat>) {
    let made_for = hints.open().map(|_| (hints.revision(), Language::current(), style.0));
    if made_for != current.made_for {
        *current = CurrentBeat { beat: hints.open().map(|hint| beat(hint, style.0)), made_for };
    }
}

/// How to use it, in a line.
pub fn technique_tip(technique: Technique) -> Phrase {
    match technique {
        Technique::NothingScored => t!("technique-nothing-scored-tip"),
        Technique::CountThem => t!("technique-count-them-tip"),
        Technique::RightPlace => t!("technique-right-place-tip"),
        Technique::OnlyPlaceLeft => t!("technique-only-place-left-tip"),
        Technique::OneChange => t!("technique-one-change-tip"),
        Technique::WhatIsMissing => t!("technique-what-is-missing-tip"),
        Technique::AddThemUp => t!("technique-add-them-up-tip"),
        Technique::Suppose => t!("technique-suppose-tip"),
        Technique::EitherWay => t!("technique-either-way-tip"),
    }
}

fn beat(hint: &Hint, style: PieceStyle) -> Beat {
    match *hint {
        Hint::Thinking => Beat::alone(t!("thinking"), None),
        Hint::Reason(ref reason, index) => Beat::of(reason, index, style),
        Hint::NothingCertain => Beat::alone(t!("hint-nothing-certain"), Some(t!("hint-try-again"))),
        Hint::Solved(code) => Beat::alone(t!("hint-solved", pegs = style.pegs(code)), None),
        Hint::Guess(ref advice) => {
            Beat::alone(t!("hint-guess", pegs = style.pegs(advice.guess)), Some(why_guess(advice)))
        }
        Hint::Slot { slot, piece } => {
            let mut beat =
                Beat::alone(t!("hint-slot", peg = style.peg(piece), slot = slot + 1), None);
            beat.lines[0].picture.concluded.push(Fact::At { slot, piece });
            beat
        }
    }
}

fn why_guess(advice: &Advice) -> Phrase {
    match (advice.is_possible, advice.codes) {
        (true, 1) => t!("hint-only-code"),
        (true, _) => t!("hint-could-win"),
        (false, _) => t!("hint-probe", most = advice.most_left),
    }
}

/// The hint's one line of narration.
pub fn spoken(hint: &Hint, style: PieceStyle) -> Phrase {
    match hint {
        Hint::NothingCertain => t!("hint-spoken-nothing-certain"),
        Hint::Reason(reason, 0) if reason.technique().is_none() => {
            t!("hint-spoken-wrong-note", text = beat(hint, style).text())
        }
        Hint::Solved(_) | Hint::Thinking => beat(hint, style).text(),
        _ => beat(hint, style).spoken(),
    }
}

/// The card's buttons apart from Close, with the main one last. They stay while it thinks.
pub fn buttons(hints: &Hints) -> Vec<(Phrase, CoachAction)> {
    let suggest = if hints.is_in_puzzle() { t!("suggest-slot") } else { t!("suggest") };
    let onward = match hints.open() {
        None => Vec::new(),
        Some(Hint::NothingCertain) => vec![(suggest, CoachAction::Hint)],
        Some(hint) if hint.placing().is_some() => vec![(t!("place-it"), CoachAction::Hint)],
        Some(_) => vec![(suggest, CoachAction::Suggest), (t!("next"), CoachAction::Hint)],
    };
    let back = hints.can_go_back().then(|| (t!("back"), CoachAction::HintBack));
    back.into_iter().chain(onward).collect()
}

/// What there is to say about a full row before it is checked.
pub fn remark(game: &Game, settings: &Settings) -> Option<Phrase> {
    let guess = game.state.draft().full().filter(|_| game.is_guessing())?;
    if let Some(row) = game.state.shown().rows.iter().position(|clue| clue.guess() == Some(guess)) {
        return Some(t!("remark-same-try", row = row + 1));
    }
    let repeats = || game.repeats_in_vain().then(|| t!("remark-repeats"));
    game.is_checked(settings).then(|| words::disagreement(&game.state).or_else(repeats))?
}
