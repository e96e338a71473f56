//! Names on dares, and at one device.

use bevy::input::{
    ButtonState,
    keyboard::{KeyCode, KeyboardInput},
};
use bevy_egui::egui::{TextureId, epaint::ClippedShape};
use code_breaker_links::{DareLink, Name};

use crate::driver::*;

fn sender(game: &Driver) -> String {
    DareLink::find(&game.last_copied()).unwrap().dare.sender.to_string()
}

fn write(game: &mut Driver, text: &str) {
    for character in text.chars().map(String::from) {
        let (logical_key, text) =
            (Key::Character(character.as_str().into()), Some(character.into()));
        let (key_code, state, window) = (KeyCode::F20, ButtonState::Pressed, game.window_entity());
        game.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window });
    }
    game.frames(text.len() + 2);
}

#[test]
fn it_is_asked_for_once_and_typed_on_every_device() {
    for seat @ (hand, ..) in SEATS {
        let mut game = Driver::seated(seat);
        game.go(hand, "play");
        game.win();
        assert!(game.hear(|it| it.go(hand, "share")).contains("who it is from?"));
        assert!(game.copied.is_empty(), "the dare left before the question");
        game.go(hand, "your-name key-j key-o key-x erase key-space key-b done");
        assert_eq!(sender(&game), "Jo B");
        assert!(game.offers("From Jo B"));
    }
    let mut shy = Driver::new(MEDIUM_2526);
    shy.win();
    shy.go(Hand::Keyboard, "share copy-text");
    assert_eq!(sender(&shy), "");
    let mut shy = shy.after_a_kill("--level easy");
    shy.win();
    assert!(!shy.hear(|it| it.go(Hand::Keyboard, "share")).contains("who it is from?"));
}

#[test]
fn a_keyboard_writes_any_letters_and_no_shortcut() {
    let mut game = Driver::new("");
    game.go(Hand::Mouse, "together challenges your-name");
    write(&mut game, "Żofia r2 Юля and more");
    game.key(Key::Enter);
    assert!(game.offers("From Żofia r2 Юля"), "{:?}", game.labels());
}

#[test]
fn the_pages_keys_are_the_languages_own_letters() {
    for (tag, keys, name) in
        [("ru", "key-Ю key-Л key-Я", "Юля"), ("tr", "key-İ key-Ş key-i key-İ", "İşıi")]
    {
        let mut game = Driver::new(&format!("--lang {tag}"));
        game.go(Hand::Gamepad, &format!("together challenges your-name {keys}"));
        assert_eq!(game.settings().name.as_str(), name);
    }
}

#[test]
fn a_name_from_a_link_stays_text() {
    for name in ["<b>{ $x }</b", "&amp;%41\\n", "Ready."] {
        let mut link = DareLink::find(DARE).unwrap();
        link.dare.sender = Name::new(name);
        let mut game = Driver::new("");
        assert!(game.paste(&link.query()).contains(&format!("{name} dares you.")));
        game.win();
        game.go(Hand::Keyboard, "compare");
        assert!(game.mentioned(&format!("{name}, try 1:")) && !game.said("Ready."));
    }
}

#[test]
fn option_types_a_letter_in_a_name_and_control_does_not() {
    let mut game = Driver::new("");
    game.go(Hand::Keyboard, "together two-players name-1");
    for (code, key, link) in
        [(KeyCode::AltLeft, Key::Alt, "ł"), (KeyCode::ControlLeft, Key::Control, "x")]
    {
        game.key_event(code, key.clone(), ButtonState::Pressed, false);
        write(&mut game, link);
        game.key_event(code, key, ButtonState::Released, false);
    }
    assert_eq!(game.settings().players[0].as_str(), "ł");
}

#[test]
fn a_name_in_any_script_is_a_picture_in_a_sentence_that_keeps_its_order() {
    for name in ["李明", "Nguyễn", "דוד לוי", "محمد علي", "अनु"] {
        let mut link = DareLink::find(DARE).unwrap();
        link.dare.sender = Name::new(name);
        let mut game = Driver::new("");
        assert!(game.paste(&link.query()).contains(&format!("{name} dares you.")));
        game.watch_painting();
        let texts = game.texts_in_front();
        let sentence = texts.galleys.iter().find(|it| it.text().ends_with(" dares you")).unwrap();
        let mut glyphs = sentence.rows[0].glyphs.clone();
        glyphs.sort_by(|one, other| one.pos.x.total_cmp(&other.pos.x));
        assert_eq!(String::from_iter(glyphs[2..].iter().map(|it| it.chr)), " dares you");
        let is_a_picture = |it: &&ClippedShape| it.shape.texture_id() != TextureId::default();
        assert_eq!(
            game.painted().iter().filter(is_a_picture).count(),
            2,
            "the header and the card"
        );
    }
}
