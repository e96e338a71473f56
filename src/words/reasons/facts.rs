//! Facts as premises, as conclusions and as things that a row needs or rules out.

use code_breaker_core::{Fact, Piece};

use super::{
    peg,
    phrases::{list, nth, pegs, plural, times},
};

/// "X and Y out and Z in slot 2", to follow "with".
pub fn premises(facts: &[Fact]) -> String {
    joined(clauses(facts, false))
}

/// "X and Y are out and Z is in slot 2".
pub fn conclusion(facts: &[Fact]) -> String {
    joined(clauses(facts, true))
}

pub fn clause_count(facts: &[Fact]) -> usize {
    clauses(facts, false).len()
}

/// What a fact affirms or denies: "X", "a second X" or "X in slot 2".
pub fn subject(fact: Fact) -> String {
    match fact {
        Fact::At { slot, piece } | Fact::NotAt { slot, piece } => {
            format!("{} in slot {}", peg(piece), slot + 1)
        }
        Fact::AtLeast { piece, count } => format!("a {}", nth(count, piece)),
        Fact::AtMost { piece, count } => format!("a {}", nth(count + 1, piece)),
        _ => peg(fact.piece()).into(),
    }
}

pub fn subjects(facts: &[Fact], and: &str) -> String {
    let is_second = |fact: &Fact| matches!(fact, Fact::AtMost { count: 1, .. });
    let (seconds, others): (Vec<_>, Vec<_>) = bare_first(facts).into_iter().partition(is_second);
    if seconds.len() < 3 {
        return list(bare_first(facts).into_iter().map(subject), and);
    }
    let seconds = list(seconds.iter().map(|fact| peg(fact.piece()).into()), and);
    list(others.into_iter().map(subject).chain([format!("a second copy of {seconds}")]), and)
}

/// "A second X and Y" could mean a second Y.
pub fn bare_first(facts: &[Fact]) -> Vec<Fact> {
    let mut facts = facts.to_vec();
    facts.sort_by_key(|fact| !matches!(fact, Fact::In(_) | Fact::Out(_)));
    facts
}

pub fn affirms(fact: Fact) -> bool {
    matches!(fact, Fact::In(_) | Fact::At { .. } | Fact::AtLeast { .. })
}

/// A comma keeps clauses apart when one of them holds a list.
fn joined(mut clauses: Vec<String>) -> String {
    if clauses.len() > 1 && clauses.iter().any(|clause| clause.contains(" and ")) {
        let last = clauses.pop().unwrap_or_default();
        return format!("{}, and {last}", clauses.join(", "));
    }
    list(clauses, "and")
}

fn pieces_in(facts: &[Fact]) -> Vec<Piece> {
    let mut pieces: Vec<_> = facts.iter().map(|fact| fact.piece()).collect();
    pieces.sort_unstable();
    pieces.dedup();
    pieces
}

/// The least and the most of a piece, by the facts that count it.
fn bounds(facts: &[Fact], piece: Piece) -> (usize, Option<usize>) {
    let own = facts.iter().filter(|fact| fact.piece() == piece);
    own.fold((0, None), |(least, most), fact| match *fact {
        Fact::In(_) => (least.max(1), most),
        Fact::AtLeast { count, .. } => (least.max(count), most),
        Fact::Out(_) => (least, Some(0)),
        Fact::AtMost { count, .. } => (least, Some(most.map_or(count, |most| count.min(most)))),
        _ => (least, most),
    })
}

fn clauses(facts: &[Fact], with_verbs: bool) -> Vec<String> {
    // Pieces of which the same is said share a clause.
    let mut groups: Vec<(Vec<Piece>, String)> = Vec::new();
    let mut say = |piece, state: String| match groups.iter_mut().find(|it| it.1 == state) {
        Some((pieces, _)) => pieces.push(piece),
        None => groups.push((vec![piece], state)),
    };
    let mut limits = Vec::new();
    for piece in pieces_in(facts) {
        let slots = |is_there: bool| {
            let slots = facts.iter().filter(|fact| fact.piece() == piece);
            let slots = slots.filter_map(|&fact| match fact {
                Fact::At { slot, .. } if is_there => Some(slot + 1),
                Fact::NotAt { slot, .. } if !is_there => Some(slot + 1),
                _ => None,
            });
            let mut slots: Vec<_> = slots.map(|slot| slot.to_string()).collect();
            slots.sort_unstable();
            slots
        };
        let (there, not_there) = (slots(true), slots(false));
        let (least, most) = bounds(facts, piece);
        let is_just_in = least == 1 && most != Some(1) && there.is_empty();
        match (least, most) {
            (_, Some(0)) => say(piece, "out".into()),
            (_, Some(most)) if most == least => say(piece, format!("in exactly {}", times(most))),
            _ if least <= there.len() => {}
            (1, _) if !not_there.is_empty() => {}
            (1, _) => say(piece, "in".into()),
            _ => say(piece, format!("in at least {}", times(least))),
        }
        if let Some(most) = most.filter(|&most| most > least) {
            limits.push(format!("no {}", nth(most + 1, piece)));
        }
        if !there.is_empty() {
            let noun = plural(there.len(), "slot", "slots");
            say(piece, format!("in {noun} {}", list(there, "and")));
        }
        if !not_there.is_empty() {
            let but = if is_just_in { "in but " } else { "" };
            say(piece, format!("{but}not in slot {}", list(not_there, "or")));
        }
    }
    // Placed pieces from left to right, then those that are in, out, and not in some slot.
    groups.sort_by_cached_key(|(_, state)| {
        let place =
            state.strip_prefix("in slot").map(|rest| rest.trim_start_matches('s').to_owned());
        (place.is_none(), place, state.starts_with("not"), state == "out")
    });
    let clauses = groups.iter().map(|(pieces, state)| {
        let verb = if with_verbs { plural(pieces.len(), " is", " are") } else { "" };
        format!("{}{verb} {state}", pegs(pieces))
    });
    let there_is = if with_verbs { "there is " } else { "" };
    let limits = (!limits.is_empty()).then(|| format!("{there_is}{}", list(limits, "and")));
    clauses.chain(limits).collect()
}
