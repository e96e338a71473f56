//! Every line of every reason, over seeded positions. `-- --ignored --nocapture` prints a sample.

use std::env;

use code_breaker_core::{
    Clue, Code, Fact, Level, Lies, Mark, Notes, Piece, Position, Quarrel, Reason, RowMark, Rules,
    Shape, ShownAnswer, ShownClue, ShownClues, Step, Teaching, Twist, TwistedPuzzle,
    journey::{Contents, Lock},
    score,
};
use code_breaker_messages::{Language, t};
use code_breaker_reasons::{
    Line, Tag, Wording,
    inline::{self, Badge, Inline},
    title,
};

/// After some tries that fit, or random ones for an even seed.
fn clues(rules: Rules, seed: u64) -> ShownClues {
    let (secret, mut clues) = (rules.code_for_seed(seed), Vec::new());
    for turn in 0..=seed / 2 % (rules.positions() as u64 + 1) {
        let mut guess = rules.code_for_seed(seed + ((turn + 1) << 32));
        if seed % 2 == 1 && turn > 0 {
            let codes = Position::new(rules, &clues).unwrap().codes(5000).finish();
            guess = codes[(seed * 7919 + turn * 104_729) as usize % codes.len()];
        }
        clues.extend((guess != secret).then(|| Clue { guess, answer: score(secret, guess) }));
    }
    clues[..].into()
}

/// The same rows, of which most are twisted. For an odd seed one is a lie.
fn twisted(rules: Rules, seed: u64) -> ShownClues {
    let mut shown = clues(rules, seed / 2);
    let rows = shown.rows.len() as u64;
    for (index, row) in (0..).zip(&mut shown.rows) {
        let Clue { guess, mut answer } = row.plain().unwrap();
        if seed % 2 == 1 && index == seed / 2 % rows {
            (answer, shown.lies) = (score(rules.code_for_seed(!seed), guess), Lies::OneOfAll);
        }
        *row = match (seed / 4 + index) % 4 {
            0 => row.answered(ShownAnswer::Rusted(answer.exact)),
            1 => row.answered(ShownAnswer::Total(answer.exact + answer.misplaced)),
            2 => row.answered(ShownAnswer::Whole(answer)).covering(index as usize % 3),
            _ => row.answered(ShownAnswer::Whole(answer)),
        };
    }
    shown
}

fn hints(position: &Position, has_short_cuts: bool) -> Vec<Step> {
    let teach = if has_short_cuts { Position::teach } else { Position::teach_without_short_cuts };
    let (mut proved, mut trusted, mut steps) = (Vec::new(), Vec::new(), Vec::new());
    while let Teaching::Explained(explanation) =
        teach(&position.clone().trusting(&trusted), &proved, &[]).finish()
    {
        proved.extend(explanation.steps.iter().flat_map(|step| &step.facts));
        trusted.extend(explanation.steps.iter().flat_map(|step| &step.trusted));
        steps.extend(explanation.steps);
    }
    steps
}

/// Three marks at random, which are seldom all right.
fn notes(rules: Rules, clues: &[ShownClue], seed: u64) -> Notes {
    let mut notes = Notes::default();
    for dice in [seed * 7919, seed * 104_729 + 3, seed * 611_953 + 7].map(|it| it as usize / 2) {
        let (slot, piece) = (dice / 4 % rules.positions(), dice / 31 % rules.piece_count());
        let mark = [Mark::Crossed, Mark::Certain][dice / 7 % 2];
        match dice % 3 {
            0 if !clues.is_empty() => {
                notes.set_row_mark(dice / 5 % clues.len(), slot, Some(RowMark::ALL[dice / 11 % 4]));
            }
            kind => notes.set((kind == 1).then_some(slot), Piece::new(piece).unwrap(), Some(mark)),
        }
    }
    notes
}

struct Told<'a> {
    position: &'a Position,
    clues: &'a [ShownClue],
    step: &'a Step,
    lines: Vec<Line>,
    /// Whether an ordinary hint gives it.
    is_hint: bool,
}

/// The reasons of hints, lessons, wrong notes and the review, on every shape of board.
fn each_reason(seeds: u64, mut check: impl FnMut(Told)) {
    let shapes = (3..=6).flat_map(|slots| (2..=10).map(move |pieces| (slots, pieces)));
    let both = |(slots, pieces)| [true, false].map(|it| Rules::new(slots, pieces, it, 20));
    let boards = shapes.flat_map(both).flatten().map(|rules| (rules, seeds));
    let levels = Level::ALL.map(|level| (level.rules(), 20 * seeds));
    for (board, (rules, seeds)) in (0..).zip(boards.chain(levels)) {
        let both = |seed| [(seed, clues(rules, seed)), (seed, twisted(rules, seed))];
        for (seed, shown) in (0..seeds).map(|it| 1001 * board + it).flat_map(both) {
            let (position, clues) = (&Position::of_shown(rules, &shown).unwrap(), &shown.rows[..]);
            let wrong = position.wrong_notes(&[], &notes(rules, clues, seed).claims(clues));
            let review = position.contradiction(rules.code_for_seed(!seed)).finish();
            let review = review.map(|it| it.steps).unwrap_or_default();
            let others = [hints(position, false), wrong.finish(), review].concat();
            for (steps, is_hint) in [(hints(position, true), true), (others, false)] {
                for step in &steps {
                    let lines = Wording::SYMBOLS.lines(step, rules, clues);
                    check(Told { position, clues, step, lines, is_hint });
                }
            }
        }
    }
}

