//! Worked solutions: each puzzle's rows, and the coach's steps from them to the code.

use code_breaker_core::ShownAnswer;
use code_breaker_messages::t;
use code_breaker_reasons::{
    Wording,
    inline::{Badge, Inline},
};

use crate::{
    Paper, SheetPuzzle,
    area::Area,
    marks::{BODY, CAPTION, CORNER, Count, GAP, TITLE},
    page::{Align, Grey, Page},
    puzzles::above_footer,
    text::Style,
};

const LINE: f32 = 13.5;
const ROW: f32 = 16.0;
const TITLE_HEIGHT: f32 = 20.0;
const INDENT: f32 = 15.0;
const STEP_GAP: f32 = 4.0;
const PEG: f32 = 12.5;
const BADGE: f32 = 24.0;
const TOTAL: f32 = 39.0;

/// Two columns to a page, which fill one after the other.
struct Columns<'a> {
    paper: Paper,
    heading: &'a str,
    pages: Vec<Page>,
    /// What is free on the last page. The column being filled is the last.
    free: Vec<Area>,
}

impl Columns<'_> {
    /// What is left of the first column with this much room.
    fn with_room(&mut self, height: f32) -> (&mut Page, &mut Area) {
        self.free.pop_if(|it| it.height < height);
        if self.free.is_empty() {
            let mut page = Page::with_masthead(self.paper, self.heading);
            let title = page.body.cut_top(36.0);
            page.text(title, Align::Left, Style::bold(15.0), &t!("print-worked"));
            self.free.extend(above_footer(&page).columns(2, 3.0 * GAP));
            self.free.reverse();
            self.pages.push(page);
        }
        self.pages.last_mut().zip(self.free.last_mut()).expect("a page has just been begun")
    }
}

pub fn pages(paper: Paper, heading: &str, puzzles: &[SheetPuzzle]) -> Vec<Page> {
    let mut columns = Columns { paper, heading, pages: Vec::new(), free: Vec::new() };
    for puzzle in puzzles.iter().filter(|puzzle| !puzzle.steps.is_empty()) {
        let height = TITLE_HEIGHT + ROW * puzzle.clues.rows.len() as f32 + GAP;
        let (page, free) = columns.with_room(height + 4.0 * LINE);
        rows(page, free.cut_top(height), puzzle);
        free.cut_top(STEP_GAP);
        let width = free.width - INDENT;
        for (number, step) in (1..).zip(&puzzle.steps) {
            let text = Wording::SYMBOLS.paragraph(step, puzzle.rules, &puzzle.clues.rows);
            let lines = wrap(&text, width);
            let (page, free) = columns.with_room(LINE * lines.len().min(8) as f32);
            let place = Area { width: INDENT, height: LINE, ..*free };
            page.text(place, Align::Left, Style::bold(BODY.size), &number.to_string());
            for line in lines {
                let (page, free) = columns.with_room(LINE);
                let mut place = free.cut_top(LINE);
                place.cut_left(INDENT);
                write(page, place, &line);
            }
            columns.free.last_mut().map(|free| free.cut_top(STEP_GAP));
        }
        columns.free.last_mut().map(|free| free.cut_top(GAP));
    }
    columns.pages
}

/// The puzzle again, so that nobody has to turn back to it.
fn rows(page: &mut Page, area: Area, puzzle: &SheetPuzzle) {
    page.fill(area, CORNER, Grey::TINT);
    let mut inside = area.inset(GAP, GAP / 2.0);
    page.text(inside.cut_top(TITLE_HEIGHT), Align::Left, TITLE, &puzzle.title);
    let mut code = inside.cut_right(ROW * puzzle.rules.positions() as f32);
    page.text(code.cut_top(ROW), Align::Centre, CAPTION, &t!("print-solution"));
    let slots = code.cut_top(ROW).columns(puzzle.rules.positions(), 0.0);
    slots.zip(puzzle.solution.pieces()).for_each(|(slot, &piece)| page.peg(slot, piece));
    for (number, clue) in (1..).zip(&puzzle.clues.rows) {
        let mut row = inside.cut_top(ROW);
        page.text(row.cut_left(9.0), Align::Left, CAPTION, &number.to_string());
        clue.pieces().for_each(|piece| page.shown_peg(row.cut_left(ROW), piece));
        page.shown_answer(row.cut_left(52.0).inset(2.0, 1.5), clue.answer());
    }
}

fn width_of(letter: char) -> f32 {
    match Inline::of(letter) {
        Some(Inline::Peg(_) | Inline::Digit(_)) => PEG,
        Some(Inline::Total(_)) => TOTAL,
        Some(_) => BADGE,
        None => BODY.width(letter.encode_utf8(&mut [0; 4])),
    }
}

fn wrap(text: &str, room: f32) -> Vec<String> {
    crate::text::wrap(text, |line| line.chars().map(width_of).sum::<f32>() <= room)
}

/// A line with its pegs and badges.
fn write(page: &mut Page, mut area: Area, line: &str) {
    for part in line.split_inclusive(|letter| Inline::of(letter).is_some()) {
        let words = part.trim_end_matches(|letter| Inline::of(letter).is_some());
        if !words.is_empty() {
            // The allowance keeps an exact fit from being set smaller.
            page.text(area.cut_left(BODY.width(words) + 0.01), Align::Left, BODY, words);
        }
        match part.chars().last().and_then(Inline::of) {
            Some(Inline::Peg(piece) | Inline::Digit(piece)) => page.peg(area.cut_left(PEG), piece),
            Some(Inline::Badge(badge, number)) => {
                let count = if badge == Badge::Exact { Count::Exact } else { Count::Misplaced };
                page.pill(area.cut_left(BADGE).inset(1.0, 1.0), count, number);
            }
            Some(Inline::Total(total)) => {
                page.shown_answer(area.cut_left(TOTAL).inset(1.0, 1.0), ShownAnswer::Total(total));
            }
            Some(Inline::Dot(_)) | None => {}
        }
    }
}
