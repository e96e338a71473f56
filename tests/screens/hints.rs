//! Hints for someone to rate: every beat of each, side by side, as a phone shows them.

use std::{env, fs, time::Duration};

use code_breaker::testing::{CurrentBeat, Level};
use code_breaker_core::Teaching;
use png::Compression;

use crate::{
    camera, driver::Driver, in_project, options::Options, picture::Picture, sheet, table::Route,
    walk,
};

const EACH_LEVEL: usize = 20;

#[test]
#[ignore = "writes to dist/hints, from the seed in the SEED variable"]
fn make() {
    let first: usize = env::var("SEED").map_or(1, |it| it.parse().expect("SEED is a number"));
    let folder = in_project("dist/hints");
    _ = fs::remove_dir_all(&folder);
    let routes = Level::ALL.map(|level| Route { name: level.to_string(), steps: Vec::new() });
    walk::for_each(&routes, |route| {
        let hints = (first..).filter_map(|seed| beats(&route.name, seed));
        for (number, beats) in (1..=EACH_LEVEL).zip(hints) {
            for (index, sheet) in sheet::sheets(&beats).enumerate() {
                let name = format!("{}-{number:02}{}.png", route.name, "-continued".repeat(index));
                sheet.save(&folder.join(name), Compression::Fast);
            }
        }
    });
}

/// After one to five tries that fit, any one of the hints that there are, with those before it noted.
fn beats(level: &str, seed: usize) -> Option<Vec<(String, Picture)>> {
    let steps = vec![format!("--level={level}"), format!("--seed={seed}")];
    let mut game = walk::walk(&Route { name: level.into(), steps }, &Options::default(), true);
    game.settings_mut().reduce_motion = Some(true);
    for played in 0..=seed % game.state().rules().positions() {
        let codes = game.state().position().codes(usize::MAX).finish();
        game.typing(&format!("{} ", codes[(seed * 7919 + played * 104_729) % codes.len()]));
    }
    if game.state().is_over() {
        return None;
    }
    let (position, mut proved, mut hints) = (game.state().position(), Vec::new(), 0);
    while let Teaching::Explained(explanation) = position.teach(&proved, &[]).finish() {
        hints += explanation.steps.len();
        proved.extend(explanation.steps.iter().flat_map(|step| &step.facts));
    }
    (0..=(seed * 7919 / 13).checked_rem(hints)?).for_each(|_| _ = game.hear_keys("m"));
    let on_show = |game: &Driver| game.app.world().resource::<CurrentBeat>().get().cloned();
    let count = on_show(&game).filter(|beat| beat.technique.is_some())?.count;
    let take = |beat: usize| {
        camera::wait(&mut game, Duration::from_millis(500));
        let picture = camera::take_picture(&mut game);
        game.hear_keys("h");
        (format!("beat {beat}"), picture)
    };
    Some((1..=count).map(take).collect())
}
