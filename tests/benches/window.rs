//! Measures the time to `Ready.`, and the CPU and memory at rest, in a real window. Linux only.

#[path = "../support/display.rs"]
mod display;

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use display::{Display, empty_folder};

const STARTS: usize = 7;
const REST: Duration = Duration::from_secs(20);
const TICKS_PER_SECOND: f64 = 100.0;

/// User and system time, over all threads.
fn cpu_seconds(process: u32) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>()
        / TICKS_PER_SECOND
}

fn main() {
    let (display, folder) = (Display::new(), empty_folder());
    let mut starts = [(); STARTS].map(|()| {
        let before = Instant::now();
        let _game = display.play(&folder, "");
        before.elapsed()
    });
    starts.sort();
    println!("to Ready.: median {:.2?}, worst {:.2?}", starts[STARTS / 2], starts[STARTS - 1]);

    let (game, _) = display.play(&folder, "--level hard --seed 7");
    display.xdotool("key 1 1 2 2 3 Return 4");
    game.until("Slot 1, star.");
    thread::sleep(Duration::from_secs(3));
    let before = cpu_seconds(game.0.id());
    thread::sleep(REST);
    let share = (cpu_seconds(game.0.id()) - before) / REST.as_secs_f64();
    println!("at rest: {:.2}% of a core", 100.0 * share);
    let status = fs::read_to_string(format!("/proc/{}/status", game.0.id())).unwrap();
    for line in
        status.lines().filter(|line| line.starts_with("VmRSS") || line.starts_with("RssAnon"))
    {
        println!("{line}");
    }
}
