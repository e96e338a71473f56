//! Raw input from each device.

use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    window::WindowEvent,
};

use super::*;

impl Driver {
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

    /// At full speed, but for a pause at each `|`.
    pub fn typing(&mut self, keys: &str) {
        for (index, burst) in keys.split('|').enumerate() {
            if index > 0 {
                self.pause();
            }
            self.queue_typing(burst);
            self.frames(burst.len() + 1);
        }
    }

    /// Sends it all within one frame. A space is Enter, and `<` is Backspace.
    pub fn queue_typing(&mut self, keys: &str) {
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

    /// Presses the control with this id, using nothing but that device.
    pub fn press(&mut self, hand: Hand, id: &str) {
        self.pause();
        match hand {
            Hand::Mouse | Hand::Touch => self.point_at(hand, id),
            Hand::Keyboard | Hand::Gamepad => {
                let wanted = self.control(id).id;
                for _ in 0..=self.controls().list().len() {
                    match (hand, self.controls().focused().is_some_and(|it| it.id == wanted)) {
                        (Hand::Keyboard, true) => return self.key(Key::Space),
                        (Hand::Keyboard, false) => self.key(Key::Tab),
                        (_, true) => return self.pad(GamepadButton::South),
                        (_, false) => self.pad(GamepadButton::DPadRight),
                    }
                }
                panic!("{hand:?} cannot reach {id} among {:?}", self.ids());
            }
        }
    }

    fn point_at(&mut self, hand: Hand, id: &str) {
        let size = self.window().size();
        for _ in 0..12 {
            let at = self.place_of(id);
            let (top, bottom) = (96.0, size.y - if self.has("vault-1") { 130.0 } else { 40.0 });
            if self.control(id).scrolls && !(top..bottom).contains(&at.y) {
                let grip = Vec2::new(at.x, bottom - 10.0);
                self.swipe(grip, grip - Vec2::Y * (at.y - at.y.clamp(top + 40.0, bottom - 40.0)));
            }
        }
        let at = self.place_of(id);
        if hand == Hand::Mouse {
            self.mouse(at, Some(ButtonState::Pressed));
            self.mouse(at, Some(ButtonState::Released));
        } else {
            self.finger(0, TouchPhase::Started, at);
            self.finger(0, TouchPhase::Ended, at);
        }
        self.frames(2);
    }

    pub fn place(&mut self, hand: Hand, digits: &str) {
        digits.chars().for_each(|digit| self.press(hand, &format!("piece-{digit}")));
    }
}
