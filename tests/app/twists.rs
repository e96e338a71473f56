//! Twisted clues on the board: their words, notes, sounds and saves, and what they keep hidden.

mod secrecy;

use code_breaker_core::{
    Code, Level, Lies, Match, Notes, Shape, ShownClue, ShownClues, Twist, TwistedPuzzle, score,
};

use crate::{
    driver::*,
    features::transfer::{export, import},
};

const SHAPE: Shape = Shape { positions: 4, pieces: 5, repeats: true };
/// Its code is 3251, and its cover hides a star.
const MIXED: &str = "5133=0,3 3541=2,? 3522=t3 32?1=3,0";
/// Its code is 2133, and its first clue lies.
const LIAR: &str = "5423=0,1 5123=2,1 3132=2,2";

fn shown(rows: &str, lies: Lies) -> ShownClues {
    ShownClues { rows: rows.split(' ').map(|row| row.parse().unwrap()).collect(), lies }
}

/// With the last piece that fits under each cover.
fn puzzle(shown: &ShownClues, code: Code) -> Match {
    let rules = SHAPE.rules(1).unwrap();
    let guess = |row: &ShownClue| {
        let fitting = row.guesses(rules).filter(|&it| row.answer().allows(score(code, it)));
        fitting.last().or(row.guesses(rules).next()).unwrap()
    };
    let guesses = shown.rows.iter().map(guess).collect();
    Match::of_puzzle(&TwistedPuzzle::new(SHAPE, code, guesses, shown.clone()).unwrap())
}

fn edit(game: &mut Driver, change: impl FnOnce(&mut Game)) {
    let world = game.app.world_mut();
    world.resource_scope(|world, mut matches: Mut<Matches>| matches.edit(world.resource(), change));
}

/// A puzzle or a match, with this state in place of its own.
fn playing(state: Match) -> Driver {
    let mut game = Driver::new(if state.twist().is_some() { "--journey 10" } else { "--puzzle 9" });
    game.settings_mut().knows_marks = true;
    edit(&mut game, |it| (it.state, it.id) = (state, it.id + 1));
    game.lines.clear();
    game.sounds.clear();
    game.app.world_mut().write_message(Happened::Opened);
    game.settle();
    game
}

fn mixed() -> Driver {
    playing(puzzle(&shown(MIXED, Lies::None), "3251".parse().unwrap()))
}

fn liar() -> Driver {
    playing(puzzle(&shown(LIAR, Lies::OneOfAll), "2133".parse().unwrap()))
}

fn twisted_match(twist: Twist, code: Code) -> Match {
    let rules = Shape::of(Level::Medium.rules()).rules(12).unwrap();
    Match::new(rules, code).unwrap().with_twist(twist, 1).unwrap()
}

fn notes(game: &Driver) -> Notes {
    game.shown().unwrap().notes
}

fn cues(game: &mut Driver) -> Vec<Cue> {
    let is_of_a_twist = |cue: &Cue| matches!(cue, Cue::Twist(_) | Cue::Reveal(_));
    game.sounds.drain(..).map(|sound| sound.cue).filter(is_of_a_twist).collect()
}

fn written(game: &Driver) -> String {
    String::from_iter(game.texts_in_front().galleys.iter().map(|it| format!("{}|", it.text())))
}

#[test]
fn the_rules_and_the_rows_are_told_as_they_are_shown() {
    let mut game = mixed();
    for line in [
        "Rust hides how many are in another position.",
        "A total counts all that are in the right place or in another position.",
        "A covered piece scored like the others.",
        "Try 1 of 5: diamond, circle, square, square. 0 in the right place, 3 in another position.",
        "Try 2 of 5: square, diamond, star, circle. 2 in the right place.",
        "Try 3 of 5: square, diamond, triangle, triangle. 3 in all.",
        "Try 4 of 5: square, triangle, covered, circle. 3 in the right place, 0 in another position.",
    ] {
        assert!(game.said(line), "{line} in {:#?}", game.lines);
    }
    assert_eq!(cues(&mut game), [Twist::Rusted, Twist::Total, Twist::Covered].map(Cue::Twist));
    assert!(liar().said("Exactly one clue lies."));
    let early = playing(twisted_match(Twist::Liar, "2526".parse().unwrap()));
    assert!(early.said("One of the first three clues lies."));
}

#[test]
fn seven_rows_and_each_rule_of_a_mixture_fit_every_window() {
    let rows = format!("{MIXED} 1111=1,0 2222=1,? 3333=t2");
    for (hand, width, height) in SEATS {
        let mut game = playing(puzzle(&shown(&rows, Lies::OneOfAll), "3251".parse().unwrap()));
        game.resize(width, height, 1);
        game.watch_painting();
        for rule in ["Exactly one clue lies", "Rust hides", "A total counts", "A covered piece"] {
            game.pause();
            assert!(written(&game).contains(rule), "{hand:?}: {}", written(&game));
            assert_eq!(game.texts_in_front().faults, [""; 0]);
            assert!(game.control("rule").name.starts_with(rule));
            assert!(
                !game.control("mark-7-1").scrolls && game.control("rule").rect.height() >= 44.0
            );
            game.go(hand, "rule");
        }
    }
    let heard = mixed().hear(|it| it.go(Hand::Touch, "clue-2"));
    assert_eq!(heard, "Rust hides how many are in another position.");
}

