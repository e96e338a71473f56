//! What the solver works out unasked, for the helps that are switched on and for the review.

use bevy::prelude::*;
use code_breaker_core::{Code, Notes, Phase, Position, Review, Rules, ShownClues};
use code_breaker_reasons::{Known, Line, Picture};

use super::picture::gathered;
use crate::features::{
    prelude::*,
    review::{
        critique::Critique,
        findings::{Finding, Findings},
    },
};

/// Up to this many possible codes can be listed.
pub const MOST_LISTED: usize = 30;
/// A count this small takes a fraction of a frame, and is narrated together with its try.
const COUNTED_AT_ONCE: usize = 32_768;

#[derive(Resource, Default)]
pub struct Analysis {
    counted: Option<(Rules, ShownClues)>,
    counts: Vec<usize>,
    count: Task<Position, usize>,
    codes: Task<Position, Vec<Code>>,
    proven: Task<Position, Notes>,
    findings: Findings,
    /// The try whose critique the review shows, and its beat.
    pub on_show: Option<(usize, usize)>,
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
        let mut notes = game.masked(*own).spelled_out(&game.state.shown().rows);
        if !game.proved.is_empty() {
            Known::new(game.state.rules(), &game.proved).write_into(&mut notes);
        }
        for (slot, piece, mark) in self.proven.answer().into_iter().flat_map(Notes::marks) {
            notes.set(slot, piece, Some(mark));
        }
        notes
    }

    /// It comes together with its findings.
    pub fn review(&self) -> Option<&Review> {
        self.findings.review()
    }

    pub fn finding(&self, row: usize) -> Option<&Finding> {
        self.findings.of(row)
    }

    /// What Why? has told so far.
    pub fn review_lines(&self) -> &[Line] {
        self.critique().and_then(|(it, beat)| it.why.get(..beat)).unwrap_or_default()
    }

    /// What the review draws on the rows. Without one, only the try on show is lit.
    pub fn review_picture(&self) -> Option<Picture> {
        let (critique, beat) = self.critique()?;
        Some(if beat == 0 { critique.picture.clone() } else { gathered(self.review_lines()) })
    }

    fn critique(&self) -> Option<(&Critique, usize)> {
        let (row, beat) = self.on_show?;
        Some((self.finding(row)?.critique.as_ref()?, beat))
    }

    /// Tells whether the last count came in a later frame than its try.
    fn count(&mut self, game: Option<&Game>, budget: &mut FrameBudget) -> bool {
        let Some((rules, clues)) = game.map(|game| (game.state.rules(), game.state.shown())) else {
            (self.counted, self.counts, self.count) = default();
            return false;
        };
        let was_asked_before =
            self.counted.as_ref().is_some_and(|(old, seen)| *old == rules && seen == clues);
        match &mut self.counted {
            Some((old, seen))
                if *old == rules
                    && seen.lies == clues.lies
                    && clues.rows.starts_with(&seen.rows) =>
            {
                seen.rows.extend(&clues.rows[seen.rows.len()..]);
            }
            other => {
                (*other, self.counts) = (Some((rules, clues.clone())), vec![rules.code_count()])
            }
        }
        let mut late = false;
        while let Some(rows) = clues.rows.get(..self.counts.len())
            && let Ok(position) =
                Position::of_shown(rules, &ShownClues { rows: rows.to_vec(), ..*clues })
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

    analysis.findings.pursue(shown.reviewing().map(|it| &it.game), budget);
}
