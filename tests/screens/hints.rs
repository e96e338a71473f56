//! Hints for someone to rate, every beat of each, side by side, as a phone shows them.

use std::{env, fs, time::Duration};

use bevy::math::UVec2;
use code_breaker::testing::{CurrentBeat, Level};
use code_breaker_core::{
    Reason, Step, Teaching,
    journey::{Contents, Topic, Vault},
};
use png::Compression;

use crate::{
    camera, driver::Driver, in_project, options::Options, picture::Picture, table::Route, walk,
};

/// For Easy, Medium and Hard.
const HINTS: [usize; 3] = [13, 14, 13];

#[test]
#[ignore = "writes to dist/hints, from the seed in the SEED variable"]
fn make() {
    let folder = in_project("dist/hints");
    _ = fs::remove_dir_all(&folder);
    let routes = Level::ALL.map(|level| Route { name: level.to_string(), steps: Vec::new() });
    walk::for_each(&routes, |route| {
        let level = routes.iter().position(|it| it.name == route.name).expect("it is one of them");
        // No two values of SEED share a match.
        let hints = (1000 * first_seed()..).filter_map(|seed| beats(&route.name, seed));
        for (number, picture) in (1..=HINTS[level]).zip(hints) {
            let name = format!("{}-{number:02}.png", route.name);
            picture.save(&folder.join(name), Compression::Fast);
        }
    });
}

/// After one to five tries that fit, any one of the hints that there are, with those before it
/// shown. A row that scored nothing is too easy to count.
fn beats(level: &str, seed: usize) -> Option<Picture> {
    let steps = vec![format!("--level={level}"), format!("--seed={seed}")];
    let mut game = open(Route { name: level.into(), steps });
    for played in 0..=seed % game.state().rules().positions() {
        let codes = game.state().position().codes(usize::MAX).finish();
        game.typing(&format!("{} ", codes[(seed * 7919 + played * 104_729) % codes.len()]));
        if game.state().is_over() {
            return None;
        }
    }
    any_hint(game, seed)
}

#[test]
#[ignore = "writes to dist/twisted-hints, from the seed in the SEED variable"]
fn twisted() {
    let folder = in_project("dist/twisted-hints");
    _ = fs::remove_dir_all(&folder);
    let vaults =
        Vec::from_iter(Vault::all().filter(|it| !matches!(it.topic(), Topic::Technique(_))));
    let route = |vault: &Vault| Route { name: vault.number().to_string(), steps: Vec::new() };
    walk::for_each(&Vec::from_iter(vaults.iter().map(route)), |route| {
        let vault = vaults.iter().find(|it| it.number().to_string() == route.name).unwrap();
        let riddles =
            vault.locks().skip(1).filter(|it| matches!(it.contents(), Contents::Riddle(_)));
        let hints = riddles.cycle().zip(1000 * first_seed()..).filter_map(|(lock, seed)| {
            let steps = vec![format!("--journey={}", lock.number())];
            any_hint(open(Route { name: route.name.clone(), steps }), seed * 31 / 7)
        });
        for (number, picture) in (1..=8).zip(hints) {
            picture.save(&folder.join(format!("{}-{number}.png", route.name)), Compression::Fast);
        }
    });
}

fn first_seed() -> usize {
    env::var("SEED").map_or(1, |it| it.parse().expect("SEED is a number"))
}

fn open(route: Route) -> Driver {
    let mut game = walk::walk(&route, &Options::default(), true);
    game.settings_mut().reduce_motion = Some(true);
    game
}

fn any_hint(mut game: Driver, seed: usize) -> Option<Picture> {
    let (mut position, mut proved, mut steps) =
        (game.state().position(), Vec::new(), Vec::<Step>::new());
    while let Teaching::Explained(explanation) = position.teach(&proved, &[]).finish() {
        proved.extend(explanation.steps.iter().flat_map(|step| &step.facts));
        steps.extend(explanation.steps);
        position =
            position.trusting(&Vec::from_iter(steps.iter().flat_map(|it| it.trusted.clone())));
    }
    // A position with one hint, which is usually an easy one, counts for less than one with many.
    let chosen = seed * 7919 / 13 % steps.len().max(6);
    if steps.get(chosen)?.reason == Reason::NothingScored {
        return None;
    }
    (0..=chosen).for_each(|_| _ = game.hear_keys("m"));
    let on_show = |game: &Driver| game.app.world().resource::<CurrentBeat>().get().cloned();
    let (count, mut all) = (on_show(&game)?.count as u32, None);
    for beat in 0..count {
        camera::wait(&mut game, Duration::from_millis(500));
        let picture = camera::take_picture(&mut game);
        let step = UVec2::new(picture.size.x + 12, 0);
        let blank = || Picture::from_fn(picture.size + step * (count - 1), |_| [190; 3]);
        all.get_or_insert_with(blank).paste(&picture, step * beat);
        game.hear_keys("h");
    }
    all
}
