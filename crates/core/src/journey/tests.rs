//! `-- --nocapture` prints each lock's effort, and how often plain play wins each finale.

use std::collections::{BTreeMap, HashMap};

use super::{make::*, sameness::*, *};
use crate::{Answer, Code, Job, Match, Phase, Position, Teaching, score, solver::Meter};

fn riddles() -> impl Iterator<Item = (Lock, &'static TwistedPuzzle)> {
    Lock::all().filter_map(|lock| match lock.contents() {
        Contents::Riddle(puzzle) => Some((lock, puzzle)),
        Contents::Finale(..) => None,
    })
}

/// By the techniques alone in their vaults, and after them by the shortest way.
fn solved(lock: Lock, puzzle: &TwistedPuzzle) -> Solved {
    let teach = match lock.vault().topic() {
        Topic::Technique(_) => Position::teach_without_short_cuts,
        _ => Position::teach,
    };
    let (mut steps, mut proved, mut trusted) = (Vec::new(), Vec::new(), Vec::new());
    loop {
        match teach(&puzzle.position().trusting(&trusted), &proved, &[]).finish() {
            Teaching::Explained(explanation) => {
                proved.extend(explanation.steps.iter().flat_map(|step| &step.facts));
                trusted.extend(explanation.steps.iter().flat_map(|step| &step.trusted));
                steps.extend(explanation.steps);
            }
            end => {
                assert_eq!(end, Teaching::Solved(puzzle.solution()));
                break;
            }
        }
    }
    if !puzzle.shown().is_plain() {
        let puzzle = puzzle.clone();
        steps =
            Job::new(async move { puzzle.hints(&mut Meter::default()).await }).finish().unwrap();
    }
    Solved { puzzle: puzzle.clone(), steps }
}

#[test]
fn every_stored_lock_still_suits_its_plan() {
    assert_eq!(stored_text().finish(), file::STORED);
}

#[test]
fn every_lock_but_a_vaults_last_is_a_riddle_with_one_solution() {
    assert_eq!(file::STORED.lines().count(), Lock::COUNT);
    let is_a_match = |lock: &Lock| matches!(lock.contents(), Contents::Finale(..));
    assert!(Lock::all().filter(is_a_match).all(|it| it == it.vault().finale()));
    for (lock, puzzle) in riddles() {
        let fits = |&code: &Code| puzzle.shown().allows(code, puzzle.rules());
        assert!(puzzle.rules().codes().filter(fits).eq([puzzle.solution()]), "{lock:?}");
        assert!(!puzzle.guesses().contains(&puzzle.solution()), "{lock:?}");
        let twists = puzzle.shown().twists();
        match lock.vault().topic() {
            Topic::Technique(_) => assert_eq!(twists, []),
            Topic::Twist(twist) => assert_eq!(twists, [twist]),
            Topic::Mixture => assert!(twists.len() > 1 && puzzle.rules().positions() == 5),
        }
    }
}

#[test]
fn the_released_numbers_keep_their_vaults() {
    for lock in Lock::all().take(80) {
        let index = lock.number() - 1;
        assert_eq!((lock.vault().number(), lock.place()), (index / 10 + 1, index % 10 + 1));
    }
    assert!(Vault::all().flat_map(Vault::locks).eq(Lock::all()));
}

#[test]
fn the_earlier_techniques_stall_and_nothing_later_is_needed() {
    for (lock, puzzle) in riddles() {
        let (vault, table) = (lock.vault(), table(puzzle));
        if let Topic::Technique(_) = vault.topic() {
            let stalls = async move { stalls_without(vault, &table, &mut Meter::default()).await };
            assert!(Job::new(stalls).finish(), "{lock:?}");
        }
        let steps = solved(lock, puzzle).steps;
        assert!(steps.iter().all(|step| vault.allows(&step.reason)), "{lock:?}");
        let first_use = steps.iter().position(|step| shows_the_topic(vault, puzzle, step));
        assert!(
            lock != vault.first() || first_use.is_some_and(|it| it <= 2),
            "{lock:?} shows it late"
        );
    }
}

