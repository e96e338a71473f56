//! Reads an answer that is given in words or signs. Every word must be understood, and together
//! they must settle both numbers, or say which is hidden.

use super::{
    Fault,
    terms::{Kind, Term},
    tokens::Token,
};
use crate::{Answer, ShownAnswer};

/// "One correct, one misplaced" is 1,1 if "correct" means in place, and else 0,1.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    None,
    /// It could mean either, and the answer is that for "in place".
    Open,
    /// It only makes sense with "in place", which settles the riddle's other lines.
    Settles,
    /// It has only the number in place. The other is 0, unless the riddle never gives one.
    Bare,
}

pub type Reading = Result<(ShownAnswer, Doubt), Fault>;

#[derive(Clone, Copy, PartialEq)]
enum Amount {
    Number(u8),
    All,
    Rest,
    Hidden,
}

#[derive(Clone, Copy)]
enum Item {
    /// With whether it is said to be part of an earlier amount.
    Amount(Amount, bool),
    Kind(Kind),
}

/// So many pieces are of this kind.
#[derive(Clone, Copy)]
struct Claim {
    amount: Amount,
    is_part: bool,
    kind: Option<Kind>,
}

pub fn read(tokens: &[Token], positions: u8) -> Reading {
    if tokens.iter().any(|it| it.term.is_none()) {
        return Err(Fault::Unreadable);
    }
    if !tokens.iter().any(Token::is_verdict) && tokens.iter().any(Token::is_sign) {
        // A picture that is not understood may be a score too.
        let is_strange = |it: &Token| it.term == Some(Term::Sign(Kind::Present));
        if tokens.iter().any(is_strange) || tokens[1..].iter().any(|it| !it.gap.is_ascii()) {
            return Err(Fault::Ambiguous);
        }
        if tokens.iter().all(Token::is_sign) {
            return tally(tokens, positions);
        }
    }
    // A bare 0 may be half of an answer.
    if let [only] = tokens {
        let is_nothing = only.term == Some(Term::Count(0)) && !only.is_digits();
        is_nothing.then_some(()).ok_or(Fault::Unreadable)?;
    }
    let claims = items(tokens, positions).and_then(claims).ok_or(Fault::Unreadable)?;
    let says_total = (0..tokens.len()).any(|at| is_total(tokens, at));
    // Project Euler's "90342 ;2 correct" counts the digits in place. Elsewhere it may be the total.
    let is_eulers = matches!(tokens, [count, word]
        if count.gap == ";" && !count.is_spaced && count.is_digits() && word.is("correct"));
    let amount_of = |kind| Some(claims.iter().find(|it| it.kind == Some(kind))?.amount);
    let [exact, misplaced, present] = [Kind::Exact, Kind::Misplaced, Kind::Present].map(amount_of);
    let whole = |exact| ShownAnswer::Whole(Answer { exact, misplaced: 0 });
    match (claims.len(), exact, misplaced, present) {
        (1, Some(_), ..) if says_total => Err(Fault::Ambiguous),
        (1, Some(Amount::Number(0)), ..) => Ok((ShownAnswer::Rusted(0), Doubt::Bare)),
        (1, Some(Amount::Number(exact)), ..) => Ok((whole(exact), Doubt::Bare)),
        (1, .., Some(Amount::Number(0))) if is_eulers => Ok((whole(0), Doubt::Bare)),
        (1, .., Some(Amount::Number(count))) if is_eulers => {
            Ok((ShownAnswer::Rusted(count), Doubt::Bare))
        }
        (1, .., Some(Amount::Number(total @ 1..))) if says_total => {
            Ok((ShownAnswer::Total(total), Doubt::None))
        }
        (2, Some(Amount::Number(exact)), Some(Amount::Hidden), _) => {
            Ok((ShownAnswer::Rusted(exact), Doubt::None))
        }
        _ if says_total => {
            let answer = present.and(solve(&claims, positions)).ok_or(Fault::Ambiguous)?;
            Ok((ShownAnswer::Whole(answer), Doubt::None))
        }
        _ => settle(&claims, positions),
    }
}

/// As in "2 in all" and "total: 2", but not "in all the wrong places".
fn is_total(tokens: &[Token], at: usize) -> bool {
    let ends_clause = tokens.get(at + 1).is_none_or(|next| next.gap_has(",.;"));
    term_at(tokens, at) == Some(Term::Total)
        || at > 0 && tokens[at - 1].is("in") && tokens[at].is("all") && ends_clause
}

