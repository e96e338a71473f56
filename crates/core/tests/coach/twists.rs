//! Twisted puzzles and their hints, against brute force. `--nocapture` shows the figures.

use code_breaker_core::{
    Claim, Lies, Match, Move, NoteAt, Reason, Rules, Shape, ShownAnswer, ShownClue, Teaching,
    Twist::{self, *},
    TwistedPuzzle, score,
};

use crate::{oracle::Oracle, play::position, teaching::ask};

const MIXTURES: [&[Twist]; 7] =
    [&[Rusted], &[Total], &[Covered], &[Liar], &[Rusted, Total], &[Covered, Liar], &Twist::ALL];

fn load(oracle: &mut Oracle, rows: impl IntoIterator<Item = ShownClue>, lies: Lies) {
    oracle.clear();
    oracle.shown.lies = lies;
    rows.into_iter().for_each(|row| oracle.add(row));
}

/// Leaves them in the oracle.
pub fn check_rows(oracle: &mut Oracle, puzzle: &TwistedPuzzle) {
    let (rows, lies, solution) = (&puzzle.shown().rows, puzzle.shown().lies, puzzle.solution());
    assert!((2..=7).contains(&rows.len()), "{puzzle:?}");
    for spare in 0..rows.len() {
        load(oracle, [&rows[..spare], &rows[spare + 1..]].concat(), lies);
        assert_ne!(oracle.fitting(), [solution], "row {spare} is spare in {puzzle:?}");
        load(oracle, [rows[spare]], Lies::None);
        assert!(!oracle.fitting().is_empty(), "row {spare} is false on its face in {puzzle:?}");
    }
    let is_plain = |row: &ShownClue| row.plain().is_some() && lies == Lies::None;
    load(oracle, rows.iter().copied().filter(is_plain), Lies::None);
    assert!(
        oracle.fitting().len() > 1 || puzzle.shown().is_plain(),
        "{puzzle:?} needs no twisted row"
    );
    let is_true = |&(row, &guess): &(&ShownClue, _)| row.answer().allows(score(solution, guess));
    let true_rows = rows.iter().zip(puzzle.guesses()).filter(is_true).count();
    assert_eq!(true_rows + usize::from(lies != Lies::None), rows.len(), "{puzzle:?}");

    load(oracle, rows.iter().copied(), lies);
    assert_eq!(oracle.fitting(), [solution], "{puzzle:?}");
}

pub fn check_puzzle(oracle: &mut Oracle, puzzle: &TwistedPuzzle) -> usize {
    check_rows(oracle, puzzle);
    let (steps, end) = ask(oracle, &mut Vec::new(), &[]);
    assert_eq!(end, Teaching::Solved(puzzle.solution()));
    assert!(steps.iter().all(|it| it.reason.is_short() && !it.asks_for_trust()), "{puzzle:?}");
    steps.len()
}

fn check_generated(boards: &str, seeds: u64) {
    for shape in boards.split(' ').map(|it| it.parse::<Shape>().unwrap()) {
        let oracle = &mut Oracle::new(shape.rules(20).unwrap());
        for twists in MIXTURES {
            let mut sizes = Vec::from_iter((0..seeds).map(|seed| {
                let puzzle =
                    TwistedPuzzle::generate(shape, twists, seed).unwrap().finish().unwrap();
                assert_eq!(puzzle.shown().twists(), twists);
                (puzzle.guesses().len(), check_puzzle(oracle, &puzzle))
            }));
            sizes.sort_unstable();
            println!("{shape} {twists:?}: rows and hints {:?}", sizes[sizes.len() / 2]);
        }
    }
}

#[test]
fn a_generated_puzzle_is_fair_and_explained_to_the_end() {
    check_generated("3x4 3x6-distinct 4x5 4x6", 5);
    check_generated("5x5", 2);
}

#[test]
#[ignore = "takes a few minutes"]
fn a_generated_puzzle_is_fair_in_a_long_survey() {
    check_generated("3x3 3x5 3x8 4x4 4x6 4x6-distinct 4x8 5x4 5x6 5x8", 20);
}

#[test]
fn a_board_without_room_for_twists_is_refused() {
    for (board, twists) in
        [("6x6", &[Liar][..]), ("4x2", &[Total]), ("4x10", &[Total]), ("4x6", &[])]
    {
        assert!(TwistedPuzzle::generate(board.parse().unwrap(), twists, 0).is_err());
    }
}

fn brought(board: &str, clues: &str, lies: Lies) -> Oracle {
    let mut oracle = Oracle::new(board.parse::<Shape>().unwrap().rules(20).unwrap());
    load(&mut oracle, clues.split(' ').map(|it| it.parse().unwrap()), lies);
    oracle
}

