//! Follows hints through whole matches with every help on, and then reviews them. Times the frames,
//! and the wait for each beat at 60 frames a second, for a quick reader and for one who never pauses.

#[allow(dead_code)]
#[path = "../app/driver/mod.rs"]
mod driver;

use std::time::{Duration, Instant};

use bevy::{input::keyboard::Key, prelude::*};
use code_breaker::testing::{FrameBudget, Screen};
use driver::{Driver, bounded};

const SEEDS: u64 = 5;
const FRAME: Duration = Duration::from_micros(16_667);

/// In frames, from an answer on screen until the next press.
const PAUSES: [usize; 2] = [60, 0];

fn frame(game: &mut Driver, frames: &mut Vec<Duration>) -> Duration {
    let start = Instant::now();
    game.frames(1);
    frames.push(start.elapsed());
    start.elapsed().max(FRAME)
}

/// Presses a key, and returns how long its answer would take on screen.
fn wait_after(
    game: &mut Driver,
    key: Key,
    is_answered: impl Fn(&Driver) -> bool,
    frames: &mut Vec<Duration>,
) -> Duration {
    game.lines.clear();
    game.queue_key(KeyCode::F20, key);
    let mut wait = Duration::ZERO;
    for _ in 0..100_000 {
        wait += frame(game, frames);
        if is_answered(game) {
            return wait;
        }
    }
    panic!("no answer came");
}

fn is_idle(game: &Driver) -> bool {
    !game.app.world().resource::<FrameBudget>().is_busy()
}

fn main() {
    for board in ["--level medium", "--level hard", "--board 6x10 --tries 20"] {
        PAUSES.into_iter().for_each(|pause| measure(board, pause));
    }
}

fn measure(board: &str, pause: usize) {
    let (mut frames, mut hint, mut review) = (Vec::new(), Duration::ZERO, Duration::ZERO);
    let has_spoken = |game: &Driver| !game.lines.is_empty();
    for seed in 0..SEEDS {
        let mut game = Driver::new(&format!("{board} --seed {seed} --count"));
        game.app.world_mut().resource_mut::<FrameBudget>().steps_a_frame = None;
        game.settings_mut().auto_notes = true;
        while game.screen() == Screen::Playing {
            while game.row().contains('_') {
                (0..pause).for_each(|_| _ = frame(&mut game, &mut frames));
                let key = Key::Character("h".into());
                hint = hint.max(wait_after(&mut game, key, has_spoken, &mut frames));
            }
            wait_after(&mut game, Key::Enter, is_idle, &mut frames);
        }
        while bounded(game.focus() != Some("Review")) {
            game.key(Key::Tab);
        }
        review = review.max(wait_after(&mut game, Key::Enter, is_idle, &mut frames));
        assert!(game.mentioned("You cracked it"));
    }
    frames.sort();
    let [p99, worst] = [99, 100].map(|percent| frames[(frames.len() - 1) * percent / 100]);
    println!(
        "{board}, pausing {pause} frames: frames {p99:.1?} at the 99th percentile, {worst:.1?} at worst; slowest hint {hint:.2?}, review {review:.2?}"
    );
}
