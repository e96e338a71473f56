//! Sets of a board's codes, a bit each, so that a row is tested against 64 codes at a time.

use crate::{
    Position, Rules, ShownClue,
    solver::{BitBlock, BitClue, Meter},
};

#[derive(Clone, PartialEq)]
pub(super) struct CodeSet(Vec<u64>);

impl CodeSet {
    /// How many codes are in all but exactly one of the sets.
    pub fn count_with_a_lie<'a>(sets: impl IntoIterator<Item = &'a Self> + Clone) -> u32 {
        let words = sets.clone().into_iter().next().map_or(0, |set| set.0.len());
        let in_word = |index: usize| {
            let start = (u64::MAX, 0, 0);
            let (_, but_one, any) =
                sets.clone().into_iter().fold(start, |(all, but_one, any), set| {
                    let word = set.0[index];
                    (all & word, but_one & word | all & !word, any | word)
                });
            (but_one & any).count_ones()
        };
        (0..words).map(in_word).sum()
    }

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

pub(crate) struct Catalogue {
    rules: Rules,
    blocks: Vec<BitBlock>,
}

impl Catalogue {
    pub async fn new(rules: Rules, meter: &mut Meter) -> Self {
        let mut blocks = vec![BitBlock::default(); rules.code_count().div_ceil(BitBlock::CODES)];
        let mut index = 0;
        let enter = |code| {
            blocks[index / BitBlock::CODES].insert(index % BitBlock::CODES, code);
            index += 1;
        };
        Position::new(rules, &[]).expect("no clue, no misfit").each_fitting(meter, enter).await;
        Self { rules, blocks }
    }

    /// The [`Meter`] units of making or combining a set.
    pub fn set_cost(&self) -> usize {
        4 * self.blocks.len()
    }

    pub(super) fn allowed_by(&self, clue: impl Into<ShownClue>) -> CodeSet {
        let clue = BitClue::new(clue.into(), self.rules);
        CodeSet(self.blocks.iter().map(|block| block.allowed_by(&clue)).collect())
    }
}
