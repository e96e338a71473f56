//! The command line.

use std::ffi::OsString;

use clap::{Args, Parser, ValueEnum};

use crate::screens::Sheet;

pub const DEFAULT_PORT: u16 = 8080;

/// Sets up, builds, runs, tests and packs Code Breaker
#[derive(Debug, PartialEq, Parser)]
#[command(bin_name = "cargo xtask", after_help = "Each command first installs what it needs.")]
#[command(args_override_self = true)]
pub enum Task {
    /// Build and start the game. `play --help` lists its flags
    #[command(disable_help_flag = true)]
    Play {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        game_flags: Vec<OsString>,
    },
    /// Build the site into dist/web
    Web {
        /// Then serve it on localhost
        #[arg(long)]
        serve: bool,
        /// Serve on this port instead of 8080
        #[arg(long, value_name = "N")]
        port: Option<u16>,
        /// Skip wasm-opt, even if it is installed
        #[arg(long)]
        no_wasm_opt: bool,
    },
    /// Run every check, or one half of them
    Test(Halves),
    /// Pack the game for this system, and the site, into dist/
    Dist(Halves),
    /// Feed the game random input, and report its entities and memory
    Soak {
        /// How many actions
        #[arg(default_value_t = 1_000_000)]
        actions: usize,
        /// Where the random input starts
        #[arg(default_value_t = 1)]
        seed: usize,
    },
    /// Kill the real game during play, and check that no try is lost
    Kills,
    /// Build the game for Windows, and play it under Wine
    Wine,
    /// Play the real game, and make the README's pictures from it
    Capture,
    /// Draw every screen, and contact sheets of them, into dist/sheet
    Sheet(Sheet),
    /// Renew the pictures that the tests compare the screens with
    Goldens,
}

#[derive(Clone, Copy, Debug, PartialEq, Args)]
pub struct Halves {
    /// Only this half
    half: Option<Half>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Half {
    Desktop,
    Web,
}

impl Halves {
    pub fn desktop(self) -> bool {
        self.half != Some(Half::Web)
    }

    pub fn web(self) -> bool {
        self.half != Some(Half::Desktop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Task, clap::Error> {
        Task::try_parse_from(["xtask"].into_iter().chain(line.split_whitespace()))
    }

    #[test]
    fn play_passes_its_flags_on() {
        for flags in ["--level hard", "--help", "-h", "--version", "help", "--count -- -x", ""] {
            let game_flags = flags.split_whitespace().map(OsString::from).collect();
            let expected = Task::Play { game_flags };
            assert_eq!(parse(&format!("play {flags}")).unwrap(), expected);
            assert_eq!(parse(&format!("play -- {flags}")).unwrap(), expected);
        }
    }

    #[test]
    fn web_options_work_in_any_order() {
        assert_eq!(
            parse("web --port 9000 --no-wasm-opt --serve").unwrap(),
            Task::Web { serve: true, port: Some(9000), no_wasm_opt: true }
        );
    }

    #[test]
    fn both_halves_run_unless_one_is_named() {
        for (line, expected) in
            [("test", (true, true)), ("test web", (false, true)), ("dist desktop", (true, false))]
        {
            let Ok(Task::Test(halves) | Task::Dist(halves)) = parse(line) else { panic!("{line}") };
            assert_eq!((halves.desktop(), halves.web()), expected);
        }
    }

    #[test]
    fn mistakes_are_refused() {
        for line in [
            "dance",
            "test phone",
            "dist web web",
            "web --fast",
            "web --port",
            "web --port 70000",
            "soak many",
            "sheet --frames many",
        ] {
            assert!(parse(line).unwrap_err().use_stderr(), "{line}");
        }
    }
}
