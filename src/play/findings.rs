//! What the solver works out unasked, for the helps that are switched on and for the review.

use bevy::prelude::*;
use code_breaker_core::{Clue, Code, Notes, Phase, Position, Review, Rules, SolveError};

use super::{
    Game, Happened, Panel, Session,
    task::{Effort, Task},
};
use crate::settings::Settings;

/// Up to this many possible codes can be listed.
pub const MOST_LISTED: usize = 30;
/// A count this small takes a fraction of a frame, and is narrated together with its try.
const COUNTED_AT_ONCE: usize = 32_768;

#[derive(Resource, Default)]
pub struct Findings {
    counted: Option<(Rules, Vec<Clue>)>,
    counts: Vec<usize>,
    count: Task<Position, usize>,
    codes: Task<Position, Vec<Code>>,
    proven: Task<Position, Notes>,
    review: Task<(Position, Code), Result<Review, SolveError>>,
}

impl Findings {
    /// How many codes fitted before the first try and after each one that has been counted.
    /// Empty while the help is off.
    pub fn counts(&self) -> &[usize] {
        &self.counts
    }

    pub fn can_list(&self, game: &Game) -> bool {
        let count = self.counts.get(game.round.clues().len());
        game.is_guessing() && count.is_some_and(|&count| count <= MOST_LISTED)
    }

    pub fn codes(&self) -> Option<&[Code]> {
        self.codes.answer().map(Vec::as_slice)
    }

    pub fn proven(&self) -> Option<&Notes> {
        self.proven.answer()
    }

    /// The player's notes, corrected and completed by the automatic ones.
    pub fn notes(&self, game: &Game) -> Notes {
        let mut notes = game.notes;
        for (slot, piece, mark) in self.proven().into_iter().flat_map(Notes::marks) {
            notes.set(slot, piece, Some(mark));
        }
        notes
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.answer()?.as_ref().ok()
    }

    /// Tells whether the last count came later than its try.
    fn count(&mut self, game: Option<&Game>, effort: &mut Effort) -> bool {
        let Some((rules, clues)) = game.map(|game| (game.round.rules(), game.round.clues())) else {
            (self.counted, self.counts, self.count) = default();
            return false;
        };
        match &mut self.counted {
            Some((old, seen)) if *old == rules && clues.starts_with(seen) => {
                seen.extend(&clues[seen.len()..]);
            }
            other => {
                (*other, self.counts) = (Some((rules, clues.to_vec())), vec![rules.code_count()])
            }
        }
        let mut late = false;
        while let Some(position) =
            clues.get(..self.counts.len()).and_then(|clues| Position::new(rules, clues).ok())
        {
            if rules.code_count() <= COUNTED_AT_ONCE {
                self.counts.push(position.count().finish());
                continue;
            }
            self.count.pursue(Some(position), effort, Position::count);
            let Some(&count) = self.count.answer() else { return false };
            self.counts.push(count);
            late = true;
        }
        late
    }
}

pub fn update(
    session: Res<Session>,
    settings: Res<Settings>,
    mut findings: ResMut<Findings>,
    mut effort: ResMut<Effort>,
    mut happened: MessageWriter<Happened>,
) {
    let (game, effort) = (session.game(), &mut *effort);
    let helped = game.filter(|game| game.takes_automatic_help() && session.reviewing().is_none());
    if findings.count(helped.filter(|_| settings.count_codes), effort) {
        happened.write(Happened::Counted);
    }
    let position_if = |wanted: bool| {
        let guessing = helped.filter(|game| wanted && game.round.phase() == Phase::Guessing);
        guessing.map(|game| game.round.position())
    };
    findings.proven.pursue(position_if(settings.auto_notes), effort, Position::notes);
    let listing = position_if(session.panel() == Some(Panel::Codes));
    findings.codes.pursue(listing, effort, |position| position.codes(MOST_LISTED));

    let reviewed = session.reviewing().map(|it| &it.game.round);
    let question = reviewed.and_then(|round| Some((round.position(), round.revealed_code()?)));
    findings.review.pursue(question, effort, |(position, code)| position.review(*code));
}
