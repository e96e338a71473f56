//! The program as a script sees it.

mod long_work;
mod notation;
mod twists;

use std::{
    fs,
    path::Path,
    process::{Command, Output, Stdio},
};

use code_breaker_core::{Grade, Level, Rules};
use code_breaker_print::{Paper, PuzzleBatch, SheetPuzzle, blank_boards, puzzle_sheet};
use tempfile::{NamedTempFile, TempPath};

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_code-breaker-cli"));
    command.args(arguments.split_whitespace());
    command
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap()
}

/// On a busy machine any command may be slow enough to show its progress.
fn is_clean(output: &Output) -> bool {
    output.status.success() && text(&output.stderr).lines().all(|line| line.ends_with(" left"))
}

fn result_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(is_clean(&output), "{command:?}: {output:?}");
    text(&output.stdout)
}

fn result(arguments: &str) -> String {
    result_of(&mut command(arguments))
}

fn assert_fails(output: &Output, status: i32, words: &[&str]) {
    assert_eq!(output.status.code(), Some(status), "{output:?}");
    assert!(output.stdout.is_empty(), "{output:?}");
    assert!(words.iter().all(|word| text(&output.stderr).contains(word)), "{words:?} {output:?}");
}

#[test]
fn score_prints_two_numbers() {
    assert_eq!(result("score 1234 1122"), "1 1\n");
    assert_eq!(result("score 123 312"), "0 3\n");
    assert_eq!(result("score 909090 900909"), "2 4\n");
}

#[test]
fn count_prints_how_many_codes_fit() {
    for (arguments, count) in [
        ("--level easy", 360),
        ("--level medium", 1296),
        ("--level=hard", 32768),
        ("1122=1,1 --level medium", 208),
        ("--level medium 1122=0,0 1111=1,0", 0),
        ("--board 6x10", 1_000_000),
        ("--board 3x4-distinct", 24),
    ] {
        assert_eq!(result(&format!("count {arguments}")), format!("{count}\n"));
    }
}

#[test]
fn hint_starts_with_the_guess_and_marks_its_figure() {
    assert_eq!(
        result("hint --level easy"),
        "1123 (a probe; expected tries to finish: 3.986, exact)\n"
    );
    assert!(result("hint --level easy --strict").starts_with("1234 (can be the code"));
    assert!(result("hint --level medium --guess 1111").starts_with("1111 "));
    assert!(result("hint --level hard 11111=0,0").ends_with("estimated)\n"));
    let late = "hint --level hard --strategy optimal 11223=0,0 44556=2,2";
    assert!(result(late).ends_with("exact)\n"));
}

#[test]
fn tree_prints_a_game_for_every_secret() {
    let tree = result("tree --level medium --strategy knuth");
    assert_eq!((tree.lines().count(), tree.split_whitespace().count()), (1296, 5801));
    assert!(tree.lines().all(|line| line.starts_with("1122")));
    assert!(tree.lines().map(|line| line.rsplit(' ').next()).is_sorted_by(|a, b| a < b));
    assert_eq!(result("tree --level medium --strategy best 1122=0,4"), "2211\n");
}

#[test]
fn bad_input_is_named_with_its_cause() {
    for (arguments, words) in [
        ("count --level medium 1234=0,1 112=1,0", &["112=1,0", "3 pieces", "4 positions"][..]),
        ("count --level medium 11=1,0", &["11=1,0", "3 to 6 pieces"]),
        ("hint --level medium 1172=1,0", &["1172=1,0", "no piece 7"]),
        ("hint --level medium 11é2=1,0", &["11é2=1,0", "not a piece"]),
        ("count --level medium 1122=3,1", &["1122=3,1", "impossible answer"]),
        ("count --level medium 1122=4,1", &["1122=4,1", "impossible answer"]),
        ("count --level medium 1122=999,0", &["1122=999,0", "two small numbers"]),
        ("count --level medium 1122=-1,0", &["1122=-1,0", "two small numbers"]),
        ("count --level medium 1122", &["1122", "GUESS=EXACT,MISPLACED"]),
        ("count --level extreme", &["extreme", "easy, medium or hard"]),
        ("count --level easy --level hard", &["only one"]),
        ("count --level", &["--level"]),
        ("count 1122=1,0", &["required", "--level"]),
        ("count --level easy --board 4x6", &["--level", "--board"]),
        ("count --board 7x6", &["7x6", "3 to 6 positions"]),
        ("count --level easy --strategy knuth", &["--strategy"]),
        ("hint --level easy --guess 12345", &["5 pieces"]),
        ("hint --level easy --strategy knuth", &["best or optimal"]),
        ("tree --level easy", &["required", "--strategy"]),
        ("tree --level easy --strategy lucky", &["lucky", "most-parts"]),
        ("score 1234 123", &["differ in length"]),
        ("score 1234", &["<CODE> <GUESS>"]),
        ("search --level easy", &["required", "--out"]),
        ("search --level easy --width 0", &["--width", "1 to 65535"]),
        ("search --level easy --opening 1178 --out unused", &["opening", "no piece 7"]),
        ("puzzle --level easy --grade 5 --seed 1", &["grade", "1, 2, 3 or 4"]),
        ("puzzle --level easy --grade 1 --seed -1", &["seed", "whole number"]),
        ("puzzle --level easy --grade 1", &["required", "--seed"]),
        ("puzzle --board 3x4 --grade 1 --seed 1", &["--board"]),
        ("path 3", &["3", "--help"]),
        ("solve", &["solve", "--help"]),
        ("", &["--help"]),
    ] {
        assert_fails(&command(arguments).output().unwrap(), 2, words);
    }
}

