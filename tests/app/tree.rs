//! The screen as AccessKit nodes, which is all that a screen reader on the desktop gets.

use std::time::Duration;

use accesskit::{Action, Node, NodeId, Role, Toggled, TreeId};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest},
    time::TimeUpdateStrategy,
};
use bevy_input_focus::InputFocus;

use crate::driver::*;

fn with_reader(flags: &str) -> Driver {
    let mut game = Driver::new(flags);
    game.app.world().resource::<AccessibilityRequested>().set(true);
    game.resize(360, 640, 2);
    game
}

/// In reading order.
fn nodes(game: &mut Driver) -> Vec<(Entity, Node)> {
    let world = game.app.world_mut();
    let mut roots = world.query_filtered::<&Children, With<AccessibilityNode>>();
    let node = |entity| (entity, world.get::<AccessibilityNode>(entity).unwrap().0.clone());
    roots.single(world).unwrap().iter().map(node).collect()
}

fn name(node: &Node) -> &str {
    node.label().or(node.value()).unwrap()
}

fn texts(game: &mut Driver) -> Vec<String> {
    nodes(game).iter().map(|(_, node)| name(node).into()).collect()
}

fn find(game: &mut Driver, wanted: &str) -> (Entity, Node) {
    let found = nodes(game).into_iter().find(|(_, node)| name(node) == wanted);
    found.unwrap_or_else(|| panic!("no {wanted} among {:?}", texts(game)))
}

fn ask(game: &mut Driver, action: Action, names: &str) {
    for wanted in names.split(',') {
        game.pause();
        let (entity, node) = find(game, wanted);
        assert!(node.supports_action(action));
        let target_node = NodeId(entity.to_bits());
        let request =
            accesskit::ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
        game.app.world_mut().write_message(ActionRequest(request));
        game.settle();
    }
}

#[test]
fn a_whole_match_is_played_through_the_tree_alone() {
    let mut game = with_reader("");
    ask(&mut game, Action::Click, "Medium,Play");
    let mut codes = game.state().position().codes(usize::MAX).finish();
    for number in 1..=10 {
        let guess = codes[0];
        let pieces: Vec<&str> = guess.pieces().iter().map(|it| NAMES[it.index()]).collect();
        ask(&mut game, Action::Click, &format!("{},Check guess", pieces.join(",")));
        let start = format!("Try {number} of 10: {}. ", pieces.join(", "));
        let row = texts(&mut game).into_iter().find(|it| it.starts_with(&start)).unwrap();
        codes.retain(|&code| {
            let answer = code_breaker_core::score(code, guess);
            row.ends_with(&format!(
                "{} in the right place, {} in another position.",
                answer.exact, answer.misplaced
            ))
        });
        if codes == [guess] {
            break;
        }
    }
    game.pause();
    assert!(
        game.screen() == Screen::Won
            && texts(&mut game).iter().any(|it| it.starts_with("Cracked!"))
    );
    assert_eq!(find(&mut game, "Dare a friend").1.author_id(), Some("share"));
}

#[test]
fn controls_have_roles_states_and_the_bounds_of_their_pictures() {
    let mut game = with_reader("");
    let (title, play) = (nodes(&mut game).remove(0).1, find(&mut game, "Play").1);
    assert_eq!((title.role(), name(&title)), (Role::Heading, "Code Breaker"));
    let (centre, bounds) = (game.place_of("play") * 2.0, play.bounds().unwrap());
    assert!(bounds.contains((f64::from(centre.x), f64::from(centre.y)).into()));
    assert_eq!((play.role(), play.author_id(), play.toggled()), (Role::Button, Some("play"), None));
    assert_eq!(find(&mut game, "Easy").1.toggled(), Some(Toggled::True));

    ask(&mut game, Action::Click, "Settings");
    let (entity, before) = find(&mut game, "Reduce motion");
    ask(&mut game, Action::ScrollIntoView, "Reduce motion");
    ask(&mut game, Action::Click, "Reduce motion");
    let (same, after) = find(&mut game, "Reduce motion");
    assert_eq!((same, after.role()), (entity, Role::Switch));
    assert_eq!([before.toggled(), after.toggled()], [Toggled::False, Toggled::True].map(Some));
    assert!(before.bounds().unwrap().height() < after.bounds().unwrap().height());
}

#[test]
fn the_tree_is_the_same_whatever_code_is_hidden() {
    let stages = |code: &str| {
        let mut game = with_reader("--players 2 --level medium");
        let pieces: Vec<&str> = code.bytes().map(|it| NAMES[usize::from(it - b'1')]).collect();
        [&*pieces.join(","), "Hide the code", "Start guessing"].map(|presses| {
            ask(&mut game, Action::Click, presses);
            nodes(&mut game).into_iter().map(|(_, node)| node).collect::<Vec<_>>()
        })
    };
    assert_eq!(stages("1234"), stages("6655"));

    let mut game = with_reader(MEDIUM_2526);
    ask(&mut game, Action::Click, "Menu,Give up,Give up");
    find(&mut game, "Code: triangle, diamond, triangle, cross.");
}

fn focused(game: &Driver) -> Node {
    let world = game.app.world();
    let entity = world.resource::<InputFocus>().get().unwrap();
    world.get::<AccessibilityNode>(entity).unwrap().0.clone()
}

#[test]
fn the_focus_is_on_the_control_after_a_tab_and_on_the_narration_after_a_press() {
    let mut game = with_reader("");
    game.key(Key::Tab);
    game.key(Key::Tab);
    let label = game.focus().unwrap().to_owned();
    assert_eq!(focused(&game), find(&mut game, &label).1);

    game.press(Hand::Keyboard, "settings");
    let narration = focused(&game);
    assert!(narration.role() == Role::Label && name(&narration).contains("Settings."));
    game.press(Hand::Keyboard, "mute");
    assert!(name(&focused(&game)).ends_with(game.last_line()));
    assert_eq!(find(&mut game, "Mute").1.toggled(), Some(Toggled::True));
    game.key(Key::Tab);
    assert_eq!((focused(&game).role(), name(&focused(&game))), (Role::Switch, "Music"));
}

#[test]
fn a_page_and_its_focus_are_one_utterance_however_slow_the_frames() {
    let mut game = with_reader("");
    game.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1)));
    let heard = game.hear(|it| activate(it.app.world_mut(), "settings"));
    assert!(heard.starts_with("Settings.") && heard.ends_with("Smaller text."));
    assert_eq!(name(&focused(&game)), heard);
}
