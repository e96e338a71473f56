//! What each control is called by focus, tests, scripts and screen readers. An id is the same in
//! every language and release.

use std::fmt;

use code_breaker_core::{Move, Strength};

use crate::{
    app::{Change, Dial, Level, PaperSize, PieceStyle, SeriesLength, Switch, ThemeName, Whose},
    features::{Action, Assist, Naming, Panel, Reply, Share, Shareable, Sheet, Topic, Transfer},
};

/// A name, and what tells controls of that name apart, as in `slot-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ControlId(&'static str, Part);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Part {
    None,
    Number(u64),
    Letter(char),
    Word(&'static str),
}

impl fmt::Display for ControlId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.1 {
            Part::None => f.write_str(self.0),
            Part::Number(number) => write!(f, "{}-{number}", self.0),
            Part::Letter(letter) => write!(f, "{}-{letter}", self.0),
            Part::Word(word) => write!(f, "{}-{word}", self.0),
        }
    }
}

impl From<&'static str> for ControlId {
    fn from(name: &'static str) -> Self {
        Self(name, Part::None)
    }
}

impl From<(&'static str, usize)> for ControlId {
    fn from((name, number): (&'static str, usize)) -> Self {
        Self(name, Part::Number(number as u64))
    }
}

/// A control is named after its action, unless that changes or another on its screen has it too.
impl From<Action> for ControlId {
    fn from(action: Action) -> Self {
        match action {
            Action::Play(played) => of_move(played),
            Action::Assist(assist) => of_assist(assist),
            Action::Reply(Reply::Change(row)) => ("change-try", row + 1).into(),
            Action::Reply(_) => "answer".into(),
            Action::Share(Share::Send(Shareable::PassedOn(_))) => "pass-on".into(),
            Action::Share(Share::Send(_)) => "share".into(),
            Action::Share(Share::Copy(_)) => "copy-text".into(),
            Action::Share(Share::Paste) => "paste".into(),
            Action::Share(Share::Type(letter)) | Action::Name(Naming::Letter(letter)) => {
                Self("key", Part::Letter(letter.to_ascii_lowercase()))
            }
            Action::Share(Share::Erase) | Action::Name(Naming::Erase) => "erase".into(),
            Action::Name(Naming::Type(' ')) => "key-space".into(),
            Action::Name(_) => "name".into(),
            Action::Resume(_) => "resume-dare".into(),
            Action::Claim(true) => "my-dare".into(),
            Action::Claim(false) => "not-my-dare".into(),
            Action::Share(Share::OpenChallenge) => "open-challenge".into(),
            Action::Print(Sheet::Puzzles) => "print-puzzles".into(),
            Action::Print(Sheet::Boards) => "print-boards".into(),
            Action::Transfer(step) => of_transfer(step),
            Action::Start(setup) => word("start", setup.name()),
            Action::Replace(_) => "replace".into(),
            Action::Continue(mode) => word("continue", mode.key().unwrap_or("match")),
            Action::Again => "again".into(),
            Action::AgainWithCoach => "again-with-coach".into(),
            Action::Next => "next".into(),
            Action::Read => "read".into(),
            Action::Leave => "leave".into(),
            Action::Open(panel) => of_panel(panel),
            Action::Back => "back".into(),
            Action::FinishOpening | Action::SkipLesson | Action::SkipPrimer => "skip".into(),
            Action::SkipLock(_) | Action::SkipLockAnyway(_) => "skip-lock".into(),
            Action::Set(change) | Action::Choose(change, _) => of_change(change),
            Action::Quit => "quit".into(),
        }
    }
}

fn word(name: &'static str, word: &'static str) -> ControlId {
    ControlId(name, Part::Word(word))
}

fn of_move(played: Move) -> ControlId {
    match played {
        Move::Place(piece) => ControlId("piece", Part::Letter(piece.digit())),
        Move::Tap(slot) => ("slot", slot + 1).into(),
        Move::Erase => "erase".into(),
        Move::Copy => "copy".into(),
        Move::Fill => "fill".into(),
        Move::Pin => "pin".into(),
        Move::Lift => "swap".into(),
        Move::Submit => "check".into(),
        Move::TakeBack(_) => "take-back".into(),
        Move::GiveUp => "give-up".into(),
        _ => "move".into(),
    }
}

fn of_assist(assist: Assist) -> ControlId {
    match assist {
        Assist::Hint => "hint".into(),
        Assist::AnotherReason => "another-reason".into(),
        Assist::Suggest => "suggest".into(),
        Assist::Notes => "notes".into(),
        Assist::Mark(piece) | Assist::MarkIn(None, piece) => of_move(Move::Place(piece)),
        Assist::MarkIn(Some(slot), piece) => {
            ("note", 10 * (slot + 1) + (piece.index() + 1) % 10).into()
        }
        Assist::CloseCard => "close-card".into(),
        Assist::ListCodes => "codes".into(),
        Assist::Review(None) => "review".into(),
        Assist::Review(Some(number)) => ControlId("review", Part::Number(number + 1)),
        Assist::EarlierStep => "previous".into(),
        Assist::LaterStep => "next".into(),
        Assist::Why => "why".into(),
    }
}

fn of_transfer(step: Transfer) -> ControlId {
    match step {
        Transfer::Export => "export".into(),
        Transfer::Choose => "import".into(),
        Transfer::Open(index) => ("file", index + 1).into(),
        Transfer::Prefer { mode, the_files } => {
            word(if the_files { "take" } else { "keep" }, mode.key().unwrap_or("match"))
        }
        Transfer::Import { with_settings: true } => "import-all".into(),
        Transfer::Import { with_settings: false } => "import-matches".into(),
    }
}

fn of_panel(panel: Panel) -> ControlId {
    match panel {
        Panel::Pause => "menu".into(),
        Panel::HowToPlay(topic) => word(
            "help",
            match topic {
                Topic::Rules => "rules",
                Topic::Example => "example",
                Topic::Levels => "levels",
                Topic::TwoPlayers => "two-players",
                Topic::Questions => "questions",
                Topic::Tips => "tips",
            },
        ),
        Panel::Controls(inputs) => {
            word("controls", ["pointer", "keyboard", "gamepad"][inputs as usize])
        }
        Panel::Settings => "settings".into(),
        Panel::AskReplace(..) => "replace".into(),
        Panel::AskSkip(..) => "skip-lock".into(),
        Panel::AskGiveUp => "give-up".into(),
        Panel::Codes => "codes".into(),
        Panel::Review => "review".into(),
        Panel::Statistics(shown) => word("statistics", level(shown)),
        Panel::History(_) => "past-matches".into(),
        Panel::NewMatch => "new-match".into(),
        Panel::Together => "together".into(),
        Panel::Daily(_) => "today".into(),
        Panel::Journey(_) => "journey".into(),
        Panel::Vault(vault) => ("vault", vault.number()).into(),
        Panel::Treasures => "treasures".into(),
        Panel::Puzzles(_) => "path".into(),
        Panel::Endless => "endless".into(),
        Panel::Practice => "practise".into(),
        Panel::Challenges => "challenges".into(),
        Panel::Keypad => "keypad".into(),
        Panel::Computer => "computer".into(),
        Panel::Shifty => "shifty".into(),
        Panel::Custom => "custom".into(),
        Panel::BullsAndCows => "bulls-and-cows".into(),
        Panel::Clues => "clues".into(),
        Panel::Answer => "answer".into(),
        Panel::Rows => "change-clues".into(),
        Panel::Print => "print".into(),
        Panel::Share(_) => "share".into(),
        Panel::Language => "language".into(),
        Panel::KeepSave => "keep-save".into(),
        Panel::QrCode => "qr-code".into(),
        Panel::Exchanges(_) => "dares".into(),
        Panel::Exchange(_) | Panel::StrayReply => "compare".into(),
        Panel::Name(Whose::Own) => "your-name".into(),
        Panel::Name(Whose::Player(player)) => ("name", player as usize + 1).into(),
        Panel::TwoPlayers => "two-players".into(),
        Panel::Winner => "winner".into(),
        Panel::Transfer => "export-and-import".into(),
        Panel::Import => "import".into(),
        Panel::Correct(row) => ("change-try", row + 1).into(),
    }
}

fn of_change(change: Change) -> ControlId {
    match change {
        Change::Level(chosen) => word("level", level(chosen)),
        Change::Flip(switch) => ControlId::from(match switch {
            Switch::CountCodes => "count-codes",
            Switch::CheckGuess => "check-my-guess",
            Switch::AutoNotes => "automatic-notes",
            Switch::Coach => "coach",
            Switch::ClassicPegs => "classic-pegs",
            Switch::Mute => "mute",
            Switch::Music => "music",
            Switch::Fullscreen => "full-screen",
            Switch::ReduceMotion => "reduce-motion",
            Switch::Rumble => "rumble",
            Switch::ReadAloud => "read-aloud",
            Switch::Repeats => "repeats",
            Switch::Strict => "strict",
        }),
        Change::Theme(ThemeName::Dark) => "theme-dark".into(),
        Change::Theme(ThemeName::Light) => "theme-light".into(),
        Change::Theme(ThemeName::HighContrast) => "theme-high-contrast".into(),
        Change::Strength(Strength::Forgetful) => "strength-forgetful".into(),
        Change::Strength(Strength::Careful) => "strength-careful".into(),
        Change::Strength(Strength::Best) => "strength-master".into(),
        Change::Grade(grade) => ("grade", usize::from(grade.number())).into(),
        Change::Paper(PaperSize::A4) => "paper-a4".into(),
        Change::Paper(PaperSize::Letter) => "paper-letter".into(),
        Change::Length(SeriesLength::OnePair) => "one-pair".into(),
        Change::Length(SeriesLength::ThreePairs) => "three-pairs".into(),
        Change::Length(SeriesLength::NoEnd) => "no-end".into(),
        Change::PieceStyle(PieceStyle::Symbols) => "style-symbols".into(),
        Change::PieceStyle(PieceStyle::Digits) => "style-digits".into(),
        Change::Language(language) => word("language", language.tag()),
        Change::PieceSet(set) => ("pieces", set as usize + 1).into(),
        Change::Finish(finish) => ("finish", finish as usize + 1).into(),
        Change::Less(which) => word("less", dial(which)),
        Change::More(which) => word("more", dial(which)),
    }
}

fn level(level: Level) -> &'static str {
    ["easy", "medium", "hard"][level as usize]
}

fn dial(dial: Dial) -> &'static str {
    match dial {
        Dial::Volume => "volume",
        Dial::TextSize => "text-size",
        Dial::Positions => "positions",
        Dial::Pieces => "pieces",
        Dial::Tries => "tries",
    }
}
