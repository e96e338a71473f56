//! Reasons about which clue is the lie, as data.

use super::{Clash, Consequence, Listing};

/// Why some rows cannot all be true.
#[derive(Clone, Debug, PartialEq)]
pub enum Quarrel {
    /// The step's two rows differ in fewer slots than their greens do.
    Greens,
    /// They differ in fewer pieces than their scores do.
    Scores,
    /// Their scores add up to more than the code has room for.
    Sum,
    /// Were they true, they would lead to a clash.
    Chain {
        /// What they would lead to, in order.
        then: Vec<Consequence>,
        /// What would go wrong in the end.
        clash: Clash,
    },
    /// Every code that one allows fails on another.
    Codes(Listing),
}
