use code_breaker_core::{Answer, Clue, Fact, Position, Rules, score};

use super::{MAX_WIDTH, facts::conclusion, peg, step, supposing::objects, width};

/// Every sentence about these clues.
fn sentences(rules: Rules, clues: &[Clue]) -> Vec<String> {
    let position = Position::new(rules, clues).unwrap();
    let mut shown = Vec::new();
    while let Some(explanation) = position.explain(&shown, &[]).finish() {
        shown.extend(explanation.steps);
    }
    shown.iter().map(|shown| step(shown, rules, clues)).collect()
}

/// The sentences on Medium, with letters for pieces.
fn lettered(clues: &[(&str, u8, u8)]) -> Vec<String> {
    let rules = Rules::new(4, 6, true, 10).unwrap();
    let clues = Vec::from_iter(clues.iter().map(|&(guess, exact, misplaced)| Clue {
        guess: guess.parse().unwrap(),
        answer: Answer { exact, misplaced },
    }));
    let with_letters = |text: String| {
        let pairs = rules.pieces().zip(["A", "B", "C", "D", "E", "F"]);
        pairs.fold(text, |text, (piece, letter)| text.replace(peg(piece), letter))
    };
    sentences(rules, &clues).into_iter().map(with_letters).collect()
}

#[test]
fn a_sentence_gives_its_row_its_premises_and_its_conclusion() {
    assert_eq!(
        lettered(&[("1122", 0, 0), ("1234", 1, 1), ("5555", 1, 0)])[..3],
        [
            "Try 1 scored nothing, so A and B are out.",
            "Try 3 is all E and got 1 green, so E is in exactly once.",
            "With A and B out, try 2 needs both C and D to get its 1 green and 1 yellow, so C and D are in.",
        ]
    );
}

#[test]
fn a_long_supposition_starts_with_its_claim_and_ends_with_its_premises() {
    assert_eq!(
        lettered(&[("1122", 2, 0), ("1344", 0, 1), ("3526", 1, 1)])[3],
        "C cannot be in slot 3, or else try 2 would rule out A, leaving try 1 short of its 2 greens \
         (we know A is not in slot 1 and C is not in slot 2)."
    );
}

#[test]
fn a_further_copy_is_never_mistaken_for_the_first() {
    let [first, second] = ['1', '2'].map(|digit| digit.try_into().unwrap());
    let limits = [first, second].map(|piece| Fact::AtMost { piece, count: 1 });
    let expected = format!("there is no second {} and no second {}", peg(first), peg(second));
    assert_eq!(conclusion(&limits), expected);

    let [supposed, needed] = [2, 1].map(|slot| Fact::At { slot, piece: first });
    assert_eq!(objects(&[needed], &[supposed]), format!("another {} in slot 2", peg(first)));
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
