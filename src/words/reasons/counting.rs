//! Reasons that count: the slots of the code, one try, or two tries side by side.

use std::cmp::Ordering;

use code_breaker_core::{Clue, Fact, Piece, Reason, Rules, Step};

use super::{
    facts::{affirms, conclusion, subjects},
    peg,
    phrases::{counted, pegs, plural, slots, times, try_number},
};

struct Try {
    name: String,
    clue: Clue,
    greens: usize,
    score: usize,
}

impl Try {
    /// Its score. With both colours in it, "in all" says that they are added.
    fn total(&self) -> String {
        let is_sum = 0 < self.greens && self.greens < self.score;
        format!("{}{}", self.score, if is_sum { " in all" } else { "" })
    }
}

/// `with` states what is given, as in "with X out, ".
/// `None` if the step cites a row that is not there, or has a reason without words.
pub fn argument(with: &str, step: &Step, rules: Rules, clues: &[Clue]) -> Option<String> {
    let tries = step.rows.iter().map(|&row| {
        let clue = *clues.get(row)?;
        let greens = usize::from(clue.answer.exact);
        let score = greens + usize::from(clue.answer.misplaced);
        Some(Try { name: try_number(row), clue, greens, score })
    });
    match &tries.collect::<Option<Vec<_>>>()?[..] {
        [] => of_the_code(step, rules).map(|argument| format!("{with}{argument}")),
        [one] => of_a_score(with, step, rules, one).or_else(|| of_a_colour(with, step, one)),
        [earlier, later] => {
            let comparison = of_two_tries(step, rules, earlier, later)?;
            Some(format!("{comparison} {with}{}", conclusion(&step.facts)))
        }
        _ => None,
    }
}

fn of_the_code(step: &Step, rules: Rules) -> Option<String> {
    let (so, length) = (conclusion(&step.facts), rules.positions());
    Some(match &step.reason {
        Reason::CodeFull if step.facts.iter().any(|fact| matches!(fact, Fact::Out(_))) => {
            format!("all {length} slots are taken, so {so}")
        }
        Reason::CodeFull => {
            format!("the {length} slots leave no room for {}", subjects(&step.facts, "or"))
        }
        Reason::CodeNeeds { left } => {
            format!("only {} can fill the {length} slots, so {so}", pegs(left))
        }
        Reason::OnlyPieceLeft { slot } => {
            let piece = peg(step.facts.first()?.piece());
            format!("every other piece is ruled out for slot {}, so it holds {piece}", slot + 1)
        }
        Reason::PlacesLeft { piece, slots: left } => {
            let (piece, is_placed) = (peg(*piece), step.facts.iter().any(|&fact| affirms(fact)));
            let is = plural(left.len(), "is", "are");
            match (&left[..], is_placed) {
                ([], _) => format!("no slot is left for {piece}, so it is out"),
                (_, true) => {
                    format!("only {} {is} left for {piece}, so it goes there", slots(left))
                }
                (_, false) => format!("only {} {is} left for {piece}, so {so}", slots(left)),
            }
        }
        _ => return None,
    })
}

fn of_a_score(with: &str, step: &Step, rules: Rules, row: &Try) -> Option<String> {
    let (name, total, so) = (&row.name, row.total(), conclusion(&step.facts));
    let lack = rules.positions().saturating_sub(row.score);
    let leaves = format!("{name} scored {total}, which leaves {} to find", counted(lack, "piece"));
    Some(match &step.reason {
        Reason::NothingScored => format!("{name} scored nothing, so {so}"),
        Reason::EverythingScored => {
            let mut pieces = row.clue.guess.pieces().to_vec();
            pieces.sort_unstable();
            format!("every piece of {name} scored, so the code is {} in some order", pegs(&pieces))
        }
        Reason::PieceCounted(piece) => {
            let most = step.facts.iter().find_map(|fact| match fact {
                Fact::AtMost { count, .. } => Some(*count),
                _ => None,
            });
            let so = most.map_or(so, |most| format!("it is in exactly {}", times(most)));
            let is_alone = row.clue.guess.pieces().iter().all(|other| other == piece);
            let (piece, has_help) = (peg(*piece), step.given.iter().any(|&fact| affirms(fact)));
            let part = if has_help { "the rest of " } else { "" };
            match is_alone {
                true => format!("{name} is all {piece} and scored {total}, so {so}"),
                false => {
                    format!("{with}{part}{name}’s score of {total} comes from {piece}, so {so}")
                }
            }
        }
        Reason::ScoreExplained => format!("{with}{name}’s score of {total} is used up, so {so}"),
        Reason::ScoreTooLow => {
            let more = subjects(&step.facts, "or");
            format!("{with}{more} would make {name} score more than {total}, so there is none")
        }
        Reason::ScoreNeeds => {
            format!("{with}{name} cannot score {total} without {}, so {so}", each_of(&step.facts))
        }
        Reason::LackExplained { known } if known.len() == lack => {
            format!("{leaves}, and {with}that is {}, so {so}", subjects(known, "and"))
        }
        Reason::LackExplained { .. } => format!("{leaves} and no more, so {with}{so}"),
        Reason::LackNeeds { left } => {
            let is = plural(left.len(), "is", "are");
            format!("{leaves}, and {with}only {} {is} left, so {so}", subjects(left, "and"))
        }
        _ => return None,
    })
}

