//! Until the end, every output depends only on the clues as they are shown.

use std::thread;

use bevy::a11y::{AccessibilityNode, AccessibilityRequested};

use super::*;

/// All that reaches the player.
#[derive(Resource, Default)]
struct Outputs(Vec<String>);

fn keep<M: Message + std::fmt::Debug>(mut messages: MessageReader<M>, mut all: ResMut<Outputs>) {
    all.0.extend(messages.read().map(|it| format!("{it:?}")));
}

/// On a thread of its own, since the driver's clock is the thread's.
fn outputs(state: Match, ids: &'static str) -> Vec<String> {
    let play = move || {
        let mut game = playing(state);
        let felt = (keep::<Ambience>, keep::<Vibration>).chain().in_set(FrameSet::Output);
        game.app.init_resource::<Outputs>().add_systems(Update, felt);
        game.app.world().resource::<AccessibilityRequested>().set(true);
        let mut settings = game.settings_mut();
        (settings.count_codes, settings.check_guess, settings.auto_notes) = (true, true, true);
        game.settle();
        if game.has("with-coach") {
            game.go(Hand::Mouse, "with-coach");
        }
        game.watch_painting();
        let mut all = Vec::new();
        for (id, hand) in ids.split(' ').zip([Hand::Touch, Hand::Gamepad].into_iter().cycle()) {
            match id.parse::<Code>() {
                Ok(_) => game.guess(hand, id),
                Err(_) => game.go(hand, id),
            }
            // While the answer is counted, and at rest.
            for frames in [20, 90] {
                game.frames(frames);
                all.extend(game.painted().iter().map(digest));
            }
            let world = game.app.world_mut();
            let mut nodes = world.query::<&AccessibilityNode>();
            all.extend(nodes.iter(world).map(|it| format!("{:?}", (it.label(), it.value()))));
        }
        game.typing("r");
        assert!(!game.state().is_over());
        all.push(format!("{:?}", (&game.lines, &game.sounds, &game.rumbles)));
        all.append(&mut game.app.world_mut().resource_mut::<Outputs>().0);
        all.push(shared(game));
        all
    };
    thread::spawn(play).join().unwrap()
}

/// A friend may still play it, so even after the end. A dare's link has to hold the sealed code.
fn shared(mut game: Driver) -> String {
    game.app.world_mut().write_message(Action::Play(code_breaker_core::Move::GiveUp));
    game.settle();
    game.decline_a_name();
    game.go(Hand::Mouse, if game.has("share") { "share" } else { "menu share" });
    let text = game.last_copied();
    let lines = Vec::from_iter(text.lines().filter(|line| !line.contains("challenge=")));
    assert!(lines.len() > 2, "{text}");
    lines.join("\n")
}

fn digest(clipped: &bevy_egui::egui::epaint::ClippedShape) -> String {
    use bevy_egui::egui::Shape::{Mesh, Text};
    match &clipped.shape {
        Mesh(mesh) => {
            let points = mesh.vertices.iter().flat_map(|it| {
                [it.pos.x.to_bits(), it.pos.y.to_bits(), u32::from_le_bytes(it.color.to_array())]
            });
            points.fold(0_u32, |sum, it| sum.wrapping_mul(31).wrapping_add(it)).to_string()
        }
        Text(text) => format!("{:?}", (text.pos, text.galley.text())),
        other => format!("{other:?}"),
    }
}

fn assert_alike(one: Match, other: Match, ids: &'static str) {
    let (one, other) = (outputs(one, ids), outputs(other, ids));
    assert_eq!(one.iter().zip(&other).find(|(one, other)| one != other), None, "{ids}");
    assert_eq!(one.len(), other.len());
}

#[test]
fn puzzles_with_the_same_rows_and_another_truth_cannot_be_told_apart() {
    for (rows, lies, codes, ids) in [
        ("3541=2,?", Lies::None, ["3522", "3514"], "mark-1-1 5555"),
        ("3522=t3", Lies::None, ["3521", "5231"], "mark-1-1 mark-1-1 1111"),
        ("32?1=3,0", Lies::None, ["3251", "3211"], "mark-1-3 mark-1-1 copy 4444"),
        ("1111=1,0 2222=1,0", Lies::OneOfAll, ["1345", "2345"], "mask-1 mask-2 3333"),
    ] {
        let [one, other] = codes.map(|code| puzzle(&shown(rows, lies), code.parse().unwrap()));
        let ended = |mut state: Match| {
            state.apply(code_breaker_core::Move::GiveUp).unwrap();
            state.revealed_clues()
        };
        assert_ne!(ended(one.clone()), ended(other.clone()));
        assert_alike(one, other, ids);
    }
}

#[test]
fn matches_with_the_same_clues_and_another_truth_cannot_be_told_apart() {
    const TRIES: &str = "1122 3344 1355";
    let guesses = || TRIES.split(' ').map(|it| it.parse::<Code>().unwrap());
    for twist in Twist::OF_MATCHES {
        let codes = Level::Medium.rules().codes().filter(|&code| guesses().all(|it| it != code));
        let played = |code| (code, twisted_match(twist, code).after(guesses()).unwrap());
        let all = Vec::from_iter(codes.step_by(7).map(played));
        let mut pairs = all.iter().flat_map(|one| all.iter().map(move |other| (one, other)));
        let found = pairs.find(|((one, state), (other, twin))| {
            state.shown() == twin.shown()
                && guesses().any(|it| score(*one, it) != score(*other, it))
        });
        let ((one, _), (other, _)) = found.unwrap();
        assert_alike(twisted_match(twist, *one), twisted_match(twist, *other), TRIES);
    }
}
