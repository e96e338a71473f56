//! What a long history costs: at the start, for each peg, in storage, and to export and import.

#[allow(dead_code)]
#[path = "../app/driver/mod.rs"]
mod driver;

use std::{
    fs,
    time::{Duration, Instant},
};

use code_breaker::testing::PlatformReply;
use driver::{Driver, Hand};
use redb::{Database, ReadableDatabase, ReadableTable, TableDefinition};

const MATCHES: usize = 10_000;
const RUNS: usize = 41;

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn main() {
    let folders = [0, MATCHES].map(|matches| {
        let mut game = Driver::new("--level medium");
        for _ in 0..matches {
            (0..4).for_each(|_| game.miss_quickly());
            game.win_quickly(1);
            game.lines.clear();
        }
        game.settle();
        game.folder.clone()
    });

    // In turns, so that a busy moment of the machine falls on both.
    let (mut starts, mut pegs) = ([const { Vec::new() }; 2], [const { Vec::new() }; 2]);
    for which in (0..2).cycle().take(2 * RUNS) {
        let begun = Instant::now();
        let mut game = Driver::in_folder(&folders[which], "");
        starts[which].push(begun.elapsed());
        for key in ["1", "<"].into_iter().cycle().take(20) {
            pegs[which].push(timed(|| game.typing(key)));
        }
    }
    for (name, times) in [("start", starts), ("peg", pegs)] {
        let [none, many] = times.map(median);
        println!(
            "{name}: {none:.2?} with none, {many:.2?} with {MATCHES}: {:.2} times",
            many.div_duration_f64(none)
        );
    }

    let store = Database::open(folders[1].join("bevy_pkv.redb")).unwrap();
    let table = store
        .begin_read()
        .unwrap()
        .open_table(TableDefinition::<&str, &[u8]>::new("redb"))
        .unwrap();
    let bytes: usize = table.iter().unwrap().map(|record| record.unwrap().1.value().len()).sum();
    println!("stored: {bytes} bytes");
    drop((table, store));

    let mut game = Driver::in_folder(&folders[1], "");
    game.go(Hand::Keyboard, "Menu,Settings,Export and import");
    let exporting = timed(|| game.go(Hand::Keyboard, "Export"));
    let file = fs::read(game.lines.iter().find_map(|line| line.strip_prefix("Saved as ")).unwrap())
        .unwrap();
    println!("export: {exporting:.2?}, {} bytes", file.len());
    let mut fresh = Driver::new("");
    let importing = timed(|| {
        fresh.tell(PlatformReply::Opened(Ok(file)));
        fresh.go(Hand::Keyboard, "Import with its settings");
    });
    let preview = format!("adds {},000 finished matches", MATCHES / 1000);
    assert!(fresh.mentioned(&preview) && fresh.said("The save was imported."), "{:?}", fresh.lines);
    println!("import: {importing:.2?}");
}