/// What the two numbers of each row count, if this line says so, as a table's heading does.
pub fn columns(line: &[Token]) -> Option<Vec<Kind>> {
    let has = |words| line.iter().any(|it| it.is(words));
    let is_heading = line.len() <= 12 && !has("the") && !line.iter().any(Token::is_digits);
    if !(is_heading || has("first") && has("second")) {
        return None;
    }
    let verdicts = (0..line.len()).filter(|&at| !line[at].names_the_code());
    let mut kinds = Vec::from_iter(verdicts.filter_map(|at| kind_at(line, at)));
    if kinds.contains(&Kind::Exact) && kinds.contains(&Kind::Misplaced) {
        kinds.retain(|&it| it != Kind::Present);
    }
    kinds.dedup();
    (kinds.len() > 1).then_some(kinds)
}

pub fn in_columns(kinds: &[Kind], numbers: [u8; 2], positions: u8) -> Reading {
    let claim = |at: usize| Claim {
        amount: Amount::Number(numbers[at]),
        is_part: false,
        kind: Some(kinds[at]),
    };
    match kinds {
        [_, _] => settle(&[claim(0), claim(1)], positions),
        _ => Err(Fault::Ambiguous),
    }
}

/// A sign for each piece that scored.
fn tally(signs: &[Token], positions: u8) -> Reading {
    let count = |kind| signs.iter().filter(|it| it.term == Some(Term::Sign(kind))).count();
    let [exact, misplaced] = [Kind::Exact, Kind::Misplaced].map(|it| count(it).min(99) as u8);
    let rank = |it: &Token| if let Some(Term::Sign(kind)) = it.term { kind as u8 } else { 0 };
    // Out of order, they tell of each slot as in Wordle, which is more than a clue can hold.
    let is_of_slots = signs.len() == positions.into() && !signs.iter().map(rank).is_sorted();
    let lacks_some = count(Kind::Absent) > 0 && signs.len() != positions.into();
    match is_of_slots || lacks_some && exact + misplaced > 0 {
        true => Err(Fault::Ambiguous),
        false => Ok((ShownAnswer::Whole(Answer { exact, misplaced }), Doubt::None)),
    }
}

fn term_at(tokens: &[Token], at: usize) -> Option<Term> {
    tokens.get(at)?.term
}

/// Whether the token at `at` belongs to a "place" that follows, as in "wrong place".
fn modifies_place(tokens: &[Token], at: usize) -> bool {
    let follows = |next: &Token| next.term == Some(Term::Place) && !next.gap_has(",.;|");
    matches!(term_at(tokens, at), Some(Term::Right | Term::Wrong | Term::Other))
        && tokens.get(at + 1).is_some_and(|next| follows(next) && !next.starts_line)
}

/// Where the word is that judges the "place" at `at`: "wrong place", "place is wrong".
fn judge_of_place(tokens: &[Token], at: usize) -> Option<usize> {
    at.checked_sub(1).filter(|&before| modifies_place(tokens, before)).or_else(|| {
        let mut after = (at + 1..tokens.len()).take_while(|&it| !tokens[it].gap_has(",.;|"));
        let judge = after.find(|&it| !tokens[it].is("is are"))?;
        let judges = matches!(tokens[judge].term, Some(Term::Right | Term::Wrong));
        (judges && !modifies_place(tokens, judge)).then_some(judge)
    })
}

fn kind_at(tokens: &[Token], at: usize) -> Option<Kind> {
    let is_taken = modifies_place(tokens, at)
        || (at.saturating_sub(2)..at).any(|it| {
            tokens[it].term == Some(Term::Place) && judge_of_place(tokens, it) == Some(at)
        });
    let follows = |back: usize, word| at >= back && tokens[at - back].is(word);
    Some(match term_at(tokens, at)? {
        Term::Kind(kind) | Term::Sign(kind) => kind,
        Term::Place => match judge_of_place(tokens, at).and_then(|it| tokens[it].term) {
            Some(Term::Wrong | Term::Other) => Kind::Misplaced,
            _ if follows(2, "out") || follows(3, "out") => Kind::Misplaced,
            _ => Kind::Exact,
        },
        Term::Right if !is_taken => Kind::Present,
        Term::Wrong if !is_taken => Kind::Absent,
        _ => return None,
    })
}

