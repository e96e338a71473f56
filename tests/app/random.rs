use bevy::{input::keyboard::Key, prelude::*};
use code_breaker::testing::{Controls, Screen, Session, Viewport};
use code_breaker_core::Phase;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::driver::{Driver, Hand};

fn somewhere(game: &Driver, rng: &mut ChaCha8Rng) -> Vec2 {
    let world = game.app.world();
    let rect = world.resource::<Controls>().list().choose(rng).unwrap().rect;
    let at = rect.lerp_inside([rng.random_range(-0.2..1.2), rng.random_range(-0.2..1.2)]);
    Vec2::new(at.x, at.y) * world.resource::<Viewport>().zoom
}

#[test]
fn random_input_never_shows_a_hidden_code_or_leaves_a_screen_without_controls() {
    use GamepadButton::*;
    let buttons = [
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
    ];
    let keys = [
        Key::Tab,
        Key::Space,
        Key::Escape,
        Key::Delete,
        Key::ArrowLeft,
        Key::ArrowDown,
        Key::PageDown,
    ];
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let mut screens = Vec::new();
    for flags in ["", "--level hard --count", "--players 2 --level medium"] {
        let mut game = Driver::new(flags);
        for _ in 0..400 {
            let (from, to) = (somewhere(&game, &mut rng), somewhere(&game, &mut rng));
            match rng.random_range(0..20) {
                0 => game.resize(
                    rng.random_range(0..1500),
                    rng.random_range(0..900),
                    rng.random_range(1..4),
                ),
                1 => game.drag(Hand::Touch, from, to),
                2..5 => game.drag(Hand::Mouse, from, from),
                5..9 => game.pad(*buttons.choose(&mut rng).unwrap()),
                9..12 => game.key(keys.choose(&mut rng).unwrap().clone()),
                _ => game.typing(
                    ["1", "28", "3f ", "c ", "4f c c ", "p", "s", "<", "r", " "]
                        .choose(&mut rng)
                        .unwrap(),
                ),
            }
            assert!(!game.labels().is_empty());
            let shown = game.app.world().resource::<Session>().game();
            if shown
                .is_some_and(|it| it.round.phase() == Phase::Guessing && it.open_code().is_none())
            {
                assert_eq!(game.pegs(None).replace('?', ""), "");
            }
            screens.push(game.screen());
        }
    }
    assert!(
        [Screen::Menu, Screen::HideCode, Screen::Playing, Screen::Lost]
            .iter()
            .all(|it| screens.contains(it))
    );
}
