//! The command line.

use std::{ffi::OsString, path::PathBuf};

use lexopt::{Arg, Error, Parser, ValueExt};

use crate::{
    app::{BadOption, Level},
    features::launch::{Launch, LaunchOption, OPTIONS},
    ui::words,
};

const OWN_FLAGS: [(&str, &str); 5] = [
    ("import FILE", "Show what an exported save would add, and offer to import it"),
    ("progress LINK", "The same, for a progress link"),
    ("data-dir DIR", "Keep everything that is saved in DIR"),
    ("narrate", "Print the narration to standard output"),
    ("help, --version", ""),
];

fn usage() -> String {
    let shared =
        OPTIONS.iter().map(|it| (format!("{} {}", it.name, it.value.unwrap_or_default()), it.help));
    let flags = shared.chain(OWN_FLAGS.map(|(flag, help)| (flag.into(), help)));
    let lines: Vec<String> =
        flags.map(|(flag, help)| format!("  --{flag:24}{help}").trim_end().into()).collect();
    format!(
        "Code Breaker: crack a hidden code of coloured pieces in ten tries.\n\n\
        Usage: code-breaker [FLAGS] [CHALLENGE]\n\n{}",
        lines.join("\n")
    )
}

#[derive(Default)]
pub struct Flags {
    pub launch: Launch,
    pub data_dir: Option<PathBuf>,
    pub import: Option<PathBuf>,
    pub progress: Option<String>,
    pub narrate: bool,
}

pub enum Request {
    Play(Box<Flags>),
    Print(String),
}

fn bad_option(problem: BadOption) -> String {
    words::notice::bad_option(problem).english().into()
}

pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Request, Error> {
    // macOS may add a process's serial number at an app's first launch.
    let is_meant = |argument: &OsString| !argument.as_encoded_bytes().starts_with(b"-psn_");
    let mut parser = Parser::from_args(arguments.into_iter().filter(is_meant));
    let mut flags = Flags::default();
    // A code that was pasted with spaces arrives as several words.
    let mut challenge = Vec::new();
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Long("challenge") => challenge.push(parser.value()?.string()?),
            Arg::Value(word) => challenge.push(word.string()?),
            Arg::Long("data-dir") => flags.data_dir = Some(parser.value()?.into()),
            Arg::Long("import") => flags.import = Some(parser.value()?.into()),
            // The link or only its value will do.
            Arg::Long("progress") => {
                flags.progress = Some(format!("progress={}", parser.value()?.string()?));
            }
            Arg::Long("narrate") => flags.narrate = true,
            Arg::Long("help") | Arg::Short('h') => return Ok(Request::Print(usage())),
            Arg::Long("version") | Arg::Short('V') => {
                return Ok(Request::Print(
                    concat!("code-breaker ", env!("CARGO_PKG_VERSION")).into(),
                ));
            }
            // So do clues without their quotes.
            Arg::Long("clues") if let Some(option) = LaunchOption::named("clues") => {
                for word in parser.values()? {
                    option.set(&mut flags.launch, &word.string()?).map_err(bad_option)?;
                }
            }
            Arg::Long(name) if let Some(option) = LaunchOption::named(name) => {
                let value =
                    if option.value.is_some() { parser.value()?.string()? } else { "1".into() };
                let explain = |problem| format!("--{}, not {value:?}", bad_option(problem));
                option.set(&mut flags.launch, &value).map_err(explain)?;
            }
            _ => return Err(argument.unexpected()),
        }
    }
    if let Some(option) = LaunchOption::named("challenge").filter(|_| !challenge.is_empty()) {
        option.set(&mut flags.launch, &challenge.join(" ")).map_err(bad_option)?;
    }
    flags.launch.setup(Level::default()).map_err(bad_option)?;
    Ok(Request::Play(Box::new(flags)))
}
