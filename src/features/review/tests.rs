//! The sentences and bars on show, read back and checked against every code that fits.

use std::collections::BTreeMap;

use code_breaker_core::{Code, Quality, RowMark, score};
use code_breaker_reasons::{Place, Tag};

use super::{cards::ShownTry, critique::Flaw, findings::Findings};
use crate::{
    features::prelude::*,
    testing::simulated::{Style, boards, game},
};

/// Each blames a guess for being unable to win.
const AGAINST_THE_CLUES: [&str; 5] = [
    "could not win, and",
    "You could know",
    "chance to win",
    "only a code that fits",
    "Only one code",
];

fn number_after(words: &str, text: &str) -> Option<usize> {
    let (_, rest) = text.split_once(words)?;
    rest.replace(',', "").split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}

/// Largest first.
fn parts(set: &[Code], guess: Code) -> Vec<usize> {
    let mut parts = BTreeMap::new();
    set.iter().for_each(|&code| *parts.entry(score(code, guess)).or_insert(0) += 1);
    let mut sizes = Vec::from_iter(parts.into_values());
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    sizes
}

/// Tells whether the try was blamed for going against the clues.
fn check_words(shown: ShownTry, set: &[Code]) -> bool {
    let (card, played) = (shown.card(None, false), shown.verdict.played.guess);
    let blame = sentences([card.lead.clone()].into_iter().chain(card.detail.clone())).to_string();
    let is_blamed = AGAINST_THE_CLUES.iter().any(|it| blame.contains(it));
    assert!(card.splits.is_empty() && !(is_blamed && set.contains(&played)), "{blame}");
    // What a great probe does too is never the headline of a mistake.
    assert!(!card.lead.contains("could not win") && !card.lead.contains("could know"), "{blame}");
    if shown.game.state.revealed_code() == Some(played) {
        assert!(card.lead.contains(" won") || card.lead.contains("only code left"), "{blame}");
    }
    let is_praised = blame.contains("tested enough");
    assert_eq!(is_praised, shown.verdict.quality() == Quality::Best && !set.contains(&played));
    let Some(Suggestion { guess: better, merit, .. }) = &card.suggestion else {
        assert!(!is_blamed || set.len() == 1, "{blame}");
        return false;
    };
    assert!(!is_blamed || set.contains(better), "{blame} So does {better}.");
    if let Some(critique) = shown.critique().filter(|it| !matches!(it.flaw, Flaw::Repeats(_))) {
        assert!(set.contains(better) && (1..=6).contains(&critique.why.len()), "{blame}");
        let told = shown.reason(usize::MAX).unwrap().list;
        let is_one_change = told.iter().any(|it| it.contains("differ only in slot "));
        assert!(&*critique.title != "One change" || is_one_change, "{told:?}");
        if let Flaw::Ignores(facts) = &critique.flaw {
            assert!(facts.iter().all(|it| it.holds_for(*better) && !it.holds_for(played)));
            for &(Place { slot, .. }, tag) in &critique.picture.pieces {
                let piece = played.pieces()[slot];
                assert!(set.iter().all(|code| match tag {
                    Tag::Mark(RowMark::Missed) => !code.pieces().contains(&piece),
                    Tag::Mark(mark) => mark == RowMark::NotHere && code.pieces()[slot] != piece,
                    Tag::Plain | Tag::Background | Tag::Ghost(_) => true,
                }));
            }
        }
    }
    let (own, other) = (parts(set, played), parts(set, *better));
    assert!(!blame.contains("sure to get") || (own.len() == 1 && other.len() > 1), "{blame}");
    assert!(!merit.contains("could have won") || set.contains(better));
    assert!(!merit.contains("a different clue") || other.len() == set.len());
    assert!(!blame.contains("cannot tell") || (own[0] > 1 && other[0] == 1), "{blame}");
    for (words, text, truth, is_better) in [
        ("as many as ", &blame[..], own[0], other[0] < own[0]),
        ("at most ", merit, other[0], other[0] < own[0]),
        ("get only ", &blame, own.len(), other.len() > own.len()),
        ("can get ", merit, other.len(), other.len() > own.len()),
    ] {
        assert!(number_after(words, text).is_none_or(|it| it == truth && is_better), "{text}");
    }
    is_blamed
}

fn check_bars(shown: ShownTry, set: &[Code]) {
    let card = shown.card(None, true);
    assert_eq!((card.splits.is_empty(), card.button.is_none()), (set.len() == 1, set.len() == 1));
    for Split { name, guess, parts: sizes, lit, .. } in &card.splits {
        assert_eq!(*sizes, parts(set, *guess));
        let told = match &card.lead[..] {
            lead if lead.contains(" cut ") => number_after("codes to ", lead),
            lead if lead.contains(" won") => number_after("chance of ", lead),
            lead if lead.contains("no code") => Some(set.len()),
            _ => number_after("p to ", name),
        };
        match told {
            Some(number) => assert_eq!(sizes[lit.clone()], [number], "{} {}", &*card.lead, &**name),
            None if lit.is_empty() => assert!(!name.contains("way")),
            None => assert!(name.contains(&format!("{} way", lit.len())), "{}", &**name),
        }
    }
}

#[test]
fn no_reason_applies_to_the_better_guess_and_each_number_is_what_is_lit() {
    let (mut blamed, mut findings) = (0, Findings::default());
    for ((rules, seeds), style) in
        boards().into_iter().flat_map(|it| Style::ALL.map(|style| (it, style)))
    {
        for game in (0..seeds).map(|seed| game(rules, style, seed)) {
            let mut budget = FrameBudget::default();
            budget.steps_a_frame = Some(u32::MAX);
            findings.pursue(Some(&game), &mut budget);
            let (review, mut set) = (findings.review().unwrap(), Vec::from_iter(rules.codes()));
            for (row, clue) in game.state.clues().iter().enumerate() {
                let shown = ShownTry::new(&game, row, review, findings.of(row).unwrap()).unwrap();
                blamed += usize::from(check_words(shown, &set));
                check_bars(shown, &set);
                set.retain(|&code| clue.allows(code));
            }
        }
    }
    assert!(blamed > 50, "{blamed}");
}
