use std::collections::BTreeMap;

use code_breaker_core::{Level, Phase, Rules, score};

use super::*;
use crate::{
    features::stars::wording,
    testing::simulated::{Style, game},
};

fn is_true(feat: Feat, game: &Game, verdicts: &[Verdict]) -> bool {
    let (clues, rules) = (game.state.clues(), game.state.rules());
    let (last, code) = (clues.len() - 1, game.state.revealed_code().unwrap());
    let fits = |row: usize, code| clues[..row].iter().all(|it| it.allows(code));
    let left = |row| rules.codes().filter(|&code| fits(row, code)).count();
    let is_great = |it: &Verdict| it.quality() == Quality::Best;
    let sorted = |code: code_breaker_core::Code| {
        let mut pieces = code.pieces().to_vec();
        pieces.sort_unstable();
        pieces
    };
    match feat {
        Feat::SeenBefore | Feat::OnlyCode => false,
        Feat::HintsLuck => last == 0,
        Feat::LastTry => clues.len() == rules.tries(),
        Feat::KnewAtOnce => left(last) == 1 && left(last - 1) > 1,
        Feat::FoundEarly(codes) => left(last) == codes && codes > 1,
        Feat::GreatFrom(row) => verdicts[row..].iter().all(is_great),
        Feat::AllFitted => (0..last).all(|row| fits(row, clues[row].guess)),
        Feat::Untested(piece) => {
            left(last) == 1
                && code.pieces().contains(&piece)
                && clues[..last].iter().all(|it| !it.guess.pieces().contains(&piece))
        }
        Feat::Leap(exact) => clues[last - 1].answer.exact == exact,
        Feat::Climb => (0..last).all(|row| clues[row].answer.exact < clues[row + 1].answer.exact),
        Feat::Probe(row) => is_great(&verdicts[row]) && !fits(row, clues[row].guess),
        Feat::Unbeaten(row) => {
            verdicts[row].played.expected_tries <= verdicts[row].best.expected_tries
        }
        Feat::Unlucky(row) => {
            let fitting = Vec::from_iter(rules.codes().filter(|&it| fits(row, it)));
            let (guess, mut sizes) = (clues[row].guess, BTreeMap::new());
            fitting.iter().for_each(|&it| *sizes.entry(score(it, guess)).or_insert(0) += 1);
            let leaves = |code| if code == guess { 0 } else { sizes[&score(code, guess)] };
            3 * fitting.iter().filter(|&&it| leaves(it) < leaves(code)).count() >= 2 * fitting.len()
        }
        Feat::Anchor(piece) => (0..rules.positions())
            .any(|slot| clues.iter().all(|it| it.guess.pieces()[slot] == piece)),
        Feat::EveryPiece(row) => row < last && sorted(clues[row].guess) == sorted(code),
        Feat::Blank { row, ruled_out } => {
            clues[row].guess.pieces().iter().all(|it| !code.pieces().contains(it))
                && left(row) - left(row + 1) == ruled_out
        }
        Feat::Cut { row, before, after } => (left(row), left(row + 1)) == (before, after),
    }
}

/// How often each sentence came, whatever its numbers and pieces. Each is checked.
fn remarks(boards: &[Rules], style: Style, seeds: u64) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    let games =
        boards.iter().flat_map(|&rules| (0..seeds).map(move |seed| game(rules, style, seed)));
    for game in games.filter(|it| it.state.phase() == Phase::Won) {
        let code = game.state.revealed_code().unwrap();
        let verdicts = game.state.position().review_in_time(code).finish().unwrap().verdicts;
        let feat = Feat::of(&game, &verdicts).unwrap();
        assert!(is_true(feat, &game, &verdicts), "{feat:?}: {:?}", game.state.clues());
        let sentence = wording::feat(feat, &game)
            .replace(|it: char| !it.is_ascii_alphabetic() && it != ' ', "");
        *counts.entry(sentence).or_default() += 1;
    }
    counts
}

#[test]
fn every_remark_is_true_and_none_is_the_usual_one() {
    let mut all = BTreeMap::new();
    for style in Style::ALL {
        let counts = remarks(&[Level::Easy.rules()], style, 40);
        let (most, wins) = (counts.values().max().unwrap(), counts.values().sum::<usize>());
        assert!(3 * most <= wins, "{style:?}: {counts:?}");
        all.extend(counts);
    }
    assert!(all.len() >= 12, "{all:?}");
}

#[test]
fn a_helped_win_gets_no_credit_for_knowing() {
    for seed in 0..20 {
        let game = Game { helped: true, ..game(Level::Easy.rules(), Style::Expert, seed) };
        let game = Game { hinted_tries: (0..game.state.clues().len()).collect(), ..game };
        let code = game.state.revealed_code().unwrap();
        let verdicts = game.state.position().review_in_time(code).finish().unwrap().verdicts;
        let sentence = wording::feat(Feat::of(&game, &verdicts).unwrap(), &game);
        assert!(!sentence.contains("You ") && !sentence.contains("great"), "{}", &*sentence);
    }
}

#[test]
#[ignore = "prints the shares in docs/journey.md"]
fn commonest_remarks() {
    for style in Style::ALL {
        let counts = remarks(&Level::ALL.map(|it| it.rules()), style, 40);
        println!("{style:?}, {} wins: {counts:?}", counts.values().sum::<usize>());
    }
}
