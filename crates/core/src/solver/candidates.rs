//! The codes that still fit, and how a guess splits them.

use super::{
    job::Meter,
    packed::{MAX_REPLIES, Packed, PackedClue, Reply, WIN},
};
use crate::Rules;

/// Visits the codes that fit every clue, lowest first. `visit_cost` is in [`Meter`] units.
pub(super) async fn each_fitting(
    rules: Rules,
    clues: &[PackedClue],
    meter: &mut Meter,
    visit_cost: usize,
    mut visit: impl FnMut(Packed),
) {
    // The last three positions make a batch that is far smaller than a slice.
    let head_length = rules.positions() - 3;
    let mut heads = Vec::new();
    extend(rules, Packed::default(), 0, head_length, &mut |head| heads.push(head));
    for head in heads {
        let mut work = 0;
        extend(rules, head, head_length, rules.positions(), &mut |code| {
            let passed = clues.iter().take_while(|clue| clue.allows(code)).count();
            work += passed + 1;
            if passed == clues.len() {
                work += visit_cost;
                visit(code);
            }
        });
        meter.spend(work).await;
    }
}

fn extend(rules: Rules, start: Packed, from: usize, to: usize, visit: &mut impl FnMut(Packed)) {
    if from == to {
        return visit(start);
    }
    for piece in 0..rules.piece_count() {
        if rules.repeats() || start.count(piece) == 0 {
            match from + 1 == to {
                true => visit(start.with(from, piece)),
                false => extend(rules, start.with(from, piece), from + 1, to, visit),
            }
        }
    }
}

pub(super) async fn fitting(rules: Rules, clues: &[PackedClue], meter: &mut Meter) -> Vec<Packed> {
    // Reserved at once, since growing would copy megabytes within one slice.
    let mut codes = Vec::with_capacity(rules.code_count());
    each_fitting(rules, clues, meter, 1, |code| codes.push(code)).await;
    codes.shrink_to_fit();
    codes
}

/// A set of codes, sorted by their reply to one guess.
pub(super) struct Split {
    codes: Vec<Packed>,
    starts: [u32; MAX_REPLIES + 1],
}

impl Split {
    pub fn new(set: &[Packed], guess: Packed) -> Self {
        let mut starts = [0; MAX_REPLIES + 1];
        for code in set {
            starts[code.reply(guess)] += 1;
        }
        for reply in 1..starts.len() {
            starts[reply] += starts[reply - 1];
        }
        let mut codes = vec![Packed::default(); set.len()];
        for &code in set.iter().rev() {
            let start = &mut starts[code.reply(guess)];
            *start -= 1;
            codes[*start as usize] = code;
        }
        Self { codes, starts }
    }

    pub fn part(&self, reply: Reply) -> &[Packed] {
        &self.codes[self.starts[reply] as usize..self.starts[reply + 1] as usize]
    }

    /// The parts that are still to be solved, each lowest code first.
    pub fn open_parts(&self) -> impl Iterator<Item = (Reply, &[Packed])> {
        (WIN + 1..MAX_REPLIES)
            .map(|reply| (reply, self.part(reply)))
            .filter(|(_, part)| !part.is_empty())
    }
}

/// Scatters the bits of a number, the same on every platform (SplitMix64's finaliser).
pub(super) fn scatter(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// One of the choices, the same for a seed and a turn on every platform.
pub(crate) fn pick<T: Copy>(choices: &[T], seed: u64, turn: usize) -> Option<T> {
    let draw = scatter(scatter(seed).wrapping_add(turn as u64 + 1));
    Some(choices[draw.checked_rem(choices.len() as u64)? as usize])
}

/// One code from each of `size` equal stretches. A fixed stride would beat against the pieces.
pub(super) fn sample(set: &[Packed], size: usize) -> Vec<Packed> {
    let (length, size) = (set.len() as u64, size.min(set.len()) as u64);
    (0..size)
        .map(|stretch| {
            let (start, end) = (stretch * length / size, (stretch + 1) * length / size);
            set[(start + scatter(stretch + 1) % (end - start)) as usize]
        })
        .collect()
}
