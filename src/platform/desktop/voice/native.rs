//! The voices of Windows and macOS.

use code_breaker_messages::Language;
use tts::{Backends, Tts};

/// Named, since the crate's own choice panics where macOS writes its version without a space.
#[cfg(target_os = "macos")]
const BACKEND: Backends = Backends::AvFoundation;
#[cfg(windows)]
const BACKEND: Backends = Backends::WinRt;

/// Empty while the language has no voice.
#[derive(Default)]
pub struct Synthesiser(Option<Tts>);

impl Synthesiser {
    /// Tells whether the language has a voice.
    pub fn choose(&mut self, language: Language) -> bool {
        self.stop();
        self.0 = self.0.take().or_else(|| Tts::new(BACKEND).ok()).and_then(|mut tts| {
            let ranked = tts.voices().ok()?.into_iter().filter_map(|voice| {
                Some((super::rank(&voice.id(), voice.language().as_str(), language)?, voice))
            });
            tts.set_voice(&ranked.min_by_key(|(rank, _)| *rank)?.1).ok()?;
            Some(tts)
        });
        self.0.is_some()
    }

    pub fn queue(&mut self, text: &str) {
        _ = self.0.as_mut().map(|tts| tts.speak(text, false));
    }

    pub fn stop(&mut self) {
        _ = self.0.as_mut().map(Tts::stop);
    }
}
