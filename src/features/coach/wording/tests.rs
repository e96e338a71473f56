//! Follows the hints of seeded matches. `-- --nocapture` prints some of them.

use std::{collections::BTreeSet, fmt::Debug, sync::LazyLock};

use code_breaker_core::{
    Clash, Clue, Code, Explanation, Fact, Piece, Position, Reason, Rules, Teaching, score,
};
use code_breaker_reasons::{Badges, Picture, Place, Tag, points};

use super::Beat;
use crate::{
    features::prelude::*,
    ui::words::{Badge, Inline, aloud},
};

/// Slots, pieces, repeats, and how many matches to play.
const BOARDS: [(usize, usize, bool, u64); 6] = [
    (4, 6, false, 120),
    (4, 6, true, 240),
    (5, 8, true, 90),
    (3, 10, false, 20),
    (6, 6, true, 10),
    (6, 10, true, 9),
];

/// An explanation of one step.
struct Told {
    rules: Rules,
    clues: Vec<Clue>,
    explanation: Explanation,
    beats: Vec<Beat>,
}

/// With the two clashes that the coach seldom needs, since an easier reason comes first.
static TOLD: LazyLock<Vec<Told>> = LazyLock::new(|| {
    let matches = BOARDS.into_iter().flat_map(|(slots, pieces, repeats, matches)| {
        let rules = Rules::new(slots, pieces, repeats, 10).unwrap();
        (0..matches).map(move |seed| play(rules, seed))
    });
    let mut told = Vec::from_iter(matches.flatten());
    let [first, fifth] = [0, 4].map(|index| Piece::new(index).unwrap());
    let (is_out, is_first) = (Fact::Out(fifth), Fact::At { slot: 0, piece: first });
    let rare = [
        ("1256", is_out, Clash::LacksFewer(0), Fact::In(fifth)),
        ("2143", is_first, Clash::FewerYellows(0), Fact::NotAt { slot: 0, piece: first }),
    ];
    for (secret, supposed, clash, fact) in rare {
        let (rules, mut explanation) = (told[0].rules, told[0].explanation.clone());
        let guess = "1234".parse().unwrap();
        let clues = vec![Clue { guess, answer: score(secret.parse().unwrap(), guess) }];
        let step = &mut explanation.steps[0];
        step.reason = Reason::Suppose { supposed, then: Vec::new(), clash };
        (step.rows, step.given, step.facts) = (vec![0], Vec::new(), vec![fact]);
        let beats = beats(&explanation, rules, &clues);
        told.push(Told { rules, clues, explanation, beats });
    }
    told
});

/// By seed, the guesses are random, fit the clues, or change little.
fn play(rules: Rules, seed: u64) -> Vec<Told> {
    let (secret, mut told) = (rules.code_for_seed(seed), Vec::new());
    let (mut clues, mut proved) = (Vec::<Clue>::new(), Vec::new());
    for turn in 1..=5 {
        let mut random =
            (0..3000).map(|draw| rules.code_for_seed(seed + (turn << 32) + (draw << 40)));
        let is_near = |code: &Code| {
            clues
                .last()
                .is_none_or(|it| usize::from(score(it.guess, *code).exact) + 2 >= rules.positions())
        };
        let chosen = match seed % 3 {
            0 => random.next(),
            1 => random.find(|&code| clues.iter().all(|clue| clue.allows(code))),
            _ => random.find(is_near),
        };
        let Some(guess) = chosen.filter(|&guess| guess != secret) else { break };
        clues.push(Clue { guess, answer: score(secret, guess) });
        let position = Position::new(rules, &clues).unwrap();
        while let Teaching::Explained(whole) = position.teach(&proved, &[]).finish() {
            for step in &whole.steps {
                proved.extend(&step.facts);
                let mut explanation = whole.clone();
                explanation.steps = vec![step.clone()];
                let beats = beats(&explanation, rules, &clues);
                told.push(Told { rules, clues: clues.clone(), explanation, beats });
            }
        }
    }
    told
}