#[test]
fn a_twisted_row_takes_its_own_marks_on_every_device() {
    for (hand, width, height) in SEATS {
        let mut game = mixed();
        game.resize(width, height, 1);
        let guesses = NAMES[..5].iter().map(|name| format!("covered, may be {name}"));
        let covered = Vec::from_iter(guesses.chain(["covered, unmarked".into()]));
        for (id, marks) in [
            ("mark-2-1", ["not here", "in the right place", "unmarked"].map(String::from).into()),
            ("mark-3-1", ["did not score", ", scored", "unmarked"].map(String::from).into()),
            ("mark-4-3", covered),
        ] {
            for mark in marks {
                let heard = game.hear(|it| it.go(hand, id));
                assert!(game.control(id).name.ends_with(&mark) && heard.contains(&mark), "{heard}");
            }
        }
        assert_eq!(notes(&game), Notes::default());
    }
}

#[test]
fn marks_are_summed_against_the_numbers_that_show() {
    let mut game = mixed();
    let mut press = |ids: &str| game.hear(|it| it.go(Hand::Touch, ids));
    assert!(press("mark-2-1 mark-2-1 mark-2-4 mark-2-4").contains("try 2 add up to its clue"));
    assert!(press("mark-3-1 mark-3-2").contains("2 “did not score”, but try 3 allows only 1"));
    assert!(press("mark-3-1 mark-3-2 mark-3-3 mark-3-3").contains("try 3 add up to its clue"));
    assert!(press("mark-3-4 mark-3-4").contains("4 “scored”, but try 3 allows only 3"));
}

#[test]
fn a_covered_piece_is_neither_dragged_nor_copied() {
    let mut game = mixed();
    for slot in [3, 4] {
        let [from, to] = [format!("mark-4-{slot}"), format!("slot-{slot}")];
        game.drag(Hand::Mouse, game.place_of(&from), game.place_of(&to));
    }
    assert_eq!(game.row(), "___1");
    game.typing("c");
    assert_eq!(game.row(), "3522");
}

#[test]
fn the_mask_moves_on_every_device_and_undo_and_suppose_cover_it() {
    for (hand, width, height) in SEATS {
        let mut game = liar();
        game.resize(width, height, 1);
        game.sounds.clear();
        let heard = game.hear(|it| it.go(hand, "mask-2"));
        assert!(heard.contains("Clue of try 2: masked as the lie."), "{heard}");
        assert_eq!(cues(&mut game), [Cue::Twist(Twist::Liar)]);
        for (ids, mask) in [
            ("mask-3", Some(2)),
            ("undo", Some(1)),
            ("notes suppose close-card mask-1", Some(0)),
            ("take-it-back", Some(1)),
            ("mask-2", None),
        ] {
            game.go(hand, ids);
            assert_eq!(notes(&game).mask(), mask, "{hand:?} {ids}");
        }
    }
    let mut game = playing(twisted_match(Twist::Liar, "2526".parse().unwrap()));
    game.typing("1122 3344 5566 1234 ");
    assert!(game.has("mask-3") && !game.has("mask-4") && !mixed().has("mask-1"));
}

#[test]
fn the_mask_keeps_off_a_trusted_clue_and_stays_on_the_proven_lie() {
    let mut game = liar();
    game.go(Hand::Touch, "mask-3");
    edit(&mut game, |it| it.trusted.push(2));
    assert_eq!(game.hear(|it| it.go(Hand::Touch, "mask-3")), "Clue of try 3: proven true.");
    assert_eq!(game.control("mask-3").state, Some(false));
    edit(&mut game, |it| it.trusted.push(1));
    game.go(Hand::Touch, "mask-1 piece-1");
    let resumed = game.after_a_kill("");
    assert_eq!(resumed.control("mask-1").name, "Clue of try 1: proven to be the lie");
}

#[test]
fn a_wrong_answer_is_told_why_by_what_shows() {
    for (start, row, why) in [
        (mixed as fn() -> Driver, "3511", "Try 2 would have got 3 in the right place, not 2"),
        (mixed, "3351", "Try 1 would have got 4 in another position, not 3"),
        (mixed, "3451", "Try 3 would have got 2 in all, not 3 in all."),
        (liar, "4444", "The clues of tries 1 and 2 would both be lies."),
    ] {
        let heard = start().hear_keys(&format!("{row} "));
        assert!(heard.contains(why), "{row}: {heard}");
    }
    for (rows, lies, row, why) in [
        ("32?1=3,0", Lies::None, "4444", "No piece under the cover would give try 1 its clue."),
        ("1111=0,0 4444=0,0", Lies::OneOfAll, "2222", "No clue would be a lie, but one is."),
    ] {
        let mut game = playing(puzzle(&shown(rows, lies), "3251".parse().unwrap()));
        let heard = game.hear_keys(&format!("{row} "));
        assert!(heard.contains(why) && game.shown().unwrap().has_missed, "{heard}");
    }
}

