//! A step as a numbered list, or as running text.

use code_breaker_core::{Clue, Fact, Rules, Step};
use code_breaker_messages::Phrase;

use crate::{
    Picture, Wording,
    joining::sentences,
    points::{Claim, Clause, Headline, Point, points},
};

/// One line of a reason.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub text: Phrase,
    /// It cites what the line speaks of.
    pub picture: Picture,
}

impl Wording {
    /// The argument from top to bottom. Only the last line concludes, and it does so for all of the
    /// step's facts. `clues` are those that the step came from.
    pub fn lines(self, step: &Step, rules: Rules, clues: &[Clue]) -> Vec<Line> {
        let (mut lines, mut last) = (Vec::new(), None);
        for Point { headline, clause, mut picture } in
            points(step, rules, clues).into_iter().skip(1)
        {
            picture.concluded.clear();
            let is_new = last.replace(headline.clone()).as_ref() != Some(&headline);
            if is_new && !matches!(headline, Headline::Claim(_)) {
                lines.push(Line { text: self.headline(&headline), picture: picture.clone() });
            }
            if !matches!(clause, Clause::TryTheOpposite | Clause::Also) {
                lines.push(Line { text: self.clause(&clause), picture });
            }
        }
        let picture = Picture { concluded: step.facts.clone(), ..Picture::default() };
        lines.push(Line { text: self.statement(&step.facts), picture });
        lines
    }

    /// The facts, with no reason.
    pub fn statement(self, facts: &[Fact]) -> Phrase {
        sentences(Claim::headlines(facts).iter().map(|(claim, _)| self.conclusion(claim)))
    }

    pub fn paragraph(self, step: &Step, rules: Rules, clues: &[Clue]) -> Phrase {
        sentences(self.with_whole_lists().lines(step, rules, clues).into_iter().map(|it| it.text))
    }
}
