//! Rusted and Liar as matches, against a scorer and a count of their own.

use code_breaker_core::{Challenge, Code, Level, Match, Phase, Rules, Shape, ShownAnswer, Twist};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const BOARDS: [&str; 10] = [
    "3x3",
    "3x6",
    "3x10",
    "4x4",
    "4x6-distinct",
    "4x6",
    "4x7-distinct",
    "5x4",
    "6x3",
    "6x6-distinct",
];

fn board(text: &str, tries: usize) -> Rules {
    text.parse::<Shape>().unwrap().rules(tries).unwrap()
}

fn start(rules: Rules, twist: Twist, seed: u64) -> Match {
    Match::seeded(rules, seed).with_twist(twist, 37 * seed).unwrap()
}

/// The pieces in place, and those that scored at all.
fn truth(code: Code, guess: Code) -> (u8, u8) {
    let exact = code.pieces().iter().zip(guess.pieces()).filter(|(a, b)| a == b).count();
    let mut left = code.pieces().to_vec();
    left.retain({
        let mut played = guess.pieces().to_vec();
        move |piece| played.iter().position(|it| it == piece).map(|at| played.remove(at)).is_some()
    });
    (exact as u8, left.len() as u8)
}

/// The rows that would be false, were this the code.
fn false_rows(round: &Match, code: Code) -> Vec<usize> {
    let is_false = |&row: &usize| {
        let clue = round.shown().rows[row];
        let (exact, total) = truth(code, clue.guess().unwrap());
        clue.answer().exact() != Some(exact) || clue.answer().total().is_some_and(|it| it != total)
    };
    (0..round.shown().rows.len()).filter(is_false).collect()
}

/// Before the match is won.
fn fitting(round: &Match) -> Vec<Code> {
    let (rows, has_lie) = (&round.shown().rows, round.twist() == Some(Twist::Liar));
    let fits = |&code: &Code| match false_rows(round, code)[..] {
        [] => !has_lie || rows.len() < 3,
        [row] => has_lie && row < 3 && rows[row].guess() != Some(code),
        _ => false,
    };
    round.rules().codes().filter(fits).collect()
}

fn any_fitting(round: &Match, dice: &mut ChaCha8Rng) -> Code {
    let codes =
        Vec::from_iter(round.rules().codes().filter(|&it| round.shown().allows(it, round.rules())));
    codes[dice.next_u32() as usize % codes.len()]
}

fn hint(round: &Match) -> Code {
    round.position().hint().finish().unwrap().guess
}

/// Every position of some matches, each with the guess that was played in it and the next position.
fn each_try(twist: Twist, seeds: u64, mut visit: impl FnMut(&Match, Code, &Match)) {
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    for (text, seed) in BOARDS.into_iter().flat_map(|it| (0..seeds).map(move |seed| (it, seed))) {
        let mut round = start(board(text, 7), twist, seed);
        let any = Shape { repeats: true, ..Shape::of(round.rules()) }.rules(1).unwrap();
        while !round.is_over() {
            let guess = match dice.next_u32() % 3 {
                0 => any.code_for_seed(dice.next_u64()),
                _ => any_fitting(&round, &mut dice),
            };
            let next = round.clone().after([guess]).unwrap();
            visit(&round, guess, &next);
            round = next;
        }
    }
}

#[test]
fn the_lie_is_one_of_the_first_three_and_neither_denies_a_win_nor_claims_one() {
    let mut lies = [0; 3];
    each_try(Twist::Liar, 30, |before, guess, round| {
        let (code, row) = (round.secret_code().unwrap(), before.shown().rows.len());
        let answer = round.shown().rows[row].answer();
        assert_eq!(round.phase() == Phase::Won, guess == code);
        assert_eq!(round.shown().rows[row].is_win(), guess == code);
        match false_rows(round, code)[..] {
            [] => assert!(row < 2 || row == 2 && guess == code),
            [lie] if lie < row => {}
            [lie] => {
                lies[lie] += 1;
                let told = (answer.exact().unwrap(), answer.total().unwrap());
                let answers = Vec::from_iter(round.rules().codes().map(|it| truth(it, guess)));
                // Every code of 6x6-distinct answers 111111 alike.
                let is_forced = answers.iter().all(|&it| it == truth(code, guess));
                assert!(answers.contains(&told) || is_forced, "{guess} {answer}");
            }
            ref several => panic!("rows {several:?} lie"),
        }
    });
    assert!(lies.iter().all(|&count| count > 50), "{lies:?}");
}

