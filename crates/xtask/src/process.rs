//! Finds and runs other programs.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Context, Result, ensure};

pub trait Run {
    /// Runs to the end in this terminal. An exit status other than zero is an error.
    fn run(&mut self) -> Result<()>;
    /// Runs to the end and returns the standard output.
    fn read(&mut self) -> Result<String>;
    /// Runs silently, to learn whether the command works.
    fn succeeds(&mut self) -> bool;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot start `{}`", typed(self)))?;
        ensure!(status.success(), "`{}` failed ({status})", typed(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("cannot start `{}`", typed(self)))?;
        ensure!(output.status.success(), "`{}` failed ({})", typed(self), output.status);
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn succeeds(&mut self) -> bool {
        self.output().is_ok_and(|output| output.status.success())
    }
}

/// The command as a person would type it.
fn typed(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words = [program].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

pub fn find_on_path(program: &str) -> Option<PathBuf> {
    // On Windows npm is a batch file, which `Command` does not find by its bare name.
    let suffixes: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
    env::split_paths(&env::var_os("PATH")?)
        .flat_map(|folder| suffixes.iter().map(move |end| folder.join(format!("{program}{end}"))))
        .find(|path| path.is_file())
}

/// Announces a step, does it, and says how long it took.
pub fn step<T>(name: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    eprintln!("==> {name}");
    let start = Instant::now();
    let outcome = work().with_context(|| format!("step \"{name}\""))?;
    eprintln!("<== {name}: {} s", start.elapsed().as_secs());
    Ok(outcome)
}
