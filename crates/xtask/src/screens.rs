//! `cargo xtask sheet` and `cargo xtask goldens`, which are ignored tests in `tests/screens`.

use anyhow::{Result, ensure};
use clap::Args;

use crate::{packages, process::Run, project::Project};

/// The test checks the values, and has the defaults.
#[derive(Debug, PartialEq, Args)]
pub struct Sheet {
    /// The window, in logical pixels, instead of 360x640
    #[arg(long, value_name = "WxH")]
    size: Option<String>,
    /// Device pixels to a logical one, from 1 to 4
    #[arg(long, value_name = "N")]
    ratio: Option<u8>,
    /// dark, light or high-contrast
    #[arg(long)]
    theme: Option<String>,
    /// The text size, from 100 to 200
    #[arg(long, value_name = "PERCENT")]
    text: Option<u8>,
    /// The language
    #[arg(long, value_name = "TAG")]
    lang: Option<String>,
    /// Only these screens of tests/screens/screens.txt
    #[arg(long, value_name = "NAME,..")]
    only: Option<String>,
    /// A film of each: N moments, 100 ms apart, from its last input on
    #[arg(long, value_name = "N")]
    frames: Option<u16>,
}

impl Sheet {
    pub fn flags(&self) -> String {
        let flags = [
            flag("size", &self.size),
            flag("ratio", &self.ratio),
            flag("theme", &self.theme),
            flag("text", &self.text),
            flag("lang", &self.lang),
            flag("only", &self.only),
            flag("frames", &self.frames),
        ];
        flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

fn flag(name: &str, value: &Option<impl ToString>) -> Option<String> {
    Some(format!("--{name} {}", value.as_ref()?.to_string()))
}

pub fn run(project: &Project, test: &str, flags: &str) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "the screens are only drawn on Linux");
    packages::ensure(&[packages::COMPILER, packages::DESKTOP, &[packages::SOFTWARE_RENDERER]])?;
    project
        .cargo("test --package code-breaker --test screens -- --ignored --nocapture --exact")
        .arg(test)
        .env("SHEET", flags)
        // Mesa would look for a display for each screen, and complain if there is none.
        .env("NODEVICE_SELECT", "1")
        .run()
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use crate::task::Task;

    #[test]
    fn the_flags_that_were_given_are_passed_on_and_no_others() {
        let all =
            "--size 640x360 --ratio 2 --theme light --text 200 --lang en-XA --only a,b --frames 9";
        for flags in ["", "--only win", all] {
            let task =
                Task::parse_from(["xtask", "sheet"].into_iter().chain(flags.split_whitespace()));
            assert!(matches!(task, Task::Sheet(sheet) if sheet.flags() == flags), "{flags}");
        }
    }
}
