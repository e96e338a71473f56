//! Sets of a board's codes, a bit each, so that a row is tested against 64 codes at a time.

use crate::{
    Clue, Position, Rules,
    solver::{BitBlock, BitClue, Meter},
};

#[derive(Clone, PartialEq)]
pub(super) struct CodeSet(Vec<u64>);

impl CodeSet {
    /// How many codes are in all of the sets.
    pub fn count_shared<'a>(sets: impl IntoIterator<Item = &'a Self>) -> Option<u32> {
        let mut sets = sets.into_iter();
        let mut shared = sets.next()?.0.clone();
        for set in sets {
            shared.iter_mut().zip(&set.0).for_each(|(word, other)| *word &= other);
        }
        Some(shared.iter().filter(|&&word| word != 0).map(|word| word.count_ones()).sum())
    }
}

pub(crate) struct Catalogue(Vec<BitBlock>);

impl Catalogue {
    pub async fn new(rules: Rules, meter: &mut Meter) -> Self {
        let mut blocks = vec![BitBlock::default(); rules.code_count().div_ceil(BitBlock::CODES)];
        let mut index = 0;
        let enter = |code| {
            blocks[index / BitBlock::CODES].insert(index % BitBlock::CODES, code);
            index += 1;
        };
        Position::new(rules, &[]).expect("no clue, no misfit").each_fitting(meter, enter).await;
        Self(blocks)
    }

    /// The [`Meter`] units of making or combining a set.
    pub fn set_cost(&self) -> usize {
        4 * self.0.len()
    }

    pub(super) fn allowed_by(&self, clue: Clue) -> CodeSet {
        let clue = BitClue::new(clue);
        CodeSet(self.0.iter().map(|block| block.allowed_by(&clue)).collect())
    }
}