#[test]
fn a_reason_has_one_to_six_short_lines_and_only_the_last_concludes() {
    each_reason(6, |Told { step, lines, is_hint, .. }| {
        let texts = Vec::from_iter(lines.iter().map(|it| plain(&it.text)));
        assert!((1..=6).contains(&lines.len()), "{texts:?}");
        let (last, before) = lines.split_last().unwrap();
        assert_eq!(last.picture.concluded, step.facts, "{texts:?}");
        assert!(before.iter().all(|it| it.picture.concluded.is_empty()), "{texts:?}");
        for text in &texts {
            assert!(text.ends_with('.') && !text.contains(['{', '(']), "{text}");
            assert!(![" .", " ,", "  "].iter().any(|gap| text.contains(gap)), "{text}");
            assert!(!is_hint || text.split(' ').count() <= 45, "{text}");
        }
    });
}

/// A piece is spoken in the singular, and "these" needs several things to point at.
#[test]
fn no_number_counts_a_piece_and_no_word_points_at_a_list_that_is_not_there() {
    let numbers = ["two", "three", "four", "five", "six", "more", "fewer", "many", "both"];
    each_reason(4, |Told { step, lines, .. }| {
        for text in lines.iter().map(|it| &it.text) {
            let words = Vec::from_iter(text.split(' '));
            for three in words.windows(3) {
                let is_place = ["slot", "try", "and"].contains(&&*three[0].to_lowercase());
                let is_number = three[1].parse::<u8>().is_ok() && !is_place;
                let first = three[2].chars().next().and_then(Inline::of);
                let counts = is_number || numbers.contains(&three[1]);
                assert!(!counts || !matches!(first, Some(Inline::Peg(_))), "{}", plain(text));
            }
            let listed = match &step.reason {
                Reason::FewCodes(listing) => listing.codes.len(),
                Reason::Lie { why: Quarrel::Codes(listing), .. } => listing.codes.len(),
                Reason::WrongNotes { notes, .. } => notes.len(),
                _ => 0,
            };
            assert!(
                listed > 1 || !text.contains("these") && !text.contains("those codes"),
                "{}",
                plain(text)
            );
        }
    });
}

#[test]
fn one_change_stands_only_over_rows_that_differ_in_one_slot() {
    let mut seen = [0; 2];
    each_reason(4, |Told { step, clues, .. }| {
        let is_one_change = title(step, clues) == t!("technique-one-change");
        if let (&[one, other], true) = (&step.rows[..], is_one_change) {
            let pairs = clues[one].pieces().zip(clues[other].pieces());
            assert_eq!(pairs.filter(|(one, other)| one != other).count(), 1, "{step:?}");
        }
        seen[usize::from(is_one_change)] += 1;
    });
    assert!(seen.iter().all(|&count| count > 0));
}

/// Read by the rules of the player's own marks, a picture holds for every code that fits.
#[test]
fn the_coach_marks_a_row_only_as_the_clues_prove() {
    let mut marks = 0;
    each_reason(2, |Told { position, clues, step, lines, .. }| {
        if matches!(step.reason, Reason::WrongNotes { .. }) {
            return;
        }
        let codes = position.codes(200).finish();
        for Line { text, picture } in &lines {
            let mut notes = Notes::default();
            for &(place, tag) in &picture.pieces {
                if let Tag::Mark(mark) = tag {
                    notes.set_row_mark(place.row, place.slot, Some(mark));
                    marks += 1;
                }
            }
            let facts = Vec::from_iter(notes.claims(clues).into_iter().flat_map(|it| it.facts));
            let agrees = |&code: &Code| facts.iter().all(|fact: &Fact| fact.holds_for(code));
            assert!(codes.iter().all(agrees), "{} {picture:?} {clues:?}", plain(text));
        }
    });
    assert!(marks > 1000);
}

fn told(board: &str, rows: &str, lies: Lies) -> String {
    let rules = board.parse::<Shape>().unwrap().rules(20).unwrap();
    let shown = ShownClues { rows: rows.split(' ').map(|it| it.parse().unwrap()).collect(), lies };
    let steps = hints(&Position::of_shown(rules, &shown).unwrap(), true);
    plain(
        &Vec::from_iter(
            steps.iter().map(|it| Wording::SYMBOLS.paragraph(it, rules, &shown.rows).to_string()),
        )
        .join("\n"),
    )
}