#[test]
fn the_end_shows_the_true_rows() {
    let mut game = mixed();
    game.watch_painting();
    assert!(written(&game).contains("?|"));
    game.sounds.clear();
    game.win();
    for line in [
        "The true try 2: square, diamond, star, circle. 2 in the right place, 1 in another position.",
        "The true try 3: square, diamond, triangle, triangle. 1 in the right place, 2 in another position.",
        "The true try 4: square, triangle, star, circle. 3 in the right place, 0 in another position.",
    ] {
        assert!(game.said(line), "{line} in {:#?}", game.lines);
    }
    assert_eq!(cues(&mut game), [Twist::Rusted, Twist::Total, Twist::Covered].map(Cue::Reveal));
    (0..2).for_each(|_| game.pause());
    assert!(!written(&game).contains("?|") && !game.has("review"));

    let mut game = liar();
    game.settings_mut().reduce_motion = Some(true);
    game.watch_painting();
    assert!(written(&game).contains("1|0|1|2|"), "{}", written(&game));
    game.app.world_mut().write_message(Action::Play(code_breaker_core::Move::GiveUp));
    game.frames(2);
    assert!(game.mentioned(
        "Try 1 lied: it claimed 0 in the right place, 1 in another position. The true try 1: diamond"
    ), "{:?}", game.lines);
    assert!(written(&game).contains("1|1|1|2|"), "{}", written(&game));
    assert!(written(&game).contains("Try 1 lied: it claimed"), "{}", written(&game));

    let mut game = liar();
    game.settings_mut().reduce_motion = Some(true);
    game.watch_painting();
    game.win();
    game.pause();
    assert!(written(&game).contains("Try 1 lied: it claimed"), "{}", written(&game));
}

#[test]
fn a_twisted_match_earns_its_third_star_by_its_tries_and_is_never_reviewed_as_plain() {
    for (misses, stars, caption) in [(7, 3, "Goal of 8 met"), (8, 2, "Goal was 8 tries")] {
        let mut game = playing(twisted_match(Twist::Rusted, "2526".parse().unwrap()));
        let heard = game.hear_keys("2255 ");
        assert!(heard.ends_with("diamond. 1 in the right place."), "{heard}");
        assert_eq!(cues(&mut game), [Cue::Twist(Twist::Rusted); 2]);
        (1..misses).for_each(|_| game.miss());
        let heard = game.hear(Driver::win);
        assert!(heard.contains(&format!("Stars: {stars} of 3.")) && heard.contains(caption));
        assert!(game.app.world().resource::<History>().next_to_review().is_none());
    }
}

#[test]
fn twisted_matches_and_their_notes_outlive_a_kill_and_an_import() {
    let code = "2526".parse().unwrap();
    let played =
        |twist| playing(twisted_match(twist, code).after(["1122".parse().unwrap()]).unwrap());
    for (mut game, ids) in [
        (mixed(), "mark-4-3 mark-3-1 mark-3-1 notes suppose close-card mark-4-3"),
        (liar(), "mask-2 notes suppose close-card mask-1"),
        (played(Twist::Rusted), "mark-1-1"),
        (played(Twist::Liar), "mask-1"),
    ] {
        game.go(Hand::Mouse, ids);
        let kept =
            |game: &Driver| game.kept().first().map(|it| (it.state.clone(), it.notes, it.bookmark));
        assert_eq!(kept(&game.after_a_kill("")), kept(&game), "{ids}");
        let mut other = Driver::new("");
        other.go(Hand::Keyboard, "settings export-and-import");
        import(&mut other, &export(&game));
        assert_eq!(kept(&other), kept(&game), "{ids}");
    }
}

#[test]
fn back_in_a_hint_takes_later_conclusions_off_the_board() {
    let mut game = liar();
    let on_board = |game: &Driver| {
        let scene = game.app.world().resource::<code_breaker::testing::Scene>();
        (scene.notes, scene.trusted.clone())
    };
    let mut seen = Vec::new();
    while bounded(game.shown().unwrap().proved.len() < 3) {
        game.go(Hand::Mouse, "hint");
        seen.push(on_board(&game));
    }
    let (last, proved) = (seen.pop().unwrap(), game.shown().unwrap().proved.clone());
    assert!(last.0 != seen[0].0 && last.1 != seen[0].1);
    for before in seen.iter().rev() {
        game.go(Hand::Mouse, "hint-back");
        assert_eq!(on_board(&game), *before);
    }
    assert_eq!(game.shown().unwrap().proved, proved);
    game.go(Hand::Mouse, "close-card");
    assert_eq!(on_board(&game), last);
}

#[test]
fn how_to_play_has_every_twist_and_begins_with_those_in_play() {
    let heard = liar().hear(|it| it.go(Hand::Touch, "help"));
    assert!(heard.contains("Exactly one clue lies.") && !heard.contains("Rust"), "{heard}");
    let heard = Driver::new("").hear(|it| it.go(Hand::Keyboard, "help help-levels"));
    for rule in ["Rust hides", "A total counts", "A covered piece", "Exactly one clue"] {
        assert!(heard.contains(rule), "{heard}");
    }
}
