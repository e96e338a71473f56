//! Work that takes minutes or days shows its progress, or is refused before it starts.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use crate::{assert_fails, command, new_file, print, search};

/// Stops the command at the first line that gives a time.
fn first_estimate(command: &mut Command) -> String {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stderr.take().unwrap()).split(b'\n').take(30);
    let mut lines = lines.map(|line| String::from_utf8(line.unwrap()).unwrap());
    let estimate = lines.find(|line| line.contains("about"));
    child.kill().unwrap();
    assert!(child.wait_with_output().unwrap().stdout.is_empty());
    let estimate = estimate.expect("no line gave the time left");
    assert!(estimate.contains("%, about ") && estimate.ends_with(" left"), "{estimate:?}");
    assert!(!estimate.contains(char::is_control), "{estimate:?}");
    estimate
}

#[test]
fn the_largest_board_shows_the_time_left() {
    let tree = first_estimate(&mut command("tree --board 6x10 --strategy knuth"));
    assert!(tree.starts_with("playing every game: "), "{tree}");
    let path = new_file("largest.txt");
    let search = first_estimate(command("search --board 6x10 --threads 1 --out").arg(&path));
    assert!(search.starts_with("step 1 of 5, choosing the opening: "), "{search}");
}

#[test]
fn what_could_never_finish_is_refused_before_the_work() {
    let notes = new_file("notes.txt");
    fs::write(&notes, "not a strategy").unwrap();
    assert_fails(&search("--board 6x10", &notes), 1, &["not a strategy"]);
    assert_fails(&search("--board 6x10", &notes.join("below")), 1, &["cannot"]);
    let many = "puzzles --level hard --grade 4 --seed 0 --count 65535 --paper a4";
    assert_fails(&print(many, &notes.join("below")), 1, &["cannot write"]);
    assert_eq!(fs::read_to_string(notes).unwrap(), "not a strategy");
}
