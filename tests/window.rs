//! The real program in a real window under Xvfb, with real key and mouse events from xdotool.
#![cfg(target_os = "linux")]

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    thread,
    time::Duration,
};

const GAME: &str = env!("CARGO_BIN_EXE_code-breaker");
/// Only keeps a broken run from hanging.
const PATIENCE: Duration = Duration::from_secs(120);

/// A child that is killed when dropped, and its lines of output.
struct Process(Child, Receiver<String>);

impl Process {
    fn start(command: &mut Command) -> Self {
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
    fn until(&self, wanted: &str) -> Vec<String> {
        let mut earlier = Vec::new();
        loop {
            match self.1.recv_timeout(PATIENCE) {
                Ok(line) if line == wanted => return earlier,
                Ok(line) => earlier.push(line),
                Err(error) => panic!("no {wanted:?} after {earlier:?}: {error}"),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Display {
    name: String,
    _server: Process,
}

impl Display {
    fn new() -> Self {
        let server = Process::start(
            Command::new("Xvfb").args("-displayfd 1 -noreset -screen 0 1280x720x24".split(' ')),
        );
        Self { name: format!(":{}", server.1.recv_timeout(PATIENCE).unwrap()), _server: server }
    }

    fn xdotool(&self, arguments: &str) {
        let status =
            Command::new("xdotool").args(arguments.split(' ')).env("DISPLAY", &self.name).status();
        assert!(status.unwrap().success(), "xdotool {arguments}");
    }

    /// Returns the game and what it said before `Ready.`
    fn play(&self, folder: &Path, flags: &str) -> (Process, Vec<String>) {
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
        let game = Process::start(&mut command);
        let before = game.until("Ready.");
        self.xdotool("search --sync --name ^Code.Breaker windowmove 0 0 windowfocus --sync");
        (game, before)
    }

    fn click(&self, (x, y): (u32, u32)) {
        self.xdotool(&format!("mousemove {x} {y} click 1"));
    }
}

#[test]
fn a_match_survives_a_kill_and_is_won_with_keys_and_clicks() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("window");
    _ = fs::remove_dir_all(&folder);
    let display = Display::new();
    let first_try = "Try 1 of 10: circle, circle, triangle, triangle. 1 in the right place, 1 in another position.";
    let (triangle, cross, check) = ((1084, 330), (1194, 450), (1084, 665));

    let (game, _) = display.play(&folder, "--level medium --seed 7");
    display.xdotool("key --delay 0 1 1 3 BackSpace 2 2 Return");
    game.until(first_try);
    display.click(triangle);
    display.xdotool("key KP_5");
    game.until("Slot 2, diamond.");
    drop(game);

    let (game, before_ready) = display.play(&folder, "");
    assert!(before_ready.iter().any(|line| line == first_try), "{before_ready:?}");
    for place in [triangle, cross, check] {
        display.click(place);
    }
    game.until("Cracked in 2 tries!");
}

#[test]
fn a_bad_flag_is_explained() {
    for (flags, explanation) in [
        (["--level", "expert"], "--level must be easy, medium or hard"),
        (["--seed", "-1"], "--seed must be a whole number"),
        (["--count", "--players"], "missing argument"),
        (["--colour", "red"], "--colour"),
    ] {
        let output = Command::new(GAME).args(flags).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(explanation), "{output:?}");
    }
}
