//! Three devices play and exchange saves at random, and must then agree.

use bevy::prelude::default;
use code_breaker_core::{Move, Phase, Piece, journey::Lock};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::device::Device;
use crate::{
    action::{Action, Assist},
    history::Archive,
    level::Level,
    modes::{Game, Mode, Setup},
    play::Matches,
};

const SETUPS: [Setup; 10] = [
    Setup::Solo { level: Level::Easy, seed: None },
    Setup::Solo { level: Level::Easy, seed: None },
    Setup::Solo { level: Level::Medium, seed: Some(7) },
    Setup::Daily { level: Level::Easy, date: None },
    Setup::Duo(
        Level::Easy,
        crate::modes::Pairing { names: [code_breaker_links::Name::NONE; 2], pairs: None },
    ),
    Setup::PathPuzzle(1),
    Setup::PathPuzzle(3),
    Setup::Lock(Lock::FIRST),
    Setup::Daily { level: Level::Hard, date: None },
    Setup::Shifty { level: Level::Easy, seed: None },
];

/// The player always keeps the match that has come further.
fn is_further(own: &Game, theirs: &Game) -> bool {
    let progress = |it: &Game| {
        (it.series().map(|it| it.rounds()), it.own_tries(), it.is_unfinished(), it.changed)
    };
    progress(theirs) > progress(own)
}

fn play_a_little(device: &mut Device, rng: &mut ChaCha8Rng) {
    let kept = device.app.world().resource::<Matches>().by_recency();
    let waiting: Vec<Mode> =
        kept.iter().filter(|it| it.can_continue()).map(|it| it.mode()).collect();
    match waiting.choose(rng).filter(|_| rng.random_bool(0.7)) {
        Some(&mode) => device.act(Action::Continue(mode)),
        None => device.act(Action::Replace(*SETUPS.choose(rng).unwrap())),
    }
    let round = device.game().unwrap().round.clone();
    let any_code = round.rules().code_for_seed(rng.random());
    match (round.phase(), rng.random_range(0..8)) {
        (Phase::Hiding, _) => {
            device.guess(any_code);
            device.act(Action::Play(Move::Submit));
        }
        _ if round.is_over() => device.act(Action::Again),
        (_, 0) => device.act(Action::Play(Move::GiveUp)),
        (_, 1 | 2) => device.guess(round.secret_code().unwrap_or(any_code)),
        (_, 3 | 4) => {
            device.act(Action::Assist(Assist::Mark(Piece::new(rng.random_range(0..3)).unwrap())))
        }
        _ => device.guess(any_code),
    }
    device.act(Action::Leave);
}

fn exchange(devices: &mut [Device], rng: &mut ChaCha8Rng) -> (usize, usize) {
    let from = rng.random_range(0..3);
    let to = (from + rng.random_range(1..3)) % 3;
    let file = devices[from].export().unwrap();
    assert!(devices[to].import(&file, is_further), "{:?}", devices[to].notices);
    (from, to)
}

/// Until each has heard from both others, if only through the third.
fn reach_all(devices: &mut [Device], rng: &mut ChaCha8Rng) {
    let mut heard = [0b001, 0b010, 0b100];
    let has_reached_all = (0..200).any(|_| {
        let (from, to) = exchange(devices, rng);
        heard[to] |= heard[from];
        heard == [0b111; 3]
    });
    assert!(has_reached_all);
}

fn history(device: &mut Device) -> Archive {
    Archive { games: Vec::new(), ..device.archive() }
}

fn work(device: &mut Device) -> Vec<Game> {
    let games = device.archive().games.into_iter().filter(Game::has_work);
    let mut games: Vec<Game> = games.map(|game| Game { recency: 0, ..game }).collect();
    games.sort_by_key(|game| game.id);
    games
}

#[test]
fn three_devices_agree_after_any_play_and_any_order_of_exchanges() {
    let (mut matches, mut unfinished) = (0, 0);
    for seed in 0..40 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut devices = [0, 1, 2].map(|index| Device::start(default(), 3 * seed + index));
        for step in 1..80 {
            for (device, skew) in devices.iter_mut().zip([0, 2500, 1]) {
                let mut clock = device.clock();
                clock.now = 1000 * step + skew;
                clock.today = clock.today.plus_days((step % 25 == 0).into()).unwrap();
            }
            if rng.random_bool(0.25) {
                exchange(&mut devices, &mut rng);
            } else {
                play_a_little(&mut devices[rng.random_range(0..3)], &mut rng);
            }
        }
        let mut twins = devices.each_ref().map(|device| device.restarted(0));
        reach_all(&mut devices, &mut rng);
        reach_all(&mut twins, &mut rng);
        let agreed = history(&mut devices[0]);
        for device in devices.iter_mut().chain(&mut twins) {
            assert!(history(device) == agreed, "seed {seed}");
        }

        // A match that was passed over for one that proves to have ended has to come round again.
        reach_all(&mut devices, &mut rng);
        let kept = work(&mut devices[0]);
        for _ in 0..2 {
            for device in &mut devices {
                assert_eq!(work(device), kept, "seed {seed}");
                assert!(history(device) == agreed, "seed {seed}");
            }
            exchange(&mut devices, &mut rng);
        }
        let is_listed = |game: &Game| agreed.entries.iter().any(|entry| entry.id == game.id);
        assert!(kept.iter().all(|game| game.round.is_over() || !is_listed(game)), "seed {seed}");
        (matches, unfinished) = (matches + agreed.entries.len(), unfinished + kept.len());
    }
    assert!(matches > 400 && unfinished > 60, "{matches} finished, {unfinished} unfinished");
}
