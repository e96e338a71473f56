//! What a long history costs: at the start, for each peg and each win, in storage, and to export and
//! import.

#[allow(dead_code)]
#[path = "../app/driver/mod.rs"]
mod driver;

use std::{
    collections::BTreeMap,
    fs,
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy_pkv::PkvStore;
use code_breaker::testing::{Level, PlatformReply};
use code_breaker_history::{Entry, Finished, Journal, Order, Played, Review, Writer};
use code_breaker_links::Attempt;
use driver::{Driver, Hand, empty_folder};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const SIZES: [u64; 3] = [0, 10_000, 100_000];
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

/// The pages that play leaves: each win, and later its review, is written alone and then merged.
fn pages(matches: u64, level: Level, tries: usize) -> BTreeMap<String, String> {
    let (mut store, mut journal) = (BTreeMap::new(), Journal::default());
    let (mut random, rules) = (ChaCha8Rng::seed_from_u64(1), level.rules());
    for number in 0..matches {
        let mut guesses = Vec::new();
        while guesses.len() < tries {
            let guess = rules.code_for_seed(random.random());
            guesses.extend((!guesses.contains(&guess)).then_some(guess));
        }
        let finished = Finished {
            order: Order::Written(number),
            id: Writer::of(number % 3 * (1 << 60)).id(random.random()),
            played: Played::Counted { streak: number as u32 + 1 },
            date: "2026-12-25".parse().unwrap(),
            level: Some(level),
            rules,
            strict: false,
            code: guesses[tries - 1],
            rows: Attempt { guesses, ..Attempt::default() },
            stop: None,
            was_seen: false,
        };
        let (id, fingerprint) = (finished.id, finished.fingerprint());
        let review = Review { id, fingerprint, cost: Some(40), mistake: Some(2) };
        for entry in [Entry::Ended(finished), Entry::Reviewed(review)] {
            journal.add(&entry);
            journal.write(&mut store).unwrap();
            while journal.tidy(&mut store).unwrap() {}
        }
    }
    store
}

fn size(pages: &BTreeMap<String, String>) -> usize {
    pages.iter().map(|(key, text)| key.len() + text.len()).sum()
}

fn save_with(matches: u64) -> PathBuf {
    let (folder, pages) = (empty_folder(), pages(matches, Level::Medium, 5));
    println!("{matches} matches: {} characters under {} keys", size(&pages), pages.len());
    let mut store = PkvStore::new_in_dir(&folder);
    pages.iter().for_each(|(key, text)| store.set_string(key, text).unwrap());
    drop(store);
    Driver::in_folder(&folder, "--level medium").win_quickly(1);
    folder
}

fn main() {
    println!("10000 of ten tries on Hard: {} characters", size(&pages(10_000, Level::Hard, 10)));
    let folders = SIZES.map(save_with);

    // In turns, so that a busy moment of the machine falls on all.
    let [mut starts, mut pegs, mut wins] = [(); 3].map(|()| SIZES.map(|_| Vec::new()));
    for which in (0..SIZES.len()).cycle().take(SIZES.len() * RUNS) {
        let begun = Instant::now();
        let mut game = Driver::in_folder(&folders[which], "");
        starts[which].push(begun.elapsed());
        for key in ["1", "<"].into_iter().cycle().take(20) {
            pegs[which].push(timed(|| game.typing(key)));
        }
        wins[which].push(timed(|| game.win_quickly(1)));
    }
    for (name, times) in [("start", starts), ("peg", pegs), ("win and next match", wins)] {
        let times = times.map(median);
        let ratios = times.map(|time| time.div_duration_f64(times[0]));
        println!("{name} with {SIZES:?} matches: {times:.2?}, {ratios:.2?} times");
    }

    for (folder, matches) in folders.iter().zip(SIZES).skip(1) {
        let mut game = Driver::in_folder(folder, "");
        game.go(Hand::Keyboard, "menu settings export-and-import");
        let exporting = timed(|| game.go(Hand::Keyboard, "export"));
        let path = game.lines.iter().find_map(|line| line.strip_prefix("Saved as "));
        let file = fs::read(path.unwrap()).unwrap();
        let linking = timed(|| game.go(Hand::Keyboard, "progress-link"));
        let (link, mut fresh) = (game.last_copied(), Driver::new(""));
        let opening = timed(|| _ = fresh.paste(&link));
        let characters = link.lines().last().unwrap().len();
        println!(
            "{matches} matches: link {linking:.2?}, {characters} characters, opened in {opening:.2?}"
        );
        let (mut fresh, bytes) = (Driver::new(""), file.len());
        let importing = timed(|| {
            fresh.tell(PlatformReply::Opened(Ok(file)));
            fresh.press(Hand::Keyboard, "import-all");
        });
        let preview = format!("adds {},0", matches / 1000);
        assert!(
            fresh.mentioned(&preview) && fresh.said("The save was imported."),
            "{:?}",
            fresh.lines
        );
        println!(
            "{matches} matches: export {exporting:.2?}, {bytes} bytes, import {importing:.2?}"
        );
    }
}