#[test]
fn hint_names_only_the_clues_that_conflict() {
    let output = command("hint --level medium 1122=0,0 3456=1,1 1111=1,0").output().unwrap();
    assert_fails(&output, 1, &["conflict", ": 1122=0,0 1111=1,0\n"]);
    let output = command("hint --level easy 1234=1,2 1111=2,0").output().unwrap();
    assert_fails(&output, 1, &["no code fits the clue 1111=2,0\n"]);
}

#[test]
fn optimal_refuses_hard() {
    let output = command("tree --level hard --strategy optimal").output().unwrap();
    assert_fails(&output, 1, &["too large", "32768"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut tree = command("tree --level hard --strategy best");
    let mut child = tree.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(is_clean(&output), "{output:?}");
}

#[test]
fn puzzle_prints_only_clues_that_leave_one_code() {
    assert_eq!(
        result("puzzle --level medium --grade 1 --seed 0"),
        "2344=0,0\n1252=0,1\n6553=2,0\n"
    );
    for level in ["easy", "medium", "hard"] {
        for grade in 1..=4 {
            let clues = result(&format!("puzzle --seed 9 --grade {grade} --level {level}"));
            assert_eq!(result(&format!("count --level {level} {clues}")), "1\n");
        }
    }
}

#[test]
fn path_prints_the_stored_file() {
    assert!(result("path").lines().eq(include_str!("../../../core/data/path.txt").lines()));
}

#[test]
fn help_lists_every_command() {
    let help = result("--help");
    for name in ["score", "count", "hint", "tree", "search", "puzzle", "print"] {
        assert!(help.contains(&format!("code-breaker-cli {name} ")), "{name}");
    }
}

#[test]
fn help_is_given_beside_a_mistake() {
    assert!(result("count --level extreme --help").contains("easy, medium or hard"));
}

#[test]
fn help_offers_each_command_just_the_options_that_it_takes() {
    let commands = "score,count,hint,tree,search,puzzle,path,print puzzles,print boards";
    for name in commands.split(',') {
        let help = result(&format!("{name} --help"));
        for option in ["--level", "--board", "--pieces", "--strict", "--seed"] {
            let refusal = text(&command(&format!("{name} {option}")).output().unwrap().stderr);
            let is_taken = !refusal.contains("unexpected argument");
            assert_eq!(help.contains(option), is_taken, "{name} {option}");
        }
    }
}

/// A path that is free. The file is removed when the path is dropped.
fn new_file(name: &str) -> TempPath {
    let path = NamedTempFile::with_suffix(name).unwrap().into_temp_path();
    fs::remove_file(&path).unwrap();
    path
}

fn search(options: &str, path: &Path) -> Output {
    command(&format!("search {options} --out")).arg(path).output().unwrap()
}

#[test]
fn search_finds_the_optimum_of_medium_with_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| {
        let path = new_file(&format!("medium-{threads}.txt"));
        let output = search(&format!("--level medium --threads {threads}"), &path);
        assert_eq!(text(&output.stdout), "5625\n");
        assert!(text(&output.stderr).contains("best total 5625"));
        fs::read_to_string(path).unwrap()
    });
    assert_eq!(one, three);
    assert_eq!(one.lines().find(|line| !line.starts_with('#')), Some("1123 5625"));
}

#[test]
fn search_keeps_to_the_most_guesses_and_to_strict_play() {
    let path = new_file("five.txt");
    assert_eq!(text(&search("--level medium --most-guesses 5", &path).stdout), "5626\n");
    assert_fails(&search("--level medium", &path), 1, &["not a strategy for --board 4x6"]);

    let path = new_file("strict.txt");
    let optimum =
        result("tree --level medium --strict --strategy optimal").split_whitespace().count();
    assert_eq!(
        text(&search("--level medium --strict --width 256", &path).stdout),
        format!("{optimum}\n")
    );

    let path = new_file("never.txt");
    assert_fails(&search("--level easy --strict --opening 1123", &path), 2, &["must not repeat"]);
    assert_fails(&search("--level easy --most-guesses 21", &path), 2, &["--most-guesses"]);
    assert_fails(&search("--level easy --most-guesses 3", &path), 1, &["no strategy of at most 3"]);
    assert!(!path.exists());
}

