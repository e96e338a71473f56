//! Runs the real program in a real window under Xvfb, with real events from xdotool.
//! The window test, the benchmarks and the capture each use a part of it.
#![allow(dead_code)]

#[path = "folders.rs"]
mod folders;

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    thread,
    time::{Duration, Instant},
};

pub use self::folders::empty_folder;

pub const GAME: &str = env!("CARGO_BIN_EXE_code-breaker");
/// Only keeps a broken run from hanging.
const PATIENCE: Duration = Duration::from_secs(120);

/// A child that is killed when dropped, and its lines of output.
pub struct Process(pub Child, Receiver<String>);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let mut child =
            command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap_or_else(|error| {
                panic!("{command:?}: {error}. `cargo xtask test` installs what this test needs.")
            });
        let (sender, lines) = channel();
        let output = BufReader::new(child.stdout.take().unwrap());
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self(child, lines)
    }

    /// Returns the lines that came before it.
    pub fn until(&self, wanted: &str) -> Vec<String> {
        let mut earlier = Vec::new();
        let end = Instant::now() + PATIENCE;
        loop {
            match self.1.recv_timeout(end.saturating_duration_since(Instant::now())) {
                Ok(line) if line == wanted => return earlier,
                Ok(line) => earlier.push(line),
                Err(error) => panic!("no {wanted:?} after {earlier:?}: {error}"),
            }
        }
    }
}

impl Process {
    pub fn wait(mut self) {
        _ = self.0.wait();
    }

    /// Kills it, and returns every line that it had said since the last wait.
    pub fn kill(mut self) -> Vec<String> {
        _ = self.0.kill();
        self.1.iter().collect()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Display {
    pub name: String,
    _server: Process,
}

impl Display {
    pub fn new() -> Self {
        let server = Process::start(
            Command::new("Xvfb").args("-displayfd 1 -noreset -screen 0 1280x800x24".split(' ')),
        );
        Self { name: format!(":{}", server.1.recv_timeout(PATIENCE).unwrap()), _server: server }
    }

    pub fn xdotool(&self, arguments: &str) {
        let status =
            Command::new("xdotool").args(arguments.split(' ')).env("DISPLAY", &self.name).status();
        assert!(status.unwrap().success(), "xdotool {arguments}");
    }

    /// Returns the game and what it said before `Ready.`
    pub fn play(&self, folder: &Path, flags: &str) -> (Process, Vec<String>) {
        self.start(&mut self.command(folder, flags))
    }

    pub fn command(&self, folder: &Path, flags: &str) -> Command {
        let mut command = Command::new(GAME);
        command
            .args(flags.split_whitespace())
            .arg("--narrate")
            .arg("--data-dir")
            .arg(folder)
            .current_dir("/");
        command
            .env("DISPLAY", &self.name)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn start(&self, command: &mut Command) -> (Process, Vec<String>) {
        let game = Process::start(command);
        let before = game.until("Ready.");
        self.xdotool("search --sync --name ^Code.Breaker windowmove 0 0 windowfocus --sync");
        (game, before)
    }

    pub fn click(&self, (x, y): (u32, u32)) {
        self.xdotool(&format!("mousemove {x} {y} click 1"));
    }
}
