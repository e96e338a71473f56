use std::hash::Hasher;

use code_breaker::testing::ModeId;

use crate::monkey::{Monkey, ROUNDS_FOR_EVERY_MODE};

#[test]
fn random_input_in_every_mode_never_panics_traps_the_player_or_shows_a_hidden_code() {
    let mut monkey = Monkey::new(5);
    monkey.round(0);
    let entities = monkey.entities();
    for _ in 0..ROUNDS_FOR_EVERY_MODE {
        monkey.round(250);
        assert!(monkey.entities() <= entities, "{} entities on the menu", monkey.entities());
    }
    // These follow from a finished match, so no start leads straight to them.
    let follow_ups = [ModeId::Retry, ModeId::Mistake, ModeId::Past];
    let modes = ModeId::all().filter(|it| !follow_ups.contains(it)).map(|it| format!("{it:?}"));
    for place in modes.chain(["HideCode".into(), "Playing".into()]) {
        assert!(monkey.seen.contains(&place), "{place} is not among {:?}", monkey.seen);
    }
}

#[test]
fn a_seeded_run_replays_exactly() {
    // A thread has its own time, as a test does.
    let run = |seed| {
        let thread = std::thread::Builder::new().name("replay".into()).spawn(move || {
            let mut monkey = Monkey::new(seed);
            (0..8).for_each(|_| monkey.round(60));
            monkey.digest.finish()
        });
        thread.unwrap().join().unwrap()
    };
    let [first, again, other] = [1, 1, 2].map(run);
    assert!(first == again && first != other);
}
