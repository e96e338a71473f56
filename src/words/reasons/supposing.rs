//! "If it were so, …".

use code_breaker_core::{Clash, Consequence, Fact};

use super::{
    facts::{affirms, conclusion, subject, subjects},
    peg,
    phrases::{list, nth, try_number},
};

/// The plainest wording, and a shorter one. `with` states what is given.
pub fn arguments(with: &str, supposed: Fact, then: &[Consequence], clash: Clash) -> [String; 2] {
    let piece = peg(supposed.piece());
    let is_there = |slot: usize, not: &str| format!("{piece} were {not}in slot {}", slot + 1);
    let (condition, fact) = match supposed {
        Fact::Out(it) => (format!("{piece} were out"), Fact::In(it)),
        Fact::At { slot, piece } => (is_there(slot, ""), Fact::NotAt { slot, piece }),
        Fact::NotAt { slot, piece } => (is_there(slot, "not "), Fact::At { slot, piece }),
        Fact::AtMost { piece, count } => (
            format!("there were no {}", nth(count + 1, piece)),
            Fact::AtLeast { piece, count: count + 1 },
        ),
        Fact::AtLeast { piece, count } => (
            format!("there were {}", subject(supposed)),
            Fact::AtMost { piece, count: count.saturating_sub(1) },
        ),
        _ => (format!("{piece} were in"), Fact::Out(supposed.piece())),
    };
    let claim = conclusion(&[fact]);
    let verdict = match fact {
        Fact::At { .. } => format!("{piece} is there"),
        Fact::NotAt { .. } => format!("{piece} is not there"),
        Fact::AtMost { .. } => "there is none".into(),
        _ => claim.clone(),
    };
    let links: String = then.iter().map(|link| consequence(link) + ", ").collect();
    let chain = format!("{links}{}{}", if then.is_empty() { "" } else { "and " }, wrong(clash));
    [
        format!("{with}if {condition}, {chain}, so {verdict}"),
        format!("{with}{claim}, or else {chain}"),
    ]
}

fn consequence(link: &Consequence) -> String {
    let (needed, barred): (Vec<Fact>, _) = link.facts.iter().partition(|&&fact| affirms(fact));
    let effects = [("need", &needed), ("rule out", &barred)].into_iter();
    let effects = effects.filter(|(_, facts)| !facts.is_empty());
    let effects =
        list(effects.map(|(verb, facts)| format!("{verb} {}", subjects(facts, "and"))), "and");
    match (link.row, &link.facts[..]) {
        (Some(row), _) => format!("{} would {effects}", try_number(row)),
        (None, [Fact::At { slot, piece }]) => {
            format!("{} would have to take slot {}", peg(*piece), slot + 1)
        }
        (None, _) if needed.is_empty() => format!("{} would not fit", subjects(&barred, "and")),
        (None, _) => format!("the code would {effects}"),
    }
}

fn wrong(clash: Clash) -> String {
    let (row, outcome) = match clash {
        Clash::ScoreHigher(row) | Clash::LacksFewer(row) => (row, "score too much"),
        Clash::ScoreLower(row) => (row, "score too little"),
        Clash::LacksMore(row) => (row, "leave too much to find"),
        Clash::MoreGreens(row) => (row, "have too many greens"),
        Clash::FewerGreens(row) => (row, "have too few greens"),
        Clash::MoreYellows(row) => (row, "have too many yellows"),
        Clash::FewerYellows(row) => (row, "have too few yellows"),
        Clash::TooManyPieces => return "the code would have too many pieces".into(),
        Clash::TooFewPieces => return "too few pieces would be left to fill the code".into(),
        Clash::EmptySlot(slot) => return format!("nothing could go in slot {}", slot + 1),
        Clash::NoPlace(piece) => return format!("{} would run out of slots", peg(piece)),
        _ => return "the tries would not add up".into(),
    };
    format!("{} would {outcome}", try_number(row))
}
