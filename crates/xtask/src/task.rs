//! The command line.

use std::ffi::OsString;

use anyhow::{Context, Result, bail};

pub const USAGE: &str = "\
Usage: cargo xtask COMMAND

  play [GAME FLAGS]    Build and start the game. `play --help` lists its flags.
  web                  Build the site into dist/web.
      --serve          Then serve it on localhost.
      --port N         Serve on this port instead of 8080.
      --no-wasm-opt    Skip wasm-opt, even if it is installed.
  test [desktop|web]   Run every check, or one half of them.
  dist [desktop|web]   Pack the game for this system, and the site, into dist/.

Each command first installs what it needs.";

const DEFAULT_PORT: u16 = 8080;

#[derive(Debug, PartialEq)]
pub enum Task {
    Help,
    Play { game_flags: Vec<OsString> },
    Web { wasm_opt: bool, serve_on: Option<u16> },
    Test(Halves),
    Dist(Halves),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Halves {
    pub desktop: bool,
    pub web: bool,
}

impl Halves {
    fn parse(words: &[&str]) -> Result<Self> {
        match words {
            [] | ["desktop" | "web"] => {
                Ok(Self { desktop: words != ["web"], web: words != ["desktop"] })
            }
            _ => bail!("`{}` is neither `desktop` nor `web`\n\n{USAGE}", words.join(" ")),
        }
    }
}

impl Task {
    pub fn parse(arguments: Vec<OsString>) -> Result<Self> {
        let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).collect();
        let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
        Ok(match words[..] {
            [] | ["help" | "--help" | "-h"] | ["web" | "test" | "dist", "--help" | "-h"] => {
                Self::Help
            }
            ["play", "--", ..] => Self::Play { game_flags: arguments[2..].to_vec() },
            ["play", ..] => Self::Play { game_flags: arguments[1..].to_vec() },
            ["web", ref options @ ..] => Self::parse_web(options)?,
            ["test", ref halves @ ..] => Self::Test(Halves::parse(halves)?),
            ["dist", ref halves @ ..] => Self::Dist(Halves::parse(halves)?),
            _ => bail!("`{}` is not a command\n\n{USAGE}", words.join(" ")),
        })
    }

    fn parse_web(options: &[&str]) -> Result<Self> {
        let (mut wasm_opt, mut serve_on) = (true, None);
        let mut options = options.iter();
        while let Some(&option) = options.next() {
            match option {
                "--serve" => serve_on = serve_on.or(Some(DEFAULT_PORT)),
                "--port" => {
                    let port = options.next().and_then(|port| port.parse().ok());
                    serve_on = Some(port.context("--port needs a number up to 65535")?);
                }
                "--no-wasm-opt" => wasm_opt = false,
                _ => bail!("`web` has no option `{option}`\n\n{USAGE}"),
            }
        }
        Ok(Self::Web { wasm_opt, serve_on })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Task> {
        Task::parse(line.split_whitespace().map(OsString::from).collect())
    }

    #[test]
    fn play_passes_its_flags_on() {
        let expected = Task::Play { game_flags: vec!["--level".into(), "hard".into()] };
        assert_eq!(parse("play --level hard").unwrap(), expected);
        assert_eq!(parse("play -- --level hard").unwrap(), expected);
    }

    #[test]
    fn web_options_work_in_any_order() {
        assert_eq!(parse("web").unwrap(), Task::Web { wasm_opt: true, serve_on: None });
        assert_eq!(
            parse("web --port 9000 --no-wasm-opt --serve").unwrap(),
            Task::Web { wasm_opt: false, serve_on: Some(9000) }
        );
    }

    #[test]
    fn both_halves_run_unless_one_is_named() {
        assert_eq!(parse("test").unwrap(), Task::Test(Halves { desktop: true, web: true }));
        assert_eq!(parse("test web").unwrap(), Task::Test(Halves { desktop: false, web: true }));
        assert_eq!(
            parse("dist desktop").unwrap(),
            Task::Dist(Halves { desktop: true, web: false })
        );
    }

    #[test]
    fn mistakes_are_refused() {
        for line in
            ["dance", "test phone", "dist web web", "web --fast", "web --port", "web --port 70000"]
        {
            assert!(parse(line).is_err(), "{line}");
        }
    }
}
