//! Reasons that count: the slots of the code, one try, or two tries side by side.

use std::cmp::Ordering;

use code_breaker_core::{Clue, Fact, Piece, Reason, Rules, Step};

use super::{
    facts::{affirms, conclusion, subjects},
    peg,
    phrases::{counted, pegs, plural, slots, times},
    tries::Try,
};

/// `with` states what is given, as in "with X out, ".
/// `None` if the step cites a row that is not there, or has a reason without words.
pub fn argument(with: &str, step: &Step, rules: Rules, clues: &[Clue]) -> Option<String> {
    let tries = step.rows.iter().map(|&row| Try::new(row, clues));
    match &tries.collect::<Option<Vec<_>>>()?[..] {
        [] => of_the_code(step, rules).map(|argument| format!("{with}{argument}")),
        [one] => of_a_score(with, step, rules, one).or_else(|| of_a_colour(with, step, one)),
        [earlier, later] => of_a_change(with, step, earlier, later)
            .or_else(|| of_a_sum(with, step, rules, earlier, later)),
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
            format!("only {piece} is left for slot {}, so it goes there", slot + 1)
        }
        Reason::PlacesLeft { piece, slots: left } => {
            let (piece, is_placed) = (peg(*piece), step.facts.iter().any(|&fact| affirms(fact)));
            let is = plural(left.len(), "is", "are");
            match (&left[..], is_placed) {
                ([], _) => format!("no slot is left for {piece}, so it is out"),
                ([_], true) => {
                    format!("only {} {is} left for {piece}, so it goes there", slots(left))
                }
                _ => format!("only {} {is} left for {piece}, so {so}", slots(left)),
            }
        }
        _ => return None,
    })
}

fn of_a_score(with: &str, step: &Step, rules: Rules, row: &Try) -> Option<String> {
    let (name, so) = (&row.name, conclusion(&step.facts));
    let (answer, own_answer) = (row.answer(), row.own_answer());
    let lack = rules.positions().saturating_sub(row.score());
    let missing = |only: &str| match row.score() {
        0 => format!("{name} is missing all {lack} pieces"),
        _ => format!("{name} got {answer}, so it is missing {only}{}", counted(lack, "piece")),
    };
    let (missing, missing_only) = (missing(""), missing("only "));
    Some(match &step.reason {
        Reason::NothingScored => format!("{name} scored nothing, so {so}"),
        Reason::EverythingScored => {
            let mut pieces = row.guess.pieces().to_vec();
            pieces.sort_unstable();
            let pieces = pegs(&pieces);
            format!(
                "every piece of {name} is green or yellow, so the code is {pieces} in some order"
            )
        }
        Reason::PieceCounted(piece) => {
            let most = step.facts.iter().find_map(|fact| match fact {
                Fact::AtMost { count, .. } => Some(*count),
                _ => None,
            });
            let so =
                most.map_or(so, |most| format!("{} is in exactly {}", peg(*piece), times(most)));
            let is_alone = row.guess.pieces().iter().all(|other| other == piece);
            let (piece, has_help) = (peg(*piece), step.given.iter().any(|&fact| affirms(fact)));
            let part = if has_help { "the rest of " } else { "" };
            match is_alone {
                true => format!("{name} is all {piece} and got {answer}, so {so}"),
                false => format!("{with}{part}{own_answer} can only come from {piece}, so {so}"),
            }
        }
        Reason::ScoreExplained => {
            format!("{with}{own_answer} {} used up, so {so}", plural(row.score(), "is", "are"))
        }
        Reason::ScoreTooLow => {
            let more = subjects(&step.facts, "or");
            format!("{with}{more} would give {name} more than its {answer}, so {so}")
        }
        Reason::ScoreNeeds => {
            format!("{with}{name} needs {} to get its {answer}, so {so}", each_of(&step.facts))
        }
        Reason::LackExplained { known } if known.len() == lack => {
            // "With X in, that is X" would say it twice.
            let is_plain = |fact: &Fact| known.iter().any(|it| it.piece() == fact.piece());
            let with = if step.given.iter().all(is_plain) { "we know " } else { with };
            let that_is = plural(lack, "that is", "those are");
            let so = match step.facts.len() {
                ..=2 => so,
                _ => format!("there is no room for {}", subjects(&step.facts, "or")),
            };
            format!("{missing_only}, and {with}{that_is} {}, so {so}", subjects(known, "and"))
        }
        Reason::LackExplained { .. } => {
            let more = subjects(&step.facts, "or");
            format!("{missing_only}, and {with}that leaves no room for {more}")
        }
        Reason::LackNeeds { left } => {
            let is = plural(left.len(), "is", "are");
            format!("{missing}, and {with}only {} {is} left, so {so}", subjects(left, "and"))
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
            let played = row.guess.pieces();
            let pieces: Vec<_> =
                slots.iter().filter_map(|&slot| played.get(slot)).copied().collect();
            let greens =
                if row.greens == 1 { "green".into() } else { counted(row.greens, "green") };
            format!("{with}{name}’s {greens} can only be {}, so {so}", pegs(&pieces))
        }
        Reason::YellowsExplained { known } => of_yellows(with, step, row, known),
        _ => return None,
    })
}

