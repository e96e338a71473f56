//! Flows puzzles over pages, and lists their solutions.

use code_breaker_core::{Clue, Code, Rules, ShownClues, Step, Twist, TwistedPuzzle};
use code_breaker_messages::t;

use crate::{
    Paper,
    area::Area,
    document, link,
    marks::{BODY, CAPTION, CORNER, Count, GAP, HAIRLINE, SLOT, TITLE},
    page::{Align, Grey, Page},
    puzzle_card::PuzzleCard,
    text::Style,
    twists::RULE_HEIGHT,
    worked,
};

const COLUMNS: usize = 3;
const FOOTER_HEIGHT: f32 = 16.0;
const SOLUTION_HEIGHT: f32 = 54.0;
const TRUE_ROW: f32 = 16.0;

/// A puzzle to print.
#[derive(Clone, Debug, PartialEq)]
pub struct SheetPuzzle {
    /// Stands over the puzzle and over its solution. About 25 characters fit.
    pub title: String,
    /// The board. Its number of tries has no effect.
    pub rules: Rules,
    /// The given rows.
    pub clues: ShownClues,
    /// What they really were, if they are twisted.
    pub true_rows: Vec<Clue>,
    /// The one code that fits them.
    pub solution: Code,
    /// The coach's way to it. Without any, it gets no worked solution.
    pub steps: Vec<Step>,
    /// The address that opens it on screen. A page shows that of its first puzzle.
    pub link: Option<String>,
}

impl SheetPuzzle {
    /// A generated puzzle. Its title gives the seed, so that it can be made again.
    pub fn numbered(number: usize, seed: u64, puzzle: &TwistedPuzzle) -> Self {
        let (rules, clues, solution) = (puzzle.rules(), puzzle.shown().clone(), puzzle.solution());
        let twisted = puzzle.guesses().iter().filter(|_| !clues.is_plain());
        let true_rows = twisted.map(|&guess| Clue::of(solution, guess)).collect();
        let title = t!("print-puzzle-title", number, seed = seed.to_string()).to_string();
        Self { title, rules, clues, true_rows, solution, steps: Vec::new(), link: None }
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
    let is_used = |twist: &Twist| puzzles.iter().any(|it| it.clues.twists().contains(twist));
    let twists = Vec::from_iter(Twist::ALL.into_iter().filter(is_used));
    let new_page = |first: Option<&SheetPuzzle>| {
        let mut page = Page::with_masthead(paper, heading);
        name_line(&mut page);
        how_to(&mut page, pieces, &twists, first.and_then(|it| it.link.as_deref()));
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

fn how_to(page: &mut Page, pieces: usize, twists: &[Twist], link: Option<&str>) {
    let rules = RULE_HEIGHT * twists.len().div_ceil(2) as f32;
    let mut panel = page.body.cut_top(84.0 + rules);
    page.body.cut_top(GAP);
    if let Some(link) = link {
        let mut corner = panel.cut_right(74.0 + rules);
        link::draw(page, corner.cut_top(corner.width), link);
        page.text(corner, Align::Centre, CAPTION, &t!("print-scan"));
    }
    page.fill(panel, CORNER, Grey::TINT);
    let mut inside = panel.inset(10.0, 6.0);
    for sentence in [t!("print-puzzle-rows"), t!("print-puzzle-goal")] {
        page.text(inside.cut_top(12.5), Align::Left, BODY, &sentence);
    }
    inside.cut_top(2.0);
    page.twist_rules(inside.cut_top(rules), twists);
    inside.cut_top(3.0);
    for (row, count) in inside.cut_left(115.0).inset(0.0, 3.0).rows(17.0).zip(Count::BOTH) {
        page.meaning(row, count);
    }
    page.legend(inside, pieces);
}

fn solution_pages(paper: Paper, heading: &str, puzzles: &[SheetPuzzle]) -> Vec<Page> {
    let mut pages = Vec::new();
    let true_rows =
        puzzles.iter().map(|it| it.true_rows.len().min(Rules::MAX_TRIES)).max().unwrap_or(0);
    let height = SOLUTION_HEIGHT + TRUE_ROW * (true_rows + true_rows.min(1)) as f32;
    let mut unlisted = puzzles.iter();
    while unlisted.len() > 0 {
        let mut page = Page::with_masthead(paper, heading);
        let title = page.body.cut_top(36.0);
        page.text(title, Align::Left, Style::bold(15.0), &t!("print-solutions"));
        let rows = above_footer(&page).rows(height + GAP);
        let cells = rows.flat_map(|mut row| row.cut_top(height).columns(COLUMNS, GAP));
        for (cell, puzzle) in cells.zip(&mut unlisted) {
            solution(&mut page, cell, puzzle);
        }
        pages.push(page);
    }
    pages
}

fn solution(page: &mut Page, cell: Area, puzzle: &SheetPuzzle) {
    page.outline(cell, CORNER, HAIRLINE);
    let mut below = cell.inset(8.0, 6.0);
    let mut inside = below.cut_top(SOLUTION_HEIGHT - 12.0);
    page.text(inside.cut_top(17.0), Align::Left, TITLE, &puzzle.title);
    page.text(inside.cut_right(36.0), Align::Right, BODY, &puzzle.solution.to_string());
    let pieces = puzzle.solution.pieces();
    let pitch = inside.height.min(inside.width / pieces.len() as f32);
    for &piece in pieces {
        page.peg(inside.cut_left(pitch), piece);
    }
    if !puzzle.true_rows.is_empty() {
        page.text(below.cut_top(TRUE_ROW), Align::Left, CAPTION, &t!("print-true-rows"));
    }
    let lie = puzzle.clues.lie(puzzle.solution, puzzle.rules);
    for (index, (mut row, clue)) in below.rows(TRUE_ROW).zip(&puzzle.true_rows).enumerate() {
        page.text(row.cut_left(8.0), Align::Left, CAPTION, &(index + 1).to_string());
        clue.guess.pieces().iter().for_each(|&piece| page.peg(row.cut_left(TRUE_ROW - 1.0), piece));
        page.answer(row.cut_left(52.0).inset(2.0, 1.5), clue.answer);
        if lie == Some(index) {
            page.twist_sign(row.cut_left(18.0), Twist::Liar);
        }
    }
}
