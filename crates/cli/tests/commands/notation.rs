//! Input as people really give it.

use std::fs;

use crate::{assert_fails, command, new_file, result, result_of, search, text};

#[test]
fn a_clue_is_taken_in_every_usual_form() {
    let expected = result("count --level medium 1122=1,2 3344=0,0");
    for arguments in [
        &["1122 = 1, 2", "3344 = 0, 0"][..],
        &["1122 1 2", "3344\t0\t0"],
        &["1122", "1", "2", "3344", "=", "0,", "0"],
        &["1122=1A2B", "3344 0a0b"],
        &["1122: 1 A 2 B; 3344: 0/0"],
        &["1 1 2 2 (1, 2), 3,3,4,4=0,0"],
        &["1122=1,2\r", "\r", "", "3344=0,0\r"],
        &["\u{feff}1122=1,2\r\n\r\n3344=0,0\r\n"],
    ] {
        let count = result_of(command("count --level medium").args(arguments));
        assert_eq!(count, expected, "{arguments:?}");
    }
}

#[test]
fn keywords_are_taken_in_any_case() {
    for (typed, plain) in [
        ("count --level Medium", "count --level medium"),
        ("Count --board 4X6", "count --level medium"),
        ("count --board 4×6-DISTINCT", "count --level easy"),
        ("hint --level EASY --strategy Optimal", "hint --level easy"),
        ("tree --level easy --strategy Most_Parts", "tree --level easy --strategy most-parts"),
        ("puzzle --level Hard --grade 1 --seed 3", "puzzle --level hard --grade 1 --seed 3"),
    ] {
        assert_eq!(result(typed), result(plain), "{typed}");
    }
}

#[test]
fn a_carriage_return_may_follow_any_last_word() {
    for (start, last) in [
        ("score 1234", "1122"),
        ("count --level", "easy"),
        ("hint --level easy", "--strict"),
        ("puzzle --level easy --grade 1 --seed", "3"),
    ] {
        let with_return = result_of(command(start).arg(format!("{last}\r")));
        assert_eq!(with_return, result(&format!("{start} {last}")));
    }
}

fn translate(text: &str, pieces: &str) -> String {
    let piece = |digit| "123456".find(digit).and_then(|index| pieces.chars().nth(index));
    text.chars().map(|next| piece(next).unwrap_or(next)).collect()
}

#[test]
fn pieces_rename_the_input_and_the_output() {
    for pieces in ["RGBYOP", "012345", "abcdef", "654321", "ÄÖÜßÉ🔴"] {
        let code = |digits: &str| translate(digits, pieces);
        let with = |arguments: String| result(&format!("{arguments} --pieces {pieces}"));
        assert_eq!(with(format!("score {} {}", code("1234"), code("1122"))), "1 1\n");
        assert_eq!(with(format!("count --level medium {} 1a1b", code("1122"))), "208\n");
        assert!(with("hint --level easy".into()).starts_with(&code("1123 (a probe")));
        let rated = with(format!("hint --level easy --guess {}", code("6655")));
        assert!(rated.starts_with(&code("6655 ")));
        let tree = "tree --level easy --strategy knuth";
        assert_eq!(with(tree.into()), code(&result(tree)));
        let puzzle = with("puzzle --level medium --grade 1 --seed 0".into());
        assert_eq!(
            puzzle,
            format!("{}=0,0\n{}=0,1\n{}=2,0\n", code("2344"), code("1252"), code("6553"))
        );
    }
}

#[test]
fn pieces_are_read_in_either_case_and_written_as_they_were_named() {
    let conflict = command("hint --level medium --pieces RGBYOP rrgg=0,0 RrRr=1,0").output();
    assert_fails(&conflict.unwrap(), 1, &[": RRGG=0,0 RRRR=1,0\n"]);
    assert_eq!(result("tree --level medium --pieces rgbyop --strategy best RRGG=0,4"), "ggrr\n");
}

#[test]
fn a_strategy_file_keeps_to_digits() {
    let path = new_file("lettered.txt");
    let output = search("--level easy --pieces RGBYOP --opening rrgb --width 1", &path);
    assert!(
        fs::read_to_string(path).unwrap().contains(&format!("\n1123 {}", text(&output.stdout)))
    );
}

