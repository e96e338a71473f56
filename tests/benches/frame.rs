//! Times the game's own systems through the busiest animation: a win on Hard at try 10, with a
//! full board, the count-up, the door and its gold.

#[allow(dead_code)]
#[path = "../app/driver/mod.rs"]
mod driver;

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;
use code_breaker::testing::{FrameSet, Screen};
use driver::Driver;

const WINS: usize = 10;
/// From the check until the last flake of gold has gone.
const FRAMES: usize = 250;

#[derive(Resource)]
struct Stopwatch {
    started: Instant,
    total: Duration,
}

fn start(mut watch: ResMut<Stopwatch>) {
    watch.started = Instant::now();
}

fn stop(mut watch: ResMut<Stopwatch>) {
    let lap = watch.started.elapsed();
    watch.total += lap;
}

fn main() {
    let (mut own, mut whole) = (Vec::new(), Vec::new());
    for _ in 0..WINS {
        let mut game = Driver::new("--level hard --seed 7");
        // All painting happens in the egui pass; turning its shapes into triangles is egui's.
        let pass = EguiPostUpdateSet::EndPass;
        game.app
            .insert_resource(Stopwatch { started: Instant::now(), total: Duration::ZERO })
            .add_systems(
                PreUpdate,
                (
                    start.after(bevy::input::InputSystems).before(FrameSet::Listen),
                    stop.after(FrameSet::Play),
                ),
            )
            .add_systems(Update, (start.before(FrameSet::Save), stop.after(FrameSet::Output)))
            .add_systems(
                PostUpdate,
                (
                    start.before(pass.clone()),
                    stop.after(pass).before(EguiPostUpdateSet::ProcessOutput),
                ),
            );
        game.typing("11223 34455 66778 12345 81234 78123 67812 56781 45678 46274");
        // A player's earlier tries have been judged by the time of the last.
        game.frames(120);
        game.queue_key(KeyCode::Enter, bevy::input::keyboard::Key::Enter);
        for _ in 0..FRAMES {
            game.app.world_mut().resource_mut::<Stopwatch>().total = Duration::ZERO;
            let before = Instant::now();
            game.app.update();
            whole.push(before.elapsed());
            own.push(game.app.world().resource::<Stopwatch>().total);
        }
        assert_eq!(game.screen(), Screen::Won);
    }
    let mut typical: Vec<_> = (0..FRAMES)
        .map(|frame| {
            let mut times: Vec<_> = own.iter().skip(frame).step_by(FRAMES).collect();
            times.sort();
            (*times[WINS / 2], frame)
        })
        .collect();
    typical.sort_by(|a, b| b.cmp(a));
    println!("slowest frames of a win, as median time and number: {:.2?}", &typical[..8]);
    for (name, mut times) in [("the game's systems", own), ("with Bevy's and egui's", whole)] {
        times.sort();
        let [median, p99, worst] =
            [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        println!("{name}: median {median:.2?}, 99th percentile {p99:.2?}, worst {worst:.2?}");
    }
}
