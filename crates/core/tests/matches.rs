mod common;

use code_breaker_core::{Event, Match, Move, Phase, Piece, Player, Refusal, Rules, Series};
use common::levels;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn medium(code: &str) -> Match {
    Match::new(levels()[1], code.parse().unwrap()).unwrap()
}

fn place(game: &mut Match, digits: &str) {
    for digit in digits.chars() {
        game.apply(Move::Place(digit.try_into().unwrap())).unwrap();
    }
}

fn submit(game: &mut Match, digits: &str) -> Result<Event, Refusal> {
    place(game, digits);
    game.apply(Move::Submit)
}

fn row(game: &Match) -> String {
    game.draft().slots().iter().map(|slot| slot.map_or('_', Piece::digit)).collect()
}

#[test]
fn a_piece_goes_to_the_picked_slot_else_the_first_empty_one() {
    let mut game = medium("1234");
    game.apply(Move::Tap(2)).unwrap();
    place(&mut game, "56");
    assert_eq!(row(&game), "6_5_");
    place(&mut game, "12");
    assert_eq!(game.apply(Move::Place(Piece::new(0).unwrap())), Err(Refusal::RowFull));
    game.apply(Move::Tap(0)).unwrap();
    place(&mut game, "3");
    assert_eq!(row(&game), "3152");
}

#[test]
fn a_second_tap_clears_and_erase_takes_the_rightmost() {
    let mut game = medium("1234");
    assert_eq!(game.apply(Move::Erase), Err(Refusal::RowEmpty));
    place(&mut game, "123");
    game.apply(Move::Tap(1)).unwrap();
    assert_eq!(game.apply(Move::Tap(1)), Ok(Event::Cleared { slot: 1 }));
    game.apply(Move::Erase).unwrap();
    assert_eq!(row(&game), "1___");
    assert_eq!(game.apply(Move::Submit), Err(Refusal::RowNotFull));
}

#[test]
fn a_pinned_piece_carries_over_and_is_erased_last() {
    let mut game = medium("1234");
    assert_eq!(game.apply(Move::Pin), Err(Refusal::NoPiece));
    place(&mut game, "553");
    assert_eq!(game.apply(Move::Pin), Ok(Event::Pinned { slot: 2, pinned: true }));
    submit(&mut game, "5").unwrap();
    place(&mut game, "6");
    game.apply(Move::Fill).unwrap();
    assert_eq!(row(&game), "6636");
    for expected in ["663_", "6_3_", "__3_", "____"] {
        game.apply(Move::Erase).unwrap();
        assert_eq!(row(&game), expected);
    }
    submit(&mut game, "1111").unwrap();
    assert_eq!(row(&game), "____");
}

#[test]
fn copying_again_goes_back_through_the_different_tries() {
    let mut game = medium("1234");
    assert_eq!(game.apply(Move::Copy), Err(Refusal::NothingToCopy));
    for guess in ["1111", "2222", "3333", "2222"] {
        submit(&mut game, guess).unwrap();
    }
    for expected in ["2222", "3333", "1111", "2222"] {
        game.apply(Move::Copy).unwrap();
        assert_eq!(row(&game), expected);
    }
    game.apply(Move::Pin).unwrap();
    game.apply(Move::Copy).unwrap();
    assert_eq!(row(&game), "3332");
}

#[test]
fn a_swap_takes_one_move_or_a_lift_and_a_second_slot() {
    let mut game = medium("1234");
    place(&mut game, "123");
    for (moves, expected) in [
        (&[Move::Swap(0, 3)][..], "_231"),
        (&[Move::Tap(1), Move::Lift, Move::Tap(2)], "_321"),
        (&[Move::Lift, Move::Pick(Some(0)), Move::Lift], "132_"),
        (&[Move::Lift, Move::Lift], "132_"),
    ] {
        moves.iter().for_each(|&played| _ = game.apply(played).unwrap());
        assert_eq!((row(&game).as_str(), game.draft().picked()), (expected, None));
    }
}

#[test]
fn the_last_try_can_win_or_lose() {
    for (last, phase) in [("1234", Phase::Won), ("1243", Phase::OutOfTries)] {
        let mut game = medium("1234");
        for _ in 0..9 {
            submit(&mut game, "5555").unwrap();
        }
        assert_eq!(game.revealed_code(), None);
        submit(&mut game, last).unwrap();
        assert_eq!(game.phase(), phase);
        assert_eq!(game.revealed_code().unwrap().to_string(), "1234");
    }
}