/// `known` are the pieces that explain all of the row's yellows.
fn of_yellows(with: &str, step: &Step, row: &Try, known: &[Piece]) -> String {
    let (name, so) = (&row.name, conclusion(&step.facts));
    let only_denies = !step.facts.iter().any(|&fact| affirms(fact));
    let more = subjects(&step.facts, "or");
    let placed = step.facts.iter().filter(|&&fact| affirms(fact));
    let placed = pegs(&Vec::from_iter(placed.map(|fact| fact.piece())));
    let yellows = plural(known.len(), "yellow is", "yellows are");
    let explained = format!("{with}{name}’s {yellows} {}", pegs(known));
    match (known.is_empty(), only_denies) {
        (true, true) => format!("{with}{more} would give {name} a yellow, so {so}"),
        (true, false) => format!("{name} has no yellow, so {with}{placed} must be green: {so}"),
        (false, true) => format!("{explained}, and {more} would add another, so {so}"),
        (false, false) => format!("{explained}, so {placed} must be green: {so}"),
    }
}

fn of_a_change(with: &str, step: &Step, earlier: &Try, later: &Try) -> Option<String> {
    let (before, after) = (&earlier.name, &later.name);
    let comparison = match &step.reason {
        Reason::PiecesSwapped { dropped, added } => {
            let (from, to) = (earlier.score(), later.score());
            let change = match to.cmp(&from) {
                Ordering::Less => format!("drop from {from} to {to}"),
                Ordering::Equal => format!("stay at {to}"),
                Ordering::Greater => format!("rise from {from} to {to}"),
            };
            let swap = format!("{before}’s {} for {}", pegs(dropped), pegs(added));
            format!("{after} swaps {swap}, and greens plus yellows {change}")
        }
        Reason::SlotsChanged { slots: changed } => {
            let gap = later.greens.abs_diff(earlier.greens);
            let change = match later.greens.cmp(&earlier.greens) {
                Ordering::Less => format!("loses {}", counted(gap, "green")),
                Ordering::Equal => "has as many greens".into(),
                Ordering::Greater => format!("gains {}", counted(gap, "green")),
            };
            format!("{after} changes only {} of {before} and {change}", slots(changed))
        }
        _ => return None,
    };
    Some(format!("{comparison}, so {with}{}", conclusion(&step.facts)))
}

fn of_a_sum(with: &str, step: &Step, rules: Rules, earlier: &Try, later: &Try) -> Option<String> {
    let (Reason::ScoresFill { shared } | Reason::ScoresFallShort { shared }) = &step.reason else {
        return None;
    };
    let (length, sum, so) =
        (rules.positions(), earlier.score() + later.score(), conclusion(&step.facts));
    let tries = format!("{} and {}", earlier.name, later.name);
    let share = match &shared[..] {
        [] => format!("{with}{tries} share no right piece"),
        _ => format!("{with}{tries} can share only {}", pegs(shared)),
    };
    let only_denies = !step.facts.iter().any(|&fact| affirms(fact));
    let their = format!("their {sum} greens and yellows");
    Some(match step.reason {
        Reason::ScoresFill { .. } if only_denies => {
            let taken = match sum.saturating_sub(shared.len()) {
                taken if taken >= length => format!("all {length}"),
                taken if shared.is_empty() => format!("{taken} of the {length}"),
                taken => format!("at least {taken}"),
            };
            let more = subjects(&step.facts, "or");
            format!(
                "{share}, so their greens and yellows take {taken} slots, leaving no room for {more}"
            )
        }
        Reason::ScoresFill { .. } => {
            format!("{share}, so {their} only fit in {length} slots if {so}")
        }
        _ => format!(
            "{share} and get only {sum} greens and yellows, so to fill {length} slots, {so}"
        ),
    })
}
