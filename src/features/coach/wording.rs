//! The hint's beats and buttons, and Check my guess. `crates/reasons` has a reason's sentences.

#[cfg(test)]
mod tests;

use bevy::prelude::*;
use code_breaker_core::{Advice, Fact, Technique};
use code_breaker_messages::Language;
use code_breaker_reasons::{Picture, Point};

use super::{CoachAction, Hint, Hints};
use crate::features::prelude::*;

/// What one press of Hint shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Beat {
    pub technique: Option<Technique>,
    pub headline: Phrase,
    pub line: Option<Phrase>,
    pub picture: Picture,
    /// Its place among the beats of its reason. The first of a reason is the nudge.
    pub index: usize,
    pub count: usize,
}

impl Beat {
    fn alone(headline: Phrase, line: Option<Phrase>) -> Self {
        Self { headline, line, count: 1, ..default() }
    }

    pub fn of(points: &[Point], index: usize, style: PieceStyle) -> Self {
        let Point { technique, headline, clause, picture } = &points[index];
        Self {
            technique: Some(*technique),
            headline: style.wording().headline(headline),
            line: Some(style.wording().clause(clause)),
            picture: picture.clone(),
            index,
            count: points.len(),
        }
    }

    /// The headline and the line.
    pub fn text(&self) -> Phrase {
        sentences([self.headline.clone()].into_iter().chain(self.line.clone()))
    }

    pub fn spoken(&self) -> Phrase {
        match self.technique.filter(|_| self.index == 0) {
            Some(it) => t!("hint-spoken-nudge", technique = technique_name(it), text = self.text()),
            None => t!("hint-spoken", text = self.text()),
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

pub fn technique_name(technique: Technique) -> Phrase {
    match technique {
        Technique::NothingScored => t!("technique-nothing-scored"),
        Technique::CountThem => t!("technique-count-them"),
        Technique::RightPlace => t!("technique-right-place"),
        Technique::OnlyPlaceLeft => t!("technique-only-place-left"),
        Technique::OneChange => t!("technique-one-change"),
        Technique::WhatIsMissing => t!("technique-what-is-missing"),
        Technique::AddThemUp => t!("technique-add-them-up"),
        Technique::Suppose => t!("technique-suppose"),
        Technique::EitherWay => t!("technique-either-way"),
    }
}

fn beat(hint: &Hint, style: PieceStyle) -> Beat {
    match *hint {
        Hint::Thinking => Beat::alone(t!("thinking"), None),
        Hint::Reason(ref points, index) => Beat::of(points, index, style),
        Hint::Stuck { is_more_certain: false } => {
            Beat::alone(t!("hint-nothing-certain"), Some(t!("hint-try-again")))
        }
        Hint::Stuck { is_more_certain: true } => {
            Beat::alone(t!("hint-no-reason"), Some(t!("hint-no-reason-why")))
        }
        Hint::Solved(code) => Beat::alone(t!("hint-solved", pegs = style.pegs(code)), None),
        Hint::Guess(ref advice) => {
            Beat::alone(t!("hint-guess", pegs = style.pegs(advice.guess)), Some(why_guess(advice)))
        }
        Hint::Slot { slot, piece } => Beat {
            picture: Picture { concluded: vec![Fact::At { slot, piece }], ..default() },
            ..Beat::alone(t!("hint-slot", peg = style.peg(piece), slot = slot + 1), None)
        },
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
        Hint::Stuck { is_more_certain: false } => t!("hint-spoken-nothing-certain"),
        Hint::Solved(_) | Hint::Thinking => beat(hint, style).text(),
        _ => beat(hint, style).spoken(),
    }
}

/// The card's buttons apart from Close, with the main one last. They stay while it thinks.
pub fn buttons(hints: &Hints) -> Vec<(Phrase, CoachAction)> {
    let suggest = if hints.is_in_puzzle() { t!("suggest-slot") } else { t!("suggest") };
    match hints.open() {
        None => Vec::new(),
        Some(Hint::Stuck { .. }) => vec![(suggest, CoachAction::Hint)],
        Some(hint) if hint.placing().is_some() => vec![(t!("place-it"), CoachAction::Hint)],
        Some(_) => vec![(suggest, CoachAction::Suggest), (t!("next"), CoachAction::Hint)],
    }
}

/// What there is to say about a full row before it is checked.
pub fn remark(game: &Game, settings: &Settings) -> Option<Phrase> {
    let guess = game.state.draft().full().filter(|_| game.is_guessing())?;
    if let Some(row) = game.state.clues().iter().position(|clue| clue.guess == guess) {
        return Some(t!("remark-same-try", row = row + 1));
    }
    let repeats = || game.repeats_in_vain().then(|| t!("remark-repeats"));
    game.is_checked(settings).then(|| words::disagreement(&game.state).or_else(repeats))?
}
