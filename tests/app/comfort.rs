//! Large text, reduced motion, rumble and resting.

use bevy_egui::egui;

use crate::driver::*;

fn watched(flags: &str) -> Driver {
    let mut game = Driver::new(flags);
    game.watch_painting();
    game
}

#[test]
fn help_grows_with_the_text_size() {
    for (hand, width, height) in SEATS {
        let mut game = watched("");
        game.resize(width, height, 1);
        game.go(hand, "help help-tips");
        let sizes = [100, 150, 200].map(|percent| {
            game.settings_mut().text_percent = percent;
            game.frames(3);
            let texts = game.texts_in_front().galleys;
            // A number in a picture grows with the picture.
            let words = texts.iter().filter(|it| it.text().parse::<u8>().is_err());
            words.map(|it| it.job.sections[0].format.font_id.size).fold(0.0, f32::max)
        });
        assert!(sizes[2] >= 32.0 && sizes.is_sorted(), "{sizes:?}");
    }
}

#[test]
fn an_input_shows_in_the_next_frame() {
    let mut game = watched(MEDIUM_2526);
    game.frames(100);
    let before = game.painted();
    game.queue_key(KeyCode::Digit1, Key::Character("1".into()));
    game.frames(1);
    assert_eq!(game.pegs(Some(0)), "1");
    assert!(game.painted().len() > before.len());
}

#[test]
fn with_reduced_motion_a_win_is_complete_at_once() {
    for (reduced, system) in [(false, false), (true, false), (true, true)] {
        let mut game = watched(MEDIUM_2526);
        if system {
            game.app.world_mut().resource_mut::<Settings>().system_reduces_motion = true;
        } else if reduced {
            ["menu", "settings", "reduce-motion", "back", "resume"]
                .iter()
                .for_each(|it| game.press(Hand::Mouse, it));
        }
        game.typing("2526");
        game.typing(" ");
        game.settle();
        let first = game.painted();
        game.frames(300);
        assert_eq!(first == game.painted(), reduced);
    }
}

#[test]
fn the_game_rests_after_every_moment_and_only_once_the_picture_is_still() {
    let mut game = watched("");
    for keys in ["", "?", "r", " ", "1"].into_iter().map(String::from) {
        game.typing(&keys);
        rests_on_a_still_picture(&mut game, &keys);
    }
    for (flags, moments) in [
        (MEDIUM_2526, ["1", " ", "<1122 ", "c", "<<<<2526 "]),
        ("--players 2", ["1234", " ", " ", "5f", &" c".repeat(10)]),
    ] {
        let mut game = watched(flags);
        for keys in moments {
            game.typing(keys);
            rests_on_a_still_picture(&mut game, keys);
        }
    }
}

fn rests_on_a_still_picture(game: &mut Driver, after: &str) {
    let bounds = |game: &Driver| {
        game.painted().iter().map(|it| it.shape.visual_bounding_rect()).collect::<Vec<_>>()
    };
    for _ in 0..400 {
        if game.app.world().resource::<Activity>().is_resting() {
            let at_rest = bounds(game);
            game.frames(200);
            let close = |(a, b): (&egui::Rect, egui::Rect)| {
                *a == b || a.min.distance(b.min) + a.max.distance(b.max) < 0.1
            };
            assert!(
                at_rest.len() == bounds(game).len() && at_rest.iter().zip(bounds(game)).all(close),
                "stale after {after:?}"
            );
            return;
        }
        game.frames(1);
    }
    panic!("restless after {after:?}");
}

#[test]
fn the_gamepad_rumbles_on_a_check_and_a_win_unless_switched_off() {
    let mut game = Driver::new(MEDIUM_2526);
    game.typing("1111 ");
    assert_eq!(game.rumbles, [], "a pad that lies on the table stays still");
    for guess in ["2222", "2526"] {
        game.typing(guess);
        game.pad(GamepadButton::West);
    }
    assert_eq!(game.rumbles.len(), 2, "the heavy one waits for the latch");
    game.frames(200);
    assert!(
        matches!(game.rumbles[..], [check, _, win] if check.seconds < win.seconds && win.strength <= 0.5)
    );
    game.rumbles.clear();
    for id in ["menu", "settings", "rumble", "back", "resume", "again", "piece-4", "fill", "check"]
    {
        game.press(Hand::Gamepad, id);
    }
    assert_eq!(game.rumbles, []);
}
