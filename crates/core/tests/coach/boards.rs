//! Every shape of board, and whatever a caller may pass.

use code_breaker_core::{Clue, Fact, Piece, Position, Rules, Teaching, score};

/// Also with slots and counts that no board has.
pub fn every_fact() -> impl Iterator<Item = Fact> {
    let about = |piece| {
        let numbered = [0, 1, 2, 3, 6, usize::MAX].into_iter().flat_map(move |number| {
            let (slot, count) = (number, number);
            let places = [Fact::At { slot, piece }, Fact::NotAt { slot, piece }];
            places
                .into_iter()
                .chain([Fact::AtLeast { piece, count }, Fact::AtMost { piece, count }])
        });
        numbered.chain([Fact::In(piece), Fact::Out(piece)])
    };
    (0..Piece::KINDS).filter_map(Piece::new).flat_map(about)
}

pub fn boards() -> impl Iterator<Item = Rules> {
    let shapes = (3..=6).flat_map(|positions| (2..=10).map(move |pieces| (positions, pieces)));
    let both = |(positions, pieces)| [true, false].map(|it| Rules::new(positions, pieces, it, 20));
    shapes.flat_map(both).flatten()
}

#[test]
fn twenty_rows_on_the_largest_boards_give_true_facts() {
    for (seed, rules) in (0..).zip(boards().filter(|rules| rules.code_count() > 50_000)) {
        let secret = rules.code_for_seed(seed);
        let guesses = (1..=20).map(|turn| rules.code_for_seed(seed + (turn << 32)));
        let clues =
            Vec::from_iter(guesses.map(|guess| Clue { guess, answer: score(secret, guess) }));
        let position = Position::new(rules, &clues).unwrap();
        let mut proved = Vec::new();
        for _ in 0..3 {
            let mut job = position.teach(&proved, &[]);
            assert!(job.step().is_none(), "one slice cannot be enough");
            let Teaching::Explained(explanation) = job.finish() else { break };
            proved.extend(explanation.steps.into_iter().flat_map(|step| step.facts));
        }
        assert!(!proved.is_empty() && proved.iter().all(|fact| fact.holds_for(secret)));
    }
}
