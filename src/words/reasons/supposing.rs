//! "If it were so, …".

use code_breaker_core::{Clash, Clue, Consequence, Fact};

use super::{
    facts::{affirms, bare_first, clause_count, conclusion, premises, subject, subjects},
    peg,
    phrases::{counted, list, nth, slots, try_number},
    tries::Try,
};

/// How many premises and consequences a reader can hold while waiting for the verdict.
const MAX_BEFORE_VERDICT: usize = 1;

/// The wordings, from the fullest to the shortest. `None` if the clash cites a row that is not there.
pub fn arguments(
    given: &[Fact],
    supposed: Fact,
    then: &[Consequence],
    clash: Clash,
    clues: &[Clue],
) -> Option<Vec<String>> {
    let (condition, claim, verdict) = sides(supposed);
    let links = links(given, supposed, then);
    let last_row = then.last().and_then(|link| link.row);
    let outcome = outcome(clash, last_row, clues)?;
    let chain = match then.is_empty() {
        true => outcome.alone,
        false => format!("{links}, {}", outcome.after_a_link),
    };
    let mut wordings = Vec::new();
    if clause_count(given) + then.len() <= MAX_BEFORE_VERDICT {
        let with =
            if given.is_empty() { String::new() } else { format!("with {}, ", premises(given)) };
        wordings.push(format!("{with}if {condition}, {chain}, so {verdict}"));
    }
    let claim_first = format!("{claim}, or else {chain}");
    if !given.is_empty() {
        wordings.push(format!("{claim_first} (we know {})", conclusion(given)));
        wordings.push(format!("{claim_first} (with {})", premises(given)));
        wordings.push(format!("with what we know, {claim_first}"));
    }
    wordings.push(claim_first);
    if let Some(name) = outcome.row.filter(|_| !then.is_empty()) {
        wordings.push(format!("{claim}, or {links}, changing {name}’s answer"));
    }
    Some(wordings)
}

/// What is supposed, its opposite as an opening claim, and that again as a closing verdict.
fn sides(supposed: Fact) -> (String, String, String) {
    let piece = peg(supposed.piece());
    match supposed {
        Fact::At { slot, .. } => (
            format!("{piece} were in slot {}", slot + 1),
            format!("{piece} cannot be in slot {}", slot + 1),
            format!("{piece} is not there"),
        ),
        Fact::NotAt { slot, .. } => (
            format!("{piece} were not in slot {}", slot + 1),
            format!("{piece} must be in slot {}", slot + 1),
            format!("{piece} is there"),
        ),
        Fact::AtLeast { count, piece } => (
            format!("there were a {}", nth(count, piece)),
            format!("there cannot be a {}", nth(count, piece)),
            format!("there is no {}", nth(count, piece)),
        ),
        Fact::AtMost { count, piece } => (
            format!("there were no {}", nth(count + 1, piece)),
            format!("there must be a {}", nth(count + 1, piece)),
            format!("there is a {}", nth(count + 1, piece)),
        ),
        Fact::Out(_) => {
            (format!("{piece} were out"), format!("{piece} must be in"), format!("{piece} is in"))
        }
        _ => {
            (format!("{piece} were in"), format!("{piece} must be out"), format!("{piece} is out"))
        }
    }
}

fn links(given: &[Fact], supposed: Fact, then: &[Consequence]) -> String {
    let mut imagined = [given, &[supposed]].concat();
    let mut links = Vec::new();
    for link in then {
        links.push(consequence(link, &imagined));
        imagined.extend(&link.facts);
    }
    links.join(", then ")
}

fn consequence(link: &Consequence, imagined: &[Fact]) -> String {
    let (needed, barred): (Vec<Fact>, _) = link.facts.iter().partition(|&&fact| affirms(fact));
    let effects = [("need", &needed), ("rule out", &barred)].into_iter();
    let effects = effects.filter(|(_, facts)| !facts.is_empty());
    let effects =
        list(effects.map(|(verb, facts)| format!("{verb} {}", objects(facts, imagined))), "and");
    match (link.row, &link.facts[..]) {
        (Some(row), _) => format!("{} would {effects}", try_number(row)),
        (None, &[Fact::At { slot, piece }]) => {
            let another = another(Fact::At { slot, piece }, imagined);
            format!("{another}{} would have to take slot {}", peg(piece), slot + 1)
        }
        (None, _) if needed.is_empty() => {
            format!("there would be no room for {}", subjects(&barred, "or"))
        }
        (None, _) => format!("the code would {effects}"),
    }
}

