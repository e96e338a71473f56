//! Kills the real game at random moments of play, and checks that each restart has every try that
//! was narrated. Linux only.

#[path = "../support/display.rs"]
mod display;

use std::{process::Command, thread, time::Duration};

use display::{Display, Process, empty_folder};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const KILLS: usize = 200;
/// Fewer than this board allows, and a million codes are never hit by chance, so no match ends.
const TRIES: usize = 12;
const BOARD: &str = "--board 6x10 --tries 20 --seed 1";

fn tries(lines: Vec<String>) -> Vec<String> {
    lines.into_iter().filter(|line| line.starts_with("Try ")).collect()
}

fn main() {
    let (display, mut rng) = (Display::new(), ChaCha8Rng::seed_from_u64(1));
    let (mut folder, mut narrated, mut total) = (empty_folder(), Vec::<String>::new(), 0);
    for kill in 0..=KILLS {
        let (mut game, resumed) = display.play(&folder, if kill == 0 { BOARD } else { "" });
        let mut saved = tries(resumed);
        assert!(saved.starts_with(&narrated), "kill {kill} lost a try: {narrated:?} {saved:?}");
        if saved.len() >= TRIES {
            drop(game);
            folder = empty_folder();
            (game, saved) = (display.play(&folder, BOARD).0, Vec::new());
        }
        let rows: String =
            (0..4).map(|_| format!("{:06}\r", rng.random_range(0..1_000_000))).collect();
        let mut typing = Command::new("xdotool");
        let typist = Process::start(
            typing.args(["type", "--delay", "40", &rows]).env("DISPLAY", &display.name),
        );
        thread::sleep(Duration::from_millis(rng.random_range(0..900)));
        let heard = tries(game.kill());
        typist.wait();
        total += heard.len();
        narrated = [saved, heard].concat();
    }
    println!("{KILLS} kills lost none of {total} narrated tries");
}
