//! Reads aloud through the system's own program for it: Speech Dispatcher's `spd-say`, `say` on
//! macOS, and PowerShell's synthesiser on Windows.

use std::{
    collections::VecDeque,
    env::consts::OS,
    process::{Child, Command, Stdio},
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use bevy::prelude::*;
use code_breaker_messages::Language;

use crate::{
    app::{Abilities, FrameSet, Settings, Waker},
    features::Panel,
    output::Reading,
    play::Shown,
};

const POLL: Duration = Duration::from_millis(50);
const SYNTHESISER: &str = "Add-Type -AssemblyName System.Speech; \
    $s = New-Object System.Speech.Synthesis.SpeechSynthesizer";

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
    (0..6).take_while(|_| !thread.is_finished()).for_each(|_| thread::sleep(POLL));
}

fn serve(orders: &Receiver<SpeechCommand>, report: impl Fn(bool)) {
    let (mut voice, mut waiting, mut speaking) = (None, VecDeque::new(), None::<Child>);
    loop {
        let is_idle = speaking.is_none() && waiting.is_empty();
        match orders.recv_timeout(if is_idle { Duration::MAX } else { POLL }) {
            Ok(SpeechCommand::Use(language)) => {
                let listing = listing().output().map(|it| it.stdout).unwrap_or_default();
                voice = Voice::find(&String::from_utf8_lossy(&listing), language);
                report(voice.is_some());
            }
            Ok(SpeechCommand::Say(Reading { text, interrupts })) => {
                if interrupts {
                    waiting.clear();
                    stop(speaking.take());
                }
                waiting.extend((!text.is_empty()).then_some(text));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return stop(speaking),
        }
        speaking.take_if(|child| !matches!(child.try_wait(), Ok(None)));
        if speaking.is_none() {
            let next = waiting.pop_front().zip(voice.as_ref());
            speaking = next.and_then(|(text, voice)| voice.saying(&text).spawn().ok());
        }
    }
}

fn stop(speaking: Option<Child>) {
    let Some(mut child) = speaking else { return };
    _ = (child.kill(), child.wait());
    // The service goes on speaking without its client.
    if !matches!(OS, "macos" | "windows") {
        _ = program("spd-say", &["--stop"]).status();
    }
}

#[derive(Debug, PartialEq)]
struct Voice {
    name: String,
    tag: String,
}

impl Voice {
    /// Each system lists a voice to a line: its name, and then its language.
    fn find(listing: &str, language: Language) -> Option<Self> {
        let voices = listing.lines().filter_map(|line| {
            let words = Vec::from_iter(line.split_whitespace().take_while(|&it| it != "#"));
            let is_its_tag = |word: &&str| {
                word.starts_with(char::is_lowercase) && Language::matching(word) == Some(language)
            };
            let at = words.iter().rposition(is_its_tag).filter(|&at| at > 0)?;
            Some(Self { name: words[..at].join(" "), tag: words[at].replace('_', "-") })
        });
        // Failing its own tag, the best-known region: eSpeak's first English is Caribbean.
        let wanted = [language.tag(), &format!("{0}-{0}", language.tag()), "en-US"];
        let rank = |voice: &Self| wanted.iter().position(|it| voice.tag.eq_ignore_ascii_case(it));
        voices.min_by_key(|voice| rank(voice).unwrap_or(wanted.len()))
    }

    /// The text is never part of a script, and never taken for an option.
    fn saying(&self, text: &str) -> Command {
        let mut command = match OS {
            "macos" => program("say", &["-v", &self.name, "--", text]),
            "windows" => powershell("$s.SelectVoice($env:VOICE); $s.Speak($env:WORDS)"),
            _ => program("spd-say", &["--wait", "--language", &self.tag, "--", text]),
        };
        command.env("VOICE", &self.name).env("WORDS", text).stdout(Stdio::null());
        command
    }
}

fn listing() -> Command {
    match OS {
        "macos" => program("say", &["-v", "?"]),
        "windows" => powershell(
            "$s.GetInstalledVoices() | % { $_.VoiceInfo.Name + ' ' + $_.VoiceInfo.Culture.Name }",
        ),
        _ => program("spd-say", &["--list-synthesis-voices"]),
    }
}

fn powershell(script: &str) -> Command {
    program("powershell", &["-NoProfile", "-Command", &format!("{SYNTHESISER}; {script}")])
}

fn program(name: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(name);
    command.args(arguments).stdin(Stdio::null()).stderr(Stdio::null());
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_voice_is_found_in_each_systems_listing() {
        let listing = "  NAME  LANGUAGE  VARIANT\n  German  de  none\n\
            Joana  pt_PT  # Olá, it is me\nEddy (Portuguese (Brazil)) pt_BR  # Olá\n\
            Microsoft Irina Desktop ru-RU";
        let found = |tag| Voice::find(listing, Language::from_tag(tag)).map(|it| it.name);
        assert_eq!(found("de").as_deref(), Some("German"));
        assert_eq!(found("pt-BR").as_deref(), Some("Eddy (Portuguese (Brazil))"));
        assert_eq!(found("ru").as_deref(), Some("Microsoft Irina Desktop"));
        assert_eq!(found("it"), None);
    }
}
