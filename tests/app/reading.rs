//! Read aloud.

use crate::driver::*;

#[derive(Resource, Default)]
struct Heard(Vec<Reading>);

fn listening(flags: &str, is_on: bool) -> Driver {
    let mut game = Driver::new(flags);
    let record = |mut readings: MessageReader<Reading>, mut heard: ResMut<Heard>| {
        heard.0.extend(readings.read().cloned());
    };
    game.app.init_resource::<Heard>().add_systems(Last, record);
    game.settings_mut().read_aloud |= is_on;
    game
}

fn heard(game: &mut Driver) -> Vec<Reading> {
    game.settle();
    std::mem::take(&mut game.app.world_mut().resource_mut::<Heard>().0)
}

#[test]
fn it_is_off_until_it_is_switched_on_and_mute_silences_it() {
    let mut game = listening(MEDIUM_2526, false);
    game.hear_keys("1133 h");
    assert_eq!(heard(&mut game), []);
    game.go(Hand::Mouse, "menu settings read-aloud");
    assert_eq!(heard(&mut game)[0].text, "Read aloud, on.");
    game.go(Hand::Mouse, "mute back resume");
    game.hear_keys("h");
    assert_eq!(heard(&mut game), []);
    assert!(game.after_a_kill("").settings().read_aloud);
}

#[test]
fn hints_and_results_are_read_in_the_players_language_and_moves_are_not() {
    let mut game = listening(&format!("{MEDIUM_2526} --lang de"), true);
    game.hear_keys("1133 ");
    assert_eq!(heard(&mut game), []);
    game.hear_keys("h");
    game.hear_keys("h");
    let hints = heard(&mut game);
    assert!(hints.iter().all(|it| it.interrupts) && hints[0].text.contains("Kreis"));
    game.hear_keys("2526 ");
    let result = String::from_iter(heard(&mut game).into_iter().map(|it| it.text));
    assert!(result.contains("2 Versuchen") && result.contains("Sterne"), "{result}");
}

#[test]
fn the_lesson_is_read_once_for_each_step() {
    let mut game = listening("", true);
    game.go(Hand::Touch, "help start-guide");
    assert!(heard(&mut game).last().unwrap().text.starts_with("Play circle, star, diamond"));
    game.hear_keys("14");
    assert_eq!(heard(&mut game), []);
    game.hear_keys("5 ");
    assert!(heard(&mut game).last().unwrap().text.contains("in the right place"));
}

#[test]
fn the_setting_says_when_there_is_no_voice() {
    let mut game = Driver::new("");
    game.go(Hand::Mouse, "settings");
    assert!(!game.mentioned("no voice"));
    game.app.world_mut().resource_mut::<Abilities>().voice = Some(false);
    game.frames(2);
    assert!(game.mentioned("This device has no voice for this language"));
}
