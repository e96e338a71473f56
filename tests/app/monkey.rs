//! Seeded random input from all four devices, with resizes and restarts. The short run is a test,
//! and `tests/long/soak.rs` the long one.

use std::{
    collections::BTreeSet,
    fs,
    hash::{DefaultHasher, Hash},
};

use bevy::ecs::{resource::IsResource, system::SystemIdMarker};
use code_breaker_core::Phase;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::driver::*;

/// Each restart takes the next of these: flags, then the ids to press.
pub const STARTS: &[(&str, &str)] = &[
    ("--level hard --count", ""),
    ("--players 2 --level medium", ""),
    ("--daily today --level easy", ""),
    ("--daily today --level medium", ""),
    ("--daily today --level hard", ""),
    ("--daily 2026-01-31", ""),
    ("--puzzle 9", ""),
    ("--grade 4", ""),
    ("72RS-PT14-74BH", ""),
    ("--shifty", ""),
    ("--board 6x10 --tries 20", ""),
    ("--board 3x4-distinct --tries 2 --strict", ""),
    ("", "together strength-careful start-watch"),
    ("", "together strength-careful start-in-head"),
    ("", "together strength-careful start-versus"),
    ("", "together challenges start-invite"),
    ("", "help help-rules start-guide"),
    ("--rated", ""),
    ("", "puzzles choose-puzzles twist-liar"),
    ("--board 3x10 --clues 682=1,0", ""),
    ("--journey 21", ""),
    ("--journey 50", ""),
    ("", "today start-heist"),
    ("", "journey treasures"),
    ("", "statistics"),
    ("", "more bulls-and-cows"),
    (DARE, ""),
    (REPLY, ""),
    ("", "together two-players"),
    ("", "together challenges"),
];
pub const ROUNDS_FOR_EVERY_MODE: usize = STARTS.len();

const BUTTONS: [GamepadButton; 14] = {
    use GamepadButton::*;
    [
        South,
        South,
        South,
        East,
        West,
        North,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
        LeftTrigger,
        Start,
        Select,
        LeftThumb,
    ]
};
const KEYS: [Key; 8] = [
    Key::Tab,
    Key::Space,
    Key::Enter,
    Key::Escape,
    Key::Delete,
    Key::ArrowLeft,
    Key::ArrowDown,
    Key::PageDown,
];
const TYPED: [&str; 20] = [
    "1", "28", "90", "3f ", "c ", "1234 ", "01 ", "p", "s", "<", "r", " ", "h", "hh", "m", "g",
    "gg", "n", "l", "?",
];

pub struct Monkey {
    pub game: Driver,
    rng: ChaCha8Rng,
    rounds: usize,
    /// The modes that have been on screen, and the screens.
    pub seen: BTreeSet<String>,
    /// Of everything that was narrated, but for where a file went.
    pub digest: DefaultHasher,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self {
            game: Driver::new(""),
            rng: ChaCha8Rng::seed_from_u64(seed),
            rounds: 0,
            seen: default(),
            digest: default(),
        }
    }

    /// Restarts into the next mode, acts at random, and must then find the way to the menu.
    pub fn round(&mut self, actions: usize) {
        self.restart();
        self.check();
        for _ in 0..actions {
            self.act();
            self.check();
        }
        self.leave();
    }

    /// Without resources and cached systems, which are made once, at their first use.
    pub fn entities(&mut self) -> usize {
        let world = self.game.app.world_mut();
        world
            .query_filtered::<(), (Without<IsResource>, Without<SystemIdMarker>)>()
            .iter(world)
            .count()
    }

    fn restart(&mut self) {
        let (flags, ids) = STARTS[self.rounds % STARTS.len()];
        self.rounds += 1;
        let next = self.game.after_a_kill(flags);
        assert!(!next.mentioned("set aside"), "{:?}", next.lines);
        let old = std::mem::replace(&mut self.game, next);
        _ = fs::remove_dir_all(&old.folder);
        if !ids.is_empty() {
            self.leave();
            self.game.go(Hand::Keyboard, ids);
        }
    }

    fn act(&mut self) {
        let (from, to) = (self.somewhere(), self.somewhere());
        let (game, rng) = (&mut self.game, &mut self.rng);
        match rng.random_range(0..100) {
            0..2 => game.resize(
                rng.random_range(0..1500),
                rng.random_range(0..900),
                rng.random_range(1..4),
            ),
            2 => game.tell(PlatformReply::Pasted(Some(
                ["03RK-8NVK-WY5J", "03RK", DARE, REPLY, "291=1,0 245=0,1"]
                    .choose(rng)
                    .unwrap()
                    .to_string(),
            ))),
            3..5 => game.drag(Hand::Touch, from, to),
            5..15 => game.drag(Hand::Mouse, from, from),
            15..25 => {
                game.finger(0, bevy::input::touch::TouchPhase::Started, from);
                game.finger(0, bevy::input::touch::TouchPhase::Ended, from);
                game.frames(1);
            }
            25..45 => game.pad(*BUTTONS.choose(rng).unwrap()),
            45..60 => game.key(KEYS.choose(rng).unwrap().clone()),
            _ => game.typing(TYPED.choose(rng).unwrap()),
        }
    }

    fn somewhere(&mut self) -> Vec2 {
        let (world, rng) = (self.game.app.world(), &mut self.rng);
        let rect = self.game.controls().list().choose(rng).expect("the screen has controls").rect;
        let at = rect.lerp_inside([rng.random_range(-0.2..1.2), rng.random_range(-0.2..1.2)]);
        Vec2::new(at.x, at.y) * world.resource::<Viewport>().zoom
    }

    fn check(&mut self) {
        let game = &mut self.game;
        let shown = game.shown();
        self.seen.insert(format!("{:?}", game.screen()));
        self.seen.extend(shown.map(|it| format!("{:?}", it.mode_id())));
        if shown.is_some_and(|it| it.state.phase() == Phase::Guessing && it.open_code().is_none()) {
            assert_eq!(game.pegs(None).replace('?', ""), "", "a hidden code shows");
        }
        let ids = game.ids();
        assert_eq!(BTreeSet::from_iter(&ids).len(), ids.len(), "an id is used twice: {ids:?}");
        let folder = game.folder.display().to_string();
        game.lines
            .iter()
            .filter(|it| !it.contains(&folder))
            .for_each(|it| it.hash(&mut self.digest));
        (game.lines, game.sounds, game.rumbles, game.copied) = default();
    }

    fn leave(&mut self) {
        let game = &mut self.game;
        game.settle();
        game.frames(30);
        for _ in 0..12 {
            game.pause();
            if game.has("leave") {
                game.go(Hand::Gamepad, "leave");
            } else if game.screen() == Screen::Menu && !game.has("back") {
                return;
            } else {
                game.key(Key::Escape);
                game.settle();
            }
        }
        panic!("no way out of {:?}", game.labels());
    }
}
