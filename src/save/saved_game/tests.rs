use code_breaker_core::{Mark, RowMark, Series, Twist, TwistedPuzzle, journey::Lock};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::{app::Settings, features::for_tests::Kind};

/// Every position of some random two-player rounds.
fn positions() -> Vec<Game> {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut positions = Vec::new();
    for level in Level::ALL.into_iter().cycle().take(12) {
        let kind = Kind::Duo(ron::from_str::<Series>("(rounds: 3, points: (9, 4))").unwrap());
        let mut game =
            Game { id: rng.random(), ..Game::new(kind, Some(level), Match::hiding(level.rules())) };
        game.notes.set(Some(2), Piece::new(1).unwrap(), Some(Mark::Certain));
        game.notes.set(None, Piece::new(3).unwrap(), Some(Mark::Crossed));
        let piece = Piece::new(1).unwrap();
        game.proved = vec![
            Fact::In(piece),
            Fact::At { slot: 2, piece },
            Fact::NotAt { slot: 3, piece },
            Fact::AtLeast { piece, count: 2 },
            Fact::AtMost { piece, count: 3 },
            Fact::Out(Piece::new(3).unwrap()),
        ];
        (game.suggested, game.hinted_tries) = ("1234".parse().ok(), vec![0]);
        while !game.state.is_over() {
            let played = match rng.random_range(0..300) {
                0 => Move::GiveUp,
                1..20 => Move::Erase,
                20..80 => Move::Submit,
                80..84 => Move::Pin,
                _ => Move::Place(Piece::new(rng.random_range(0..8)).unwrap()),
            };
            if game.state.apply(played).is_ok() {
                if let Some(&clue) = game.state.clues().last() {
                    let (row, slot) = (game.state.clues().len() - 1, rng.random_range(0..4));
                    game.bookmark = rng.random_bool(0.3).then_some(game.notes);
                    let mark = RowMark::after(game.notes.row_mark(row, slot), clue.into());
                    game.notes.set_row_mark(row, slot, mark);
                }
                positions.push(game.clone());
            }
        }
    }
    positions
}

/// As format 2, so that a change reaches the parser and the rules.
fn without_a_checksum(game: &Game) -> String {
    format!("(version:2,data:{}", game.to_record().split_once(",data:").unwrap().1)
}

#[test]
fn every_position_loads_as_it_was_saved() {
    for game in positions() {
        assert_eq!(Game::from_record(&game.to_record()), Ok(game));
    }
}

#[test]
fn a_row_with_a_wrong_answer_is_damage() {
    let mut game = positions().swap_remove(0);
    game.state = Match::new(Level::Medium.rules(), "1234".parse().unwrap()).unwrap();
    fill(&mut game.state, "1122").unwrap();
    game.state.apply(Move::Submit).unwrap();
    assert!(Game::from_record(&without_a_checksum(&game)).is_ok());
    let forged = without_a_checksum(&game).replace("\"1122\",1,1", "\"1122\",2,0");
    assert_eq!(Game::from_record(&forged), Err(Unreadable::Damaged));
}

#[test]
fn a_mangled_record_is_refused_or_sound() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let mut refused = 0;
    for game in positions() {
        let mut text: Vec<char> = without_a_checksum(&game).chars().collect();
        let at = rng.random_range(0..text.len());
        text[at] = ['0', '9', '(', '"', 'é', '_'][rng.random_range(0..6)];
        match Game::from_record(&String::from_iter(text)) {
            Ok(loaded) => assert_eq!(Game::from_record(&loaded.to_record()), Ok(loaded)),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 400);
}

#[test]
fn a_later_version_is_newer_whatever_follows() {
    assert_eq!(Settings::from_record("( version : 4, any{thing"), Err(Unreadable::Newer));
    assert_eq!(Settings::from_record("(version:0,data:())"), Err(Unreadable::Damaged));
    assert_eq!(
        Settings::from_record("(version:1,data:(volume:255))").unwrap().volume,
        crate::app::MAX_VOLUME
    );
}

/// Twisted puzzles, matches and told clues, at each step to their end.
fn twisted_positions() -> Vec<Game> {
    let shape = Shape { positions: 4, pieces: 5, repeats: true };
    let puzzles = (0..4).map(|seed| {
        let twists = &Twist::ALL[seed..(seed + 2).min(4)];
        TwistedPuzzle::generate(shape, twists, seed as u64).unwrap().finish().unwrap()
    });
    let (lock, rules) = (|it| Kind::Lock(Lock::new(it).unwrap()), Level::Medium.rules());
    let mut positions = Vec::new();
    for puzzle in puzzles {
        let mut game = Game { id: 7, ..Game::new(lock(1), None, Match::of_puzzle(&puzzle)) };
        for (row, clue) in puzzle.shown().rows.iter().enumerate() {
            let slot = usize::from(clue.covered() == Some(0));
            game.notes.set_row_mark(row, slot, RowMark::allowed(*clue).last());
            game.notes.set_covered(row, clue.covered().and(Piece::new(2)));
        }
        if puzzle.shown().may_lie(0) {
            (game.bookmark, game.trusted) = (Some(game.notes), vec![1]);
            game.notes.set_mask(Some(0));
        }
        let told = Match::told(shape.rules(10).unwrap(), puzzle.shown()).unwrap();
        let mut won = game.clone();
        won.state = won.state.after([puzzle.solution()]).unwrap();
        positions.extend([
            Game { mode: Kind::Clues.into(), state: told, ..game.clone() },
            game,
            won,
        ]);
    }
    for (twist, tries) in Twist::OF_MATCHES.into_iter().flat_map(|it| [(it, 0), (it, 4), (it, 10)])
    {
        let state = Match::seeded(rules, 99).with_twist(twist, 401).unwrap();
        let state = state.after((0..tries).map(|seed| rules.code_for_seed(seed))).unwrap();
        positions.push(Game::new(lock(10), None, state));
    }
    positions
}

#[test]
fn a_twisted_record_loads_as_it_was_saved_and_never_as_plain() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for game in twisted_positions() {
        let text = without_a_checksum(&game);
        assert_eq!(Game::from_record(&text).as_ref(), Ok(&game));
        assert!(Game::from_record(&text.replace("twists:", "unknown:")).is_err());
        for _ in 0..200 {
            let (mut text, at) = (text.clone(), rng.random_range(0..text.len()));
            text.replace_range(at..=at, ["0", "3", "9", "?", "t", "a", ""][rng.random_range(0..7)]);
            crate::testing::read_record(&text);
        }
    }
}
