//! Reads back what each page draws.

use std::collections::HashMap;

use code_breaker_core::{
    Answer, Clue, Grade, Level, Rules, ShownAnswer, Twist,
    notation::{Alphabet, read_clues},
    score,
};
use code_breaker_messages::{Language, t};
use code_breaker_print::{
    Paper, PuzzleBatch, PuzzleKind, SheetPuzzle, blank_boards, heading, puzzle_sheet,
};

const PAPERS: [(Paper, [f32; 2]); 2] =
    [(Paper::A4, [595.28, 841.89]), (Paper::Letter, [612.0, 792.0])];
const MARGIN: f32 = 35.0;

#[derive(Default)]
struct Page {
    texts: Vec<String>,
    /// The digit of each symbol, in the order drawn.
    symbols: String,
    points: Vec<[f32; 2]>,
    /// The dark squares of a QR code.
    modules: usize,
}

impl Page {
    fn read(stream: &str, characters: &HashMap<u16, char>) -> Self {
        let mut page = Self::default();
        for (operands, operator) in
            with_hex_strings(stream).lines().filter_map(|line| line.rsplit_once(' '))
        {
            match operator {
                "Tj" => page.texts.push(string(operands, characters)),
                "Do" => page.symbols.push_str(operands.strip_prefix("/S").unwrap()),
                "re" => page.modules += 1,
                "m" | "l" | "c" | "Tm" => {
                    let mut numbers = operands.rsplit(' ').map(|number| number.parse().unwrap());
                    let (y, x) = (numbers.next().unwrap(), numbers.next().unwrap());
                    page.points.push([x, y]);
                }
                _ => {}
            }
        }
        page
    }

    fn count(&self, text: &str) -> usize {
        self.texts.iter().filter(|drawn| *drawn == text).count()
    }

    fn assert_fits(&self, [width, height]: [f32; 2]) {
        for [x, y] in &self.points {
            assert!((MARGIN..width - MARGIN).contains(x) && (MARGIN..height - MARGIN).contains(y));
        }
        assert_eq!(self.texts.iter().find(|text| text.ends_with('…')), None, "cut short");
    }
}

/// A string in parentheses holds raw bytes, which may be line ends, but never a parenthesis.
fn with_hex_strings(stream: &str) -> String {
    let hex = |raw: &str| raw.chars().map(|byte| format!("{:02X}", byte as u8)).collect::<String>();
    let parts = stream.split(['(', ')']).enumerate();
    parts
        .map(|(at, part)| if at % 2 == 0 { part.into() } else { format!("<{}>", hex(part)) })
        .collect()
}

fn string(operand: &str, characters: &HashMap<u16, char>) -> String {
    let inner = &operand[1..operand.len() - 1];
    let glyph = |at: usize| characters[&u16::from_str_radix(&inner[at..at + 4], 16).unwrap()];
    (0..inner.len()).step_by(4).map(glyph).collect()
}

/// What the file itself says that each glyph means.
fn characters(file: &str) -> HashMap<u16, char> {
    let pair = |line: &str| {
        let (glyph, character) = line.strip_prefix('<')?.strip_suffix('>')?.split_once("> <")?;
        let character = char::from_u32(u32::from_str_radix(character, 16).ok()?)?;
        Some((u16::from_str_radix(glyph, 16).ok()?, character))
    };
    file.lines().filter_map(pair).collect()
}

fn pages(pdf: &[u8]) -> Vec<Page> {
    let file: String = pdf.iter().copied().map(char::from).collect();
    assert!(file.starts_with("%PDF-") && file.ends_with("%%EOF"));
    let streams = file.split("\nstream\n").skip(1).filter(|rest| rest.starts_with("1 0 0 -1 "));
    assert_eq!(file.matches("/FontFile2").count(), 2);
    let characters = characters(&file);
    let pages: Vec<_> = streams
        .map(|rest| Page::read(rest.split_once("\nendstream").unwrap().0, &characters))
        .collect();
    assert!(file.contains(&format!("/Count {}\n", pages.len())));
    pages
}

