//! Soundness and reach on the three levels. `--nocapture` shows the shares.

use std::fmt;

use code_breaker_core::{Fact, Rules};

use crate::{
    common::levels,
    oracle::Oracle,
    play::{ask_until_done, play, position, tells},
};

#[derive(Clone, Copy, Default)]
struct Share {
    reached: usize,
    proven: usize,
}

impl Share {
    fn count(&mut self, is_reached: bool) {
        self.reached += usize::from(is_reached);
        self.proven += 1;
    }

    fn percent(self) -> f64 {
        100.0 * self.reached as f64 / self.proven as f64
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}% of {}", self.percent(), self.proven)
    }
}

/// The share of proven facts that asking reaches, after random and after fitting guesses.
/// Every `sample`th position also measures the share within three steps of an empty mind.
fn survey(name: &str, rules: Rules, positions: usize, sample: usize) -> [Share; 2] {
    let mut oracle = Oracle::new(rules);
    [("random", 0), ("fitting", 1)].map(|(style, first_seed)| {
        let (mut asking, mut from_nothing) = (Share::default(), Share::default());
        let (mut seen, mut seed) = (0, first_seed);
        while seen < positions / 2 {
            play(&mut oracle, seed, rules.tries() - 1, |oracle| {
                let mut shown = Vec::new();
                ask_until_done(oracle, &mut shown);
                let proven = oracle.proven();
                for &fact in &proven {
                    asking.count(tells(&shown, fact, rules));
                    if seed / 2 % sample as u64 == 0 {
                        from_nothing.count(is_within_three_steps(oracle, fact, &proven));
                    }
                }
                seen += 1;
            });
            seed += 2;
        }
        println!(
            "{name}, {seen} {style} positions: {asking} by asking, {from_nothing} from nothing"
        );
        asking
    })
}

/// Notes all else that is proven, so that the coach aims for this fact.
fn is_within_three_steps(oracle: &mut Oracle, fact: Fact, proven: &[Fact]) -> bool {
    let piece = fact.piece();
    let gives_away =
        |other: Fact| other == fact || fact == Fact::In(piece) && other.piece() == piece;
    let mut noted: Vec<_> = proven.iter().copied().filter(|&other| !gives_away(other)).collect();
    for other in oracle.rules.pieces().filter(|&other| fact != Fact::In(other)) {
        noted.extend((2..=6).map(|count| Fact::AtLeast { piece: other, count }));
    }
    while let Some(explanation) = position(oracle).explain(&[], &noted).finish() {
        oracle.check(&explanation, &[]);
        let is_told = tells(&explanation.steps, fact, oracle.rules);
        let news = explanation.steps.iter().flat_map(|step| &step.facts);
        let news: Vec<Fact> = news.copied().filter(|it| !noted.contains(it)).collect();
        if is_told || !explanation.is_minor || news.is_empty() {
            return is_told;
        }
        // A simpler reason that only rules out places came first.
        noted.extend(news);
    }
    false
}

#[test]
fn easy_is_sound_and_reaches_nine_facts_in_ten() {
    assert!(survey("Easy", levels()[0], 4600, 12).iter().all(|share| share.percent() >= 90.0));
}

#[test]
fn medium_is_sound_and_reaches_nine_facts_in_ten() {
    assert!(survey("Medium", levels()[1], 4600, 12).iter().all(|share| share.percent() >= 90.0));
}

#[test]
fn hard_is_sound_and_reaches_most_facts() {
    assert!(survey("Hard", levels()[2], 800, 12).iter().all(|share| share.percent() >= 80.0));
}
