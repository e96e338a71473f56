//! What is played and felt, and when. The mixer's own tests listen to the result.

use code_breaker_core::{Answer, Piece};

use crate::driver::*;

const CRACKED: Count = Count { answer: Answer { exact: 4, misplaced: 0 }, slots: 4 };

#[derive(Resource)]
struct Sent<M>(Vec<M>);

fn keep<M: Message + Clone>(mut messages: MessageReader<M>, mut sent: ResMut<Sent<M>>) {
    sent.0.extend(messages.read().cloned());
}

fn watched(flags: &str) -> Driver {
    let mut game = Driver::new(flags);
    game.app
        .insert_resource(Sent::<Ambience>(vec![]))
        .insert_resource(Sent::<Vibration>(vec![]))
        .add_systems(Update, (keep::<Ambience>, keep::<Vibration>).in_set(FrameSet::Output));
    game.frames(1);
    game.sounds.clear();
    game
}

/// What was sent since the last look.
fn sent<M: Message>(game: &mut Driver) -> Vec<M> {
    std::mem::take(&mut game.app.world_mut().resource_mut::<Sent<M>>().0)
}

fn voices(game: &mut Driver) -> Option<usize> {
    sent::<Ambience>(game).last().map(|ambience| ambience.voices)
}

/// The cues since the last look, each with its delay.
fn played(game: &mut Driver) -> Vec<(Cue, f32)> {
    game.sounds.drain(..).map(|sound| (sound.cue, sound.delay)).collect()
}

fn cues(game: &mut Driver) -> Vec<Cue> {
    played(game).into_iter().map(|(cue, _)| cue).collect()
}

fn finish_the_opening(game: &mut Driver) {
    game.app.world_mut().write_message(Happened::OpeningFinished);
    game.frames(1);
}

#[test]
fn each_moment_has_its_sound_unless_muted() {
    let mut game = watched(MEDIUM_2526);
    game.typing("1< ");
    let loud = game.sounds[0].gain;
    let circle = Cue::Place(Piece::new(0).unwrap());
    assert_eq!(cues(&mut game), [Cue::Lift, circle, Cue::Clear, Cue::Refuse]);
    game.typing("2252 ");
    let count = Count { answer: Answer { exact: 1, misplaced: 2 }, slots: 4 };
    assert_eq!(played(&mut game).last(), Some(&(Cue::Check(count), 0.0)));

    game.go(Hand::Mouse, "menu settings less-volume");
    assert!(game.sounds.last().unwrap().gain < loud);
    game.sounds.clear();
    game.go(Hand::Mouse, "mute");
    assert_eq!(voices(&mut game), Some(0));
    game.go(Hand::Mouse, "back resume piece-4");
    assert_eq!((cues(&mut game), voices(&mut game)), (vec![], None));
}

#[test]
fn a_win_keeps_time_with_the_door_and_is_short_with_reduced_motion() {
    let win = |reduced| {
        let mut game = watched(MEDIUM_2526);
        game.settings_mut().reduce_motion = Some(reduced);
        game.typing("2526");
        game.sounds.clear();
        game.typing(" ");
        played(&mut game)
    };
    let end = CRACKED.end();
    let whole = [
        (Cue::Check(CRACKED), 0.0),
        (Cue::Wheel, end + opening::WHEEL.start),
        (Cue::Unlatch, end + opening::SWING.start),
        (Cue::Swing, end + opening::SWING.start),
        (Cue::Drums(4), end + opening::DRUMS),
        (Cue::Win, end + opening::TITLE),
    ];
    assert_eq!(win(false), whole);
    assert!(matches!(win(true)[..], [(Cue::Unlatch, 0.0), (Cue::Win, ..0.2)]));
}

#[test]
fn cutting_the_opening_short_brings_the_phrase_at_once_unless_it_has_begun() {
    for (frames, expected) in [(10, vec![(Cue::Win, 0.0, true)]), (140, vec![])] {
        let mut game = watched(MEDIUM_2526);
        game.win();
        game.frames(frames);
        game.sounds.clear();
        finish_the_opening(&mut game);
        finish_the_opening(&mut game);
        // These come whenever the match has been judged.
        game.sounds.retain(|it| !matches!(it.cue, Cue::Stars(_)));
        let heard = Vec::from_iter(game.sounds.iter().map(|it| (it.cue, it.delay, it.interrupts)));
        assert_eq!(heard, expected);
    }
}

