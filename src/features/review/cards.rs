//! What the review says of one try.

use std::ops::Range;

use code_breaker_core::{
    Code, Quality, Review, Verdict,
    comparison::{Comparison, Gap},
};
use code_breaker_reasons::inline;

use super::{
    ReviewAction,
    critique::{Critique, Flaw, is_mistake, is_own},
    findings::{Finding, parts},
    wording,
};
use crate::{features::prelude::*, ui::words::listed};

#[derive(Clone, Copy)]
pub struct ShownTry<'a> {
    pub game: &'a Game,
    pub row: usize,
    pub verdict: &'a Verdict,
    finding: &'a Finding,
}

impl<'a> ShownTry<'a> {
    pub fn new(
        game: &'a Game,
        row: usize,
        review: &'a Review,
        finding: &'a Finding,
    ) -> Option<Self> {
        Some(Self { game, row, verdict: review.verdicts.get(row)?, finding })
    }

    pub fn critique(self) -> Option<&'a Critique> {
        self.finding.critique.as_ref()
    }

    pub fn card(self, chip: Option<Phrase>, shows_details: bool) -> TryCard {
        let has_bars = self.verdict.played.codes > 1;
        let card = match (&self.finding.comparison, shows_details && has_bars) {
            (Some(comparison), false) => self.shortfall(comparison),
            (Some(comparison), true) => self.both_bars(comparison),
            (None, false) => self.praise(),
            (None, true) => self.own_bar(),
        };
        let button = Button::new(t!("details"), ReviewAction::Details).chosen(shows_details);
        TryCard { chips: Vec::from_iter(chip), button: has_bars.then_some(button), ..card }
    }

    /// The first so many lines of why the try's flaw could be known, if there are any.
    pub fn reason(self, lines: usize) -> Option<TryCard> {
        let critique = self.critique().filter(|it| lines > 0 && !it.why.is_empty())?;
        let list = Vec::from_iter(critique.why.iter().map(|it| it.text.clone()));
        let chips = vec![critique.title.clone()];
        Some(TryCard { chips, told: lines.min(list.len()), list, ..TryCard::default() })
    }

    fn is_won(self) -> bool {
        self.game.state.revealed_code() == Some(self.verdict.played.guess)
    }

    fn outcome(self) -> Phrase {
        wording::outcome(self.row, self.verdict, self.is_won())
    }

    fn praise(self) -> TryCard {
        let is_probe = is_own(self.game, self.row) && !self.verdict.played.is_possible;
        let detail = is_probe.then(|| t!("probe-pays"));
        TryCard { lead: self.outcome(), detail, ..TryCard::default() }
    }

    /// A mistake that did not win leads with what it failed to find out, since a probe can be great.
    fn shortfall(self, comparison: &Comparison) -> TryCard {
        let (Self { game, row, verdict, .. }, best) = (self, comparison.versus.best);
        let [missed, merit] = wording::gap(comparison, row, game.style);
        let has_choice = comparison.gap != Gap::OnlyCode;
        let missed = match self.critique().map(|it| &it.flaw) {
            Some(&Flaw::Repeats(earlier)) => {
                t!("flaw-repeats", row = row + 1, earlier = earlier + 1)
            }
            _ if verdict.quality() == Quality::Wasted && has_choice => {
                t!("missed-known", row = row + 1, clue = self.clue())
            }
            _ => missed,
        };
        let flaw = |it: &Critique| wording::flaw(&it.flaw, &comparison.gap, row, game.style);
        let (lead, detail) = match is_mistake(verdict) && !self.is_won() {
            true => (missed, self.critique().and_then(flaw)),
            false => (self.outcome(), Some(missed)),
        };
        if !has_choice {
            let detail = Some(sentences(detail.into_iter().chain([merit])));
            return TryCard { lead, detail, ..TryCard::default() };
        }
        let (possible, pegs) = (best.is_possible, game.style.pegs(best.guess));
        let (name, spoken) = (t!("better", possible), t!("better-spoken", possible, pegs));
        let suggestion = Some(Suggestion { name, guess: best.guess, merit, spoken });
        TryCard { lead, detail, suggestion, ..TryCard::default() }
    }

    fn clue(self) -> String {
        inline::clue(self.game.state.clues()[self.row].answer)
    }

    /// The block of the clue that came is lit.
    fn own_bar(self) -> TryCard {
        let [sizes, _] = parts(self.verdict);
        let came = sizes.iter().position(|&it| it == self.verdict.codes_after && !self.is_won());
        let came = came.unwrap_or(sizes.len() - 1);
        let (name, guess) = (Phrase::from(self.clue()), self.verdict.played.guess);
        let splits = vec![self.split(name, guess, sizes, came..came + 1, true)];
        TryCard {
            lead: self.outcome(),
            detail: Some(t!("split-legend")),
            splits,
            ..TryCard::default()
        }
    }

    /// The largest blocks are lit, or else all, whichever shows why one guess is better.
    fn both_bars(self, comparison: &Comparison) -> TryCard {
        let (Verdict { played, best, .. }, [own, others]) =
            (comparison.versus, parts(&comparison.versus));
        let (is_tighter, is_finer) = (others[0] < own[0], others.len() > own.len());
        let split = |is_better: bool, guess: Code, sizes: Vec<usize>| {
            let (name, lit) = match (is_tighter, is_finer, is_better) {
                (true, ..) => (t!("split-most", is_better, most = sizes[0]), 1),
                (_, true, _) => (t!("split-ways", is_better, count = sizes.len()), sizes.len()),
                (.., true) => (t!("better", possible = best.is_possible), 0),
                (.., false) => (t!("split-played", row = self.row + 1), 0),
            };
            self.split(name, guess, sizes, 0..lit, is_better)
        };
        let splits = vec![split(false, played.guess, own), split(true, best.guess, others)];
        TryCard { lead: t!("split-legend"), splits, ..TryCard::default() }
    }

    fn split(
        self,
        name: Phrase,
        guess: Code,
        parts: Vec<usize>,
        lit: Range<usize>,
        is_good: bool,
    ) -> Split {
        let (pegs, sizes) =
            (self.game.style.pegs(guess), listed(parts.iter().map(ToString::to_string)));
        let spoken = sentences([spoken::label(name.clone()), t!("split-spoken", pegs, sizes)]);
        Split { name, guess, parts, lit, is_good, spoken }
    }
}
