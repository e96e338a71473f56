//! The progress link: a summary of the save, which is imported like a file.

use code_breaker_core::Date;
use code_breaker_history::{Link, page};
use code_breaker_links::{DareLink, LinkError};
use ron::ser::PrettyConfig;

use super::export::Export;
use crate::{
    app::Settings,
    play::{History, Matches},
};

/// Its parameter and the value, unless the history is too long for one.
pub fn write(
    history: &History,
    matches: &Matches,
    settings: &Settings,
    today: Date,
) -> Option<String> {
    let games = matches.by_recency().into_iter();
    let unfinished =
        games.flat_map(|it| [History::work_in(it), History::day_begun_in(it)]).flatten();
    let entries = history.summary(unfinished.collect(), today);
    Link { entries, settings: differences(&settings.portable()) }.write()
}

/// From a link, or a message with one. A dare goes first, since the address of a page that is
/// showing one may end in that page's own progress.
pub fn read(text: &str) -> Result<Export, LinkError> {
    if DareLink::find(text).is_ok() {
        return Err(LinkError::Missing);
    }
    let Link { entries, settings } = Link::find(text)?;
    let mut settings: Settings = ron::from_str(&settings).or(Err(LinkError::Impossible))?;
    settings.keep_in_range();
    Ok(Export { settings, games: Vec::new(), entries: page::of(&entries), lost_games: None })
}

/// Only the fields that do not have their default, since every character makes a QR code finer.
fn differences(settings: &Settings) -> String {
    let [own, usual] = [settings, &Settings::default()].map(|settings| {
        let a_field_a_line =
            PrettyConfig::new().depth_limit(1).indentor("").separator("").new_line("\n");
        ron::ser::to_string_pretty(settings, a_field_a_line).expect("settings are plain data")
    });
    let changed = own.lines().filter(|&field| !usual.lines().any(|it| it == field));
    format!("({})", String::from_iter(changed))
}
