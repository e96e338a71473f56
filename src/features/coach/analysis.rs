//! What the solver works out unasked, for the helps that are switched on and for the review.

use bevy::prelude::*;
use code_breaker_core::{
    Clue, Code, Contradiction, Match, Notes, Phase, Position, Review, Rules, SolveError,
};
use code_breaker_reasons::{Known, Picture};

use crate::features::{
    prelude::*,
    review::critique::{Critique, is_mistake},
};

/// Up to this many possible codes can be listed.
pub const MOST_LISTED: usize = 30;
/// A count this small takes a fraction of a frame, and is narrated together with its try.
const COUNTED_AT_ONCE: usize = 32_768;

#[derive(Resource, Default)]
pub struct Analysis {
    counted: Option<(Rules, Vec<Clue>)>,
    counts: Vec<usize>,
    count: Task<Position, usize>,
    codes: Task<Position, Vec<Code>>,
    proven: Task<Position, Notes>,
    review: Task<(Position, Code), Result<Review, SolveError>>,
    /// For each reviewed try so far.
    critiques: Vec<Option<Critique>>,
    /// The player's own try that the review shows, and the beat of its critique.
    pub on_show: Option<(usize, usize)>,
    ignored: Task<(Position, Code), Option<Contradiction>>,
}

impl Analysis {
    /// How many codes fitted before the first try and after each one that has been counted.
    /// Empty while the help is off.
    pub fn counts(&self) -> &[usize] {
        &self.counts
    }

    pub fn can_list(&self, game: &Game) -> bool {
        let count = self.counts.get(game.state.clues().len());
        game.is_guessing() && count.is_some_and(|&count| count <= MOST_LISTED)
    }

    pub fn codes(&self) -> Option<&[Code]> {
        self.codes.answer().map(Vec::as_slice)
    }

    /// What hints and the automatic notes have shown.
    pub fn proven(&self, game: &Game) -> Notes {
        self.notes(game, &Notes::default())
    }

    /// The player's `own` notes and marks, corrected and completed by what is proven.
    pub fn notes(&self, game: &Game, own: &Notes) -> Notes {
        let mut notes = own.spelled_out(game.state.clues());
        if !game.proved.is_empty() {
            Known::new(game.state.rules(), &game.proved).write_into(&mut notes);
        }
        for (slot, piece, mark) in self.proven.answer().into_iter().flat_map(Notes::marks) {
            notes.set(slot, piece, Some(mark));
        }
        notes
    }

    /// It comes together with its critiques.
    pub fn review(&self) -> Option<&Review> {
        let review = self.review.answer()?.as_ref().ok()?;
        (self.critiques.len() == review.verdicts.len()).then_some(review)
    }

    /// Of the try on show, if it is the player's own mistake and could not be the code.
    pub fn critique(&self) -> Option<&Critique> {
        self.critiques.get(self.on_show?.0)?.as_ref()
    }

    /// What the review draws on the rows. Without one, only the try on show is lit.
    pub fn review_picture(&self) -> Option<&Picture> {
        Some(self.critique()?.picture(self.on_show?.1))
    }

    fn judge(&mut self, state: Option<&Match>, budget: &mut FrameBudget) {
        let question = state.and_then(|state| Some((state.position(), state.revealed_code()?)));
        if self.review.pursue(question, budget, |(position, code)| position.review_in_time(*code)) {
            self.critiques.clear();
        }
        let (Some(state), Some(Ok(review))) = (state, self.review.answer()) else { return };
        while let Some(verdict) = review.verdicts.get(self.critiques.len()) {
            if !is_mistake(verdict) || verdict.played.is_possible {
                self.critiques.push(None);
                continue;
            }
            let (rules, row) = (state.rules(), self.critiques.len());
            let before = Position::new(rules, &state.clues()[..row]).ok();
            let question = before.map(|position| (position, verdict.played.guess));
            self.ignored
                .pursue(question, budget, |(position, guess)| position.contradiction(*guess));
            let Some(known) = self.ignored.answer() else { return };
            self.critiques.push(Critique::of_last(&state.clues()[..=row], rules, known.as_ref()));
        }
    }

    /// Tells whether the last count came in a later frame than its try.
    fn count(&mut self, game: Option<&Game>, budget: &mut FrameBudget) -> bool {
        let Some((rules, clues)) = game.map(|game| (game.state.rules(), game.state.clues())) else {
            (self.counted, self.counts, self.count) = default();
            return false;
        };
        let was_asked_before =
            self.counted.as_ref().is_some_and(|(old, seen)| *old == rules && seen == clues);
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
            self.count.pursue(Some(position), budget, Position::count);
            let Some(&count) = self.count.answer() else { return false };
            self.counts.push(count);
            late = was_asked_before;
        }
        late
    }
}

pub fn update(
    shown: Shown,
    settings: Res<Settings>,
    mut analysis: ResMut<Analysis>,
    mut budget: ResMut<FrameBudget>,
    mut happened: MessageWriter<Happened>,
) {
    let (game, budget) = (shown.game(), &mut *budget);
    let helped = game.filter(|game| game.takes_automatic_help() && shown.reviewing().is_none());
    if analysis.count(helped.filter(|game| game.is_counted(&settings)), budget) {
        happened.write(Happened::Counted);
    }
    let position_if = |wanted: bool| {
        let guessing = helped.filter(|game| wanted && game.state.phase() == Phase::Guessing);
        guessing.map(|game| game.state.position())
    };
    analysis.proven.pursue(position_if(settings.auto_notes), budget, Position::notes);
    let listing = position_if(shown.panel() == Some(Panel::Codes));
    analysis.codes.pursue(listing, budget, |position| position.codes(MOST_LISTED));

    analysis.judge(shown.reviewing().map(|it| &it.game.state), budget);
}
