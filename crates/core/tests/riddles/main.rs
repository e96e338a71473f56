//! Riddles as people type and paste them.

mod generated;
mod twisted;

use code_breaker_core::{
    Position,
    notation::{Alphabet, BadClue, Fault, Riddle, read_clues, with_repeats},
};

fn read(text: &str) -> Result<Riddle, BadClue> {
    read_clues(text, &Alphabet::digits(), None)
}

fn written(riddle: &Riddle) -> String {
    let clues = riddle.clues.iter().map(|it| Alphabet::digits().write_clue(it.clue));
    Vec::from_iter(clues.chain(riddle.stated.has_lie.then(|| "liar".into()))).join(" ")
}

/// The clues, or the line that is refused.
fn outcome(text: &str, positions: Option<usize>) -> String {
    match read_clues(text, &Alphabet::digits(), positions) {
        Ok(riddle) => written(&riddle),
        Err(bad) => format!("refused at line {}", bad.line.number),
    }
}

/// Each case is a line of `==== OUTCOME`, and the text under it.
#[test]
fn every_sample_is_read_as_labelled_whether_or_not_the_board_is_known() {
    let mut wrong = Vec::new();
    for case in include_str!("samples.txt").split("==== ").skip(1) {
        let (expected, text) = case.split_once('\n').unwrap();
        let expected = expected.trim_end();
        let known = expected.find('=');
        let texts = [
            text.into(),
            text.replace(' ', "\u{a0}"),
            text.lines().collect::<Vec<_>>().join("\r\n"),
        ];
        for (text, positions) in texts.iter().flat_map(|it| [(it, None), (it, known)]) {
            if outcome(text, positions) != expected {
                wrong.push(format!(
                    "{text}\n{positions:?}: {:?}\n",
                    read_clues(text, &Alphabet::digits(), positions).map(|it| written(&it))
                ));
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Each line is an answer to a row of three or four, and what it means.
#[test]
fn an_answer_in_words_is_read_or_refused_and_never_guessed_at() {
    let mut wrong = Vec::new();
    for line in include_str!("answers.txt").lines() {
        let (clue, words) = line.split_once(' ').unwrap();
        let (row, answer) = clue.split_once('=').unwrap();
        let expected = if answer == "?" { "refused at line 1" } else { clue };
        let found = outcome(&format!("{row} - {}", words.trim()), None);
        wrong.extend((found != expected).then(|| format!("{line}: {found}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn what_is_no_clue_is_reported_with_its_line() {
    let riddle = read("Crack it!\n\n291=1,0\nThe digits add up to 16.\n245=0,1 Easy, no?").unwrap();
    let left_out = Vec::from_iter(riddle.left_out.iter().map(|it| (it.number, &*it.text)));
    assert_eq!(left_out, [(1, "Crack it!"), (4, "The digits add up to 16"), (5, "Easy, no?")]);
}

#[test]
fn a_refusal_quotes_the_line_and_gives_the_cause() {
    for (text, quoted, fault) in [
        ("291=1,0\r245 - one is lovely", "245 - one is lovely", Fault::Unreadable),
        ("291=1,0\r\n245 - one is right", "245 - one is right", Fault::Ambiguous),
    ] {
        let BadClue { index, line, fault: found } = read(text).unwrap_err();
        assert_eq!((index, line.number, &*line.text, found), (1, 2, quoted, fault));
    }
}

#[test]
fn the_board_follows_from_the_rows_and_from_what_the_text_says() {
    for (text, board) in [
        ("291=1,0", "3x10"),
        ("123=1,0", "3x10"),
        ("1122=1,0 3456=1,1", "4x6"),
        ("1122=0,0 3456=0,0", "4x10"),
        ("1127=1,0", "4x10"),
        ("11228=1,0", "5x8"),
        ("112233=1,0", "6x10"),
        ("Digits 1-7, no repeats.\n1234=1,0", "4x7-distinct"),
        ("Numbers from 0 to 9\n1234=1,0\nAll digits are different.", "4x10-distinct"),
        ("8 colours, duplicates allowed\n1234=1,0", "4x8"),
        ("Digits 1-6\n1239=1,0", "4x10"),
        ("123 - one is right but misplaced. No digit is repeated.", "3x10-distinct"),
        ("123=1,0\nDon’t repeat a digit", "3x10-distinct"),
        ("123=1,0\nDo digits never repeat?", "3x10"),
    ] {
        let riddle = read(text).unwrap();
        let clues = riddle.shown();
        assert_eq!(riddle.stated.shape(&clues).unwrap().to_string(), board, "{text}");
    }
}

#[test]
fn a_conflict_may_vanish_with_repeats() {
    let riddle = read("No repeats: 567=1,0 435=0,0 067=2,0 102=1,0 721=0,1").unwrap();
    let clues = riddle.shown();
    let rules = riddle.stated.shape(&clues).unwrap().rules(10).unwrap();
    let position = Position::of_shown(rules, &clues).unwrap();
    let freer = with_repeats(&position).unwrap();
    assert_eq!((position.count().finish(), freer.count().finish()), (0, 1));
    assert_eq!(with_repeats(&freer), None);
}
