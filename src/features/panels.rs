//! What can stand over or beside the board and the menu.

use code_breaker_core::{
    Phase,
    journey::{Lock, Vault},
};
use code_breaker_links::Key;

use super::{Mode, Setup};
use crate::app::{Level, Whose};

/// A page that opens over the menu or the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Panel {
    Pause,
    HowToPlay(Topic),
    Controls(Inputs),
    Settings,
    Language,
    /// With the mode whose match would be replaced.
    AskReplace(Setup, Mode),
    /// With the mode whose match would go.
    AskSkip(Lock, Mode),
    AskGiveUp,
    Codes,
    Review,
    Statistics(Level),
    /// A sheet of the list of past matches, counted from the newest.
    History(u64),
    NewMatch,
    Together,
    /// With how many months back the calendar is turned.
    Daily(u16),
    /// With the half of the map that was turned to, unless it is the next lock's.
    Journey(Option<usize>),
    Vault(Vault),
    Treasures,
    /// With the stretch of the path that was turned to, unless it is the next puzzle's.
    Puzzles(Option<usize>),
    Endless,
    Practice,
    Challenges,
    Keypad,
    Computer,
    Shifty,
    Custom,
    BullsAndCows,
    Clues,
    Print,
    Share(Shareable),
    /// The link of what was shared last, for a camera.
    QrCode,
    /// A sheet of the list of dares, counted from the first.
    Exchanges(usize),
    Exchange(Key),
    /// Asks whether a letter was meant for this player.
    StrayReply,
    Name(Whose),
    TwoPlayers,
    Winner,
    Transfer,
    /// Warns that the browser will not keep the save.
    KeepSave,
    /// What an opened file would add.
    Import,
    /// Changes the answer given to this try.
    Correct(usize),
    /// Asks for the answer to a row that the player brought.
    Answer,
    /// Asks which of those rows to change.
    Rows,
}

/// What is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shareable {
    /// The match on screen: as a reply if it answers a dare, else as a dare.
    Match,
    /// The player's own dare or reply in an exchange.
    Exchange(Key),
    /// Their reply, as a dare to someone else.
    PassedOn(Key),
    /// The letter that this save knows nothing of, for the copy of the game that does.
    Stray,
    Progress,
}

impl Panel {
    /// Whether leaving a match that was started from it leads back to it.
    pub fn is_returned_to(self) -> bool {
        use Panel::*;
        matches!(
            self,
            Together
                | Daily(_)
                | Journey(_)
                | Vault(_)
                | Puzzles(_)
                | Endless
                | Practice
                | Challenges
                | TwoPlayers
                | Exchanges(_)
                | Computer
                | Shifty
                | Custom
                | BullsAndCows
                | Clues
                | Statistics(_)
                | History(_)
        )
    }

    /// Whether it is about one kept match, and means nothing once another takes its place.
    pub fn is_about_a_match(self) -> bool {
        matches!(
            self,
            Self::AskReplace(..)
                | Self::AskSkip(..)
                | Self::AskGiveUp
                | Self::Codes
                | Self::Share(Shareable::Match)
                | Self::Winner
                | Self::Correct(_)
                | Self::Answer
                | Self::Rows
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Rules,
    Example,
    Levels,
    TwoPlayers,
    Questions,
    Tips,
}

impl Topic {
    pub const ALL: [Self; 6] =
        [Self::Rules, Self::Example, Self::Levels, Self::TwoPlayers, Self::Questions, Self::Tips];
}

/// A tab of Controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Inputs {
    Pointer,
    Keyboard,
    Gamepad,
}

/// Identifies one set of controls. While it stays the same, so does the focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub game: Option<(u64, Phase)>,
    /// Whether pieces can be placed.
    pub is_building: bool,
    pub is_opening: bool,
    pub panel: Option<Panel>,
    pub depth: usize,
}

impl View {
    /// The phase of the match, when the board is what takes input.
    pub fn board_phase(self) -> Option<Phase> {
        self.game.filter(|_| self.panel.is_none()).map(|(_, phase)| phase)
    }
}
