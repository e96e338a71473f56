//! Whatever is held against a guess is true of it, and is not true of the better guess.

use std::collections::{BTreeMap, BTreeSet};

use code_breaker_core::{
    Clue, Code, Piece, Quality, Rules, Verdict,
    comparison::{Comparison, Gap, Question},
    score,
};

use crate::{
    plain::*,
    players::{Style, boards},
};

fn settles(part: &[Code], question: Question) -> bool {
    let count = |code: &Code, piece| code.pieces().iter().filter(|&&it| it == piece).count();
    let answers = part.iter().map(|code| match question {
        Question::Has(piece) => count(code, piece).min(1),
        Question::Slot(slot) => code.pieces()[slot].index(),
        Question::Count(piece) => count(code, piece),
    });
    BTreeSet::from_iter(answers).len() == 1
}

/// The most codes that can be won with this guess and so many more.
fn wins(set: &[Code], guess: Code, more: usize, guesses: &[Code]) -> usize {
    let won = |part: Vec<Code>| match more {
        _ if part == [guess] => 1,
        0 => 0,
        1 => 1,
        _ if part.len() <= more => part.len(),
        _ => guesses.iter().map(|&next| wins(&part, next, more - 1, guesses)).max().unwrap(),
    };
    split(set, guess).into_values().map(won).sum()
}

fn check(rules: Rules, before: &[Clue], code: Code, Comparison { versus, gap }: &Comparison) {
    let (set, both) = (fitting(rules, before), [versus.played.guess, versus.best.guess]);
    let parts = both.map(|guess| split(&set, guess));
    let most = parts.each_ref().map(|it| it.values().map(Vec::len).max().unwrap());
    let (clues, fits) = (parts.each_ref().map(|it| it.len()), both.map(|it| set.contains(&it)));
    let holds = match gap {
        Gap::OnlyCode => set == [both[1]] && !fits[0],
        Gap::LastTry => before.len() + 1 == rules.tries() && fits == [false, true],
        Gap::InTime { wins: told } => {
            let more = rules.tries() - before.len() - 1;
            let is_exact = rules.code_count() <= 625 && more <= 2;
            told[0] < told[1]
                && (!is_exact || *told == both.map(|it| wins(&set, it, more, &all_guesses(rules))))
        }
        Gap::Twins([one, other]) => {
            let is_twin = |guess| score(*one, guess) == score(*other, guess);
            one != other
                && set.contains(one)
                && set.contains(other)
                && is_twin(both[0])
                && clues[1] == set.len()
        }
        &Gap::Open { question, is_sure } => {
            let here = [0, 1].map(|it| settles(&parts[it][&score(code, both[it])], question));
            let [own, better] = parts.each_ref().map(|parts| {
                parts.values().filter(|it| settles(it, question)).map(Vec::len).sum::<usize>()
            });
            here == [false, true]
                && is_sure == (better == set.len())
                && (is_sure || (2 * own < set.len() && 2 * better > set.len()))
        }
        Gap::Untested { own, better } => {
            let held = |it: &Piece| before.iter().any(|clue| clue.guess.pieces().contains(it));
            let new = both.map(|guess| {
                Vec::from_iter(rules.pieces().filter(|it| guess.pieces().contains(it) && !held(it)))
            });
            new[0] == own.as_slice() && new[1] == *better && new[0].len() < new[1].len()
        }
        Gap::LeavesMore => most[0] > most[1],
        Gap::FewerClues => clues[0] < clues[1],
        Gap::CannotWin => fits == [false, true] && most[0] >= most[1] && clues[0] <= clues[1],
        Gap::Slower => versus.cost() > 0.0,
    };
    assert!(holds && both[0] != both[1], "{gap:?} for {both:?} after {before:?}, against {code}");
    for (parts, (told, guess)) in parts.iter().zip(versus.splits().into_iter().zip(both)) {
        let mut sizes = Vec::from_iter(parts.values().filter(|it| **it != [guess]).map(Vec::len));
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        assert_eq!(told, sizes);
    }
}

/// How often each kind of gap came.
fn check_matches(rules: Rules, seeds: u64, kinds: &mut BTreeMap<String, usize>) {
    for (style, seed) in Style::ALL.into_iter().flat_map(|it| (0..seeds).map(move |n| (it, n))) {
        let (code, clues) = style.play(rules, seed);
        let review = position(rules, &clues).review_in_time(code).finish().unwrap();
        for (row, &verdict) in review.verdicts.iter().enumerate() {
            let found = position(rules, &clues[..row]).compare(verdict, code).finish();
            assert_eq!(found.is_none(), verdict.quality() == Quality::Best);
            let Some(found) = found else { continue };
            check(rules, &clues[..row], code, &found);
            let mut offered: Verdict = verdict;
            (offered.played, offered.is_hopeless) = (found.versus.best, false);
            assert!(offered.cost() < 0.1 + 1e-9, "the better guess is a great one: {found:?}");
            let name =
                format!("{:?}", found.gap).chars().take_while(char::is_ascii_alphabetic).collect();
            *kinds.entry(name).or_default() += 1;
        }
    }
}

#[test]
fn a_gap_holds_for_the_guess_and_not_for_the_better_one() {
    let mut kinds = BTreeMap::new();
    boards().into_iter().for_each(|(rules, seeds)| check_matches(rules, seeds, &mut kinds));
    assert_eq!(kinds.len(), 10, "every kind is tested: {kinds:?}");
}
