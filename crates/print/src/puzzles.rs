//! Flows puzzles over pages, and lists their solutions.

use code_breaker_core::{Clue, Code, Puzzle, Rules, Step};
use code_breaker_messages::t;

use crate::{
    Paper,
    area::Area,
    document, link,
    marks::{BODY, CAPTION, CORNER, Count, GAP, HAIRLINE, SLOT, TITLE},
    page::{Align, Grey, Page},
    puzzle_card::PuzzleCard,
    text::Style,
    worked,
};

const COLUMNS: usize = 3;
const FOOTER_HEIGHT: f32 = 16.0;
const SOLUTION_HEIGHT: f32 = 54.0;

/// A puzzle to print.
#[derive(Clone, Debug, PartialEq)]
pub struct SheetPuzzle {
    /// Stands over the puzzle and over its solution. About 25 characters fit.
    pub title: String,
    /// The board. Its number of tries has no effect.
    pub rules: Rules,
    /// The given rows.
    pub clues: Vec<Clue>,
    /// The one code that fits them.
    pub solution: Code,
    /// The coach's way to it. Without any, it gets no worked solution.
    pub steps: Vec<Step>,
    /// The address that opens it on screen. A page shows that of its first puzzle.
    pub link: Option<String>,
}

impl SheetPuzzle {
    /// A generated puzzle. Its title gives the seed, so that it can also be played on screen.
    pub fn numbered(number: usize, seed: u64, puzzle: &Puzzle) -> Self {
        let (rules, clues, solution) = (puzzle.rules(), puzzle.clues().to_vec(), puzzle.solution());
        let title = t!("print-puzzle-title", number, seed = seed.to_string()).to_string();
        Self { title, rules, clues, solution, steps: Vec::new(), link: None }
    }
}

/// A PDF of the puzzles, six to a page if none has over seven rows, then their solutions and
/// the worked ones on pages of their own.
pub fn puzzle_sheet(paper: Paper, heading: &str, puzzles: &[SheetPuzzle]) -> Vec<u8> {
    let mut pages = puzzle_pages(paper, heading, puzzles);
    pages.extend(solution_pages(paper, heading, puzzles));
    pages.extend(worked::pages(paper, heading, puzzles));
    let count = pages.len();
    for (index, page) in pages.iter_mut().enumerate() {
        let footer = page.body.cut_bottom(CAPTION.size);
        page.text(
            footer,
            Align::Right,
            CAPTION,
            &t!("print-page", page = index + 1, pages = count),
        );
    }
    document::bind(paper, heading, pages)
}

fn puzzle_pages(paper: Paper, heading: &str, puzzles: &[SheetPuzzle]) -> Vec<Page> {
    let pieces = puzzles.iter().map(|puzzle| puzzle.rules.piece_count()).max().unwrap_or(0);
    let new_page = |first: Option<&SheetPuzzle>| {
        let mut page = Page::with_masthead(paper, heading);
        name_line(&mut page);
        how_to(&mut page, pieces, first.and_then(|it| it.link.as_deref()));
        let free = above_footer(&page);
        (page, free)
    };
    let (mut page, mut free) = new_page(puzzles.first());
    let (whole, half) = (free.height, (free.height - GAP) / 2.0);
    let cards: Vec<_> = puzzles.iter().flat_map(PuzzleCard::all_of).collect();
    let mut pages = Vec::new();
    for band in cards.chunks(COLUMNS) {
        let height = if band.iter().all(|card| card.fits(half)) { half } else { whole };
        if height > free.height + GAP / 2.0 {
            pages.push(page);
            (page, free) = new_page(Some(band[0].puzzle));
        }
        for (card, area) in band.iter().zip(free.cut_top(height).columns(COLUMNS, GAP)) {
            card.draw(&mut page, area);
        }
        free.cut_top(GAP);
    }
    pages.push(page);
    pages
}

pub(crate) fn above_footer(page: &Page) -> Area {
    Area { height: page.body.height - FOOTER_HEIGHT, ..page.body }
}

fn name_line(page: &mut Page) {
    let mut strip = page.body.cut_top(12.0);
    page.body.cut_top(6.0);
    for (label, share) in [(t!("print-name"), 0.68), (t!("print-date"), 1.0)] {
        let mut blank = strip.cut_left(strip.width * share);
        page.text(blank.cut_left(BODY.width(&label) + 6.0), Align::Left, BODY, &label);
        page.underline(blank, SLOT);
        strip.cut_left(2.0 * GAP);
    }
}

fn how_to(page: &mut Page, pieces: usize, link: Option<&str>) {
    let mut panel = page.body.cut_top(84.0);
    page.body.cut_top(GAP);
    if let Some(link) = link {
        let mut corner = panel.cut_right(74.0);
        link::draw(page, corner.cut_top(corner.width), link);
        page.text(corner, Align::Centre, CAPTION, &t!("print-scan"));
    }
    page.fill(panel, CORNER, Grey::TINT);
    let mut inside = panel.inset(10.0, 6.0);
    for sentence in [t!("print-puzzle-rows"), t!("print-puzzle-goal")] {
        page.text(inside.cut_top(12.5), Align::Left, BODY, &sentence);
    }
    inside.cut_top(5.0);
    for (row, count) in inside.cut_left(115.0).inset(0.0, 3.0).rows(17.0).zip(Count::BOTH) {
        page.meaning(row, count);
    }
    page.legend(inside, pieces);
}

fn solution_pages(paper: Paper, heading: &str, puzzles: &[SheetPuzzle]) -> Vec<Page> {
    let mut pages = Vec::new();
    let mut unlisted = puzzles.iter();
    while unlisted.len() > 0 {
        let mut page = Page::with_masthead(paper, heading);
        let title = page.body.cut_top(36.0);
        page.text(title, Align::Left, Style::bold(15.0), &t!("print-solutions"));
        let rows = above_footer(&page).rows(SOLUTION_HEIGHT + GAP);
        let cells = rows.flat_map(|mut row| row.cut_top(SOLUTION_HEIGHT).columns(COLUMNS, GAP));
        for (cell, puzzle) in cells.zip(&mut unlisted) {
            solution(&mut page, cell, puzzle);
        }
        pages.push(page);
    }
    pages
}

fn solution(page: &mut Page, cell: Area, puzzle: &SheetPuzzle) {
    page.outline(cell, CORNER, HAIRLINE);
    let mut inside = cell.inset(8.0, 6.0);
    page.text(inside.cut_top(17.0), Align::Left, TITLE, &puzzle.title);
    page.text(inside.cut_right(36.0), Align::Right, BODY, &puzzle.solution.to_string());
    let pieces = puzzle.solution.pieces();
    let pitch = inside.height.min(inside.width / pieces.len() as f32);
    for &piece in pieces {
        page.peg(inside.cut_left(pitch), piece);
    }
}
