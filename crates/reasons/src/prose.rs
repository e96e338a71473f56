//! A step as running text, for a page with no board to draw on.

use code_breaker_core::{Clue, Rules, Step};
use code_breaker_messages::Phrase;

use crate::{Clause, Headline, Point, Wording, joining::sentences, points};

impl Wording {
    pub fn paragraph(self, step: &Step, rules: Rules, clues: &[Clue]) -> Phrase {
        let (points, mut said) = (points(step, rules, clues), Vec::new());
        let (wording, mut last) = (self.with_whole_lists(), None::<&Headline>);
        for Point { headline, clause, .. } in points.iter().skip(1) {
            if last.replace(headline) != Some(headline) {
                said.push(wording.headline(headline));
            }
            said.extend(stands_alone(clause).then(|| wording.clause(clause)));
        }
        sentences(said)
    }
}

/// The others lead from one beat to the next, or point at the picture.
fn stands_alone(clause: &Clause) -> bool {
    !matches!(clause, Clause::TryTheOpposite | Clause::RuledOut(_))
}
