mod common;

use code_breaker_core::{Answer, Clue, Code, CodeError, Piece, Position, Rules, RulesError, score};
use common::levels;

fn code(digits: &str) -> Code {
    digits.parse().unwrap()
}

/// Scores as a person does, by crossing pegs off.
fn cross_off(code: Code, guess: Code) -> Answer {
    let pairs = code.pieces().iter().zip(guess.pieces());
    let (mut hidden, played): (Vec<Piece>, Vec<Piece>) = pairs.filter(|(a, b)| a != b).unzip();
    let exact = (code.pieces().len() - played.len()) as u8;
    let mut misplaced = 0;
    for piece in played {
        if let Some(found) = hidden.iter().position(|&other| other == piece) {
            hidden.remove(found);
            misplaced += 1;
        }
    }
    Answer { exact, misplaced }
}

#[test]
fn agrees_with_crossing_off_on_every_medium_pair() {
    let codes: Vec<_> = levels()[1].codes().collect();
    for &hidden in &codes {
        for &guess in &codes {
            assert_eq!(score(hidden, guess), cross_off(hidden, guess), "{hidden} {guess}");
        }
    }
}

#[test]
fn first_guesses_split_medium_as_published() {
    let answers = [0, 1, 2, 3, 4, 10, 11, 12, 13, 20, 21, 22, 30, 40];
    let table = [
        ("1111", [625, 0, 0, 0, 0, 500, 0, 0, 0, 150, 0, 0, 20, 1]),
        ("1112", [256, 308, 61, 0, 0, 317, 156, 27, 0, 123, 24, 3, 20, 1]),
        ("1122", [256, 256, 96, 16, 1, 256, 208, 36, 0, 114, 32, 4, 20, 1]),
        ("1123", [81, 276, 222, 44, 2, 182, 230, 84, 4, 105, 40, 5, 20, 1]),
        ("1234", [16, 152, 312, 136, 9, 108, 252, 132, 8, 96, 48, 6, 20, 1]),
    ];
    for (guess, expected) in table {
        let counts = answers.map(|both| {
            let answer = Answer { exact: both / 10, misplaced: both % 10 };
            Position::new(levels()[1], &[Clue { guess: code(guess), answer }])
                .unwrap()
                .count()
                .finish()
        });
        assert_eq!(counts, expected, "{guess}");
    }
}

#[test]
fn one_piece_of_the_code_answers_once() {
    assert_eq!(score(code("1234"), code("1111")), Answer { exact: 1, misplaced: 0 });
    assert_eq!(score(code("1234"), code("1122")), Answer { exact: 1, misplaced: 1 });
}

#[test]
fn answers_hold_their_properties_on_the_largest_board() {
    let rules = Rules::new(6, 10, true, 20).unwrap();
    let reversed = |code: Code| -> Code {
        code.to_string().chars().rev().collect::<String>().parse().unwrap()
    };
    for seed in 0..20_000 {
        let (a, b) = (rules.code_for_seed(2 * seed), rules.code_for_seed(2 * seed + 1));
        let answer = score(a, b);
        assert_eq!(answer, cross_off(a, b));
        assert_eq!(answer, score(b, a));
        assert_eq!(answer, score(reversed(a), reversed(b)));
        assert!(answer.exact + answer.misplaced <= 6);
        assert_ne!((answer.exact, answer.misplaced), (5, 1));
        assert_eq!(score(a, a), Answer { exact: 6, misplaced: 0 });
    }
}

#[test]
fn each_level_lists_its_codes_once_and_in_order() {
    for (rules, count) in levels().into_iter().zip([360, 1296, 32768]) {
        assert_eq!(Position::new(rules, &[]).unwrap().count().finish(), count);
        assert!(rules.codes().is_sorted_by(|a, b| a < b));
    }
}

#[test]
fn bad_text_is_no_code() {
    assert_eq!("12".parse::<Code>(), Err(CodeError::Length(2)));
    assert_eq!("1234567".parse::<Code>(), Err(CodeError::Length(7)));
    assert_eq!("12é4".parse::<Code>(), Err(CodeError::NotAPiece('é')));
    assert_eq!(code("1290").to_string(), "1290");
}

#[test]
fn impossible_boards_are_refused_also_from_data() {
    assert_eq!(Rules::new(7, 6, true, 10), Err(RulesError::Positions(7)));
    assert_eq!(Rules::new(4, 11, true, 10), Err(RulesError::Pieces(11)));
    assert_eq!(Rules::new(4, 6, true, 21), Err(RulesError::Tries(21)));
    assert_eq!(Rules::new(4, 3, false, 10), Err(RulesError::TooFewPieces));
    let error = ron::from_str::<Rules>("(positions: 4, pieces: 6, repeats: true, tries: 0)");
    assert!(error.unwrap_err().to_string().contains("1 to 20 tries"));
}