/// With letters for pieces.
fn lettered(text: &str) -> String {
    let letter = |letter: char| match Inline::of(letter) {
        Some(Inline::Peg(piece)) => char::from(b'A' + piece.index() as u8).to_string(),
        Some(Inline::Badge(badge, number)) => {
            let mark = if badge == Badge::Exact { '✓' } else { '⇄' };
            format!("{mark}{}", number.map(|it| it.to_string()).unwrap_or_default())
        }
        _ => letter.to_string(),
    };
    text.chars().map(letter).collect()
}

impl Told {
    fn transcript(&self) -> String {
        let row = |(index, clue): (usize, &Clue)| {
            format!(
                "{}:{} {}",
                index + 1,
                PieceStyle::Symbols.pegs(clue.guess),
                crate::ui::words::clue(clue.answer)
            )
        };
        let rows = self.clues.iter().enumerate().map(row).collect::<Vec<_>>().join("  ");
        let mut text = format!("{} {rows}", name(&self.explanation.steps[0].reason));
        for (index, beat) in self.beats.iter().enumerate() {
            if index == 0 || beat.headline != self.beats[index - 1].headline {
                text += &format!("\n  [{}]", &*beat.headline);
            }
            text += &format!(" {} |", beat.line.as_deref().unwrap_or_default());
        }
        lettered(&text)
    }
}

/// Of a variant.
fn name(value: &impl Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

/// A drawing is a word.
fn words(text: &str) -> usize {
    let spaced = text.replace(|letter| Inline::of(letter).is_some(), " x ");
    spaced.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).count()
}

#[test]
fn every_beat_is_short_and_plain() {
    let is_plain = |spoken: &str| {
        let faults = ["green", "yellow", "(", "{", "  ", " .", "follows from"];
        !faults.iter().any(|fault| spoken.contains(fault))
    };
    let texts = TOLD.iter().flat_map(|told| &told.beats).map(|it| (it.text(), aloud(&it.spoken())));
    let faulty =
        texts.filter(|(text, spoken)| words(text) > 16 || words(spoken) > 24 || !is_plain(spoken));
    assert_eq!(BTreeSet::from_iter(faulty.map(|(text, _)| lettered(&text))), BTreeSet::new());
}

#[test]
fn the_matches_meet_every_reason_and_clash() {
    let (mut reasons, mut clashes) = (BTreeSet::new(), BTreeSet::new());
    for (index, told) in TOLD.iter().enumerate() {
        let reason = &told.explanation.steps[0].reason;
        let mut is_new = reasons.insert(name(reason));
        if let Reason::Suppose { clash, .. } = reason {
            is_new |= clashes.insert(name(clash));
        }
        if is_new || index % 25 == 0 {
            println!("{}", told.transcript());
        }
    }
    for same in TOLD.chunk_by(|a, b| a.rules == b.rules) {
        let longer =
            [4, 6, 9, 12, 16].map(|most| same.iter().filter(|it| it.beats.len() > most).count());
        println!(
            "{:?}: of {} hints, {longer:?} pass 4, 6, 9, 12, 16 beats",
            same[0].rules,
            same.len()
        );
    }
    assert_eq!((reasons.len(), clashes.len()), (22, 12), "{reasons:?} {clashes:?}");
}

#[test]
fn a_nudge_proves_nothing_and_the_other_beats_prove_the_whole_step() {
    for told in TOLD.iter() {
        let concluded = Vec::from_iter(told.beats.iter().flat_map(|it| &it.picture.concluded));
        let facts = &told.explanation.steps[0].facts;
        let is_whole = facts.iter().all(|fact| concluded.contains(&fact));
        assert!(is_whole && concluded.iter().all(|it| facts.contains(it)), "{}", told.transcript());
        assert!(told.beats[0].picture.concluded.is_empty());
        assert!(!told.beats[1].picture.concluded.is_empty());
    }
}

