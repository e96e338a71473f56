//! Finds the fewest clues that contradict each other.

use super::{
    candidates::each_fitting,
    job::{Meter, Work},
    packed::PackedClue,
};
use crate::Rules;

/// A bit for each code of the board.
type Codes = Vec<u64>;

/// The indices of a smallest set of clues that no code fits. No code may fit them all.
pub(super) async fn smallest(rules: Rules, clues: &[PackedClue], meter: &mut Meter) -> Vec<usize> {
    let mut search = Cover::new(rules, clues, meter).await;
    search.set_aside_weaker_clues().await;
    let mut all_codes = vec![u64::MAX; rules.code_count().div_ceil(64)];
    if let Some(last) = all_codes.last_mut() {
        *last >>= rules.code_count().wrapping_neg() % 64;
    }
    for size in 1..=clues.len() {
        if search.extend(&all_codes, size).await {
            break;
        }
    }
    search.chosen.sort_unstable();
    search.chosen
}

/// Every code must be ruled out by some clue, so the search takes a code that is left and tries
/// each clue that rules it out.
struct Cover<'a> {
    allowed_by_clue: Vec<Codes>,
    chosen: Vec<usize>,
    /// Clues that are not needed, or whose every use has been tried.
    set_aside: Vec<bool>,
    meter: &'a mut Meter,
}

impl<'a> Cover<'a> {
    /// Numbers the codes that break the fewest clues first, since they leave the fewest to try.
    async fn new(rules: Rules, clues: &[PackedClue], meter: &'a mut Meter) -> Self {
        let broken = |code| clues.iter().filter(|clue| !clue.allows(code)).count();
        let mut next_number = vec![0; clues.len() + 2];
        each_fitting(rules, &[], meter, clues.len(), |code| next_number[broken(code) + 1] += 1)
            .await;
        for count in 1..next_number.len() {
            next_number[count] += next_number[count - 1];
        }
        let mut allowed_by_clue = vec![vec![0; rules.code_count().div_ceil(64)]; clues.len()];
        each_fitting(rules, &[], meter, 2 * clues.len(), |code| {
            let number: &mut usize = &mut next_number[broken(code)];
            for (clue, allowed) in clues.iter().zip(&mut allowed_by_clue) {
                allowed[*number / 64] |= u64::from(clue.allows(code)) << (*number % 64);
            }
            *number += 1;
        })
        .await;
        Self { allowed_by_clue, chosen: Vec::new(), set_aside: vec![false; clues.len()], meter }
    }

    /// A clue is never needed if another rules out all that it does. Without this, repeated clues
    /// would multiply the work.
    async fn set_aside_weaker_clues(&mut self) {
        for (clue, allowed) in self.allowed_by_clue.iter().enumerate().rev() {
            self.set_aside[clue] = true;
            let mut others = self.allowed_by_clue.iter().zip(&self.set_aside);
            self.set_aside[clue] = others.any(|(other, &is_aside)| {
                !is_aside && other.iter().zip(allowed).all(|(other, own)| other & !own == 0)
            });
            self.meter.spend(allowed.len()).await;
        }
    }

    /// Whether `room` more clues can rule out all that is left. If so, they stay chosen.
    fn extend<'s>(&'s mut self, left: &'s [u64], room: usize) -> Work<'s, bool> {
        Box::pin(async move {
            let Some(word) = left.iter().position(|&bits| bits != 0) else { return true };
            if room == 0 {
                return false;
            }
            let code = 1 << left[word].trailing_zeros();
            let options: Vec<usize> = (0..self.allowed_by_clue.len())
                .filter(|&clue| !self.set_aside[clue])
                .filter(|&clue| self.allowed_by_clue[clue][word] & code == 0)
                .collect();
            for &clue in &options {
                let pairs = left.iter().zip(&self.allowed_by_clue[clue]);
                let still_left: Codes = pairs.map(|(left, allowed)| left & allowed).collect();
                self.meter.spend(left.len() / 4 + self.allowed_by_clue.len()).await;
                self.chosen.push(clue);
                self.set_aside[clue] = true;
                if self.extend(&still_left, room - 1).await {
                    return true;
                }
                self.chosen.pop();
            }
            options.into_iter().for_each(|clue| self.set_aside[clue] = false);
            false
        })
    }
}