#[test]
fn a_loss_ends_in_the_falling_phrase() {
    let mut game = watched(MEDIUM_2526);
    (0..10).for_each(|_| game.miss());
    assert!(matches!(cues(&mut game)[..], [.., Cue::Check(_), Cue::Drums(4), Cue::Lose]));
}

#[test]
fn a_run_replays_its_variation_and_sound_never_changes_a_code() {
    let run = |muted| {
        let mut game = watched(MEDIUM_2526);
        game.app.insert_resource(Random::seeded(1));
        game.settings_mut().muted = muted;
        game.typing("1<1<");
        let knocks = game.sounds.iter().filter(|it| matches!(it.cue, Cue::Place(_)));
        let knocks = Vec::from_iter(knocks.map(|it| Vec::from_iter(it.notes())));
        game.win_quickly(2);
        (knocks, game.secret())
    };
    let (knocks, code) = run(false);
    assert_ne!(knocks[0], knocks[1]);
    assert_eq!(run(false), (knocks, code.clone()));
    assert_eq!(run(true), (vec![], code));
}

#[test]
fn nothing_that_is_heard_or_felt_depends_on_the_code_being_hidden() {
    let hide = |code| {
        let mut game = watched("--players 2 --level hard");
        game.place(Hand::Touch, code);
        game.go(Hand::Touch, "check check");
        let notes = Vec::from_iter(game.sounds.iter().flat_map(|it| it.notes()));
        assert!(cues(&mut game).contains(&Cue::Lock));
        (notes, sent::<Ambience>(&mut game), sent::<Vibration>(&mut game))
    };
    assert_eq!(hide("12345"), hide("88776"));
}

#[test]
fn the_ambience_has_a_voice_for_each_of_the_best_count_and_plays_only_in_a_match() {
    let mut game = watched(MEDIUM_2526);
    for (guess, expected) in [("1111 ", 1), ("2222 ", 3), ("2111 ", 3), ("2521 ", 4)] {
        game.typing(guess);
        assert_eq!(voices(&mut game), Some(expected), "{guess}");
    }
    game.frames(100);
    assert_eq!(voices(&mut game), None, "only play puts off the fade");
    game.typing("1");
    assert_eq!(voices(&mut game), Some(4));
    game.go(Hand::Mouse, "leave");
    assert_eq!(voices(&mut game), Some(0));
    game.go(Hand::Mouse, "play");
    assert_eq!(voices(&mut game), Some(4));
    game.typing("<2526 ");
    assert_eq!(voices(&mut game), Some(0));
}

#[test]
fn the_music_has_its_own_switch_which_is_saved() {
    let mut game = watched(MEDIUM_2526);
    game.go(Hand::Mouse, "menu settings music");
    assert_eq!(voices(&mut game), Some(0));
    game.go(Hand::Mouse, "back resume piece-4");
    assert_eq!(voices(&mut game), None);
    assert!(matches!(cues(&mut game).last(), Some(Cue::Place(_))));
    assert!(!game.after_a_kill("").settings().music);
    game.go(Hand::Mouse, "menu settings music");
    assert_eq!(voices(&mut game), Some(1));
}

/// When each pulse of the last vibration begins, in seconds.
fn pulses(game: &mut Driver) -> Vec<f32> {
    let Vibration(pattern) = sent(game).pop().unwrap();
    let starts = (0..pattern.len()).step_by(2).filter(|&index| pattern[index] > 0);
    starts.map(|index| pattern[..index].iter().sum::<u32>() as f32 / 1000.0).collect()
}

#[test]
fn a_phone_vibrates_in_time_with_the_picture_unless_switched_off() {
    let mut game = watched(MEDIUM_2526);
    game.typing("1111 ");
    assert_eq!(sent::<Vibration>(&mut game), [], "a phone with a keyboard stays still");
    game.place(Hand::Touch, "2526");
    assert_eq!(pulses(&mut game).len(), 1);
    game.go(Hand::Touch, "check");
    let bolts = (0..4).map(|point| CRACKED.at(point));
    let times = [0.0].into_iter().chain(bolts).chain([CRACKED.end() + opening::SWING.start]);
    assert_eq!(pulses(&mut game), Vec::from_iter(times.map(|it| (it * 1000.0).round() / 1000.0)));
    finish_the_opening(&mut game);
    assert_eq!(pulses(&mut game), [0.0]);
    assert_eq!(game.rumbles, []);

    let mut game = watched(MEDIUM_2526);
    game.settings_mut().rumble = false;
    game.guess(Hand::Touch, "2526");
    assert_eq!(sent::<Vibration>(&mut game), []);
}