fn puzzles(rules: Rules, count: u64, rows: u64) -> Vec<SheetPuzzle> {
    let puzzle = |number: u64| {
        let solution = rules.code_for_seed(number);
        let guesses = (0..rows).map(|row| rules.code_for_seed(1000 * number + row));
        let clues: Vec<_> =
            guesses.map(|guess| Clue { guess, answer: score(solution, guess) }).collect();
        SheetPuzzle {
            title: format!("Puzzle {number}"),
            rules,
            clues: clues[..].into(),
            true_rows: vec![],
            solution,
            steps: vec![],
            link: None,
        }
    };
    (1..=count).map(puzzle).collect()
}

fn plain(puzzle: &SheetPuzzle) -> impl Iterator<Item = Clue> {
    puzzle.clues.rows.iter().map(|row| row.plain().unwrap())
}

fn largest() -> Rules {
    Rules::new(6, 10, true, 20).unwrap()
}

#[test]
fn six_puzzles_fit_a_page_and_their_solutions_come_after() {
    let puzzles = puzzles(largest(), 6, 7);
    for (paper, size) in PAPERS {
        let [front, back] = &pages(&puzzle_sheet(paper, "Weekend", &puzzles))[..] else { panic!() };
        front.assert_fits(size);
        back.assert_fits(size);
        for puzzle in &puzzles {
            let rows: String = plain(puzzle).map(|clue| clue.guess.to_string()).collect();
            let solution = puzzle.solution.to_string();
            assert!(front.symbols.contains(&rows) && back.symbols.contains(&solution));
            assert!(!front.symbols.contains(&solution));
            assert_eq!((front.count(&solution), back.count(&solution)), (0, 1));
            assert_eq!((front.count(&puzzle.title), back.count(&puzzle.title)), (1, 1));
            let answers = plain(puzzle).map(|clue| clue.answer).zip(1..);
            let numbers: String =
                answers.map(|(it, row)| format!("{row}{}{}", it.exact, it.misplaced)).collect();
            assert!(front.texts.concat().contains(&numbers));
        }
    }
}

#[test]
fn more_puzzles_and_longer_ones_flow_on_and_lose_no_row() {
    for (count, rows, page_count) in
        [(0, 0, 1), (1, 0, 2), (7, 7, 3), (40, 3, 9), (4, 12, 3), (2, 45, 3)]
    {
        let puzzles = puzzles(largest(), count, rows);
        for (paper, size) in PAPERS {
            let pages = pages(&puzzle_sheet(paper, "", &puzzles));
            assert_eq!(pages.len(), page_count, "{count} of {rows} rows");
            pages.iter().for_each(|page| page.assert_fits(size));
            let symbols: String = pages.iter().map(|page| page.symbols.as_str()).collect();
            for puzzle in &puzzles {
                let guesses = plain(puzzle).map(|clue| clue.guess);
                assert!(
                    guesses
                        .chain([puzzle.solution])
                        .all(|code| symbols.contains(&code.to_string()))
                );
            }
        }
    }
}

#[test]
fn a_puzzle_that_breaks_its_own_rules_stays_on_the_page() {
    let mut odd = puzzles(largest(), 1, 3);
    odd[0].rules = Rules::new(3, 2, true, 1).unwrap();
    let row = &mut odd[0].clues.rows[0];
    *row = row.answered(ShownAnswer::Whole(Answer { exact: 255, misplaced: 255 }));
    let pages = pages(&puzzle_sheet(Paper::A4, "", &odd));
    assert_eq!(pages.len(), 2);
    assert!(pages[0].points.iter().all(|&[x, _]| (MARGIN..595.0 - MARGIN).contains(&x)));
}

