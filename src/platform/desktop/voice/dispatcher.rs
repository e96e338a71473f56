//! Speech Dispatcher's voices, through `spd-say`. The `tts` crate would link its library, and the
//! game would then not start on a system without it.

use std::process::{Command, Stdio};

use code_breaker_messages::Language;

#[derive(Default)]
pub struct Synthesiser {
    tag: Option<String>,
    has_spoken: bool,
}

impl Synthesiser {
    /// Tells whether the language has a voice.
    pub fn choose(&mut self, language: Language) -> bool {
        let listing = spd_say(&["--list-synthesis-voices"]).output().map(|it| it.stdout);
        let listing = String::from_utf8_lossy(&listing.unwrap_or_default()).into_owned();
        // A line ends with the voice's language and its variant.
        let tags = listing.lines().filter_map(|line| line.split_whitespace().nth_back(1));
        let ranked = tags.filter_map(|tag| Some((super::rank("", tag, language)?, tag)));
        self.tag = ranked.min().map(|(_, tag)| tag.into());
        self.tag.is_some()
    }

    /// Messages wait for one another, where plain text would cut the last one short.
    pub fn queue(&mut self, text: &str) {
        let Some(tag) = &self.tag else { return };
        self.has_spoken = true;
        _ = spd_say(&["--priority", "message", "--language", tag, "--", text]).output();
    }

    /// It silences a screen reader too, so it is asked for only after the game has spoken.
    pub fn stop(&mut self) {
        if std::mem::take(&mut self.has_spoken) {
            _ = spd_say(&["--cancel"]).output();
        }
    }
}

fn spd_say(arguments: &[&str]) -> Command {
    let mut command = Command::new("spd-say");
    command.args(arguments).stdin(Stdio::null()).stderr(Stdio::null());
    command
}