#[test]
fn a_reason_comes_before_what_follows_from_it_and_a_clue_in_doubt_is_only_quoted() {
    for (board, rows, lies, line) in [
        (
            "4x5-distinct",
            "5134=1,? 3421=0,4 2415=1,?",
            Lies::None,
            "No piece repeats. Then try 3 would be wrong in every slot.",
        ),
        (
            "4x4",
            "2?33=2,1 2112=0,1 242?=2,1 32?3=1,1",
            Lies::None,
            "It got ✓2, and its covered piece gives at most 1. So D is in slot 2.",
        ),
        (
            "3x5",
            "352=0,0 242=0,1 122=2,0 551=1,0 235=0,0",
            Lies::OneOfAll,
            "Then only A could score in try 3. But its clue says that 2 scored.",
        ),
    ] {
        let text = told(board, rows, lies);
        assert!(text.contains(line), "{text}");
    }
}

/// These are the hints that have to be read twice.
#[test]
fn few_hints_of_the_twisted_locks_suppose_through_two_consequences() {
    let steps = Lock::all().flat_map(|lock| match lock.contents() {
        Contents::Riddle(it) if !it.shown().is_plain() => hints(&it.position(), true),
        _ => Vec::new(),
    });
    let is_long =
        |step: Step| matches!(step.reason, Reason::Suppose { then, .. } if then.len() > 1);
    let long = Vec::from_iter(steps.map(is_long));
    assert!(20 * long.iter().filter(|&&it| it).count() <= long.len());
}

#[test]
fn every_language_fills_every_line() {
    for language in Language::all() {
        let rules = Level::Medium.rules();
        for shown in (0..40).flat_map(|seed| [clues(rules, seed), twisted(rules, seed)]) {
            for step in hints(&Position::of_shown(rules, &shown).unwrap(), true) {
                let text =
                    language.during(|| Wording::SYMBOLS.paragraph(&step, rules, &shown.rows));
                assert!(!text.contains(['{', '}']) && !text.contains("  "), "{}", &*text);
            }
        }
    }
}

/// With letters for the pieces.
fn plain(text: &str) -> String {
    let sign = |badge| if badge == Badge::Exact { "✓" } else { "⇄" };
    let letter = |letter| match Inline::of(letter) {
        Some(Inline::Peg(piece)) => char::from(b'A' + piece.index() as u8).to_string(),
        Some(Inline::Badge(badge, Some(count))) => format!("{}{count}", sign(badge)),
        Some(Inline::Badge(badge, None)) => sign(badge).into(),
        Some(Inline::Total(count)) => format!("Σ{count}"),
        _ => letter.to_string(),
    };
    text.chars().map(letter).collect()
}

fn print_hints(name: &str, rules: Rules, shown: &ShownClues, first: &[Step]) {
    let clues = &shown.rows;
    println!("\n{name} {} {:?}", Shape::of(rules), shown.twists());
    for (row, clue) in (1..).zip(clues) {
        let pegs = clue.pieces().map(|it| it.map_or('?', |it| Wording::SYMBOLS.peg(it)));
        let (pegs, answer) = (String::from_iter(pegs), inline::shown(clue.answer()));
        println!("  {row} {}", plain(&format!("{pegs} {answer}")));
    }
    for step in [first, &hints(&Position::of_shown(rules, shown).unwrap(), true)].concat() {
        let lines = Wording::SYMBOLS.lines(&step, rules, clues);
        let lines = Vec::from_iter(lines.iter().map(|it| plain(&it.text)));
        println!("[{}] {}", &*title(&step, clues), lines.join(" / "));
    }
}

#[test]
#[ignore = "prints the hints of some positions, from the seed in the SEED variable"]
fn sample() {
    let first: u64 = env::var("SEED").map_or(0, |it| it.parse().expect("SEED is a number"));
    for (seed, level) in (first..first + 30).zip(Level::ALL.into_iter().cycle()) {
        let (rules, twists) = (level.rules(), [Twist::ALL[seed as usize % 4]]);
        let puzzle = TwistedPuzzle::generate(Shape::of(rules), &twists, seed).unwrap();
        for shown in [&clues(rules, 2 * seed + 1), puzzle.finish().unwrap().shown()] {
            let claims = notes(rules, &shown.rows, seed).claims(&shown.rows);
            let wrong =
                Position::of_shown(rules, shown).unwrap().wrong_notes(&[], &claims).finish();
            print_hints(&level.to_string(), rules, shown, &wrong[..wrong.len().min(1)]);
        }
    }
}

#[test]
#[ignore = "prints the hints of the Journey's twisted locks"]
fn twisted_locks() {
    for lock in Lock::all() {
        if let Contents::Riddle(puzzle) = lock.contents()
            && !puzzle.shown().is_plain()
        {
            print_hints(&format!("Lock {}", lock.number()), puzzle.rules(), puzzle.shown(), &[]);
        }
    }
}
