//! The game in each language. In the pseudo-language, any English shows a text that bypassed the
//! messages.

use accesskit::{Action, NodeId, TreeId};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest},
    ecs::message::MessageCursor,
};
use code_breaker_messages::Language;

use crate::driver::*;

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
    let words = text.replace("Code Breaker", "");
    let mut words = words.split_whitespace().filter(|word| !word.starts_with("challenge="));
    assert!(!words.any(|word| word.contains(['a', 'e', 'i', 'o', 'u'])), "{text}");
}

fn assert_no_english_on_screen(game: &mut Driver) {
    let world = game.app.world_mut();
    let mut nodes = world.query::<&AccessibilityNode>();
    let texts = nodes.iter(world).flat_map(|it| [it.label(), it.value(), it.description()]);
    assert!(texts.flatten().inspect(|text| assert_no_english(text)).count() > 2);
    for control in game.controls().list() {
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
        controls back back settings export-and-import back back statistics back today calendar calendar-heist back back \
        together challenges keypad key-7 open-challenge back back strength-careful back \
        shifty back back more custom back print back back journey start-guide";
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
    let tour = "review next next next back share copy-text back leave statistics past-matches";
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

/// Follows the hints to the end, and returns what was narrated and what was spoken.
fn play_by_hints(language: Language) -> (Vec<String>, Vec<String>) {
    let mut game = Driver::new(&format!("--level hard --seed 7 --count --lang {}", language.tag()));
    let (mut cursor, mut spoken) = (MessageCursor::<Line>::default(), Vec::new());
    game.lines.clear();
    cursor.clear(game.app.world().resource());
    for _ in 0..2000 {
        if game.state().is_over() {
            break;
        }
        game.queue_typing(if game.row().contains('_') { "h" } else { " " });
        for _ in 0..2 {
            game.frames(1);
            spoken
                .extend(cursor.read(game.app.world().resource()).map(|it| it.spoken().to_owned()));
        }
    }
    assert_eq!(game.screen(), Screen::Won);
    (game.lines, spoken)
}

#[test]
fn a_whole_match_is_played_by_hints_in_every_language() {
    let (narrated, english) = play_by_hints(Language::ENGLISH);
    assert!(narrated.iter().filter(|line| line.starts_with("Hint: ")).count() > 10);
    for language in Language::offered().into_iter().filter(|&it| it != Language::ENGLISH) {
        let (lines, spoken) = play_by_hints(language);
        assert_eq!(lines, narrated, "{}", language.tag());
        spoken.iter().for_each(|line| println!("{}: {line}", language.tag()));
        for (line, english) in spoken.iter().zip(&english) {
            let is_raw = |it: char| "{}$".contains(it) || Inline::of(it).is_some();
            assert!(line != english && !line.contains(is_raw), "{}: {line}", language.tag());
        }
    }
}

#[test]
fn the_system_chooses_until_the_player_does_and_a_flag_comes_first() {
    let mut game = Driver::new("");
    game.app.world_mut().resource_mut::<Languages>().system = Language::from_tag("pt-PT");
    game.frames(2);
    assert_eq!(game.control("play").label, "Jogar");
    game.go(Hand::Touch, "language language-de");
    assert!(game.said("Language: Deutsch."));
    assert_eq!(game.after_a_kill("").control("play").label, "Spielen");

    let mut flagged = game.after_a_kill("--lang en");
    assert_eq!(flagged.control("play").label, "Play");
    flagged.go(Hand::Gamepad, "language language-fr");
    assert_eq!(flagged.control("back").label, "Retour");
}

#[test]
fn it_changes_in_the_middle_of_a_row_and_of_a_hint() {
    let mut game = Driver::new(MEDIUM_2526);
    game.hear_keys("2222 25h");
    let hint = |game: &Driver| game.control("suggest").label.clone();
    let before = hint(&game);
    game.go(Hand::Mouse, "menu settings language language-ru");
    for _ in 0..3 {
        game.pause();
        game.key(Key::Escape);
    }
    game.hear_keys("h");
    assert_eq!((game.row().as_str(), game.state().clues().len()), ("25__", 1));
    assert!(hint(&game) != before && !hint(&game).is_ascii());
}

#[test]
fn the_week_begins_on_the_languages_own_day() {
    // 7 December 2026 is a Monday.
    for (tag, column) in [("de", 0.0), ("pt-BR", 1.0)] {
        let mut game = with_reader(&format!("--lang {tag}"));
        press(&mut game, "today");
        press(&mut game, "calendar");
        let left = (7..=13)
            .map(|day| game.control(&format!("day-{day}")).rect.left())
            .fold(f32::MAX, f32::min);
        let monday = game.control("day-7").rect;
        assert_eq!(((monday.left() - left) / monday.width()).round(), column, "{tag}");
    }
}

#[test]
fn letter_shortcuts_work_on_a_cyrillic_layout() {
    let mut game = Driver::new(&format!("{MEDIUM_2526} --lang ru"));
    game.hear_keys("1133 ");
    game.queue_key(KeyCode::KeyC, Key::Character("с".into()));
    game.frames(2);
    assert_eq!(game.row(), "1133");
    assert!(
        game.hear(|it| it.queue_key(KeyCode::KeyH, Key::Character("р".into()))).contains("Hint: ")
    );
}
