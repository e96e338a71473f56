//! The families of reasons that a player can learn by name.

use serde::{Deserialize, Serialize};

use super::{Reason, measure::Table, naming, suppose::LOOK};
use crate::solver::Meter;

/// A way of reasoning. The order is the one in which they are best learnt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Technique {
    /// A row scored nothing, so its pieces are out.
    NothingScored,
    /// A row's clue tells which of its pieces are in their place.
    RightPlace,
    /// A row's score tells how many of its pieces are in.
    CountThem,
    /// One slot is left for a piece, or one piece for a slot.
    OnlyPlaceLeft,
    /// Two rows are nearly the same, so what differs changed the clue.
    OneChange,
    /// What did not score in a row must come from elsewhere.
    WhatIsMissing,
    /// Two rows' scores, added up, only just suit the code.
    AddThemUp,
    /// The opposite would break a clue.
    Suppose,
    /// There are few cases, and each ends the same way.
    EitherWay,
}

impl Technique {
    /// Every technique, in order.
    pub const ALL: [Self; 9] = [
        Self::NothingScored,
        Self::RightPlace,
        Self::CountThem,
        Self::OnlyPlaceLeft,
        Self::OneChange,
        Self::WhatIsMissing,
        Self::AddThemUp,
        Self::Suppose,
        Self::EitherWay,
    ];
}

impl Reason {
    /// Plain elimination: a row with no piece in its place crosses each off its slot, and the last
    /// piece left takes a slot. The first lesson teaches both.
    pub(crate) fn is_elimination(&self) -> bool {
        matches!(self, Self::NoGreen | Self::OnlyPieceLeft { .. })
    }

    /// Whether a player who has learnt the techniques up to this one knows it.
    pub(crate) fn is_known_by(&self, last: Technique) -> bool {
        self.is_elimination() || self.technique() <= last
    }

    /// The family that it belongs to.
    pub fn technique(&self) -> Technique {
        match self {
            Self::NothingScored => Technique::NothingScored,
            Self::EverythingScored
            | Self::PieceCounted(_)
            | Self::ScoreExplained
            | Self::ScoreTooLow
            | Self::ScoreNeeds => Technique::CountThem,
            Self::NoGreen
            | Self::NoYellow
            | Self::GreensExplained
            | Self::GreensNeed { .. }
            | Self::YellowsExplained { .. } => Technique::RightPlace,
            Self::CodeFull
            | Self::CodeNeeds { .. }
            | Self::OnlyPieceLeft { .. }
            | Self::PlacesLeft { .. } => Technique::OnlyPlaceLeft,
            Self::PiecesSwapped { .. } | Self::SlotsChanged { .. } => Technique::OneChange,
            Self::LackExplained { .. } | Self::LackNeeds { .. } => Technique::WhatIsMissing,
            Self::ScoresFill { .. } | Self::ScoresFallShort { .. } => Technique::AddThemUp,
            Self::Suppose { .. }
            | Self::WrongNotes { .. }
            | Self::Lie { .. }
            | Self::SameTwice
            | Self::TwoLies { .. } => Technique::Suppose,
            Self::Cases { .. } | Self::FewCodes(_) | Self::OnlyCodes(_) => Technique::EitherWay,
        }
    }
}

/// Whether the counts that are listed, with no supposing, place every piece.
pub(crate) async fn counts_solve(
    table: &Table,
    is_listed: impl Fn(&Reason) -> bool,
    meter: &mut Meter,
) -> bool {
    let measures = [table.simple_measures(), table.pair_measures()].concat();
    let mut known = table.start.completed();
    loop {
        let before = known;
        for &measure in &measures {
            for &side in measure.sides() {
                let forced = table.forced(measure, side, known);
                if !forced.is_empty()
                    && naming::count(table, measure, side, known).is_some_and(|it| is_listed(&it))
                {
                    known = (known | forced).completed();
                }
            }
        }
        meter.spend(3 * LOOK * measures.len()).await;
        if known == before {
            return table.is_solved(known);
        }
    }
}