#[test]
fn every_shape_of_blank_board_fits_one_page() {
    let shapes = (3..=6).flat_map(|positions| (2..=10).map(move |pieces| (positions, pieces)));
    for ((positions, pieces), tries) in shapes.zip([1, 10, 15, 20].into_iter().cycle()) {
        let rules = Rules::new(positions, pieces, pieces < positions || tries > 10, tries).unwrap();
        for (paper, size) in PAPERS {
            let [page] = &pages(&blank_boards(paper, "Custom", rules))[..] else { panic!() };
            page.assert_fits(size);
            assert_eq!(page.symbols, "1234567890"[..pieces]);
            let words = page.texts.join(" ");
            assert_eq!(words.contains("The code may repeat"), rules.repeats());
            let rows: Vec<_> = (1..=tries).map(|row| row.to_string()).collect();
            let rounds = words.matches(&format!(" guesses {} ", rows.join(" "))).count();
            assert_eq!(rounds, if positions == 6 { 2 } else { 4 });
        }
    }
}

#[test]
fn every_language_fits_the_sheets_and_has_its_letters() {
    for (language, (paper, size)) in Language::all().flat_map(|it| PAPERS.map(|paper| (it, paper)))
    {
        let (title, files) = language.during(|| {
            let title = heading(largest(), None);
            let sheet = puzzle_sheet(paper, &title, &puzzles(largest(), 2, 25));
            (title.clone(), [sheet, blank_boards(paper, &title, largest())])
        });
        assert_eq!(title == "6 positions, 10 pieces", language == Language::ENGLISH);
        for file in files {
            assert!(
                String::from_utf8_lossy(&file).contains(&format!("/Lang ({})", language.tag()))
            );
            for page in pages(&file) {
                page.assert_fits(size);
                let words = page.texts.join(" ").replace("Code Breaker", "");
                assert!(!words.contains('?'), "a letter is missing in {words}");
                if language == Language::PSEUDO {
                    assert!(!words.replace("Puzzle", "").contains(['a', 'e', 'i', 'o']), "{words}");
                }
            }
        }
    }
}

#[test]
fn given_text_stays_text() {
    for (heading, drawn) in [
        (") Tj \\ (", ") Tj \\ ("),
        ("a\r\nendstream\0", "a  endstream?"),
        ("Größe łşЖ 日本🙂\u{81}", "Größe łşЖ ????"),
    ] {
        assert_eq!(
            pages(&blank_boards(Paper::A4, heading, largest()))[0].count(drawn),
            1,
            "{drawn}"
        );
    }
    let endless = blank_boards(Paper::A4, &"W".repeat(1_000_000), largest());
    assert!(pages(&endless)[0].texts.iter().any(|text| text.ends_with("WWWWWWWWWW…")));
    assert!(endless.len() < 500_000);
}

#[test]
fn the_same_input_gives_the_same_bytes() {
    let sheet = |paper| puzzle_sheet(paper, "Again", &puzzles(largest(), 3, 5));
    assert!(sheet(Paper::A4) == sheet(Paper::A4) && sheet(Paper::A4) != sheet(Paper::Letter));
}

fn class_set(level: Level, kind: impl Into<PuzzleKind>, site: Option<&str>) -> Vec<SheetPuzzle> {
    let batch = PuzzleBatch::new(level.rules(), kind, 40, 7).unwrap();
    let mut batch = batch.on_site(site.map(String::from));
    while let Some(job) = batch.next_job() {
        batch.offer(&job.finish().unwrap());
    }
    while let Some(job) = batch.next_solution() {
        batch.explain(job.finish());
    }
    batch.puzzles().to_vec()
}

#[test]
fn each_page_of_puzzles_has_a_name_line_and_with_a_site_a_qr_code() {
    let linked = class_set(Level::Medium, Grade::ALL[1], Some("https://example.org/"));
    assert_eq!(
        linked[6].link.as_deref(),
        Some("https://example.org/?level=medium&grade=2&seed=46")
    );
    for (puzzles, has_code) in
        [(linked, true), (class_set(Level::Easy, Grade::ALL[0], None), false)]
    {
        for (index, page) in pages(&puzzle_sheet(Paper::A4, "", &puzzles)).iter().enumerate() {
            assert_eq!(
                (page.count("Name") == 1, page.modules > 200),
                (index < 2, index < 2 && has_code)
            );
        }
    }
}