#[test]
fn search_only_ever_improves_its_file() {
    let path = new_file("improved.txt");
    let [narrow, wide, narrow_again] = [1, 16, 1].map(|width| {
        let output = search(&format!("--level medium --opening 1123 --width {width}"), &path);
        text(&output.stdout).trim().parse::<u32>().unwrap()
    });
    assert!(wide < narrow && narrow_again == wide, "{narrow} {wide} {narrow_again}");

    let with_the_files_opening = search("--level medium --width 1", &path);
    assert_eq!(text(&with_the_files_opening.stdout), format!("{wide}\n"));

    let before = fs::read(&path).unwrap();
    assert_fails(&search("--level easy --opening 1123", &path), 1, &["not a strategy"]);
    assert_eq!(fs::read(&path).unwrap(), before);
    assert_fails(&search("--level easy", &path.join("below-a-file")), 1, &["cannot"]);
}

fn print(options: &str, path: &Path) -> Output {
    command(&format!("print {options} --out")).arg(path).output().unwrap()
}

#[test]
fn print_boards_writes_the_sheet_of_that_board_and_paper() {
    let path = new_file("boards.pdf");
    for (options, paper, heading, rules) in [
        ("--level hard --paper letter", Paper::Letter, "Hard", Rules::new(5, 8, true, 10)),
        ("--board 3x9 --paper A4", Paper::A4, "3 positions, 9 pieces", Rules::new(3, 9, true, 10)),
    ] {
        let output = print(&format!("boards {options}"), &path);
        assert!(output.status.success(), "{output:?}");
        assert_eq!(text(&output.stdout), format!("wrote {}\n", path.display()));
        assert!(fs::read(&path).unwrap() == blank_boards(paper, heading, rules.unwrap()));
    }
}

#[test]
fn print_says_what_is_wrong_and_writes_nothing() {
    let path = new_file("refused.pdf");
    for (options, words) in [
        ("", "print puzzles"),
        ("posters --level easy --paper a4", "posters"),
        ("boards --paper a4", "provided:\n  <--level"),
        ("boards --level easy", "provided:\n  --paper"),
        ("boards --level easy --paper a3", "a4 or letter"),
        ("boards --board 7x6 --paper a4", "3 to 6 positions"),
        ("boards --level easy --paper a4 sheet.pdf", "--out <FILE>"),
    ] {
        assert_fails(&print(options, &path), 2, &[words]);
        assert!(!path.exists());
    }
    let without_file = command("print boards --level easy --paper a4").output().unwrap();
    assert_fails(&without_file, 2, &["required", "--out"]);
    let in_no_folder = print("boards --level easy --paper a4", &path.join("sheet.pdf"));
    assert_fails(&in_no_folder, 1, &["cannot write", "sheet.pdf"]);
}

#[test]
fn print_puzzles_writes_those_of_consecutive_seeds() {
    let out = new_file("puzzles.pdf");
    let arguments = "print puzzles --level medium --grade 2 --seed 40 --count 2 --paper letter --site https://example.org/a/?x#y --out";
    assert!(command(arguments).arg(&out).output().unwrap().status.success());
    let batch = PuzzleBatch::new(Level::Medium.rules(), Grade::ALL[1], 40, 2).unwrap();
    let puzzles = worked(batch.on_site(Some("https://example.org/a/".into())));
    assert_eq!(
        [&puzzles[0].title, &puzzles[1].title],
        ["Puzzle 1 (seed 40)", "Puzzle 2 (seed 41)"]
    );
    assert!(fs::read(&out).unwrap() == puzzle_sheet(Paper::Letter, "Medium, Tricky", &puzzles));
    let bad_site = print("puzzles --level easy --grade 1 --seed 0 --paper a4 --site example", &out);
    assert_fails(&bad_site, 2, &["https://"]);
}

fn worked(mut batch: PuzzleBatch) -> Vec<SheetPuzzle> {
    while let Some(job) = batch.next_job() {
        batch.offer(&job.finish().unwrap());
    }
    while let Some(job) = batch.next_solution() {
        batch.explain(job.finish());
    }
    batch.puzzles().to_vec()
}

#[test]
fn print_puzzles_skips_a_repeated_solution_until_the_codes_run_out() {
    let path = new_file("distinct.pdf");
    let output = print("puzzles --level easy --grade 2 --seed 424408 --paper a4", &path);
    assert!(is_clean(&output), "{output:?}");
    let batch = PuzzleBatch::new(Level::Easy.rules(), Grade::ALL[1], 424_408, 6).unwrap();
    assert!(fs::read(&path).unwrap() == puzzle_sheet(Paper::A4, "Easy, Tricky", &worked(batch)));

    let output = print("puzzles --level easy --grade 1 --seed 0 --count 361 --paper a4", &path);
    assert!(output.status.success(), "{output:?}");
    assert!(text(&output.stderr).contains("solutions repeat from puzzle 361"), "{output:?}");
}