#[test]
fn a_rusted_match_shows_only_the_number_in_place_until_it_is_won() {
    each_try(Twist::Rusted, 5, |_, guess, round| {
        let (code, last) = (round.secret_code().unwrap(), round.shown().rows.last().unwrap());
        assert_eq!(last.is_win(), guess == code);
        assert!(guess == code || last.answer() == ShownAnswer::Rusted(truth(code, guess).0));
    });
}

#[test]
fn the_count_is_that_of_a_brute_force_and_has_the_code() {
    for twist in Twist::OF_MATCHES {
        each_try(twist, 8, |round, _, _| {
            let codes = fitting(round);
            assert!(codes.contains(&round.secret_code().unwrap()));
            assert_eq!(round.position().count().finish(), codes.len(), "{:?}", round.shown());
        });
    }
}

#[test]
fn no_answer_to_a_hint_leaves_more_codes_than_it_says() {
    for twist in Twist::OF_MATCHES {
        each_try(twist, 1, |round, _, _| {
            let (advice, rules) = (round.position().hint().finish().unwrap(), round.rules());
            assert_eq!(advice.codes, fitting(round).len());
            assert_eq!(advice.is_possible, fitting(round).contains(&advice.guess));
            let slots = rules.positions() as u8;
            let answers =
                (0..slots).flat_map(|exact| (0..=slots - exact).map(move |it| (exact, it)));
            let left = answers.filter(|&it| it != (slots - 1, 1)).map(|(exact, misplaced)| {
                let misplaced =
                    if twist == Twist::Rusted { "?".into() } else { misplaced.to_string() };
                let mut shown = round.shown().clone();
                shown.rows.push(format!("{}={exact},{misplaced}", advice.guess).parse().unwrap());
                rules.codes().filter(|&it| shown.allows(it, rules)).count()
            });
            let most = left.max().unwrap();
            assert!(
                advice.most_left == most || (advice.most_left, most) == (1, 0),
                "{advice:?} {most} {:?}",
                round.shown()
            );
        });
    }
}

#[test]
fn every_code_that_is_counted_could_have_shown_the_same_clues() {
    for (text, seed) in
        ["3x4", "3x5-distinct", "4x3"].into_iter().flat_map(|it| (0..6).map(move |seed| (it, seed)))
    {
        let rules = board(text, 7);
        let guesses = (1..4).map(|row| rules.code_for_seed(1000 * row + seed));
        let Ok(round) = start(rules, Twist::Liar, seed).after(guesses.clone()) else { continue };
        for code in fitting(&round).into_iter().filter(|_| !round.is_over()) {
            let shows_the_same = |seed| {
                let other = Match::new(rules, code).unwrap().with_twist(Twist::Liar, seed).unwrap();
                other.after(guesses.clone()).is_ok_and(|it| it.shown() == round.shown())
            };
            assert!((0..512).rev().any(shows_the_same), "{code} {:?}", round.shown());
        }
    }
}

/// A dare carries only the code, the seed and the guesses, so these can never change.
#[test]
fn the_lies_of_released_dares_stay() {
    let told = |text: &str, code: &str, seed: u64, guesses: &str| {
        let round = Match::new(board(text, 12), code.parse().unwrap()).unwrap();
        let guesses = guesses.split(' ').map(|it| it.parse().unwrap());
        let round = round.with_twist(Twist::Liar, seed).unwrap().after(guesses).unwrap();
        Vec::from_iter(round.shown().rows.iter().map(ToString::to_string)).join(" ")
    };
    let found = [
        told("4x6", "2526", 0, "1122 3344 5566 2525"),
        told("4x6", "1234", 1, "1122 3344 5566"),
        told("4x6", "6661", 500, "1122 3344 5566"),
        told("4x6-distinct", "5362", 77, "1234 5612 3456"),
        told("3x10", "394", 511, "291 245 463"),
        told("3x3-distinct", "231", 4, "111 111 111"),
    ];
    assert_eq!(
        found,
        [
            "1122=1,0 3344=0,0 5566=2,0 2525=3,0",
            "1122=1,1 3344=0,1 5566=0,0",
            "1122=0,1 3344=0,0 5566=0,3",
            "1234=0,2 5612=2,1 3456=1,2",
            "291=1,0 245=0,0 463=0,2",
            "111=1,0 111=0,0 111=1,0"
        ]
    );
    let mut digest = 0_u32;
    for (seed, text) in (0..).zip(BOARDS.repeat(10)) {
        let rules = board(text, 3);
        let guesses = (1..4).map(|row| rules.code_for_seed(1000 * row + seed));
        let round = start(rules, Twist::Liar, seed);
        let round = guesses.fold(round, |round, it| round.clone().after([it]).unwrap_or(round));
        let text = String::from_iter(round.shown().rows.iter().map(ToString::to_string));
        digest = text.bytes().fold(digest, |sum, it| sum.wrapping_mul(31).wrapping_add(it.into()));
    }
    assert_eq!(digest, 1_467_326_244);
}