#[test]
fn giving_up_is_never_a_win() {
    let mut game = medium("1234");
    place(&mut game, "1234");
    game.apply(Move::GiveUp).unwrap();
    assert_eq!(game.apply(Move::Submit), Err(Refusal::NotNow));
    assert_eq!(game.phase(), Phase::GaveUp);
}

#[test]
fn a_code_obeys_the_level_but_a_guess_may_repeat() {
    let easy = levels()[0];
    assert_eq!(Match::new(easy, "12345".parse().unwrap()), Err(Refusal::WrongLength));
    assert_eq!(Match::new(easy, "1237".parse().unwrap()), Err(Refusal::NoSuchPiece));
    let mut game = Match::hiding(easy);
    assert_eq!(submit(&mut game, "1231"), Err(Refusal::RepeatInCode));
    game.apply(Move::Erase).unwrap();
    assert_eq!(submit(&mut game, "4"), Ok(Event::Hidden));
    assert_eq!(row(&game), "____");
    assert_eq!(game.apply(Move::Submit), Ok(Event::HandedOver));
    assert!(matches!(submit(&mut game, "1111"), Ok(Event::Scored(_))));
}

#[test]
fn the_hider_scores_the_tries_and_one_more_if_the_code_held() {
    let mut cracked = medium("1234");
    submit(&mut cracked, "1111").unwrap();
    assert_eq!(Series::default().after(&cracked), Series::default());
    submit(&mut cracked, "1234").unwrap();
    let mut held = medium("1234");
    for _ in 0..10 {
        submit(&mut held, "1111").unwrap();
    }
    let mut abandoned = medium("1234");
    abandoned.apply(Move::GiveUp).unwrap();

    let first = Series::default().after(&cracked);
    assert_eq!((first.hider(), first.is_even()), (Player::Two, false));
    assert_eq!(first.after(&held), ron::from_str("(rounds: 2, points: (2, 11))").unwrap());
    assert_eq!(first.after(&abandoned).lead(), Some((Player::Two, 9)));
    assert_eq!(first.after(&cracked).lead(), None);
}

#[test]
fn random_moves_keep_a_match_sound() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut finished = 0;
    for round in 0..60 {
        let rules = levels()[round % 3];
        let mut game =
            if round % 2 == 0 { Match::hiding(rules) } else { Match::seeded(rules, rng.random()) };
        for _ in 0..600 {
            let played = match rng.random_range(0..400) {
                0 => Move::GiveUp,
                1..40 => Move::Erase,
                40..80 => Move::Tap(rng.random_range(0..8)),
                80..100 => Move::Pick(Some(rng.random_range(0..8))),
                100..170 => Move::Submit,
                170..210 => [Move::Lift, Move::Fill, Move::Copy, Move::Pin][rng.random_range(0..4)],
                210..220 => Move::Swap(rng.random_range(0..7), rng.random_range(0..7)),
                220..230 => {
                    Move::Put(rng.random_range(0..7), Piece::new(rng.random_range(0..10)).unwrap())
                }
                _ => Move::Place(Piece::new(rng.random_range(0..10)).unwrap()),
            };
            let before = game.clone();
            if game.apply(played).is_err() || before.is_over() {
                assert_eq!(game, before);
            }
            assert!(
                game.clues().len() <= rules.tries() && game.clues().starts_with(before.clues())
            );
            assert_eq!(game.revealed_code().is_some(), game.is_over());
            assert!(game.draft().empty_slots().all(|slot| !game.draft().is_pinned(slot)));
        }
        if let Some(code) = game.revealed_code() {
            finished += 1;
            assert!(game.clues().iter().all(|clue| clue.allows(code)));
            assert!(game.position().count().finish() >= 1);
        }
    }
    assert!(finished > 40);
}

#[test]
fn a_pin_stays_with_its_piece() {
    let rules = Rules::new(4, 6, true, 10).unwrap();
    let mut game = Match::seeded(rules, 7);
    let pins = |game: &Match| [0, 1, 2, 3].map(|slot| game.draft().is_pinned(slot));
    for played in
        [Move::Enter("1234".parse().unwrap()), Move::Pick(Some(1)), Move::Pin, Move::Swap(1, 2)]
    {
        game.apply(played).unwrap();
    }
    assert_eq!(pins(&game), [false, false, true, false]);
    game.apply(Move::Put(2, '5'.try_into().unwrap())).unwrap();
    assert_eq!(pins(&game), [false; 4]);
}
