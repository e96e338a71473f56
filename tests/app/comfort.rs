//! Large text, reduced motion, rumble and resting.

use bevy_egui::egui;

use crate::driver::*;

fn watched(flags: &str) -> Driver {
    let mut game = Driver::new(flags);
    game.watch_painting();
    game
}

/// Returns the size of the largest text.
fn check_text(game: &mut Driver, place: &str) -> f32 {
    game.frames(2);
    let texts = game.texts_in_front();
    assert_eq!(texts.faults, [""; 0], "in {place}");
    // A number in a picture grows with the picture.
    let words = texts.galleys.iter().filter(|it| it.text().parse::<u8>().is_err());
    words.map(|it| it.job.sections[0].format.font_id.size).reduce(f32::max).unwrap()
}

#[test]
fn no_text_is_clipped_on_any_screen_up_to_200_percent() {
    for (width, height) in [(1280, 720), (360, 640), (640, 360)] {
        let mut help_sizes = Vec::new();
        for percent in [100, 150, 200] {
            let mut game = watched("--count");
            let mut settings = game.app.world_mut().resource_mut::<Settings>();
            (settings.text_percent, settings.reduce_motion) = (percent, Some(true));
            game.resize(width, height, 1);
            check_text(&mut game, "the first menu");
            let visit = |game: &mut Driver, labels: &str| {
                let each = labels.split(',').map(|label| {
                    game.press(Hand::Gamepad, label);
                    check_text(game, &format!("{label} at {percent}%"))
                });
                each.last().unwrap()
            };
            help_sizes
                .push(visit(&mut game, "How to play,Example,Levels,Two players,Questions,Tips"));
            visit(
                &mut game,
                "Controls,Keyboard,Gamepad,Back,Back,Settings,Back,Journey,Learn to play",
            );
            for guess in ["145", "462", "333"] {
                game.typing(guess);
                visit(&mut game, "Check guess,Next");
            }
            visit(&mut game, "Leave game,Back,Hard,Back,Together,Two players,Start");
            game.typing("88776");
            visit(&mut game, "Hide the code,Start guessing");
            game.typing(&"87654 ".repeat(9));
            visit(
                &mut game,
                "Copy,Menu,Give up,Keep playing,Menu,New game,Keep playing,Check guess,Leave game",
            );
        }
        assert!(help_sizes[2] >= 32.0 && help_sizes.is_sorted(), "{help_sizes:?}");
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
            ["Menu", "Settings", "Reduce motion", "Back", "Resume"]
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
    for label in [
        "Menu",
        "Settings",
        "Rumble and vibration",
        "Back",
        "Resume",
        "Play again",
        "star",
        "Fill",
        "Check guess",
    ] {
        game.press(Hand::Gamepad, label);
    }
    assert_eq!(game.rumbles, []);
}

#[test]
fn the_coach_and_the_review_fit_up_to_200_percent() {
    for ((width, height), percent) in [(1280, 720), (360, 640), (640, 360)]
        .into_iter()
        .flat_map(|size| [(size, 100), (size, 200)])
    {
        let mut game = watched("--level hard --count");
        let mut settings = game.settings_mut();
        (settings.text_percent, settings.reduce_motion) = (percent, Some(true));
        (settings.auto_notes, settings.check_guess) = (true, true);
        game.resize(width, height, 1);
        let visit = |game: &mut Driver, labels: &str| {
            for label in labels.split(',') {
                game.go(Hand::Gamepad, label);
                check_text(game, &format!("{label} at {percent}%"));
            }
        };
        (0..7).for_each(|_| game.miss());
        visit(&mut game, "Notes,Done,Hint,Next,Suggest a guess,Close");
        let mut code = game.state().secret_code().unwrap().pieces().to_vec();
        code[0] = code_breaker_core::Piece::new((code[0].index() + 1) % 8).unwrap();
        game.key(Key::ArrowDown);
        game.typing(&format!("{} ", code_breaker_core::Code::new(&code).unwrap()));
        visit(&mut game, "Codes,Back");
        game.win();
        visit(&mut game, "Review,Next,Next,Previous,Previous,Previous,Back");
        visit(&mut game, "Home,Statistics,Past matches");
    }
}

#[test]
fn the_other_modes_fit_up_to_200_percent() {
    for ((width, height), percent) in [(1280, 720), (360, 640), (640, 360)]
        .into_iter()
        .flat_map(|size| [(size, 100), (size, 200)])
    {
        let mut game = watched("");
        let mut settings = game.settings_mut();
        (settings.text_percent, settings.reduce_motion) = (percent, Some(true));
        game.resize(width, height, 1);
        let visit = |game: &mut Driver, labels: &str| {
            for label in labels.split(',') {
                game.go(Hand::Gamepad, label);
                check_text(game, &format!("{label} at {percent}%"));
            }
        };
        visit(&mut game, "Today,Earlier month,Today’s code");
        game.win();
        visit(
            &mut game,
            "Dare a friend,Back,Home,Journey,Print,Home,Easy,Custom board,Home,Together,Shifty codemaker,Back",
        );
        visit(&mut game, "Challenge a friend,Type it,Home,Journey,Endless,Fiendish,Hint,Next,Home");
        visit(&mut game, "Journey,Treasures,Back,Path,Back,Nothing scored,Lock 1 of 10,Next,Close");
        game.win();
        visit(&mut game, "To the map,Back,Home");
        visit(
            &mut game,
            "Together,Careful,Hard,Keep the code in your head,Answer,Change clues,1,Back,Back,Leave game",
        );
        visit(&mut game, "Home,Settings,Export and import,Import");
    }
}
