//! A step as running text, for a page with no board to draw on.

use code_breaker_core::{Clue, Rules, Step};
use code_breaker_messages::Phrase;

use crate::{
    Clause, Headline, Point, clause, headline, joining::sentences, points,
    sentences::with_whole_lists,
};

pub fn paragraph(step: &Step, rules: Rules, clues: &[Clue]) -> Phrase {
    let (points, mut said) = (points(step, rules, clues), Vec::new());
    let mut last: Option<&Headline> = None;
    with_whole_lists(|| {
        for Point { headline: claim, clause: why, .. } in points.iter().skip(1) {
            if last.replace(claim) != Some(claim) {
                said.push(headline(claim));
            }
            said.extend(stands_alone(why).then(|| clause(why)));
        }
    });
    sentences(said)
}

/// The others lead from one beat to the next, or point at the picture.
fn stands_alone(clause: &Clause) -> bool {
    !matches!(clause, Clause::TryTheOpposite | Clause::RuledOut(_))
}