#[test]
fn the_worked_examples_are_explained() {
    for (board, clues, lies, code) in [
        (
            "5x10",
            "90342=2,? 70794=0,? 39458=2,? 34109=1,? 51545=2,? 12531=1,?",
            Lies::None,
            "39542",
        ),
        ("4x5", "2533=2,? 2415=t1 3211=t3", Lies::None, "1133"),
        ("4x5", "5123=2,1 4524=0,1 ?132=2,2", Lies::None, "2133"),
        ("4x5", "5133=0,3 3541=2,? 3522=t3 32?1=3,0", Lies::None, "3251"),
        ("4x5", "5423=0,1 5123=2,1 3132=2,2", Lies::OneOfAll, "2133"),
    ] {
        let (steps, end) = ask(&mut brought(board, clues, lies), &mut Vec::new(), &[]);
        assert_eq!(end, Teaching::Solved(code.parse().unwrap()));
        if lies == Lies::OneOfAll {
            assert!(
                matches!(&steps[0].reason, Reason::Lie { suspects, .. } if *suspects == [0, 1])
            );
            assert_eq!(steps[0].trusted, [2]);
        }
    }
}

/// Rows of any kind, which may leave many codes, one or none.
#[test]
fn every_hint_on_random_twisted_rows_holds() {
    for (slots, pieces, repeats) in [(3, 3, true), (3, 5, false), (4, 4, true), (4, 6, true)] {
        let rules = Rules::new(slots, pieces, repeats, 20).unwrap();
        let oracle = &mut Oracle::new(rules);
        for seed in 0..60u64 {
            let lies = if seed % 2 == 0 { Lies::None } else { Lies::OneOfAll };
            load(oracle, [], lies);
            for turn in 1..=5 {
                let draw = |salt: u64| rules.code_for_seed(seed + (turn << 32) + (salt << 48));
                let is_lie = lies == Lies::OneOfAll && turn == 1;
                let answer =
                    score(if is_lie { draw(1) } else { rules.code_for_seed(seed) }, draw(0));
                let row = ShownClue::new(draw(0), ShownAnswer::Whole(answer));
                let row = match (seed / 2 + turn * turn) % 5 {
                    0 => row.answered(ShownAnswer::Rusted(answer.exact)),
                    1 => row.answered(ShownAnswer::Total(answer.exact + answer.misplaced)),
                    _ => row,
                };
                oracle.add(if (seed + turn) % 3 == 0 {
                    row.covering(turn as usize % slots)
                } else {
                    row
                });
                assert_eq!(position(oracle).codes(usize::MAX).finish(), oracle.fitting());
                oracle.trusted.clear();
                ask(oracle, &mut Vec::new(), &[]);
            }
        }
    }
}

#[test]
fn every_hint_in_a_twisted_match_holds_from_try_to_try() {
    let rules = Rules::new(4, 6, true, 14).unwrap();
    let oracle = &mut Oracle::new(rules);
    for (seed, twist) in (0..40).zip(Twist::OF_MATCHES.into_iter().cycle()) {
        let mut game = Match::seeded(rules, seed).with_twist(twist, seed).unwrap();
        let mut proved = Vec::new();
        load(oracle, [], game.shown().lies);
        loop {
            let (codes, turn) = (oracle.fitting(), game.clues().len());
            // Playing a row twice is a way to catch a liar.
            let again = game.clues().first().filter(|_| seed % 8 == 1 && turn == 1);
            let guess = again
                .map_or(codes[(seed as usize * 7919 + turn * 31) % codes.len()], |it| it.guess);
            game.apply(Move::Enter(guess)).and_then(|_| game.apply(Move::Submit)).unwrap();
            if game.is_over() {
                break;
            }
            oracle.add(game.shown().rows[turn]);
            ask(oracle, &mut proved, &[]);
        }
    }
}

#[test]
fn a_mask_or_a_covered_piece_is_called_wrong_just_when_no_code_agrees() {
    let is_wrong = |oracle: &Oracle, source| {
        !position(oracle)
            .wrong_notes(&[], &[Claim { source, facts: Vec::new() }])
            .finish()
            .is_empty()
    };
    let liar = brought("4x5", "5423=0,1 5123=2,1 3132=2,2", Lies::OneOfAll);
    assert_eq!([0, 1, 2].map(|row| is_wrong(&liar, NoteAt::Mask(row))), [false, true, true]);
    let covered = brought("4x5", "5123=2,1 4524=0,1 ?132=2,2", Lies::None);
    let right = covered.rules.pieces().filter(|&it| !is_wrong(&covered, NoteAt::Covered(2, it)));
    assert_eq!(String::from_iter(right.map(|it| it.digit())), "3");
}
