//! The game in the pseudo-language, in which any English shows a text that bypassed the messages.

use accesskit::{Action, NodeId, TreeId};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest},
    ecs::message::MessageCursor,
    prelude::*,
};
use code_breaker::testing::{Controls, Line, PlatformReply, Screen};

use crate::driver::{Driver, MEDIUM_2526};

const PSEUDO: &str = "--lang en-XA";

/// By its id, as a screen reader would.
fn press(game: &mut Driver, id: &str) {
    let world = game.app.world_mut();
    let mut nodes = world.query::<(Entity, &AccessibilityNode)>();
    let found = nodes.iter(world).find(|(_, node)| node.author_id() == Some(id));
    let target_node = NodeId(found.unwrap_or_else(|| panic!("no {id}")).0.to_bits());
    let (action, target_tree) = (Action::Click, TreeId::ROOT);
    world.write_message(ActionRequest(accesskit::ActionRequest {
        action,
        target_tree,
        target_node,
        data: None,
    }));
    game.settle();
    game.pause();
}

/// The pseudo-language has no plain vowel.
fn assert_no_english(text: &str) {
    assert!(!text.replace("Code Breaker", "").contains(['a', 'e', 'i', 'o', 'u']), "{text}");
}

fn assert_no_english_on_screen(game: &mut Driver) {
    let world = game.app.world_mut();
    let mut nodes = world.query::<&AccessibilityNode>();
    let texts = nodes.iter(world).flat_map(|it| [it.label(), it.value(), it.description()]);
    assert!(texts.flatten().inspect(|text| assert_no_english(text)).count() > 2);
    for control in world.resource::<Controls>().list() {
        assert_no_english(&format!("{} {}", control.label, &*control.spoken));
    }
}

fn with_reader(flags: &str) -> Driver {
    let mut game = Driver::new(flags);
    game.app.world().resource::<AccessibilityRequested>().set(true);
    game.resize(360, 640, 1);
    game
}

#[test]
fn a_whole_match_is_narrated_in_english_and_spoken_in_the_players_language() {
    // They take turns on one thread, so each would catch the other's language if it could.
    let mut english = Driver::new(&format!("{MEDIUM_2526} --count"));
    let mut pseudo = Driver::new(&format!("{MEDIUM_2526} --count {PSEUDO}"));
    let mut cursors = [(); 2].map(|()| MessageCursor::<Line>::default());
    let mut heard = [vec![], vec![]];
    for key in "1122 r3 456 n1n2526 r".chars() {
        for (index, game) in [&mut english, &mut pseudo].into_iter().enumerate() {
            game.queue_typing(&key.to_string());
            for _ in 0..30 {
                game.frames(1);
                let lines = cursors[index].read(game.app.world().resource());
                heard[index].extend(lines.map(|line| line.spoken().to_owned()));
            }
        }
    }
    assert_eq!(pseudo.screen(), Screen::Won);
    assert!(pseudo.said("Cracked in 3 tries!"));
    assert_eq!(pseudo.lines, english.lines);
    assert!(english.lines.ends_with(&heard[0]) && heard[0].len() > 30);
    assert_eq!(heard[1].len(), heard[0].len());
    heard[1].iter().for_each(|line| assert_no_english(line));
    let [plain, longer] = heard.map(|lines| lines.concat().chars().count() as f32);
    assert!((1.3..1.5).contains(&(longer / plain)), "{longer} against {plain}");
}

#[test]
fn no_english_is_left_in_the_menus_and_their_narration_is_unchanged() {
    let tour = "help help-example help-levels help-two-players help-questions help-tips \
        controls back back settings export-and-import back back statistics back today back \
        together challenges keypad key-7 open-challenge back back strength-careful back \
        shifty back back level-medium custom back back journey print back start-guide";
    let (mut english, mut pseudo) = (with_reader(""), with_reader(PSEUDO));
    assert_eq!(pseudo.screen(), Screen::Menu);
    for id in tour.split_whitespace() {
        press(&mut english, id);
        press(&mut pseudo, id);
        assert_no_english_on_screen(&mut pseudo);
    }
    assert_eq!(pseudo.lines, english.lines);
}

#[test]
fn no_english_is_left_in_a_result_its_review_and_the_statistics() {
    let mut game = with_reader(&format!("--level easy {PSEUDO}"));
    game.miss();
    game.win();
    game.frames(200);
    let tour = "review next next next back share back leave statistics past-matches";
    for id in tour.split_whitespace() {
        assert_no_english_on_screen(&mut game);
        press(&mut game, id);
    }
    assert_no_english_on_screen(&mut game);
    assert_no_english(&game.copied[0]);
}

#[test]
fn an_unknown_language_is_english() {
    let game = Driver::new("--lang tlh");
    assert!(game.offers("Play") && game.screen() == Screen::Menu);
}

#[test]
fn the_systems_errors_are_put_in_the_games_words() {
    let mut game = Driver::new("--import no-such-file");
    assert!(game.mentioned("could not be read: there is no such file or folder."));
    let full = std::io::Error::from(std::io::ErrorKind::StorageFull);
    game.tell(PlatformReply::Saved(Err(full.into())));
    assert_eq!(game.last_line(), "The file could not be saved: there is no room for it.");
}

#[test]
fn a_files_name_is_never_read_as_a_message() {
    let mut game = Driver::new(PSEUDO);
    game.tell(PlatformReply::Saved(Ok("{ play } {$path}".into())));
    assert_eq!(game.last_line(), "Saved as { play } {$path}");
}