#[test]
fn a_bad_alphabet_is_refused_with_a_good_one() {
    for (pieces, words) in [
        ("RGBYOr", &["'r' stands for two", "RGBYOP"][..]),
        ("R,G,B", &["',' cannot stand", "RGBYOP"]),
        ("RGB YOP", &["' ' cannot stand"]),
        ("", &["2 to 10 pieces, not 0"]),
        ("ABCDEFGHIJK", &["2 to 10 pieces, not 11"]),
        ("RGB", &["names 3", "--pieces RGBYOP,", "--board 4x3"]),
        ("0123456", &["names 7", "--board 4x7"]),
    ] {
        let output = command("count --level medium --pieces").arg(pieces).output().unwrap();
        assert_fails(&output, 2, words);
    }
}

/// Runs what follows "as in" in the refusal.
fn follow_the_example(start: &str, mistake: &str) -> String {
    let output = command(&format!("{start} {mistake}")).output().unwrap();
    assert_fails(&output, 2, &[" as in "]);
    result(&format!("{start} {}", text(&output.stderr).rsplit(" as in ").next().unwrap()))
}

#[test]
fn a_refusal_shows_a_form_that_works_on_that_board() {
    for board in ["3x2 --pieces XO", "3x3-distinct", "4x6 --pieces RGBYOP", "6x3 --pieces 012"] {
        for mistake in ["RRGG", "7777777=1,0", "1122=1A", "112=9,9", "=", "?=1,0", "11 22=1,0x"] {
            let mistake = format!("{mistake} 1");
            assert_ne!(follow_the_example(&format!("count --board {board}"), &mistake), "0\n");
        }
        assert!(
            follow_the_example(&format!("hint --board {board}"), "--guess 99").contains("tries")
        );
    }
    assert_eq!(follow_the_example("score --pieces XO", "XOX 123"), "0 4\n");
}

#[test]
fn a_piece_that_is_not_on_the_board_points_to_the_option() {
    for clue in ["0012=1,0", "RRGG=1,0"] {
        let output = command("count --level medium").arg(clue).output().unwrap();
        assert_fails(&output, 2, &[clue, "the pieces are 123456", "--pieces"]);
    }
}

#[test]
fn a_riddle_or_a_link_is_read_as_it_was_copied() {
    let riddle = "- 2 9 1 – One digit is right, and it is in the right spot.\n- 245 ✓0 ⇄1\n\
        - 463: Two digits are right, but both are misplaced.\n- 578=0B0C\n- ５６９＝０，１";
    let link = "https://a.test/?board=3x10&clues=291=1,0%20245=0,1%20463=0,2+578=0,0+569=0,1";
    let tree = || command("tree --board 3x10 --strategy knuth");
    assert_eq!(result_of(tree().arg(riddle)), "394\n");
    assert_eq!(result_of(tree().args(riddle.split_whitespace())), "394\n");
    assert_eq!(result_of(tree().arg(link)), "394\n");

    let titled = tree().arg(format!("Crack it!\nNo repeats\n{riddle}")).output().unwrap();
    let notes = "note: line 1, \"Crack it!\" is no clue, and is left out\n\
        note: the board is 3x10, but the text speaks of --board 3x10-distinct\n";
    assert_eq!((&*text(&titled.stdout), &*text(&titled.stderr)), ("394\n", notes));
    let vague = tree().arg(format!("{riddle}\n123 - one is right")).output().unwrap();
    assert_fails(&vague, 2, &["line 6, clue \"123 - one is right\"", "could mean"]);
}

#[test]
fn a_conflict_that_repeats_would_end_says_so() {
    let clues = "--board 3x10-distinct 567=1,0 435=0,0 067=2,0 102=1,0 721=0,1";
    let advice = "the clues fit if the code may repeat a piece, with --board 3x10\n";
    assert_fails(&command(&format!("hint {clues}")).output().unwrap(), 1, &[advice, "conflict"]);
    let count = command(&format!("count {clues}")).output().unwrap();
    assert!(text(&count.stdout) == "0\n" && text(&count.stderr).ends_with(advice));
    assert_eq!(result(&format!("count {clues} 567=0,0")), "0\n");
}