fn items(tokens: &[Token], positions: u8) -> Option<Vec<Item>> {
    let (mut items, mut is_negated, mut is_part) = (Vec::new(), false, false);
    // Among words, a sign is only an ornament.
    let has_words = tokens.iter().any(Token::is_verdict);
    for (at, token) in tokens.iter().enumerate().filter(|(_, it)| !(has_words && it.is_sign())) {
        let follows = |words| at > 0 && tokens[at - 1].is(words);
        // In "one is right, and another is right and in place", the first may be either kind.
        let adds_to_total = match items[..] {
            [Item::Amount(..), Item::Kind(Kind::Present)] => {
                token.is("another") && !modifies_place(tokens, at)
            }
            [Item::Amount(..), Item::Kind(Kind::Present), Item::Amount(..)] => {
                kind_at(tokens, at) == Some(Kind::Present)
            }
            _ => false,
        };
        // "2 is right" speaks of the digit 2.
        if adds_to_total || at == 1 && token.is("is") && follows("2 3 4 5 6") {
            return None;
        }
        if let Some(kind) = kind_at(tokens, at).or(is_total(tokens, at).then_some(Kind::Present)) {
            items.push(Item::Kind(match (kind, std::mem::take(&mut is_negated)) {
                // "One in the right place, two wrong" may speak of two wrong places.
                (Kind::Absent, _) if follows("the a") || at > 0 && tokens[at - 1].is_count() => {
                    return None;
                }
                (_, false) => kind,
                (Kind::Exact, true) => Kind::Misplaced,
                (Kind::Present, true) => Kind::Absent,
                (_, true) => return None,
            }));
            is_part = false;
            continue;
        }
        let is_plural = tokens.get(at + 1).is_some_and(|it| it.is("digits numbers ones are"));
        let amount = match token.term? {
            _ if modifies_place(tokens, at) => continue,
            Term::Count(1) if is_negated && follows("not a") => {
                is_negated = false;
                Amount::Number(0)
            }
            Term::Count(count) => Amount::Number(count),
            Term::Article if modifies_place(tokens, at + 1) || follows("not") => continue,
            Term::Other if is_plural => Amount::Rest,
            Term::Article | Term::Other => Amount::Number(1),
            Term::Hole => Amount::Hidden,
            Term::Both => Amount::Number(2),
            Term::All if follows("at") => continue,
            Term::All => Amount::All,
            Term::Rest => Amount::Rest,
            term => {
                is_negated |= term == Term::Not;
                is_part |= term == Term::Part;
                if let (Some(Item::Amount(_, is_part)), true) = (items.last_mut(), token.is("them"))
                {
                    *is_part = true;
                }
                continue;
            }
        };
        let is_whole = matches!(token.term, Some(Term::All | Term::Both));
        match items.last_mut() {
            _ if is_negated => return None,
            // "All three", "the other two", "a single".
            Some(Item::Amount(last, _)) if follows("all other another remaining a") => {
                *last = amount
            }
            // "Two are both right", "one of the three", "no one".
            Some(Item::Amount(..)) if is_whole || follows("no") => {}
            Some(Item::Amount(..)) if follows("of the these") => {
                // "One of the two correct digits" hides a total.
                let is_total = !follows("of") && kind_at(tokens, at + 1).is_some();
                let is_known = amount == Amount::Number(positions) || items.len() > 1;
                (is_known && !is_total).then_some(())?;
            }
            _ => items.push(Item::Amount(amount, is_part || is_whole)),
        }
    }
    if is_negated {
        // "Two are right. One is in its place, and one is not."
        let [
            Item::Amount(..),
            Item::Kind(Kind::Present),
            ..,
            Item::Kind(Kind::Exact),
            Item::Amount(..),
        ] = items[..]
        else {
            return None;
        };
        items.push(Item::Kind(Kind::Misplaced));
    }
    Some(items)
}

