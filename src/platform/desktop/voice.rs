//! Reads aloud through the system's voices, on a thread of its own.

#[cfg(not(any(windows, target_os = "macos")))]
mod dispatcher;
#[cfg(any(windows, target_os = "macos"))]
mod native;

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, Sender},
    },
    thread,
    time::Duration,
};

use bevy::prelude::*;
use code_breaker_messages::Language;

#[cfg(not(any(windows, target_os = "macos")))]
use self::dispatcher::Synthesiser;
#[cfg(any(windows, target_os = "macos"))]
use self::native::Synthesiser;
use crate::{output::Reading, prelude::*};

pub fn plugin(app: &mut App) {
    app.init_resource::<SpeechThread>()
        .add_systems(Update, speak.in_set(FrameSet::Output))
        .add_systems(Last, fall_silent.run_if(on_message::<AppExit>));
}

enum SpeechCommand {
    Use(Language),
    Say(Reading),
}

/// Its thread begins only once a voice is asked for, since that may start a service.
#[derive(Resource, Default)]
struct SpeechThread {
    thread: Option<(Sender<SpeechCommand>, thread::JoinHandle<()>)>,
    language: Option<Language>,
    has_voice: Arc<Mutex<Option<bool>>>,
}

fn speak(
    mut speaker: ResMut<SpeechThread>,
    mut readings: MessageReader<Reading>,
    mut abilities: ResMut<Abilities>,
    settings: Res<Settings>,
    shown: Shown,
    waker: Res<Waker>,
) {
    let SpeechThread { thread, language, has_voice } = &mut *speaker;
    let is_wanted = settings.read_aloud || shown.panel() == Some(Panel::Settings);
    if thread.is_none() && is_wanted {
        let ((sender, orders), waker, has_voice) =
            (mpsc::channel(), waker.clone(), has_voice.clone());
        let report = move |found: bool| {
            _ = has_voice.lock().map(|mut it| *it = Some(found));
            waker.wake();
        };
        *thread = Some((sender, thread::spawn(move || serve(&orders, report))));
    }
    let Some((sender, _)) = thread else { return };
    if language.replace(Language::current()) != Some(Language::current()) {
        _ = sender.send(SpeechCommand::Use(Language::current()));
    }
    readings.read().for_each(|reading| _ = sender.send(SpeechCommand::Say(reading.clone())));
    abilities.voice = has_voice.lock().ok().and_then(|it| *it);
}

/// A voice would otherwise outlast the game. One that hangs is not waited for.
fn fall_silent(mut speaker: ResMut<SpeechThread>) {
    let Some((sender, thread)) = speaker.thread.take() else { return };
    drop(sender);
    (0..6)
        .take_while(|_| !thread.is_finished())
        .for_each(|_| thread::sleep(Duration::from_millis(50)));
}

fn serve(orders: &mpsc::Receiver<SpeechCommand>, report: impl Fn(bool)) {
    let mut synthesiser = Synthesiser::default();
    for order in orders {
        match order {
            SpeechCommand::Use(language) => report(synthesiser.choose(language)),
            SpeechCommand::Say(Reading { text, interrupts }) => {
                if interrupts {
                    synthesiser.stop();
                }
                if !text.is_empty() {
                    synthesiser.queue(&text);
                }
            }
        }
    }
    synthesiser.stop();
}

/// Of a voice for the language, lowest first. `None` is for another language.
fn rank(id: &str, tag: &str, language: Language) -> Option<(bool, usize)> {
    // macOS lists its joke voices, such as Albert, and its oldest ones first.
    let is_poor = id.starts_with("com.apple.")
        && !id.starts_with("com.apple.voice.")
        && !id.starts_with("com.apple.ttsbundle.");
    // Failing its own tag, the best-known region: eSpeak's first English is Caribbean.
    let wanted = [language.tag(), &format!("{0}-{0}", language.tag()), "en-US"];
    let region = wanted.iter().position(|it| tag.eq_ignore_ascii_case(it)).unwrap_or(wanted.len());
    (Language::matching(tag) == Some(language)).then_some((is_poor, region))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_voice_is_a_serious_one_of_the_languages_best_known_region() {
        let voices = [
            ("com.apple.speech.synthesis.voice.Albert", "en-US"),
            ("com.apple.eloquence.en-US.Grandpa", "en-US"),
            ("com.apple.voice.compact.en-AU.Karen", "en-AU"),
            ("com.apple.voice.compact.en-US.Samantha", "en-US"),
            ("Joana", "pt-PT"),
            ("Maria", "pt-BR"),
        ];
        let best = |language| {
            let ranked = voices
                .iter()
                .filter_map(|(id, tag)| Some((rank(id, tag, Language::from_tag(language))?, *id)));
            ranked.min().map(|(_, id)| id)
        };
        assert_eq!(
            [best("en"), best("pt-BR"), best("it")],
            [Some(voices[3].0), Some("Maria"), None]
        );
    }
}
