//! One puzzle, laid out like the game's board: the code on top, and the rows below it.

use code_breaker_core::{Lies, ShownClue, Twist};
use code_breaker_messages::t;

use crate::{
    SheetPuzzle,
    area::Area,
    marks::{CAPTION, CORNER, FRAME, HAIRLINE, TITLE},
    page::{Align, Grey, Page},
};

/// As many as a card of a whole page's height holds.
const MOST_ROWS: usize = 20;
const PADDING: f32 = 5.0;
const TITLE_HEIGHT: f32 = 18.0;
const CAPTION_HEIGHT: f32 = 12.0;
const CODE_HEIGHT: f32 = 40.0;
const TRAY_HEIGHT: f32 = 22.0;
const FIXED_HEIGHT: f32 =
    2.0 * PADDING + TITLE_HEIGHT + 2.0 * CAPTION_HEIGHT + CODE_HEIGHT + PADDING + TRAY_HEIGHT;
const TIGHTEST_ROW: f32 = 21.0;
const LOOSEST_ROW: f32 = 27.0;
const NUMBER_WIDTH: f32 = 9.0;
const ANSWER_WIDTH: f32 = 48.0;

pub struct PuzzleCard<'a> {
    pub puzzle: &'a SheetPuzzle,
    clues: &'a [ShownClue],
    /// How many rows are on earlier cards.
    earlier: usize,
}

impl<'a> PuzzleCard<'a> {
    /// One card, unless the puzzle is longer than a page.
    pub fn all_of(puzzle: &'a SheetPuzzle) -> impl Iterator<Item = Self> {
        let (first, rest) = puzzle.clues.rows.split_at(puzzle.clues.rows.len().min(MOST_ROWS));
        let parts = [first].into_iter().chain(rest.chunks(MOST_ROWS)).enumerate();
        parts.map(move |(index, clues)| Self { puzzle, clues, earlier: index * MOST_ROWS })
    }

    pub fn fits(&self, height: f32) -> bool {
        FIXED_HEIGHT + TIGHTEST_ROW * self.clues.len() as f32 <= height
    }

    pub fn draw(&self, page: &mut Page, area: Area) {
        let mut inside = area.inset(PADDING, PADDING);
        let mut title = inside.cut_top(TITLE_HEIGHT).inset(3.0, 0.0);
        if self.puzzle.clues.lies != Lies::None {
            page.twist_sign(title.cut_right(24.0), Twist::Liar);
            title.cut_right(3.0);
        }
        page.text(title, Align::Left, TITLE, &self.puzzle.title);
        let caption = if self.earlier > 0 {
            t!("print-continued")
        } else {
            t!("print-repeats", repeats = self.puzzle.rules.repeats())
        };
        page.text(inside.cut_top(CAPTION_HEIGHT).inset(3.0, 0.0), Align::Left, CAPTION, &caption);
        if self.earlier == 0 {
            self.code_row(page, inside.cut_top(CODE_HEIGHT).inset(0.0, 4.0));
            self.tray(page, inside.cut_bottom(CAPTION_HEIGHT + TRAY_HEIGHT));
        }
        inside.cut_bottom(PADDING);
        let pitch = LOOSEST_ROW.min(inside.height / self.clues.len() as f32);
        for (number, clue) in (self.earlier + 1..).zip(self.clues) {
            let row = inside.cut_top(pitch);
            let label = Area { width: NUMBER_WIDTH, ..row };
            page.text(label, Align::Centre, CAPTION, &number.to_string());
            let (slots, answer) = self.split(row);
            for (slot, piece) in slots.zip(clue.pieces()) {
                page.shown_peg(slot, piece);
            }
            page.shown_answer(answer, clue.answer());
        }
        inside.cut_bottom(PADDING);
        page.note_lines(inside.inset(3.0, 0.0));
        page.outline(area, CORNER, FRAME);
    }

    /// A row's slots, and the room for its answer.
    fn split(&self, row: Area) -> (impl Iterator<Item = Area> + use<>, Area) {
        let mut row = row.inset(2.0, 0.0);
        row.cut_left(NUMBER_WIDTH - 3.0);
        let answer = row.cut_right(ANSWER_WIDTH);
        row.cut_right(3.0);
        (row.columns(self.puzzle.rules.positions(), 0.0), answer)
    }

    fn code_row(&self, page: &mut Page, row: Area) {
        page.fill(row, CORNER - 2.0, Grey::TINT);
        let (slots, mut label) = self.split(row);
        for slot in slots {
            page.slot(slot.inset(1.0, 3.5), 4.0);
        }
        page.text(label.cut_bottom(15.0), Align::Centre, CAPTION, &t!("print-solution"));
        label.cut_top(5.0);
        page.padlock(label.at_most(9.0, label.height));
    }

    fn tray(&self, page: &mut Page, mut area: Area) {
        page.underline(area.inset(-PADDING, 0.0).cut_top(0.0), HAIRLINE);
        area.cut_top(3.0);
        page.text(area.cut_top(CAPTION_HEIGHT), Align::Centre, CAPTION, &t!("print-cross-off"));
        let count = self.puzzle.rules.piece_count();
        let cells = area.at_most(24.0 * count as f32, area.height).columns(count, 0.0);
        for (cell, piece) in cells.zip(self.puzzle.rules.pieces()) {
            page.peg(cell, piece);
        }
    }
}