pub fn objects(facts: &[Fact], imagined: &[Fact]) -> String {
    let facts = bare_first(facts);
    let mut objects = Vec::new();
    let same_piece =
        |a: &Fact, b: &Fact| a.piece() == b.piece() && slot(*a).and(slot(*b)).is_some();
    for run in facts.chunk_by(same_piece) {
        let (first, another) = (run[0], another(run[0], imagined));
        objects.push(match run.len() {
            1 => format!("{another}{}", subject(first)),
            _ => {
                let more = if another.is_empty() { "" } else { "more " };
                let places = Vec::from_iter(run.iter().copied().filter_map(slot));
                format!("{more}{} in {}", peg(first.piece()), slots(&places))
            }
        });
    }
    list(objects, "and")
}

fn slot(fact: Fact) -> Option<usize> {
    match fact {
        Fact::At { slot, .. } | Fact::NotAt { slot, .. } => Some(slot),
        _ => None,
    }
}

/// Without it, a piece that already has a slot would seem to be in two places at once.
fn another(fact: Fact, imagined: &[Fact]) -> &'static str {
    let is_placed =
        |other: &Fact| matches!(other, Fact::At { piece, .. } if *piece == fact.piece());
    if slot(fact).is_some() && imagined.iter().any(is_placed) { "another " } else { "" }
}

/// A clash as a clause of its own, and as the tail of a consequence.
struct PlatformReply {
    alone: String,
    after_a_link: String,
    /// The try whose answer would change.
    row: Option<String>,
}

impl PlatformReply {
    fn leaving(what: &str) -> Self {
        let after_a_link = format!("leaving {what}");
        Self { alone: format!("that would leave {what}"), after_a_link, row: None }
    }
}

/// `last_row` is that of the consequence just before, which need not be named again.
fn outcome(clash: Clash, last_row: Option<usize>, clues: &[Clue]) -> Option<PlatformReply> {
    let row = |at| Try::new(at, clues);
    let object = |at| if last_row == Some(at) { "it".into() } else { try_number(at) };
    let too_few = |at, had: String| PlatformReply {
        alone: format!("{} could not get its {had}", try_number(at)),
        after_a_link: format!("leaving {} short of its {had}", object(at)),
        row: Some(try_number(at)),
    };
    let too_many = |at, count, had: String, kind: &str| {
        let extra = if count == 0 { format!("a {kind}") } else { format!("more than its {had}") };
        PlatformReply {
            alone: format!("{} would get {extra}", try_number(at)),
            after_a_link: format!("giving {} {extra}", object(at)),
            row: Some(try_number(at)),
        }
    };
    let too_many_of = |at, count, colour| too_many(at, count, counted(count, colour), colour);
    Some(match clash {
        Clash::ScoreHigher(at) => {
            too_many(at, row(at)?.score(), row(at)?.answer(), "green or a yellow")
        }
        Clash::ScoreLower(at) => too_few(at, row(at)?.answer()),
        Clash::MoreGreens(at) => too_many_of(at, row(at)?.greens, "green"),
        Clash::MoreYellows(at) => too_many_of(at, row(at)?.yellows, "yellow"),
        Clash::FewerGreens(at) => too_few(at, counted(row(at)?.greens, "green")),
        Clash::FewerYellows(at) => too_few(at, counted(row(at)?.yellows, "yellow")),
        Clash::LacksMore(at) => PlatformReply {
            row: Some(try_number(at)),
            ..PlatformReply::leaving(&format!("too few slots for {}", row(at)?.own_answer()))
        },
        Clash::LacksFewer(at) => PlatformReply::leaving(&format!(
            "too few pieces outside {} to fill the code",
            row(at)?.name
        )),
        Clash::TooManyPieces => PlatformReply::leaving("more pieces than slots"),
        Clash::TooFewPieces => PlatformReply::leaving("too few pieces to fill the code"),
        Clash::EmptySlot(slot) => {
            PlatformReply::leaving(&format!("no piece for slot {}", slot + 1))
        }
        Clash::NoPlace(piece) => {
            PlatformReply::leaving(&format!("too few slots for {}", peg(piece)))
        }
        _ => PlatformReply::leaving("no code that fits"),
    })
}
