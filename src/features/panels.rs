//! The list of the panels: what each is called, how it behaves, and where its page comes from.

use code_breaker_core::{
    Date,
    journey::{Lock, Vault},
};
use code_breaker_links::Key;
use strum::IntoStaticStr;

use super::{
    Shareable, Topic, answers, clues, coach, daily, dares, heist,
    help::{self, Inputs},
    home, journey, menu, names,
    prelude::*,
    print, puzzles, review, rivals, settings, sharing, solo, statistics, transfer, two_players,
};

/// A page that opens over the home screen or the board. Its control has its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Panel {
    Menu,
    HowToPlay(Topic),
    Controls(Inputs),
    Settings,
    Language,
    /// With the mode whose match would be replaced.
    AskReplace(Setup, ModeId),
    AskSkip(Lock),
    /// Warns that a coach setting would cost a star.
    AskCoach,
    AskGiveUp,
    Codes,
    Review,
    Statistics(Level),
    /// A sheet of the list of past matches, counted from the newest.
    PastMatches(u64),
    More,
    Together,
    Today,
    /// Of a level's codes or else of the heists, with how many months back it is turned.
    Calendar(Option<Level>, u16),
    /// The result of a day's.
    Heist(Date),
    Journey,
    Vault(Vault),
    Treasures,
    /// Of the Journey. It takes the whole window.
    Ending,
    /// The rating, and what the rated puzzles are to be like.
    ChoosePuzzles,
    Challenges,
    Keypad,
    Computer,
    Shifty,
    Custom,
    Clues,
    /// What was read from a pasted riddle, or why nothing was.
    Pasted,
    Print,
    PrintTwists,
    Share(Shareable),
    /// The link of what was shared last, for a camera.
    QrCode,
    /// A sheet of the list of dares, counted from the first.
    Dares(usize),
    Exchange(Key),
    /// Asks whether a link was meant for this player.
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
    ChangeClues,
}

impl Panel {
    pub fn page(self, pages: &Pages) -> Option<Page> {
        let (game, matches) = (pages.shown.game(), &pages.shown.matches);
        Some(match self {
            Self::Menu => menu::menu(pages, game?),
            Self::AskGiveUp => menu::ask_give_up(game?),
            Self::AskReplace(setup, mode) => menu::ask_replace(pages, matches.kept(mode)?, setup),
            Self::Settings => settings::settings(pages),
            Self::Language => settings::languages(),
            Self::HowToPlay(topic) => help::pages::how_to_play(topic, pages),
            Self::Controls(inputs) => help::controls::controls(inputs),
            Self::Together => home::pages::together(pages),
            Self::More => solo::pages::more(pages),
            Self::Custom => solo::pages::custom(pages),
            Self::Today => daily::pages::today(pages),
            Self::Calendar(level, months_back) => daily::month::page(pages, level, months_back),
            Self::Heist(day) => heist::pages::result(pages, day)?,
            Self::ChoosePuzzles => puzzles::pages::choose(pages),
            Self::Journey => journey::pages::map(pages),
            Self::Ending => journey::ending::page(pages.history.progress()),
            Self::AskCoach => journey::coaching::page(),
            Self::Vault(vault) => journey::pages::vault(pages, vault),
            Self::AskSkip(lock) => journey::pages::ask_skip(matches.kept(ModeId::Lock)?, lock),
            Self::Treasures => journey::treasures::treasures(pages),
            Self::Computer => rivals::pages::computer(pages),
            Self::Shifty => rivals::pages::shifty(pages),
            Self::Clues => clues::pages::setup(pages),
            Self::Pasted => clues::pages::pasted(&pages.pasted),
            Self::Answer => answers::pages::ask(game?, &pages.answers)?,
            Self::ChangeClues => answers::pages::rows(game?),
            Self::Correct(row) => answers::pages::correction(game?, row, &pages.answers)?,
            Self::PrintTwists => print::pages::twists(pages),
            Self::Print => print::pages::print(pages),
            Self::Challenges => dares::start_pages::challenges(pages),
            Self::Keypad => dares::start_pages::keypad(&pages.typed),
            Self::Dares(sheet) => dares::pages::list(pages, sheet),
            Self::Exchange(key) => dares::pages::exchange(pages, key),
            Self::StrayReply => dares::pages::stray_reply(pages.stray.0.as_ref()?),
            Self::Share(shareable) => sharing::pages::share(pages, shareable),
            Self::QrCode => sharing::pages::qr_code(pages),
            Self::Name(whose) => names::pages::name(pages, whose),
            Self::TwoPlayers => two_players::pages::two_players(pages),
            Self::Winner => two_players::pages::winner(game?)?,
            Self::Transfer => transfer::pages::files(&pages.importing, &pages.abilities),
            Self::KeepSave => transfer::pages::keep_save(pages.abilities.persistence),
            Self::Import => transfer::pages::preview(&pages.importing),
            Self::Codes => coach::pages::codes(pages.analysis.codes(), game?.style),
            Self::Review => review::pages::review(pages.shown.reviewing()?, &pages.analysis),
            Self::Statistics(level) => statistics::pages::statistics(&pages.history, level),
            Self::PastMatches(sheet) => statistics::pages::history(&pages.history, sheet),
        })
    }

    pub fn id(self) -> ControlId {
        match self {
            Self::HowToPlay(topic) => ControlId::word("help", topic.into()),
            Self::Controls(inputs) => ControlId::word("controls", inputs.into()),
            Self::Statistics(level) => ControlId::word("statistics", level_word(level)),
            Self::Vault(vault) => ("vault", vault.number()).into(),
            Self::Name(Whose::Own) => "your-name".into(),
            Self::Name(Whose::Player(player)) => ("name", player as usize + 1).into(),
            Self::AskGiveUp => "give-up".into(),
            Self::Exchange(_) => "compare".into(),
            Self::Transfer => "export-and-import".into(),
            _ => <&str>::from(self).into(),
        }
    }

    /// Whether the board stays in view.
    pub fn is_beside_the_board(self) -> bool {
        use Panel::*;
        matches!(self, Codes | Review | Correct(_) | Answer | ChangeClues)
    }

    /// Whether leaving a match that was started from it leads back to it.
    pub fn is_returned_to(self) -> bool {
        use Panel::*;
        matches!(
            self,
            More | Together
                | Today
                | Calendar(..)
                | Heist(_)
                | Journey
                | Vault(_)
                | Challenges
                | TwoPlayers
                | Dares(_)
                | Computer
                | Shifty
                | Custom
                | Clues
                | Statistics(_)
                | PastMatches(_)
        )
    }

    /// Whether it is about one kept match, and means nothing once another takes its place.
    pub fn is_about_a_match(self) -> bool {
        use Panel::*;
        matches!(
            self,
            AskReplace(..)
                | AskSkip(_)
                | AskCoach
                | AskGiveUp
                | Codes
                | Share(Shareable::Match | Shareable::Clues)
                | Winner
                | Correct(_)
                | Answer
                | ChangeClues
        )
    }

    /// Whether its text can change while it is open, so that the narration must watch it.
    pub fn changes_in_place(self) -> bool {
        use Panel::*;
        matches!(self, Share(_) | Exchange(_) | Name(_) | Settings | Statistics(_))
            || matches!(self, Transfer | Import | Keypad | Today | Pasted | Answer | Correct(_))
    }

    /// Whether Read aloud says it.
    pub fn is_read_aloud(self) -> bool {
        matches!(
            self,
            Self::HowToPlay(_)
                | Self::Review
                | Self::Exchange(_)
                | Self::Winner
                | Self::Ending
                | Self::Heist(_)
        )
    }
}
