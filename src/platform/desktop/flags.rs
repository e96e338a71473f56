//! The command line.

use std::{ffi::OsString, path::PathBuf};

use lexopt::{Arg, Error, Parser, ValueExt};

use crate::{launch::Launch, words};

const USAGE: &str = "\
Code Breaker: crack a hidden code of coloured pieces in ten tries.

Usage: code-breaker [FLAGS]

  --level easy|medium|hard  Start a match on this level
  --players 1|2             With 2, start by hiding a code
  --seed N                  The same N and level always give the same code
  --count                   Turn on \"Count possible codes\"
  --data-dir DIR            Keep everything that is saved in DIR
  --narrate                 Print the narration to standard output
  --help, --version";

#[derive(Default)]
pub struct Flags {
    pub launch: Launch,
    pub data_dir: Option<PathBuf>,
    pub narrate: bool,
}

pub enum Request {
    Play(Flags),
    Print(&'static str),
}

pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Request, Error> {
    let mut parser = Parser::from_args(arguments);
    let mut flags = Flags::default();
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Long(name @ ("level" | "players" | "seed")) => {
                let (name, value) = (name.to_owned(), parser.value()?.string()?);
                let explain =
                    |problem| format!("--{}, not {value:?}", words::notice::bad_option(problem));
                flags.launch.set(&name, &value).map_err(explain)?;
            }
            Arg::Long("count") => flags.launch.count = true,
            Arg::Long("data-dir") => flags.data_dir = Some(parser.value()?.into()),
            Arg::Long("narrate") => flags.narrate = true,
            Arg::Long("help") | Arg::Short('h') => return Ok(Request::Print(USAGE)),
            Arg::Long("version") | Arg::Short('V') => {
                return Ok(Request::Print(concat!("code-breaker ", env!("CARGO_PKG_VERSION"))));
            }
            _ => return Err(argument.unexpected()),
        }
    }
    Ok(Request::Play(flags))
}
