//! The exported file. `docs/saves.md` describes it.

use serde::{Deserialize, Serialize};

use super::{
    envelope::{Envelope, VERSION, version},
    saved_game::SavedGame,
};
use crate::{
    notice::BadFile,
    play::{Archive, Entry, Game, Standing, Tally},
    settings::Settings,
};

pub const LARGEST_EXPORT: usize = 16_000_000;
/// The game's own files nest 7 deep.
const DEEPEST_EXPORT: usize = 16;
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
    let text = decode(bytes).ok_or(BadFile::NotASave)?;
    // With a lone carriage return, the opening comment would never end.
    let text = &text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    match version(text) {
        _ if text.trim().is_empty() => return Err(BadFile::Empty),
        _ if depth(text) > DEEPEST_EXPORT => {
            return Err(BadFile::TooDeep { most_brackets: DEEPEST_EXPORT });
        }
        Some(VERSION) => {}
        Some(later) if later > VERSION => return Err(BadFile::Newer),
        _ => return Err(BadFile::NotASave),
    }
    let parsed = ron::from_str::<Envelope<Contents>>(text).map_err(|error| BadFile::Syntax {
        line: error.span.start.line,
        cause: error.code.to_string().chars().take(120).collect(),
    });
    let Contents { mut settings, games, standing, tallies, entries } = parsed?.data;
    let is_sound = games.len() <= MOST_GAMES
        && standing.is_sound()
        && tallies.iter().all(Tally::is_sound)
        && entries.iter().all(|entry| entry.game().is_some());
    let games: Option<Vec<Game>> =
        is_sound.then(|| games.iter().map(SavedGame::game).collect()).flatten();
    settings.keep_in_range();
    Ok((Archive { games: games.ok_or(BadFile::Unplayable)?, standing, tallies, entries }, settings))
}

/// UTF-8, or UTF-16 with a byte-order mark, as some editors save.
fn decode(bytes: &[u8]) -> Option<String> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes.to_vec()).ok(),
    };
    String::from_utf16(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).ok()
}

/// No text in a save holds a bracket, so every one counts.
fn depth(text: &str) -> usize {
    let depths = text.bytes().scan(0_usize, |depth, byte| {
        match byte {
            b'(' | b'[' | b'{' => *depth += 1,
            b')' | b']' | b'}' => *depth = depth.saturating_sub(1),
            _ => {}
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}
