//! Follows hints through whole matches with every help on, and then reviews them. Times the frames,
//! and the wait for each beat at 60 frames a second.

#[allow(dead_code)]
#[path = "../app/driver/mod.rs"]
mod driver;

use std::time::{Duration, Instant};

use bevy::{input::keyboard::Key, prelude::*};
use code_breaker::testing::{FrameBudget, Screen};
use driver::{Driver, bounded};

const SEEDS: u64 = 5;
const FRAME: Duration = Duration::from_micros(16_667);

/// Presses a key, and returns how long the answer would take on screen.
fn wait_after(game: &mut Driver, key: Key, frames: &mut Vec<Duration>) -> Duration {
    game.queue_key(KeyCode::F20, key);
    let mut wait = Duration::ZERO;
    for _ in 0..100_000 {
        let start = Instant::now();
        game.frames(1);
        frames.push(start.elapsed());
        wait += start.elapsed().max(FRAME);
        if !game.app.world().resource::<FrameBudget>().is_busy() {
            return wait;
        }
    }
    panic!("the solver never came to rest");
}

fn main() {
    for board in ["--level medium", "--level hard", "--board 6x10 --tries 20"] {
        let (mut frames, mut hint, mut review) = (Vec::new(), Duration::ZERO, Duration::ZERO);
        for seed in 0..SEEDS {
            let mut game = Driver::new(&format!("{board} --seed {seed} --count"));
            game.app.world_mut().resource_mut::<FrameBudget>().steps_a_frame = None;
            game.settings_mut().auto_notes = true;
            while bounded(game.screen() == Screen::Playing) {
                while bounded(game.row().contains('_')) {
                    hint = hint.max(wait_after(&mut game, Key::Character("h".into()), &mut frames));
                }
                wait_after(&mut game, Key::Enter, &mut frames);
            }
            while bounded(game.focus() != Some("Review")) {
                game.key(Key::Tab);
            }
            review = review.max(wait_after(&mut game, Key::Enter, &mut frames));
            assert!(game.mentioned("You cracked it"));
        }
        frames.sort();
        let [p99, worst] = [99, 100].map(|percent| frames[(frames.len() - 1) * percent / 100]);
        println!(
            "{board}: frames {p99:.1?} at the 99th percentile, {worst:.1?} at worst; slowest hint {hint:.2?}, review {review:.2?}"
        );
    }
}
