//! Checks what the example and the tips claim, against every code.

use code_breaker_core::{Code, Piece, score};

use super::{EXAMPLE_CODE, example_guesses};
use crate::features::prelude::*;

fn sum(code: Code, guess: Code) -> usize {
    let answer = score(code, guess);
    (answer.exact + answer.misplaced).into()
}

fn copies(code: Code, piece: Piece) -> usize {
    code.pieces().iter().filter(|&&other| other == piece).count()
}

#[test]
fn the_example_scores_as_its_sentences_say() {
    let code = EXAMPLE_CODE.parse().unwrap();
    let answers =
        example_guesses().into_iter().map(|(guess, _)| score(code, guess.parse().unwrap()));
    assert_eq!(
        answers.map(|it| (it.exact, it.misplaced)).collect::<Vec<_>>(),
        [(2, 0), (0, 2), (1, 2)]
    );
}

#[test]
fn the_tips_hold_on_medium() {
    let rules = Level::Medium.rules();
    for (code, guess) in
        rules.codes().flat_map(|code| rules.codes().step_by(7).map(move |guess| (code, guess)))
    {
        let green = |guess: Code| usize::from(score(code, guess).exact);
        let shared: usize = rules.pieces().map(|it| copies(code, it).min(copies(guess, it))).sum();
        assert_eq!(sum(code, guess), shared);
        assert_eq!(shared == 0, guess.pieces().iter().all(|&it| copies(code, it) == 0));
        assert_eq!(shared == 4, rules.pieces().all(|it| copies(code, it) == copies(guess, it)));
        assert_eq!(
            green(guess) == 0,
            code.pieces().iter().zip(guess.pieces()).all(|(a, b)| a != b)
        );

        let [old, new, third, fourth] = *guess.pieces() else { unreachable!() };
        assert_eq!(green(Code::new(&[new; 4]).unwrap()), copies(code, new));
        let changed = green(Code::new(&[new, new, third, fourth]).unwrap());
        assert_eq!(changed > green(guess), old != new && code.pieces()[0] == new);
        assert_eq!(changed < green(guess), old != new && code.pieces()[0] == old);
    }
}
