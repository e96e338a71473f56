//! Twisted clues. The figures were found by a brute force outside the project.

use std::fs;

use crate::{assert_fails, command, new_file, print, result, text};

#[test]
fn each_twist_leaves_its_count_on_medium() {
    for (clues, count) in [
        ("1122=1,?", 500),
        ("1122=1,_", 500),
        ("1122=t2", 418),
        ("11?2=1,1", 721),
        ("11_2=1,1", 721),
        ("１１？２＝１，１", 721),
        ("--liar 1122=1,1 3344=0,1", 360),
        ("1122=1,1 3344=0,1 --liar", 360),
    ] {
        assert_eq!(result(&format!("count --level medium {clues}")), format!("{count}\n"));
    }
    assert_eq!(result("count --level medium --pieces RGBYOT RR?G=1,1"), "721\n");
    assert_eq!(result("count --level medium --pieces RGBYOT TTGG=t2"), "418\n");
}

#[test]
fn each_worked_example_has_its_one_code() {
    for (arguments, code) in [
        ("5x10 90342=2,? 70794=0,? 39458=2,? 34109=1,? 51545=2,? 12531=1,?", "39542"),
        (
            "5x10 90342 ;2 correct 70794 ;0 correct 39458 ;2 correct 34109 ;1 correct \
            51545 ;2 correct 12531 ;1 correct",
            "39542",
        ),
        ("4x5 2533=2,? 2415=t1 3211=t3", "1133"),
        ("4x5 5123=2,1 4524=0,1 ?132=2,2", "2133"),
        ("4x5 5133=0,3 3541=2,? 3522=t3 32?1=3,0", "3251"),
        ("4x5 --liar 5423=0,1 5123=2,1 3132=2,2", "2133"),
    ] {
        assert_eq!(result(&format!("count --board {arguments}")), "1\n");
        let hint = result(&format!("hint --board {arguments}"));
        assert!(hint.starts_with(&format!("{code} (can be the code")), "{hint}");
        assert_eq!(
            result(&format!("tree --strategy knuth --board {arguments}")),
            format!("{code}\n")
        );
    }
}

#[test]
fn a_conflict_is_written_in_the_same_notation() {
    for (clues, named) in [
        ("1122=t0 3456=1,_ 1_11=2,0", "conflict, so no code fits: 1122=t0 1?11=2,0\n"),
        ("--liar 1111=3,0 1234=t2 2222=3,? 3333=3,0", "false: 1111=3,0 2222=3,? 3333=3,0\n"),
        ("--liar 1111=1,0 1111=1,0", "false: 1111=1,0 1111=1,0\n"),
    ] {
        assert_eq!(result(&format!("count --level medium {clues}")), "0\n");
        let output = command(&format!("hint --level medium {clues}")).output().unwrap();
        assert_fails(&output, 1, &[named]);
    }
}

#[test]
fn a_riddle_may_say_that_one_clue_lies() {
    let riddle = "One of these clues is a lie.\n5423=0,1\n5123=2,1\n3132=2,2";
    let output = command("count --board 4x5").arg(riddle).output().unwrap();
    assert_eq!(text(&output.stdout), "1\n");
    assert!(text(&output.stderr).contains("read as with --liar"));
}

#[test]
fn what_makes_no_sense_is_refused_with_the_reason() {
    for (arguments, words) in [
        ("count --level medium 1??2=1,1", "only one piece of a row can be covered"),
        ("count --level medium 1122=t5", "cannot score that many"),
        ("count --level medium 1122=5,?", "cannot score that many"),
        ("count --level medium 1122=?,1", "the answer is two small numbers"),
        ("count --level medium 1122 2 correct", "t2 only the total"),
        ("count --level medium --liar", "--liar needs clues"),
        ("hint --level medium --guess 11?2", "'?' is not a piece"),
        ("score 1234 11?2", "'?' is not a piece"),
        ("puzzle --level easy --twist liar --grade 1 --seed 0", "cannot be used with"),
        ("puzzle --level easy --twist odd --seed 0", "rusted, total, covered, liar or mixed"),
        ("puzzle --board 6x6 --twist liar --seed 0", "twist"),
    ] {
        assert_fails(&command(arguments).output().unwrap(), 2, &[words]);
    }
}

#[test]
fn a_twisted_puzzle_is_printed_as_the_arguments_of_count() {
    for (twist, sign) in
        [("rusted", ",?"), ("total", "=t"), ("covered", "?"), ("liar", "--liar\n"), ("mixed", "=t")]
    {
        for board in ["--level easy", "--board 4x5"] {
            let clues = result(&format!("puzzle {board} --twist {twist} --seed 6"));
            assert!(clues.contains(sign), "{clues}");
            assert_eq!(result(&format!("count {board} {clues}")), "1\n");
        }
    }
    let path = new_file("twisted.pdf");
    let output = print("puzzles --board 3x5 --twist mixed --seed 1 --paper a4", &path);
    assert!(output.status.success() && fs::read(path).unwrap().starts_with(b"%PDF"), "{output:?}");
}

#[test]
fn a_heist_is_printed_as_the_arguments_of_count() {
    let lines = result("heist --date 2027-01-02");
    for line in lines.lines() {
        assert!(line.starts_with("--board ") && !line.contains('_'), "{line}");
        assert_eq!(result(&format!("count {line}")), "1\n");
    }
    assert_eq!((lines.lines().count(), lines.matches(" --liar ").count()), (5, 1));
    for date in ["today", "2027-02-30", "1969-12-31"] {
        let output = command(&format!("heist --date {date}")).output().unwrap();
        assert_fails(&output, 2, &["a date is a real day"]);
    }
}
