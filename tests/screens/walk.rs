//! Follows a route to its screen, by flags, keys and control ids, and so in any language.

use std::{fs, panic::resume_unwind, path::Path, thread, time::Duration};

use code_breaker::testing::{Abilities, Persistence, activate, windowless_app};

use crate::{
    camera,
    driver::{Driver, empty_folder},
    options::Options,
    picture::Picture,
    table::Route,
};

const NEW_SAVE: &str = "--new-save";
const SITE: &str = "--site";
const FORGETFUL: &str = "--forgetful";
pub const FILM_STEP: Duration = Duration::from_millis(100);

/// Does the work for each route, on every core, and returns the results in order.
pub fn for_each<T: Send>(routes: &[Route], work: impl Fn(&Route) -> T + Sync) -> Vec<T> {
    let share = routes.len().div_ceil(thread::available_parallelism().map_or(1, usize::from));
    let do_some =
        |some: &[Route]| some.iter().map(|route| apart(route, || work(route))).collect::<Vec<_>>();
    thread::scope(|scope| {
        let workers: Vec<_> = routes.chunks(share).map(|it| scope.spawn(|| do_some(it))).collect();
        workers
            .into_iter()
            .flat_map(|it| it.join().unwrap_or_else(|it| resume_unwind(it)))
            .collect()
    })
}

/// On a thread of its own, since the driver's clock is the thread's, and it seeds the game.
pub fn apart<T: Send>(route: &Route, work: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| {
        let walker = thread::Builder::new().name(route.name.clone()).spawn_scoped(scope, work);
        walker.unwrap().join().unwrap_or_else(|_| panic!("{} was not reached", route.name))
    })
}

/// The screen at rest, or the film of it if one is asked for.
pub fn take_pictures(game: &mut Driver, route: &Route, options: &Options) -> Vec<Picture> {
    if let Some(frames) = options.frames {
        let next = |_| {
            let picture = camera::take_picture(game);
            camera::wait(game, FILM_STEP);
            picture
        };
        return (0..frames).map(next).collect();
    }
    match route.steps.last().and_then(|step| step.strip_prefix("at:")) {
        Some(time) => camera::wait(game, Duration::from_millis(time.parse().expect(time))),
        None => camera::wait_for_rest(game),
    }
    vec![camera::take_picture(game)]
}

/// Ends with the frame that takes the last input.
pub fn walk(route: &Route, options: &Options, is_drawn: bool) -> Driver {
    let folder = empty_folder();
    let visits: Vec<_> = route.steps.split(|step| step == ";").collect();
    let (last, earlier) = visits.split_last().unwrap();
    for steps in earlier {
        visit(&folder, steps, options, false).settle();
    }
    visit(&folder, last, options, is_drawn)
}

fn visit(folder: &Path, steps: &[String], options: &Options, is_drawn: bool) -> Driver {
    let (mut flags, steps): (Vec<&str>, Vec<&str>) =
        steps.iter().map(String::as_str).partition(|step| step.starts_with("--"));
    if flags.contains(&NEW_SAVE) {
        flags.retain(|flag| *flag != NEW_SAVE);
        fs::remove_file(folder.join("bevy_pkv.redb")).unwrap();
    }
    let [has_site, forgets] = [SITE, FORGETFUL].map(|flag| flags.contains(&flag));
    flags.retain(|flag| ![SITE, FORGETFUL].contains(flag));
    flags.extend(options.language.iter().flat_map(|tag| ["--lang", tag]));
    let mut game = match is_drawn {
        true => camera::start(folder, &flags.join(" "), options.pixels()),
        false => Driver::of(windowless_app, folder, &flags.join(" ")),
    };
    let mut abilities = game.app.world_mut().resource_mut::<Abilities>();
    abilities.site = has_site.then(|| "https://example.org/code-breaker/".into());
    abilities.persistence = if forgets { Persistence::ForAWeek } else { Persistence::Lasting };
    let mut settings = game.settings_mut();
    (settings.theme, settings.text_percent) = (options.theme, options.text_percent);
    game.resize(options.size.x, options.size.y, options.ratio);
    steps.into_iter().for_each(|step| take_step(&mut game, step));
    game
}

fn take_step(game: &mut Driver, step: &str) {
    match step.split_once(':') {
        Some(("keys", keys)) => game.typing(&format!("|{keys}")),
        Some(("date", date)) => game.set_date(date),
        Some(("paste", text)) => _ = game.paste(&text.replace('_', " ").replace('/', "\n")),
        Some(("at", _)) => {}
        _ if step == "win" => play(game, Driver::secret),
        _ if step == "miss" => play(game, wrong_row),
        _ if step.bytes().all(|it| it.is_ascii_digit()) => place(game, step),
        _ => press(game, step),
    }
}

/// One that fits the board, and differs from try to try so that the board looks played.
fn wrong_row(game: &Driver) -> String {
    let state = game.state();
    let codes: Vec<_> =
        state.rules().codes().filter(|&it| Some(it) != state.secret_code()).collect();
    codes[(state.clues().len() + 1) * 7919 % codes.len()].to_string()
}

fn play(game: &mut Driver, row: fn(&Driver) -> String) {
    // The next puzzle may still be in the making.
    game.settle();
    place(game, &row(game));
    press(game, "check");
}

fn place(game: &mut Driver, digits: &str) {
    game.settle();
    digits.chars().for_each(|digit| press_at_once(game, &format!("piece-{digit}")));
}

fn press(game: &mut Driver, id: &str) {
    game.settle();
    game.pause();
    press_at_once(game, id);
}

fn press_at_once(game: &mut Driver, id: &str) {
    activate(game.app.world_mut(), id);
    game.frames(1);
}
