//! Tells why the game cannot go on. Started from a menu, it has no standard error that anyone sees.

use std::{
    io::{Write, stderr},
    sync::mpsc::channel,
    thread,
    time::Duration,
};

use rfd::{MessageDialog, MessageLevel};

use crate::ui::words::GAME_NAME;

/// Long enough for the box's own process to start.
const HEAD_START: Duration = Duration::from_secs(1);

pub fn tell(for_a_terminal: &str, for_a_box: &str) {
    _ = writeln!(stderr(), "code-breaker: {for_a_terminal}");
    let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title(GAME_NAME);
    let dialog = dialog.set_description(for_a_box);
    if cfg!(any(windows, target_os = "macos")) {
        dialog.show();
    } else {
        // Here the box outlasts the game, so a script that waits for the exit is not held up.
        let (closed, wait) = channel();
        thread::spawn(move || closed.send(dialog.show()));
        _ = wait.recv_timeout(HEAD_START);
    }
}