/// Each amount with the kinds that follow it, or with those before it, as in "bulls: 1".
fn claims(mut items: Vec<Item>) -> Option<Vec<Claim>> {
    if let [Item::Amount(Amount::Number(0), _)] = items[..] {
        items.push(Item::Kind(Kind::Present));
    }
    let is_backwards = matches!(items.first()?, Item::Kind(_));
    if is_backwards {
        items.reverse();
    }
    let mut claims = Vec::new();
    for item in items {
        match item {
            Item::Amount(amount, is_part) => claims.push(Claim { amount, is_part, kind: None }),
            Item::Kind(kind) => {
                let own = &mut claims.last_mut()?.kind;
                *own = Some(match (own.unwrap_or(kind), kind) {
                    (Kind::Present, placed @ (Kind::Exact | Kind::Misplaced))
                    | (placed @ (Kind::Exact | Kind::Misplaced), Kind::Present) => placed,
                    (earlier, _) => Some(kind).filter(|&it| it == earlier)?,
                });
            }
        }
    }
    if is_backwards {
        claims.reverse();
    }
    claims.iter().all(|it| it.kind.is_some()).then_some(claims)
}

fn settle(claims: &[Claim], positions: u8) -> Reading {
    let whole = |answer, doubt| Ok((ShownAnswer::Whole(answer), doubt));
    let as_total = solve(claims, positions);
    let find = |kind| claims.iter().find(|it| it.kind == Some(kind));
    let (Some(present), Some(misplaced), None) =
        (find(Kind::Present), find(Kind::Misplaced), find(Kind::Exact))
    else {
        return whole(as_total.ok_or(Fault::Ambiguous)?, Doubt::None);
    };
    let in_place = |&claim: &Claim| match claim.kind {
        Some(Kind::Present) => Claim { kind: Some(Kind::Exact), ..claim },
        _ => claim,
    };
    // In "one right, but one misplaced" the second may well be another piece.
    let is_part = misplaced.is_part
        && (misplaced.amount != present.amount || misplaced.amount != Amount::Number(1))
        || misplaced.amount == Amount::Rest;
    let can_occur = |it: &Answer| {
        it.exact + it.misplaced <= positions && (it.exact + 1, it.misplaced) != (positions, 1)
    };
    let as_exact = solve(&Vec::from_iter(claims.iter().map(in_place)), positions);
    match (as_total, as_exact.filter(can_occur)) {
        (Some(_), _) if misplaced.amount == Amount::Rest => Err(Fault::Ambiguous),
        (Some(total), exact) if is_part || exact.is_none_or(|it| it == total) => {
            whole(total, Doubt::None)
        }
        (Some(_), Some(exact)) => whole(exact, Doubt::Open),
        (None, Some(exact)) => whole(exact, Doubt::Settles),
        _ => Err(Fault::Ambiguous),
    }
}

/// The one answer that the claims allow. What they leave out is 0, as in "one is misplaced".
fn solve(claims: &[Claim], positions: u8) -> Option<Answer> {
    let mut counts = [None; 4];
    for claim in claims {
        let ([exact, misplaced, total, _], kind) = (counts, claim.kind?);
        let placed = exact.unwrap_or(0) + misplaced.unwrap_or(0);
        let count = match (claim.amount, kind) {
            // After a count of places, a total may be meant as further pieces.
            (_, Kind::Present) if exact.or(misplaced).is_some() => return None,
            (Amount::Hidden, _) => return None,
            (Amount::Number(count), _) => count,
            (Amount::All, _) => total.unwrap_or(positions),
            (Amount::Rest, Kind::Absent) => continue,
            (Amount::Rest, _) => total.unwrap_or(positions).checked_sub(placed)?,
        };
        if counts[kind as usize].replace(count).is_some() {
            return None;
        }
    }
    let [exact, misplaced, total, absent] = counts;
    let (exact, misplaced) = match (total, exact, misplaced) {
        (Some(total), Some(exact), None) => (exact, total.checked_sub(exact)?),
        (Some(total), None, Some(misplaced)) => (total.checked_sub(misplaced)?, misplaced),
        (_, Some(exact), Some(misplaced)) => (exact, misplaced),
        (None, Some(exact @ 1..), None) => (exact, 0),
        (None, None, Some(misplaced @ 1..)) => (0, misplaced),
        (Some(0), None, None) => (0, 0),
        (None, None, None) if absent == Some(positions) => (0, 0),
        _ => return None,
    };
    let sum = exact + misplaced;
    (total.is_none_or(|it| it == sum)
        && absent.is_none_or(|it| positions.checked_sub(it) == Some(sum)))
    .then_some(Answer { exact, misplaced })
}
