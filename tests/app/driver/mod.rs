//! Starts the game, and records what it shows, says and plays.

mod devices;
#[path = "../../support/folders.rs"]
mod folders;
pub mod painting;
mod shortcuts;

use std::{
    cell::Cell,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::{ecs::message::MessageCursor, time::TimeUpdateStrategy, window::WindowResolution};
pub use bevy::{input::keyboard::Key, prelude::*};
pub use code_breaker::testing::*;
use code_breaker_core::{Match, Piece};

pub use self::folders::empty_folder;

pub const NAMES: [&str; 10] =
    ["circle", "triangle", "square", "star", "diamond", "cross", "heart", "moon", "bolt", "flower"];
/// Seed 7 hides 2526 on Medium.
pub const MEDIUM_2526: &str = "--level medium --seed 7";
/// Ana cracked 2526 on Medium in 3 tries.
pub const DARE: &str = "challenge=72RS-PT14-74BH&with=\
    04f01sd2hq9ehdm6ok1ik00385n620831ekh51ob00000000000012qqbvl0";
/// Ben's answer to that, with a code of his own.
pub const REPLY: &str = "challenge=72RS-PZH9-5VZC&with=\
    04rg1sd2hq9ehdm6ok1ik00385n620831ekh51ob000000000000228389ims13rsshas2s71c2020fc\
    rv5p9vlmor2g7nur2mbg";

/// Of the solver's jobs, in place of a share of the frame's time.
const STEPS_A_FRAME: u32 = 16;
/// Far more than any job takes.
const MOST_FRAMES: usize = 100_000;
const MOST_FRAMES_TO_DRAW: usize = 20;
const FRAME: Duration = Duration::from_millis(16);

thread_local! {
    /// Each test has its own time, which all its games share, and which also seeds them.
    static NOW: Cell<u64> = const { Cell::new(1_798_200_000_000) };
}

pub struct Driver {
    pub app: App,
    pub lines: Vec<String>,
    pub sounds: Vec<Sound>,
    pub rumbles: Vec<Rumble>,
    /// What the game asked to have copied.
    pub copied: Vec<String>,
    /// How often the clipboard was asked for its text.
    pub pastes: usize,
    pub folder: PathBuf,
    window: Entity,
    pad: Option<Entity>,
    cursors: (
        MessageCursor<Line>,
        MessageCursor<Sound>,
        MessageCursor<Rumble>,
        MessageCursor<PlatformRequest>,
    ),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Mouse,
    Touch,
    Keyboard,
    Gamepad,
}

/// Each device, in a shape of window of its own.
pub const SEATS: [(Hand, u32, u32); 4] = [
    (Hand::Mouse, 1280, 720),
    (Hand::Touch, 360, 640),
    (Hand::Keyboard, 640, 360),
    (Hand::Gamepad, 360, 640),
];

pub const HANDS: [Hand; 4] = [Hand::Mouse, Hand::Touch, Hand::Keyboard, Hand::Gamepad];

/// For the condition of a `while`, so that a loop that would never end fails its test.
pub fn bounded(goes_on: bool) -> bool {
    thread_local!(static TURNS: Cell<u32> = const { Cell::new(0) });
    assert!(TURNS.replace(TURNS.get() + 1) < 5000, "the loop does not end");
    goes_on
}

impl Driver {
    pub fn new(flags: &str) -> Self {
        Self::in_folder(&empty_folder(), flags)
    }

    pub fn in_folder(folder: &Path, flags: &str) -> Self {
        Self::of(windowless_app, folder, flags)
    }

    pub fn of(build: impl FnOnce(Vec<OsString>) -> App, folder: &Path, flags: &str) -> Self {
        let flags = flags
            .split_whitespace()
            .map(OsString::from)
            .chain(["--data-dir".into(), folder.into()]);
        let mut app = build(flags.collect());
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .insert_resource(Clock::new("2026-12-25".parse().ok(), NOW.get()))
            .insert_resource(Random::seeded(NOW.get()));
        app.world_mut().resource_mut::<FrameBudget>().steps_a_frame = Some(STEPS_A_FRAME);
        let window =
            app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut driver = Self {
            app,
            lines: vec![],
            sounds: vec![],
            rumbles: vec![],
            copied: vec![],
            pastes: 0,
            folder: folder.into(),
            window,
            pad: None,
            cursors: default(),
        };
        driver.frames(3);
        // A renderer takes a few more to compile its shaders.
        for _ in 0..MOST_FRAMES_TO_DRAW {
            if !driver.said("Ready.") {
                driver.frames(1);
            }
        }
        assert!(driver.said("Ready."), "nothing was drawn");
        driver
    }

    /// Starts again from a copy of the save as it is right now, as after a kill.
    pub fn after_a_kill(&self, flags: &str) -> Self {
        let folder = empty_folder();
        fs::copy(self.folder.join("bevy_pkv.redb"), folder.join("bevy_pkv.redb")).unwrap();
        Self::in_folder(&folder, flags)
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            NOW.set(NOW.get() + FRAME.as_millis() as u64);
            self.app.world_mut().resource_mut::<Clock>().now = NOW.get();
            self.app.update();
            let world = self.app.world();
            self.lines.extend(self.cursors.0.read(world.resource()).map(|line| line.0.clone()));
            self.sounds.extend(self.cursors.1.read(world.resource()));
            self.rumbles.extend(self.cursors.2.read(world.resource()));
            for request in self.cursors.3.read(world.resource()) {
                self.pastes += usize::from(matches!(request, PlatformRequest::Paste));
                if let PlatformRequest::Copy(text) = request {
                    self.copied.push(text.clone());
                }
            }
        }
    }

    /// Runs until the solver has nothing left to do.
    pub fn settle(&mut self) {
        self.frames(2);
        for _ in 0..MOST_FRAMES {
            let is_busy = self.app.world().resource::<FrameBudget>().is_busy();
            self.frames(1);
            if !is_busy {
                return;
            }
        }
        panic!("the solver never came to rest");
    }

    /// Long enough for the next press not to be the second half of a double one, and for the
    /// door to open.
    pub fn pause(&mut self) {
        self.frames(1);
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(3)));
        self.frames(1);
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        if self.has("skip") && self.screen() == Screen::Won {
            self.frames(1);
        }
    }

    pub fn resize(&mut self, width: u32, height: u32, pixel_ratio: u32) {
        let mut resolution = WindowResolution::new(width * pixel_ratio, height * pixel_ratio);
        resolution.set_scale_factor(pixel_ratio as f32);
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution = resolution;
        self.frames(2);
    }

    pub fn said(&self, line: &str) -> bool {
        self.lines.iter().any(|said| said == line)
    }

    pub fn mentioned(&self, part: &str) -> bool {
        self.lines.iter().any(|said| said.contains(part))
    }

    pub fn last_line(&self) -> &str {
        self.lines.last().unwrap()
    }

    pub fn screen(&self) -> Screen {
        *self.app.world().resource::<State<Screen>>().get()
    }

    pub fn settings(&self) -> &Settings {
        self.app.world().resource()
    }

    pub fn window_entity(&self) -> Entity {
        self.window
    }

    pub fn window(&self) -> &Window {
        self.app.world().get(self.window).unwrap()
    }

    pub fn kept(&self) -> Vec<&Game> {
        self.app.world().resource::<Matches>().by_recency()
    }

    pub fn shown(&self) -> Option<&Game> {
        let world = self.app.world();
        let is_reviewing = world.resource::<State<Panels>>().last() == Some(&Panel::Review);
        let reviewed = world.resource::<OpenReview>().0.as_ref().filter(|_| is_reviewing);
        reviewed.map(|it| &it.game).or(world.resource::<Matches>().current())
    }

    pub fn state(&self) -> &Match {
        &self.shown().expect("a match is on screen").state
    }

    /// The half-built row, as in `12__`.
    pub fn row(&self) -> String {
        self.state().draft().slots().iter().map(|slot| slot.map_or('_', Piece::digit)).collect()
    }

    /// What the pegs of a row show, with `?` for face down. `None` is the padlock row.
    pub fn pegs(&mut self, row: Option<usize>) -> String {
        let world = self.app.world_mut();
        let mut pegs: Vec<_> =
            world.query::<&Peg>().iter(world).filter(|peg| peg.row == row).collect();
        pegs.sort_by_key(|peg| peg.slot);
        pegs.iter().map(|peg| peg.face.map_or('?', Piece::digit)).collect()
    }

    pub fn controls(&self) -> &Controls {
        self.app.world().resource()
    }

    pub fn ids(&self) -> Vec<String> {
        self.controls().list().iter().map(|control| control.id.to_string()).collect()
    }

    pub fn find(&self, id: &str) -> Option<&Control> {
        self.controls().list().iter().find(|control| control.id.to_string() == id)
    }

    pub fn has(&self, id: &str) -> bool {
        self.find(id).is_some()
    }

    /// For a row of a list, which is named after a friend, a file or a code.
    pub fn id_of(&self, label: &str) -> String {
        let control = self.controls().list().iter().find(|control| control.label == label);
        control.unwrap_or_else(|| panic!("no {label} among {:?}", self.labels())).id.to_string()
    }

    pub fn labels(&self) -> Vec<String> {
        self.controls().list().iter().map(|control| control.label.clone()).collect()
    }

    pub fn offers(&self, label: &str) -> bool {
        self.labels().iter().any(|offered| offered == label)
    }

    pub fn focus(&self) -> Option<&str> {
        self.controls().focused().map(|control| control.label.as_str())
    }

    /// The middle of a peg in the row above the current one.
    pub fn above_slot(&self, slot: usize) -> Vec2 {
        let id = format!("slot-{slot}");
        let height = self.control(&id).rect.height() * self.app.world().resource::<Viewport>().zoom;
        self.place_of(&id) - Vec2::Y * height * 0.9
    }

    pub fn control(&self, id: &str) -> &Control {
        self.find(id).unwrap_or_else(|| panic!("no {id} among {:?}", self.ids()))
    }

    pub fn place_of(&self, id: &str) -> Vec2 {
        let centre = self.control(id).rect.center();
        Vec2::new(centre.x, centre.y) * self.app.world().resource::<Viewport>().zoom
    }
}