/// Like pieces that are not in their place are alike, so those are counted.
fn tags_hold(picture: &Picture, row: usize, guess: Code, code: Code) -> bool {
    let is_exact = |slot: usize| guess.pieces()[slot] == code.pieces()[slot];
    let is_about_places = picture.badges.contains(&(row, Badges::Exact));
    let own = || picture.pieces.iter().filter(|(place, _)| place.row == row);
    let times = |code: Code, piece: Piece| code.pieces().iter().filter(|&&it| it == piece).count();
    own().all(|&(place, tag)| {
        let piece = guess.pieces()[place.slot];
        let alike = |wanted: &[Tag]| {
            let alike = own().filter(|(at, _)| guess.pieces()[at.slot] == piece);
            alike.filter(|(at, tag)| wanted.contains(tag) && !is_exact(at.slot)).count()
        };
        let scored = times(guess, piece).min(times(code, piece));
        let exact =
            (0..guess.pieces().len()).filter(|&it| is_exact(it) && guess.pieces()[it] == piece);
        let did_score = alike(&[Tag::Scored, Tag::Misplaced]) + exact.count() <= scored;
        match tag {
            Tag::Background | Tag::Plain => true,
            Tag::Exact => is_exact(place.slot),
            Tag::Misplaced => !is_exact(place.slot) && did_score,
            Tag::Scored => {
                let is_marked = |(at, tag): &&(Place, Tag)| {
                    guess.pieces()[at.slot] == piece && matches!(tag, Tag::Scored | Tag::Exact)
                };
                own().filter(is_marked).count() <= scored
            }
            Tag::Crossed if is_about_places || picture.badges.is_empty() => !is_exact(place.slot),
            Tag::Crossed => {
                !is_exact(place.slot) && alike(&[Tag::Crossed]) + scored <= times(guess, piece)
            }
        }
    })
}

#[test]
fn pictures_agree_with_brute_force() {
    let all = |rules| Position::new(rules, &[]).unwrap().codes(usize::MAX).finish();
    for same in
        TOLD.chunk_by(|a, b| a.rules == b.rules).filter(|it| it[0].rules.code_count() < 50_000)
    {
        let codes = all(same[0].rules);
        for told in same {
            let step = &told.explanation.steps[0];
            let holds = |facts: &[Fact], code| facts.iter().all(|fact| fact.holds_for(code));
            let given = Vec::from_iter(codes.iter().copied().filter(|&it| holds(&step.given, it)));
            let fits = |code| step.rows.iter().all(|&row| told.clues[row].allows(code));
            let sum = |badges, guess, code| match (badges, score(code, guess)) {
                (Badges::Exact, answer) => answer.exact,
                (Badges::Misplaced, answer) => answer.misplaced,
                (Badges::Both, answer) => answer.exact + answer.misplaced,
            };
            let secret = given.iter().copied().find(|&code| fits(code)).unwrap();
            let real = |badges, row: usize| sum(badges, told.clues[row].guess, secret);
            for Beat { picture, index, .. } in &told.beats {
                let context = || format!("beat {index}: {picture:?}\n{}", told.transcript());
                let is_meant = |&code: &Code| match picture.ghosts.is_empty() {
                    true => fits(code),
                    false => holds(&picture.ghosts, code),
                };
                for code in given.iter().copied().filter(is_meant) {
                    let is_true =
                        |&row: &usize| tags_hold(picture, row, told.clues[row].guess, code);
                    assert!(step.rows.iter().all(is_true), "{code} {}", context());
                    assert!(holds(&picture.given, code), "{code} {}", context());
                    let Some(broken) = picture.broken else { continue };
                    let would = sum(broken.badges, told.clues[broken.row].guess, code);
                    let way = broken.would_be.cmp(&real(broken.badges, broken.row));
                    assert!(
                        way.is_ne() && would.cmp(&broken.would_be) != way.reverse(),
                        "{}",
                        context()
                    );
                }
                if let Some(change) = picture.change {
                    let [from, to] =
                        [change.from, change.to].map(|row| real(change.badges, row) as i8);
                    assert_eq!(to - from, change.by, "{}", context());
                }
                assert!(
                    picture.pieces.iter().all(|(at, _)| step.rows.contains(&at.row)),
                    "{}",
                    context()
                );
            }
        }
    }
}

fn beats(explanation: &Explanation, rules: Rules, clues: &[Clue]) -> Vec<Beat> {
    let of_step = |step| {
        let points = points(step, rules, clues);
        (0..points.len()).map(move |index| Beat::of(&points, index, PieceStyle::Symbols))
    };
    explanation.steps.iter().flat_map(of_step).collect()
}
