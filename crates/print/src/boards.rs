//! A page for two players with pencils.

use code_breaker_core::Rules;
use code_breaker_messages::t;

use crate::{
    Paper,
    area::Area,
    document,
    marks::{BODY, CAPTION, CORNER, Count, FRAME, GAP, HAIRLINE, SLOT, TITLE},
    page::{Align, Grey, Page},
    primer,
    text::Style,
    words,
};

const PLAYERS: usize = 2;
const PADDING: f32 = 4.0;
const LOOSEST_ROW: f32 = 29.0;

/// A one-page PDF of the rules, a score box and blank boards, with a flap to hide the codes.
/// It holds four rounds, or two if the board has six positions.
pub fn blank_boards(paper: Paper, heading: &str, rules: Rules) -> Vec<u8> {
    // An even number, so that both hide equally often. Four of six positions are too narrow.
    let rounds = if rules.positions() < 6 { 4 } else { 2 };
    let mut page = Page::with_masthead(paper, heading);
    let mut free = page.body;
    primer::draw(&mut page, free.cut_top(134.0), rules);
    let mut band = free.cut_top(50.0 + 2.0 * GAP).inset(0.0, GAP);
    score_box(&mut page, band.cut_right(194.0), rounds);
    band.cut_right(GAP);
    page.legend(band.inset(0.0, 3.0), rules.piece_count());

    let flap = free.cut_bottom(50.0);
    fold_line(&mut page, free.cut_bottom(26.0));
    let columns = free.columns(rounds, GAP).zip(flap.columns(rounds, GAP));
    for (round, (board_area, code_area)) in columns.enumerate() {
        board(&mut page, board_area, rules, round);
        hiding_place(&mut page, code_area, rules, round);
    }
    document::bind(paper, heading, vec![page])
}

fn score_box(page: &mut Page, mut area: Area, rounds: usize) {
    let split = |mut row: Area| {
        let total = row.cut_right(28.0);
        row.cut_right(3.0);
        let points = row.cut_right(21.0 * rounds as f32).columns(rounds, 0.0);
        row.cut_right(5.0);
        (row, points, total)
    };
    let (title, numbers, total) = split(area.cut_top(12.0));
    page.text(title, Align::Left, TITLE, &t!("print-score"));
    page.text(total, Align::Centre, CAPTION, &t!("print-total"));
    for (round, cell) in numbers.enumerate() {
        page.text(cell, Align::Centre, CAPTION, &(round + 1).to_string());
    }
    for (player, row) in area.rows(area.height / PLAYERS as f32).enumerate() {
        let (mut name, points, total) = split(row.inset(0.0, 1.0));
        page.text(name.cut_left(11.0), Align::Left, Style::bold(BODY.size), &words::player(player));
        page.underline(name, SLOT);
        page.outline(total, 3.0, FRAME);
        for (round, cell) in points.enumerate() {
            if hider(round) == player {
                page.slot(cell.inset(1.0, 0.0), 3.0);
            } else {
                page.fill(cell.at_most(5.0, 0.8), 0.0, Grey::FAINT);
            }
        }
    }
}

fn hider(round: usize) -> usize {
    round % PLAYERS
}

/// A row's label, its slots and the two cells of its answer.
fn split(row: Area, rules: Rules) -> (Area, impl Iterator<Item = Area>, Area) {
    let mut row = row.inset(PADDING, 0.0);
    let label = row.cut_left(9.0);
    row.cut_left(2.0);
    let answer = row.cut_right(2.0 * (row.width - 3.0) / (rules.positions() + 2) as f32);
    row.cut_right(3.0);
    (label, row.columns(rules.positions(), 0.0), answer)
}

fn board(page: &mut Page, area: Area, rules: Rules, round: usize) {
    let mut inside = area.inset(0.0, PADDING + 1.0);
    page.text(inside.cut_top(17.0).inset(GAP, 0.0), Align::Left, TITLE, &words::round(round));
    let header = inside.cut_top(15.0);
    page.text(header.inset(GAP, 0.0), Align::Left, CAPTION, &words::roles(hider(round)));
    let pitch = LOOSEST_ROW.min(inside.height / rules.tries() as f32);

    let (.., mut signs) = split(header, rules);
    let answers = Area { height: signs.height + pitch * rules.tries() as f32, ..signs };
    page.fill(answers.inset(-1.5, -1.0), 4.0, Grey::TINT);
    for (cell, count) in signs.cut_top(14.0).columns(2, 0.0).zip(Count::BOTH) {
        page.pill(cell.inset(1.0, 1.0).at_most(20.0, 12.0), count, None);
    }
    for number in 1..=rules.tries() {
        let (label, slots, answer) = split(inside.cut_top(pitch).inset(0.0, 0.1 * pitch), rules);
        page.text(label, Align::Centre, CAPTION, &number.to_string());
        for slot in slots {
            page.slot(slot.inset(0.8, 0.0), 3.0);
        }
        for cell in answer.columns(2, 0.0) {
            page.slot(cell.inset(0.8, 0.0), cell.height);
        }
    }
    page.note_lines(inside.inset(GAP, PADDING));
    page.outline(area, CORNER, FRAME);
}

fn fold_line(page: &mut Page, strip: Area) {
    let text = t!("print-fold");
    let label = strip.at_most(BODY.width(&text) + 2.0 * GAP, strip.height);
    let [_, y] = strip.centre();
    page.dashed_line(&[[strip.left, y], [label.left, y]], FRAME);
    page.dashed_line(&[[strip.right(), y], [label.right(), y]], FRAME);
    page.text(label, Align::Centre, BODY, &text);
}

fn hiding_place(page: &mut Page, mut area: Area, rules: Rules, round: usize) {
    page.outline(area, CORNER, HAIRLINE);
    let title = area.cut_top(19.0).inset(GAP, 0.0);
    page.text(title, Align::Left, Style::bold(BODY.size), &words::round(round));
    page.text(
        title,
        Align::Right,
        CAPTION,
        &t!("print-hidden-by", hider = words::player(hider(round))),
    );
    let (_, slots, lock) = split(area.cut_top(25.0), rules);
    for slot in slots {
        page.slot(slot.inset(0.8, 0.0), 3.0);
    }
    page.padlock(lock.at_most(13.0, lock.height));
}