#[test]
fn every_solution_is_worked_in_words_that_need_no_screen() {
    for (level, grade) in Level::ALL.into_iter().flat_map(|it| Grade::ALL.map(|grade| (it, grade)))
    {
        let puzzles = class_set(level, grade, None);
        for (language, (paper, size)) in Language::all().zip(PAPERS.into_iter().cycle()) {
            let pages = pages(&language.during(|| puzzle_sheet(paper, "", &puzzles)));
            pages.iter().for_each(|page| page.assert_fits(size));
            let words = pages[3..].iter().map(|page| page.texts.join(" ")).collect::<String>();
            assert!(puzzles.iter().all(|it| !it.steps.is_empty() && words.contains(&it.title)));
            // A missing glyph is drawn as a question mark. A real one ends its word.
            assert!(
                !words.split('?').skip(1).any(|it| it.starts_with(char::is_alphabetic)),
                "{words}"
            );
            for pointer in ["?", "these", "ringed", "crossed"] {
                let is_used = language == Language::ENGLISH && words.contains(pointer);
                assert!(!is_used, "{pointer} in {words}");
            }
        }
    }
}

#[test]
fn a_twisted_sheet_has_the_rules_in_front_and_what_was_hidden_only_behind() {
    for kind in Twist::ALL.map(PuzzleKind::Twisted).into_iter().chain([PuzzleKind::Mixed]) {
        let mut puzzles = class_set(Level::Medium, kind, Some("https://example.org/"));
        puzzles.truncate(6);
        for (language, (paper, size)) in Language::all().zip(PAPERS.into_iter().cycle()) {
            let pages = pages(&language.during(|| puzzle_sheet(paper, "", &puzzles)));
            pages.iter().for_each(|page| page.assert_fits(size));
            let rules = Twist::ALL.into_iter().filter(|twist| {
                let rule =
                    language.during(|| t!("print-twist-rule", twist = twist.name()).to_string());
                pages[0].count(&rule) > 0
            });
            let expected =
                if let PuzzleKind::Twisted(it) = kind { vec![it] } else { Twist::ALL.into() };
            assert_eq!(Vec::from_iter(rules), expected);
            assert!(puzzles.iter().all(|it| !it.steps.is_empty()), "each is worked");
            for puzzle in &puzzles {
                let pieces = puzzle.clues.rows.iter().flat_map(|row| row.pieces().flatten());
                assert!(pages[0].symbols.contains(&String::from_iter(pieces.map(|it| it.digit()))));
                let rows =
                    String::from_iter(puzzle.true_rows.iter().map(|it| it.guess.to_string()));
                assert_eq!(puzzle.true_rows.len(), puzzle.clues.rows.len());
                assert!(pages[1].symbols.contains(&format!("{}{rows}", puzzle.solution)));
            }
        }

        // The front page and its link are the same whatever the rows really were.
        let bare = |it: &SheetPuzzle| SheetPuzzle {
            solution: it.rules.code_for_seed(0),
            true_rows: vec![],
            ..it.clone()
        };
        let front = |puzzles: &[SheetPuzzle]| {
            let Page { texts, symbols, points, .. } =
                pages(&puzzle_sheet(Paper::A4, "", puzzles)).remove(0);
            (texts, symbols, points)
        };
        assert!(front(&puzzles) == front(&Vec::from_iter(puzzles.iter().map(bare))));
        for SheetPuzzle { link, clues, .. } in &puzzles {
            let link = link.as_deref().unwrap();
            assert_eq!(read_clues(link, &Alphabet::digits(), Some(4)).unwrap().shown(), *clues);
            assert!(link.ends_with("&board=4x6") && !link.contains("seed"));
        }
    }
}
