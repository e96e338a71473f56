//! The rules for two players with pencils, and a worked example.

use code_breaker_core::{Code, Piece, Rules, score};
use code_breaker_messages::t;

use crate::{
    area::Area,
    marks::{BODY, CORNER, Count, GAP, TITLE},
    page::{Align, Grey, Page},
    text::Style,
};

const INDENT: f32 = 12.0;
const STEP_GAP: f32 = 3.0;
const MEANINGS_HEIGHT: f32 = 17.0;

pub fn draw(page: &mut Page, area: Area, rules: Rules) {
    page.fill(area, CORNER, Grey::TINT);
    let mut inside = area.inset(GAP, GAP);
    example(page, inside.cut_right(178.0), rules);
    steps(page, inside.inset(4.0, 0.0), rules);
}

fn steps(page: &mut Page, mut area: Area, rules: Rules) {
    area.cut_right(GAP);
    page.text(area.cut_top(18.0), Align::Left, TITLE, &t!("print-how-to-play"));
    let steps = [
        t!("print-hide-step", positions = rules.positions(), repeats = rules.repeats()),
        t!("print-guess-step"),
        t!("print-answer-step"),
        t!("print-score-step"),
    ];
    let style = BODY.shrunk_until(|style| {
        let heights = steps.iter().map(|text| style.height(text, area.width - INDENT) + STEP_GAP);
        heights.sum::<f32>() + MEANINGS_HEIGHT - STEP_GAP <= area.height
    });
    let [hide, guess, answer, score] = &steps;
    step(page, &mut area, style, "1", hide);
    step(page, &mut area, style, "2", guess);
    step(page, &mut area, style, "3", answer);
    let mut meanings = area.cut_top(MEANINGS_HEIGHT).cut_top(12.0).inset(INDENT, 0.0);
    for count in Count::BOTH {
        page.meaning(meanings.cut_left(112.0), count);
    }
    step(page, &mut area, style, "4", score);
}

fn step(page: &mut Page, area: &mut Area, style: Style, number: &str, sentence: &str) {
    let mut text = *area;
    page.paragraph(text.cut_left(INDENT), Style::bold(style.size), number);
    area.cut_top(page.paragraph(text, style, sentence) + STEP_GAP);
}

fn example(page: &mut Page, area: Area, rules: Rules) {
    let (code, guess) = example_codes(rules);
    page.fill(area, CORNER - 2.0, Grey::PAPER);
    let mut inside = area.inset(GAP, 4.0);
    page.text(inside.cut_top(18.0), Align::Left, TITLE, &t!("print-example"));
    example_row(page, inside.cut_top(22.0), &t!("print-code"), code);
    let answer = example_row(page, inside.cut_top(22.0), &t!("print-guess"), guess);
    page.answer(answer, score(code, guess));
    inside.cut_top(5.0);
    let reason = t!("print-example-reason", spare_ones = rules.positions() > Code::MIN_LENGTH);
    let style = BODY.shrunk_until(|style| style.height(&reason, inside.width) <= inside.height);
    page.paragraph(inside, style, &reason);
}

/// Returns the room that is left for an answer.
fn example_row(page: &mut Page, mut row: Area, label: &str, code: Code) -> Area {
    page.text(row.cut_left(30.0), Align::Left, BODY, label);
    let answer = row.cut_right(48.0);
    row.cut_right(3.0);
    for (cell, piece) in row.columns(code.pieces().len(), 0.0).zip(code.pieces()) {
        page.slot(cell.at_most(16.0, 16.0).inset(0.7, 0.0), 3.0);
        page.text(cell, Align::Centre, Style::bold(10.0), &piece.digit().to_string());
    }
    answer
}

/// A code with a single 1, and a guess that swaps its first two pieces, keeps the third and goes
/// on with 1s. The same explanation then holds on every board.
fn example_codes(rules: Rules) -> (Code, Code) {
    let last = rules.piece_count() - 1;
    let code = |index_at: &dyn Fn(usize) -> usize| {
        let pieces: Vec<_> =
            (0..rules.positions()).filter_map(|at| Piece::new(index_at(at).min(last))).collect();
        Code::new(&pieces).expect("a board's length is a code's length")
    };
    (code(&|at| at), code(&|at| [1, 0, 2].get(at).copied().unwrap_or(0)))
}

#[cfg(test)]
mod tests {
    use code_breaker_core::{Answer, Match};

    use super::*;

    #[test]
    fn the_example_is_legal_and_scores_as_explained_on_every_board() {
        for (positions, pieces) in (3..=6).flat_map(|at| (2..=10).map(move |count| (at, count))) {
            let rules = Rules::new(positions, pieces, pieces < positions, 10).unwrap();
            let (code, guess) = example_codes(rules);
            assert!(Match::new(rules, code).is_ok(), "{code}");
            assert_eq!(score(code, guess), Answer { exact: 1, misplaced: 2 }, "{code} {guess}");
            assert_eq!(code.pieces()[2], guess.pieces()[2]);
            assert_eq!(code.to_string().matches('1').count(), 1);
        }
    }
}
