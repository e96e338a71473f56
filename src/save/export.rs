//! The exported file. `docs/saves.md` describes it.

use code_breaker_history::{
    Entry,
    envelope::{Envelope, VERSION, version},
    older::{self, BadExport},
    page,
};
use ron::{error::SpannedError, ser::PrettyConfig};
use serde::{Deserialize, Serialize};

use super::saved_game::SavedGame;
use crate::prelude::*;

pub const LARGEST_EXPORT: usize = 16_000_000;
/// Replaying a match can take a moment, and the game has fewer modes than this.
const MOST_GAMES: usize = 32;
const FIRST_LINE: &str =
    "// A Code Breaker save. To load it, choose Import in the game's settings.\n";

/// A whole save.
#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub settings: Settings,
    pub games: Vec<Game>,
    /// A page with every entry.
    pub entries: String,
    /// How many matches the file had, if damage has left only its entries.
    pub lost_games: Option<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    settings: Settings,
    games: Vec<SavedGame>,
    entries: String,
}

impl Export {
    pub fn write(&self) -> String {
        let data = Contents {
            settings: self.settings.clone(),
            games: self.games.iter().map(SavedGame::of).collect(),
            entries: self.entries.replace(' ', "\n"),
        };
        let one_thing_a_line = PrettyConfig::new()
            .depth_limit(3)
            .indentor("")
            .separator("")
            .new_line("\n")
            .escape_strings(false);
        let text =
            ron::ser::to_string_pretty(&Envelope { version: VERSION, data }, one_thing_a_line);
        format!("{FIRST_LINE}{}\n", text.expect("a save holds only plain data"))
    }

    pub fn read(bytes: &[u8]) -> Result<Self, BadFile> {
        if bytes.len() > LARGEST_EXPORT {
            return Err(BadFile::TooLarge { most_bytes: LARGEST_EXPORT });
        }
        // A byte-order mark, as some editors save, overrides the encoding.
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        // With a lone carriage return, the opening comment would never end.
        let text = &text.replace("\r\n", "\n").replace('\r', "\n");
        let mut export = match version(text) {
            _ if text.trim().is_empty() => return Err(BadFile::Empty),
            Some(VERSION) => match ron::from_str::<Envelope<Contents>>(text).map_err(malformed) {
                Ok(Envelope { data: Contents { settings, games, entries }, .. }) => {
                    Self { settings, games: replayed(&games)?, entries, lost_games: None }
                }
                // One that is cut short is better fetched again.
                Err(BadFile::Damaged { .. })
                    if text.trim_end().ends_with(')') && page::read(text, |_, _| {}).is_whole =>
                {
                    let (entries, lost_games) =
                        (text.clone(), Some(text.matches("recency:").count()));
                    Self { settings: Settings::default(), games: Vec::new(), entries, lost_games }
                }
                Err(fault) => return Err(fault),
            },
            Some(1..VERSION) => Self::read_older(text)?,
            Some(later) if later > VERSION => return Err(BadFile::Newer),
            _ => return Err(BadFile::NotASave),
        };
        export.settings.keep_in_range();
        Ok(export)
    }

    fn read_older(text: &str) -> Result<Self, BadFile> {
        let (settings, games, mut entries): (_, Vec<SavedGame>, _) = older::read_export(text)
            .map_err(|fault| match fault {
                BadExport::Malformed(error) => malformed(error),
                BadExport::Unplayable => BadFile::Unplayable,
                BadExport::ImpossibleFigures => BadFile::ImpossibleFigures,
            })?;
        let games = replayed(&games)?;
        // Its finished matches have been counted, though not each left a trace.
        let counted = games.iter().filter(|game| game.state.is_over() && game.series().is_none());
        entries.extend(counted.map(|game| Entry::Closed(game.id)));
        Ok(Self { settings, games, entries: page::of(&entries), lost_games: None })
    }

    /// Adds its entries to a history, and tells what damage has cost the file.
    pub fn add_to(&self, history: &mut code_breaker_history::History) -> Damage {
        let lost = page::read(&self.entries, |_, entry| history.extend(entry)).lost;
        Damage {
            history: lost,
            games: self.lost_games.unwrap_or(0),
            has_settings: self.lost_games.is_some(),
        }
    }
}

fn replayed(games: &[SavedGame]) -> Result<Vec<Game>, BadFile> {
    let games = (games.len() <= MOST_GAMES).then(|| games.iter().map(SavedGame::game).collect());
    games.flatten().ok_or(BadFile::Unplayable)
}

fn malformed(error: SpannedError) -> BadFile {
    let line = error.span.start.line;
    match error.code {
        // Only the rules' own checks give a message.
        ron::Error::Message(_) => BadFile::BreaksRules { line },
        _ => BadFile::Damaged { line },
    }
}
