//! The exported file. `docs/saves.md` describes it.

use serde::{Deserialize, Serialize};

use super::{
    envelope::{Envelope, READABLE, VERSION, version},
    saved_game::SavedGame,
};
use crate::{
    history::{Archive, Entry, Standing, Tally},
    modes::Game,
    notice::BadFile,
    settings::Settings,
};

pub const LARGEST_EXPORT: usize = 16_000_000;
/// Replaying a match can take a moment, and the game has fewer modes than this.
const MOST_GAMES: usize = 32;
const FIRST_LINE: &str =
    "// A Code Breaker save. To load it, choose Import in the game's settings.\n";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    settings: Settings,
    games: Vec<SavedGame>,
    standing: Standing,
    tallies: Vec<Tally>,
    entries: Vec<Entry>,
}

pub fn write(archive: &Archive, settings: &Settings) -> String {
    let data = Contents {
        settings: settings.clone(),
        games: archive.games.iter().map(SavedGame::of).collect(),
        standing: archive.standing.clone(),
        tallies: archive.tallies.clone(),
        entries: archive.entries.clone(),
    };
    let one_match_a_line =
        ron::ser::PrettyConfig::new().depth_limit(3).indentor("").separator("").new_line("\n");
    let text = ron::ser::to_string_pretty(&Envelope { version: VERSION, data }, one_match_a_line);
    format!("{FIRST_LINE}{}\n", text.expect("a save holds only plain data"))
}

pub fn read(bytes: &[u8]) -> Result<(Archive, Settings), BadFile> {
    if bytes.len() > LARGEST_EXPORT {
        return Err(BadFile::TooLarge { most_bytes: LARGEST_EXPORT });
    }
    // A byte-order mark, as some editors save, overrides the encoding.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // With a lone carriage return, the opening comment would never end.
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    match version(text) {
        _ if text.trim().is_empty() => return Err(BadFile::Empty),
        Some(version) if READABLE.contains(&version) => {}
        Some(later) if later > VERSION => return Err(BadFile::Newer),
        _ => return Err(BadFile::NotASave),
    }
    let parsed = ron::from_str::<Envelope<Contents>>(text).map_err(|error| {
        let line = error.span.start.line;
        match error.code {
            // Only the rules' own checks give a message.
            ron::Error::Message(_) => BadFile::BreaksRules { line },
            _ => BadFile::Damaged { line },
        }
    });
    let Contents { mut settings, games, standing, tallies, entries } = parsed?.data;
    let is_playable = games.len() <= MOST_GAMES && entries.iter().all(|it| it.game().is_some());
    let games: Option<Vec<Game>> =
        is_playable.then(|| games.iter().map(SavedGame::game).collect()).flatten();
    let archive = Archive { games: games.ok_or(BadFile::Unplayable)?, standing, tallies, entries };
    if !archive.is_possible() {
        return Err(BadFile::ImpossibleFigures);
    }
    settings.keep_in_range();
    Ok((archive, settings))
}
