use code_breaker_core::{Answer, Clue, Position, Rules, score};

use super::{MAX_WIDTH, peg, step, width};

/// Every sentence about these clues.
fn sentences(rules: Rules, clues: &[Clue]) -> Vec<String> {
    let position = Position::new(rules, clues).unwrap();
    let mut shown = Vec::new();
    while let Some(explanation) = position.explain(&shown, &[]).finish() {
        shown.extend(explanation.steps);
    }
    shown.iter().map(|shown| step(shown, rules, clues)).collect()
}

#[test]
fn a_sentence_gives_its_row_its_premises_and_its_conclusion() {
    let rules = Rules::new(4, 6, true, 10).unwrap();
    let clues =
        [("1122", 0, 0), ("1234", 1, 1), ("5555", 1, 0)].map(|(guess, exact, misplaced)| Clue {
            guess: guess.parse().unwrap(),
            answer: Answer { exact, misplaced },
        });
    let lettered = |text: &String| {
        let pairs = rules.pieces().zip(["A", "B", "C", "D", "E", "F"]);
        pairs.fold(text.clone(), |text, (piece, letter)| text.replace(peg(piece), letter))
    };
    assert_eq!(
        Vec::from_iter(sentences(rules, &clues).iter().take(3).map(lettered)),
        [
            "Try 1 scored nothing, so A and B are out.",
            "Try 3 is all E and scored 1, so it is in exactly once.",
            "With A and B out, try 2 cannot score 2 in all without both C and D, so C and D are in.",
        ]
    );
}

#[test]
fn every_sentence_is_one_short_sentence_in_the_font() {
    let mut widths = Vec::new();
    for seed in 0..150 {
        let (positions, pieces, repeats) =
            [(4, 6, false), (4, 6, true), (5, 8, true)][seed as usize % 3];
        let rules = Rules::new(positions, pieces, repeats, 10).unwrap();
        let guesses = (1..=4).map(|turn| rules.code_for_seed(seed + (turn << 32)));
        let secret = rules.code_for_seed(seed);
        let clues =
            Vec::from_iter(guesses.map(|guess| Clue { guess, answer: score(secret, guess) }));
        for text in sentences(rules, &clues) {
            let is_drawn = |letter: char| {
                letter <= 'ÿ' || letter == '’' || rules.pieces().any(|piece| peg(piece) == letter)
            };
            assert!(text.chars().all(is_drawn) && !text.contains("  "), "{text}");
            assert!(text.ends_with('.') && text.matches('.').count() == 1, "{text}");
            assert!(!text.starts_with(char::is_lowercase) && width(&text) <= MAX_WIDTH, "{text}");
            widths.push(width(&text));
        }
    }
    widths.sort_unstable();
    assert!(widths[widths.len() / 2] < 110);
}
