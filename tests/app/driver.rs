//! Starts the game, sends it raw input and records what it says and plays.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use bevy::{
    ecs::message::MessageCursor,
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    time::TimeUpdateStrategy,
    window::{WindowEvent, WindowResolution},
};
use code_breaker::testing::*;
use code_breaker_core::{Match, Piece};

pub const NAMES: [&str; 10] =
    ["circle", "triangle", "square", "star", "diamond", "cross", "heart", "moon", "bolt", "flower"];
/// Seed 7 hides 2526 on Medium.
pub const MEDIUM_2526: &str = "--level medium --seed 7";

pub struct Driver {
    pub app: App,
    pub lines: Vec<String>,
    pub sounds: Vec<Sound>,
    pub rumbles: Vec<Rumble>,
    /// What the game asked to have copied.
    pub copied: Vec<String>,
    pub folder: PathBuf,
    window: Entity,
    pad: Option<Entity>,
    cursors:
        (MessageCursor<Line>, MessageCursor<Sound>, MessageCursor<Rumble>, MessageCursor<Errand>),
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

pub fn empty_folder() -> PathBuf {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    let thread = std::thread::current();
    let name = format!(
        "{}-{}-{}",
        env!("CARGO_CRATE_NAME"),
        thread.name().unwrap().replace(':', "-"),
        NEXT.fetch_add(1, Ordering::Relaxed)
    );
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

impl Driver {
    pub fn new(flags: &str) -> Self {
        Self::in_folder(&empty_folder(), flags)
    }

    pub fn in_folder(folder: &Path, flags: &str) -> Self {
        let flags = flags
            .split_whitespace()
            .map(OsString::from)
            .chain(["--data-dir".into(), folder.into()]);
        let mut app = windowless_app(flags);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(16)));
        let window =
            app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut driver = Self {
            app,
            lines: vec![],
            sounds: vec![],
            rumbles: vec![],
            copied: vec![],
            folder: folder.into(),
            window,
            pad: None,
            cursors: default(),
        };
        driver.frames(3);
        assert!(driver.said("Ready."));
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
            self.app.update();
            let world = self.app.world();
            self.lines.extend(self.cursors.0.read(world.resource()).map(|line| line.0.clone()));
            self.sounds.extend(self.cursors.1.read(world.resource()));
            self.rumbles.extend(self.cursors.2.read(world.resource()));
            for errand in self.cursors.3.read(world.resource()) {
                if let Errand::Copy(text) = errand {
                    self.copied.push(text.clone());
                }
            }
        }
    }

    /// Runs until the solver has nothing left to do.
    pub fn settle(&mut self) {
        self.frames(2);
        while self.app.world().resource::<Effort>().is_busy() {
            self.frames(1);
        }
        self.frames(1);
    }

    /// Presses each label of a comma-separated list, waiting for the solver after each.
    pub fn go(&mut self, hand: Hand, labels: &str) {
        for label in labels.split(',') {
            self.press(hand, label);
            self.settle();
        }
    }

    /// The narration that something causes, as one text.
    pub fn hear(&mut self, cause: impl FnOnce(&mut Self)) -> String {
        self.lines.clear();
        cause(self);
        self.settle();
        self.lines.join(" ")
    }

    pub fn hear_keys(&mut self, keys: &str) -> String {
        self.hear(|game| game.typing(keys))
    }

    /// A first visit on a device in its shape of window.
    pub fn seated((_, width, height): (Hand, u32, u32)) -> Self {
        let mut game = Self::new("");
        game.resize(width, height, 1);
        game
    }

    /// Answers an errand as the platform would.
    pub fn tell(&mut self, outcome: Outcome) {
        self.app.world_mut().write_message(outcome);
        self.settle();
    }

    pub fn set_date(&mut self, date: &str) {
        self.app.insert_resource(Today(date.parse().unwrap()));
        self.frames(1);
    }

    /// Builds a row and checks it, using nothing but that device.
    pub fn guess(&mut self, hand: Hand, digits: &str) {
        self.place(hand, digits);
        self.go(hand, "Check guess");
    }

    pub fn secret(&self) -> String {
        self.round().secret_code().unwrap().to_string()
    }

    pub fn settings_mut(&mut self) -> Mut<'_, Settings> {
        self.app.world_mut().resource_mut()
    }

    pub fn is_helped(&self) -> bool {
        self.app.world().resource::<Session>().game().unwrap().helped
    }

    /// Types the hidden code.
    pub fn win(&mut self) {
        self.typing(&format!("{} ", self.secret()));
    }

    /// Wins match after match, each in as few frames as can be.
    pub fn win_quickly(&mut self, matches: usize) {
        self.settings_mut().reduce_motion = Some(true);
        for _ in 0..matches {
            for digit in self.secret().chars() {
                self.queue_key(KeyCode::F20, Key::Character(digit.to_string().into()));
            }
            (0..2).for_each(|_| self.queue_key(KeyCode::Enter, Key::Enter));
            self.frames(2);
        }
    }

    /// Types a guess that is not the code.
    pub fn miss(&mut self) {
        self.miss_quickly();
        self.frames(3);
    }

    pub fn miss_quickly(&mut self) {
        let wrong = if self.secret().starts_with('1') { "2" } else { "1" };
        for key in [Key::Character(wrong.into()), Key::Character("f".into()), Key::Enter] {
            self.queue_key(KeyCode::F20, key);
        }
        self.frames(1);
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

    pub fn window(&self) -> &Window {
        self.app.world().get(self.window).unwrap()
    }

    pub fn round(&self) -> &Match {
        &self.app.world().resource::<Session>().game().expect("a match is on screen").round
    }

    /// The half-built row, as in `12__`.
    pub fn row(&self) -> String {
        self.round().draft().slots().iter().map(|slot| slot.map_or('_', Piece::digit)).collect()
    }

    /// What the pegs of a row show, with `?` for face down. `None` is the padlock row.
    pub fn pegs(&mut self, row: Option<usize>) -> String {
        let world = self.app.world_mut();
        let mut pegs: Vec<_> =
            world.query::<&Peg>().iter(world).filter(|peg| peg.row == row).collect();
        pegs.sort_by_key(|peg| peg.slot);
        pegs.iter().map(|peg| peg.face.map_or('?', Piece::digit)).collect()
    }

    pub fn labels(&self) -> Vec<String> {
        self.app
            .world()
            .resource::<Controls>()
            .list()
            .iter()
            .map(|control| control.label.clone())
            .collect()
    }

    pub fn offers(&self, label: &str) -> bool {
        self.labels().iter().any(|offered| offered == label)
    }

    pub fn focus(&self) -> Option<&str> {
        self.app.world().resource::<Controls>().focused().map(|control| control.label.as_str())
    }

    /// The middle of a peg in the row above the current one.
    pub fn above_slot(&self, slot: usize) -> Vec2 {
        self.place_of(&format!("Slot {slot}")) - Vec2::Y * 60.0
    }

    pub fn control(&self, label: &str) -> &Control {
        let list = self.app.world().resource::<Controls>().list();
        let control = list.iter().find(|control| control.label == label);
        control.unwrap_or_else(|| panic!("no {label} among {:?}", self.labels()))
    }

    pub fn place_of(&self, label: &str) -> Vec2 {
        let centre = self.control(label).rect.center();
        Vec2::new(centre.x, centre.y) * self.app.world().resource::<Viewport>().zoom
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn key_event(
        &mut self,
        key_code: KeyCode,
        logical_key: Key,
        state: ButtonState,
        repeat: bool,
    ) {
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat,
            window: self.window,
        });
    }

    pub fn queue_key(&mut self, key_code: KeyCode, key: Key) {
        self.key_event(key_code, key.clone(), ButtonState::Pressed, false);
        self.key_event(key_code, key, ButtonState::Released, false);
    }

    pub fn key(&mut self, key: Key) {
        self.queue_key(KeyCode::Unidentified(NativeKeyCode::Unidentified), key);
        self.frames(2);
    }

    /// Sends it all within one frame. A space is Enter, and `<` is Backspace.
    pub fn typing(&mut self, keys: &str) {
        use KeyCode::*;
        let digits =
            [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
        for key in keys.chars() {
            let character = Key::Character(key.to_string().into());
            match (key, key.to_digit(10)) {
                (' ', _) => self.queue_key(Enter, Key::Enter),
                ('<', _) => self.queue_key(Backspace, Key::Backspace),
                (_, Some(digit)) => self.queue_key(digits[digit as usize], character),
                (_, None) => self.queue_key(Unidentified(NativeKeyCode::Unidentified), character),
            }
        }
        self.frames(keys.len() + 1);
    }

    pub fn mouse(&mut self, position: Vec2, state: Option<ButtonState>) {
        let window = self.window;
        self.send(CursorMoved { window, position, delta: None });
        if let Some(state) = state {
            self.send(MouseButtonInput { button: MouseButton::Left, state, window });
        }
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
    }

    pub fn swipe(&mut self, from: Vec2, to: Vec2) {
        self.finger(0, TouchPhase::Started, from);
        for step in 1..=8 {
            self.finger(0, TouchPhase::Moved, from.lerp(to, step as f32 / 8.0));
            self.frames(1);
        }
        self.finger(0, TouchPhase::Ended, to);
        self.frames(2);
    }

    pub fn drag(&mut self, hand: Hand, from: Vec2, to: Vec2) {
        if hand == Hand::Touch {
            return self.swipe(from, to);
        }
        self.mouse(from, Some(ButtonState::Pressed));
        self.mouse(from.midpoint(to), None);
        self.mouse(to, Some(ButtonState::Released));
        self.frames(2);
    }

    pub fn plug(&mut self, connected: bool) -> Entity {
        let world = self.app.world_mut();
        let gamepad = self.pad.take().unwrap_or_else(|| world.spawn_empty().id());
        let connection = match connected {
            true => GamepadConnection::Connected {
                name: "Pad".into(),
                vendor_id: None,
                product_id: None,
            },
            false => GamepadConnection::Disconnected,
        };
        let event = GamepadConnectionEvent { gamepad, connection };
        world.write_message(RawGamepadEvent::Connection(event.clone()));
        world.write_message(event);
        self.pad = connected.then_some(gamepad);
        self.frames(1);
        gamepad
    }

    fn pad_event(&mut self, event: impl FnOnce(Entity) -> RawGamepadEvent) {
        let pad = self.pad.unwrap_or_else(|| self.plug(true));
        self.app.world_mut().write_message(event(pad));
        self.frames(1);
    }

    pub fn pad(&mut self, button: GamepadButton) {
        for value in [1.0, 0.0] {
            self.pad_event(|pad| RawGamepadButtonChangedEvent::new(pad, button, value).into());
        }
    }

    pub fn stick(&mut self, axis: GamepadAxis, value: f32) {
        self.pad_event(|pad| RawGamepadAxisChangedEvent::new(pad, axis, value).into());
    }

    /// Presses the control with this label, using nothing but that device.
    pub fn press(&mut self, hand: Hand, label: &str) {
        match hand {
            Hand::Mouse | Hand::Touch => self.point_at(hand, label),
            Hand::Keyboard | Hand::Gamepad => {
                for _ in 0..=self.labels().len() {
                    match (hand, self.focus() == Some(label)) {
                        (Hand::Keyboard, true) => return self.key(Key::Space),
                        (Hand::Keyboard, false) => self.key(Key::Tab),
                        (_, true) => return self.pad(GamepadButton::South),
                        (_, false) => self.pad(GamepadButton::DPadRight),
                    }
                }
                panic!("{hand:?} cannot reach {label} among {:?}", self.labels());
            }
        }
    }

    fn point_at(&mut self, hand: Hand, label: &str) {
        let size = self.window().size();
        for _ in 0..12 {
            let at = self.place_of(label);
            let (top, bottom) = (96.0, size.y - 40.0);
            if self.control(label).scrolls && !(top..bottom).contains(&at.y) {
                let grip = Vec2::new(at.x, bottom - 10.0);
                self.swipe(grip, grip - Vec2::Y * (at.y - at.y.clamp(top + 40.0, bottom - 40.0)));
            }
        }
        let (at, before) = (self.place_of(label), self.labels());
        if hand == Hand::Mouse {
            self.mouse(at, Some(ButtonState::Pressed));
            self.mouse(at, Some(ButtonState::Released));
        } else {
            self.finger(0, TouchPhase::Started, at);
            self.finger(0, TouchPhase::Ended, at);
        }
        self.frames(2);
        if self.labels() != before {
            // Long enough for the next press not to be a double tap.
            self.frames(24);
        }
    }

    pub fn place(&mut self, hand: Hand, digits: &str) {
        for digit in digits.chars() {
            self.press(hand, NAMES[Piece::try_from(digit).unwrap().index()]);
        }
    }
}