#[test]
fn a_twisted_challenge_is_of_a_version_that_release_2_refuses() {
    let plain = Challenge::new(Level::Medium.rules(), false, "2526".parse().unwrap(), 7).unwrap();
    let texts = Twist::OF_MATCHES.map(|twist| {
        let text = plain.with_twist(twist, 300).unwrap().to_string();
        let found = Challenge::find(&text).unwrap();
        assert_eq!((found.code(), found.to_match().twist()), (plain.code(), Some(twist)));
        assert_eq!(Ok(found), plain.with_twist(twist, 300));
        assert_eq!(found.to_match(), plain.to_match().with_twist(twist, 300).unwrap());
        // Release 2 reads these two bits as the version, and takes only 0.
        assert_eq!(Challenge::ALPHABET.find(&text[1..2]).unwrap() >> 3, 2);
        text
    });
    assert_eq!(texts, ["6K5E-PAKW-D3T4", "7JRS-436G-BF3D"]);
    assert!(plain.with_twist(Twist::Total, 0).is_err());
    let hard = Challenge::new(Level::Hard.rules(), false, "12345".parse().unwrap(), 7).unwrap();
    assert!(hard.with_twist(Twist::Liar, 0).is_err());
}

/// How many of so many matches took each number of tries. The last figure is for those that held.
fn tries_taken(text: &str, twist: Option<Twist>, matches: u64, by_hint: bool) -> Vec<usize> {
    let (mut dice, mut counts) = (ChaCha8Rng::seed_from_u64(2), vec![0; Rules::MAX_TRIES + 2]);
    for seed in 0..matches {
        let plain = Match::seeded(board(text, Rules::MAX_TRIES), seed);
        let mut round =
            twist.into_iter().try_fold(plain, |it, twist| it.with_twist(twist, 37 * seed)).unwrap();
        while !round.is_over() {
            let guess = if by_hint { hint(&round) } else { any_fitting(&round, &mut dice) };
            round = round.after([guess]).unwrap();
        }
        counts[round.shown().rows.len() + usize::from(round.phase() != Phase::Won)] += 1;
    }
    counts
}

#[test]
fn a_player_who_keeps_to_the_clues_wins_in_the_fair_tries_with_two_to_spare() {
    for (text, twist) in
        BOARDS.into_iter().flat_map(|it| Twist::OF_MATCHES.map(|twist| (it, twist)))
    {
        let fair = twist.fair_tries(board(text, 1));
        let won = |counts: Vec<usize>| counts[..=fair - 2].iter().sum::<usize>();
        assert!(won(tries_taken(text, Some(twist), 50, false)) >= 49, "{text} {twist:?}");
        assert_eq!(won(tries_taken(text, Some(twist), 3, true)), 3, "{text} {twist:?}");
    }
}

#[test]
#[ignore = "prints the table of docs/twists.md"]
fn figures() {
    for text in BOARDS {
        for twist in [None, Some(Twist::Rusted), Some(Twist::Liar)] {
            let fair = twist.map_or(10, |it| it.fair_tries(board(text, 1)));
            let [any, hinted] = [(1000, false), (100, true)].map(|(matches, by_hint)| {
                let counts = tries_taken(text, twist, matches, by_hint);
                let sum: usize =
                    counts.iter().enumerate().map(|(tries, count)| tries * count).sum();
                let most = counts.iter().rposition(|&it| it > 0).unwrap();
                let won = 100.0 * counts[..=fair].iter().sum::<usize>() as f64 / matches as f64;
                format!("{:.1}, at most {most}, won {won:.1}%", sum as f64 / matches as f64)
            });
            println!("{text} {twist:?}, {fair} tries: any fitting code {any}; the hint {hinted}");
        }
    }
}