fn each_of(facts: &[Fact]) -> String {
    let all = match facts.len() {
        1 => "",
        2 => "both ",
        _ => "all of ",
    };
    format!("{all}{}", subjects(facts, "and"))
}

fn of_a_colour(with: &str, step: &Step, row: &Try) -> Option<String> {
    let (name, so) = (&row.name, conclusion(&step.facts));
    Some(match &step.reason {
        Reason::NoGreen => {
            format!("{name} has no green, so none of its pieces is in the right place")
        }
        Reason::GreensExplained => {
            let found = match row.greens {
                1 => "only green is".into(),
                greens => format!("{greens} greens are"),
            };
            format!("{with}{name}’s {found} found, so {so}")
        }
        Reason::GreensNeed { slots } => {
            let played = row.clue.guess.pieces();
            let pieces: Vec<_> =
                slots.iter().filter_map(|&slot| played.get(slot)).copied().collect();
            let greens =
                if row.greens == 1 { "green".into() } else { counted(row.greens, "green") };
            format!("{with}{name}’s {greens} can only be {}, so {so}", pegs(&pieces))
        }
        Reason::YellowsExplained { known } if known.is_empty() => {
            format!("{name} has no yellow, so whatever scored is green, and {with}that means {so}")
        }
        Reason::YellowsExplained { known } => {
            let yellows = plural(known.len(), "yellow is", "yellows are");
            format!(
                "{with}{name}’s {yellows} {}, so all else that scored is green: {so}",
                pegs(known)
            )
        }
        _ => return None,
    })
}

/// All but the premises and the conclusion.
fn of_two_tries(step: &Step, rules: Rules, earlier: &Try, later: &Try) -> Option<String> {
    let (before, after, length) = (&earlier.name, &later.name, rules.positions());
    let sum = |shared: &[Piece]| {
        let overlap = match shared {
            [] => "share no piece".into(),
            _ => format!("only {} can count twice", pegs(shared)),
        };
        format!("{before} and {after} score {} together and {overlap}", earlier.score + later.score)
    };
    Some(match &step.reason {
        Reason::PiecesSwapped { dropped, added } => {
            let gap = later.score.abs_diff(earlier.score);
            let change = match later.score.cmp(&earlier.score) {
                Ordering::Less => format!("{gap} less"),
                Ordering::Equal => "the same".into(),
                Ordering::Greater => format!("{gap} more"),
            };
            let swap = format!("{} swapped for {}", pegs(dropped), pegs(added));
            format!("{after} has {before}’s pieces with {swap}, and scores {change} in all, so")
        }
        Reason::SlotsChanged { slots: changed } => {
            let gap = later.greens.abs_diff(earlier.greens);
            let change = match later.greens.cmp(&earlier.greens) {
                Ordering::Less => format!("loses {}", counted(gap, "green")),
                Ordering::Equal => "has as many greens".into(),
                Ordering::Greater => format!("gains {}", counted(gap, "green")),
            };
            format!("{after} changes only {} of {before} and {change}, so", slots(changed))
        }
        Reason::ScoresFill { shared } => format!("{}, so to fit in {length} slots,", sum(shared)),
        Reason::ScoresFallShort { shared } => {
            format!("{}, so to fill {length} slots,", sum(shared))
        }
        _ => return None,
    })
}