#[test]
fn no_two_neighbours_have_the_same_trick_or_the_same_kind_of_answer() {
    let all = Vec::from_iter(riddles().map(|(lock, puzzle)| (lock, solved(lock, puzzle))));
    for ((_, before), (lock, after)) in all.iter().zip(&all[1..]) {
        let [one, other] = [before, after].map(|it| kind_of_answer(it.puzzle.solution()));
        assert!(one != other && other[1] > 0, "{lock:?}");
        assert_ne!(Trick::of(before), Trick::of(after), "{lock:?}");
    }
    let first_wide = riddles().find(|(_, puzzle)| puzzle.rules().positions() == 5).unwrap().0;
    assert!(first_wide.vault().number() <= 6);
}

/// A vault's first lock is shown, so it is short.
#[test]
fn the_effort_never_jumps_or_falls_back_to_trivial() {
    let mut last = 0;
    for vault in Vault::all() {
        let own = riddles().filter(|(lock, _)| lock.vault() == vault);
        let efforts = Vec::from_iter(own.map(|(lock, puzzle)| solved(lock, puzzle).effort()));
        println!("{:?}: {efforts:?}", vault.topic());
        let is_even = |it: &[usize]| it[1] <= it[0] + 4.max(it[0] / 4) && it[0] <= it[1] + 3;
        assert!(efforts[1..].windows(2).all(is_even), "{vault:?}");
        assert!(efforts[1..].iter().all(|&it| 2 * it >= last), "{vault:?}");
        let hardest = efforts[efforts.len() - 1];
        assert!(
            hardest > efforts[0]
                && (hardest > last || vault.topic() == Topic::Twist(Twist::Rusted))
        );
        last = hardest;
    }
}

/// The share of the codes that `choose` cracks in time.
fn share_won(rules: Rules, clues: &[Clue], choose: &impl Fn(Position) -> Code) -> f64 {
    if clues.len() == rules.tries() {
        return 0.0;
    }
    let position = Position::new(rules, clues).unwrap();
    let (codes, guess) = (position.codes(usize::MAX).finish(), choose(position));
    let mut parts = BTreeMap::<Answer, usize>::new();
    for &code in codes.iter().filter(|&&code| code != guess) {
        *parts.entry(score(code, guess)).or_default() += 1;
    }
    let lost = |(answer, size): (Answer, usize)| {
        size as f64 * (1.0 - share_won(rules, &[clues, &[Clue { guess, answer }]].concat(), choose))
    };
    1.0 - parts.into_iter().map(lost).sum::<f64>() / codes.len() as f64
}

/// Whether the hint wins every one of these matches, which all look the same so far.
fn hints_win(matches: Vec<Match>) -> bool {
    let guess = matches[0].position().hint_in_time().finish().unwrap().guess;
    let mut alike = HashMap::<_, Vec<Match>>::new();
    for next in matches.into_iter().map(|it| it.after([guess]).unwrap()) {
        match next.phase() {
            Phase::Won => {}
            Phase::Guessing => alike.entry(next.shown().clone()).or_default().push(next),
            _ => return false,
        }
    }
    alike.into_values().all(hints_win)
}

/// To win against every code is to win against the shifty codemaker too.
#[test]
fn reasoning_wins_each_finale_whatever_the_code() {
    for vault in Vault::all() {
        let Contents::Finale(rules, twist) = vault.finale().contents() else { continue };
        if let Condition::Twisted(twist) = *twist {
            let start =
                |(code, seed)| Match::new(*rules, code).unwrap().with_twist(twist, seed).unwrap();
            assert!(hints_win(rules.codes().zip(0..).map(start).collect()), "{vault:?}");
            continue;
        }
        let hint = |position: Position| {
            let position = if *twist == Condition::Strict { position.strict() } else { position };
            position.hint_in_time().finish().unwrap().guess
        };
        assert_eq!(share_won(*rules, &[], &hint), 1.0, "{vault:?}");
        let any = |position: Position| position.guess(Strength::Careful, 1).finish().unwrap();
        println!("{vault:?}: any code that fits wins {:.3}", share_won(*rules, &[], &any));
        if let Condition::Race { strength, seed, clues } = twist {
            assert_eq!(*clues, computers_game(*rules, *strength, *seed));
            assert_eq!(clues.len(), rules.tries());
        }
    }
}

#[test]
fn a_lock_is_stored_as_its_number_and_checked() {
    assert_eq!(ron::to_string(&Vault::all().nth(2).unwrap().finale()).unwrap(), "30");
    assert_eq!(
        ["0", "1", "120", "121"].map(|it| ron::from_str::<Lock>(it).is_ok()),
        [false, true, true, false]
    );
}
