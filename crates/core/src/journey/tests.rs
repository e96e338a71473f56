//! `-- --nocapture` prints each lock's effort, and how often plain play wins each finale.

use std::collections::BTreeMap;

use super::{make::*, *};
use crate::{Answer, Job, Position, Step, Teaching, coach::Table, score, solver::Meter};

fn riddles() -> impl Iterator<Item = (Lock, &'static Riddle)> {
    Lock::all().filter_map(|lock| match lock.contents() {
        Contents::Riddle(riddle) => Some((lock, riddle)),
        Contents::Finale(..) => None,
    })
}

/// As the game asks for them until the last vault, where short cuts come in.
fn hints(riddle: &Riddle) -> Vec<Step> {
    let position = Position::new(riddle.rules, &riddle.clues).unwrap();
    let (mut steps, mut proved) = (Vec::new(), Vec::new());
    loop {
        match position.teach_without_short_cuts(&proved, &[]).finish() {
            Teaching::Explained(explanation) => {
                proved.extend(explanation.steps.iter().flat_map(|step| &step.facts));
                steps.extend(explanation.steps);
            }
            end => {
                assert_eq!(end, Teaching::Solved(riddle.solution));
                return steps;
            }
        }
    }
}

#[test]
fn the_command_still_makes_the_stored_file() {
    assert_eq!(stored_text().finish(), file::STORED);
}

#[test]
fn each_vault_has_nine_riddles_with_one_solution_and_then_a_match() {
    assert_eq!(file::STORED.lines().count(), Lock::COUNT);
    assert!(riddles().map(|it| it.0).eq(Lock::all().filter(|it| *it != it.vault().finale())));
    for (lock, riddle) in riddles() {
        let fits = |&code: &Code| riddle.clues.iter().all(|clue| clue.allows(code));
        assert!(riddle.rules.codes().filter(fits).eq([riddle.solution]), "{lock:?}");
        assert!(riddle.clues.iter().all(|clue| clue.guess != riddle.solution), "{lock:?}");
    }
}

#[test]
fn the_earlier_techniques_stall_and_nothing_later_is_needed() {
    for (lock, riddle) in riddles() {
        let (vault, table) = (lock.vault(), Table::new(riddle.rules, &riddle.clues));
        let stalls = async move { stalls_without(vault, &table, &mut Meter::default()).await };
        assert!(Job::new(stalls).finish(), "{lock:?}");
        let steps = hints(riddle);
        assert!(steps.iter().all(|step| vault.allows(&step.reason)), "{lock:?}");
        let first_use = steps.iter().position(|step| vault.teaches(&step.reason)).unwrap();
        assert!(lock != vault.first() || first_use <= 2, "{lock:?} shows it late");
    }
}

#[test]
fn the_effort_never_jumps() {
    let mut last = 0;
    for vault in Vault::all() {
        let own = riddles().filter(|(lock, _)| lock.vault() == vault);
        let efforts = Vec::from_iter(own.map(|(_, riddle)| effort(riddle, &hints(riddle))));
        println!("{:?}: {efforts:?}", vault.technique());
        assert!(efforts.windows(2).all(|it| it[1] <= it[0] + 4 && it[0] <= it[1] + 3), "{vault:?}");
        assert!(efforts[8] > last && efforts[8] > efforts[0], "{vault:?}");
        last = efforts[8];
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

/// To win against every code is to win against the shifty codemaker too.
#[test]
fn reasoning_wins_each_finale_whatever_the_code() {
    for vault in Vault::all() {
        let Contents::Finale(rules, twist) = vault.finale().contents() else { panic!() };
        let hint = |position: Position| {
            let position = if *twist == Twist::Strict { position.strict() } else { position };
            position.hint_in_time().finish().unwrap().guess
        };
        assert_eq!(share_won(*rules, &[], &hint), 1.0, "{vault:?}");
        let any = |position: Position| position.guess(Strength::Careful, 1).finish().unwrap();
        println!("{vault:?}: any code that fits wins {:.3}", share_won(*rules, &[], &any));
        if let Twist::Race { strength, seed, clues } = twist {
            assert_eq!(*clues, computers_game(*rules, *strength, *seed));
            assert_eq!(clues.len(), rules.tries());
        }
    }
}

#[test]
fn a_lock_is_stored_as_its_number_and_checked() {
    assert_eq!(ron::to_string(&Vault::all().nth(2).unwrap().finale()).unwrap(), "30");
    assert_eq!(
        ["0", "1", "80", "81"].map(|it| ron::from_str::<Lock>(it).is_ok()),
        [false, true, true, false]
    );
}
