use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};
use code_breaker_core::{Move, Piece};

use super::Intent;
use crate::{
    features::{NameAction, NoteAction},
    ui::{Device, Direction},
};

const PAGE: f32 = 240.0;
const LETTER_KEYS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};

#[derive(Default)]
pub struct Keyboard {
    /// Whether a key stands for its character, and for no shortcut.
    pub writes: bool,
    shift: bool,
    /// Held Control, Alt and Super keys. Their shortcuts belong to the system and the browser.
    commands: Vec<(KeyCode, Key)>,
}

impl Keyboard {
    pub fn read(&mut self, event: &WindowEvent) -> Option<(Device, Intent)> {
        match event {
            WindowEvent::KeyboardInput(key) => {
                self.key(key).map(|intent| (Device::Keyboard, intent))
            }
            WindowEvent::KeyboardFocusLost(_) | WindowEvent::WindowFocused(_) => {
                *self = Self { writes: self.writes, ..default() };
                None
            }
            _ => None,
        }
    }

    pub fn release_commands(&mut self) {
        self.shift &= self.commands.is_empty();
        self.commands.clear();
    }

    fn key(&mut self, key: &KeyboardInput) -> Option<Intent> {
        let pressed = key.state.is_pressed();
        self.commands.retain(|(held, _)| *held != key.key_code);
        match key.logical_key {
            Key::Shift => self.shift = pressed,
            Key::Control | Key::Alt | Key::Super if pressed => {
                self.commands.push((key.key_code, key.logical_key.clone()));
            }
            _ => {}
        }
        if !pressed {
            return None;
        }
        // On macOS, Option with a key gives letters such as ł.
        let writes = self.writes && self.commands.iter().all(|(_, held)| *held == Key::Alt);
        let written = key.text.as_ref().and_then(|text| text.chars().last());
        if let Some(written) = written.filter(|it| writes && !it.is_control()) {
            return Some(Intent::Name(NameAction::Type(written)));
        }
        if !self.commands.is_empty() {
            let is_alt = self.commands.iter().any(|(_, held)| *held == Key::Alt);
            if letter(key) == Some(Intent::Typed('z')) && !is_alt && !self.shift {
                return Some(Intent::Act(NoteAction::Undo.into()));
            }
            // A browser sends the pasted text itself.
            let pastes = cfg!(not(target_arch = "wasm32"))
                && !key.repeat
                && letter(key) == Some(Intent::Typed('v'));
            return pastes.then_some(Intent::Paste);
        }
        let intent = piece(key)
            .map(Move::Place)
            .map(Intent::Play)
            .or_else(|| self.named(&key.logical_key))
            .or_else(|| letter(key))?;
        let may_repeat = matches!(
            intent,
            Intent::PickOrGo(_) | Intent::Tab(_) | Intent::Scroll(_) | Intent::Play(Move::Erase)
        );
        (may_repeat || !key.repeat).then_some(intent)
    }

    fn named(&self, key: &Key) -> Option<Intent> {
        Some(match key {
            Key::Enter => Intent::CheckOrPress,
            Key::Space => Intent::Press,
            Key::Backspace => Intent::Play(Move::Erase),
            Key::Delete => Intent::ClearPicked,
            Key::Escape => Intent::Menu,
            Key::Tab if self.shift => Intent::Tab(Direction::Left),
            Key::Tab => Intent::Tab(Direction::Right),
            Key::ArrowLeft => Intent::PickOrGo(Direction::Left),
            Key::ArrowRight => Intent::PickOrGo(Direction::Right),
            Key::ArrowUp => Intent::PickOrGo(Direction::Up),
            Key::ArrowDown => Intent::PickOrGo(Direction::Down),
            Key::PageUp => Intent::Scroll(-PAGE),
            Key::PageDown => Intent::Scroll(PAGE),

            // A browser handles F11 itself.
            Key::F11 if cfg!(not(target_arch = "wasm32")) => Intent::Fullscreen,
            _ => return None,
        })
    }
}

/// Goes by the key's place first, so that AZERTY needs no Shift and the number pad no Num Lock.
fn piece(key: &KeyboardInput) -> Option<Piece> {
    use KeyCode::*;
    let row = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0];
    let pad =
        [Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9, Numpad0];
    let by_place =
        [row, pad].iter().find_map(|keys| keys.iter().position(|&code| code == key.key_code));
    match (by_place, &key.logical_key) {
        (Some(index), _) => Piece::new(index),
        (None, Key::Character(typed)) => typed.parse::<char>().ok()?.try_into().ok(),
        (None, _) => None,
    }
}

/// Goes by the letter, and on a layout without Latin letters by the key's place.
fn letter(key: &KeyboardInput) -> Option<Intent> {
    let Key::Character(typed) = &key.logical_key else { return None };
    let typed = typed.parse::<char>().ok()?.to_ascii_lowercase();
    let by_place = || LETTER_KEYS.iter().zip('a'..='z').find(|(code, _)| **code == key.key_code);
    let letter = if typed.is_ascii() { typed } else { by_place()?.1 };
    Some(Intent::Typed(letter))
}
