//! The command line.

use std::{ffi::OsString, path::PathBuf};

use lexopt::{Arg, Error, Parser, ValueExt};

use crate::{level::Level, play::Launch, words::notice::bad_option};

const USAGE: &str = "\
Code Breaker: crack a hidden code of coloured pieces in ten tries.

Usage: code-breaker [FLAGS] [CHALLENGE]

  --level easy|medium|hard  Start a match on this level
  --players 1|2             With 2, start by hiding a code
  --seed N                  The same N and level always give the same code
  --daily today|YYYY-MM-DD  Play the daily code
  --puzzle N                Play puzzle N of the path, from 1 to 60
  --grade 1..4              Play a generated puzzle
  --challenge TEXT          Play a friend's challenge: its code or its link
  --shifty                  Play against the shifty codemaker
  --board PxN[-distinct]    Play a custom board of P positions and N pieces
  --tries N, --strict       More settings of a custom board
  --count                   Turn on \"Count possible codes\"
  --import FILE             Show what an exported save would add, and offer to import it
  --data-dir DIR            Keep everything that is saved in DIR
  --narrate                 Print the narration to standard output
  --help, --version";

#[derive(Default)]
pub struct Flags {
    pub launch: Launch,
    pub data_dir: Option<PathBuf>,
    pub import: Option<PathBuf>,
    pub narrate: bool,
}

pub enum Request {
    Play(Box<Flags>),
    Print(&'static str),
}

pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Request, Error> {
    let mut parser = Parser::from_args(arguments);
    let mut flags = Flags::default();
    // A code that was pasted with spaces arrives as several words.
    let mut challenge = Vec::new();
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Long(
                name @ ("level" | "players" | "seed" | "daily" | "puzzle" | "grade" | "board"
                | "tries"),
            ) => {
                let (name, value) = (name.to_owned(), parser.value()?.string()?);
                let explain = |problem| format!("--{}, not {value:?}", bad_option(problem));
                flags.launch.set(&name, &value).map_err(explain)?;
            }
            Arg::Long(name @ ("count" | "strict" | "shifty")) => {
                flags.launch.set(name, "1").map_err(bad_option)?
            }
            Arg::Long("challenge") => challenge.push(parser.value()?.string()?),
            Arg::Value(word) => challenge.push(word.string()?),
            Arg::Long("data-dir") => flags.data_dir = Some(parser.value()?.into()),
            Arg::Long("import") => flags.import = Some(parser.value()?.into()),
            Arg::Long("narrate") => flags.narrate = true,
            Arg::Long("help") | Arg::Short('h') => return Ok(Request::Print(USAGE)),
            Arg::Long("version") | Arg::Short('V') => {
                return Ok(Request::Print(concat!("code-breaker ", env!("CARGO_PKG_VERSION"))));
            }
            _ => return Err(argument.unexpected()),
        }
    }
    if !challenge.is_empty() {
        flags.launch.set("challenge", &challenge.join(" ")).map_err(bad_option)?;
    }
    flags.launch.setup(Level::default()).map_err(bad_option)?;
    Ok(Request::Play(Box::new(flags)))
}
