//! The Controls page: for each device, its inputs and what they do.

use super::{Phrase, help::Sections, t};

pub fn by_device() -> [(Phrase, Sections); 3] {
    [
        (t!("controls-pointer"), pointer()),
        (t!("controls-keyboard"), keyboard()),
        (t!("controls-gamepad"), gamepad()),
    ]
}

fn pointer() -> Sections {
    vec![
        (t!("pointer-piece"), t!("pointer-piece-does")),
        (t!("pointer-slot"), t!("pointer-slot-does")),
        (t!("pointer-erase"), t!("pointer-erase-does")),
        (t!("pointer-drag"), t!("pointer-drag-does")),
        (t!("pointer-copy"), t!("pointer-copy-does")),
        (t!("pointer-fill"), t!("pointer-fill-does")),
        (t!("pointer-pin"), t!("pointer-pin-does")),
        (t!("pointer-swap"), t!("pointer-swap-does")),
        (t!("pointer-check"), t!("pointer-check-does")),
        (t!("pointer-hint"), t!("pointer-hint-does")),
        (t!("pointer-notes"), t!("pointer-notes-does")),
    ]
}

fn keyboard() -> Sections {
    vec![
        (t!("key-digits"), t!("key-digits-does")),
        (t!("key-backspace"), t!("key-backspace-does")),
        (t!("key-enter"), t!("key-enter-does")),
        (t!("key-arrows"), t!("key-arrows-does")),
        (t!("key-delete"), t!("key-delete-does")),
        (t!("key-tab"), t!("key-tab-does")),
        (t!("key-escape"), t!("key-escape-does")),
        (t!("key-tools"), t!("key-tools-does")),
        (t!("key-swap"), t!("key-swap-does")),
        (t!("key-read"), t!("key-read-does")),
        (t!("key-scroll"), t!("key-scroll-does")),
        (t!("key-hint"), t!("key-hint-does")),
        (t!("key-notes"), t!("key-notes-does")),
        (t!("key-list"), t!("key-list-does")),
        (t!("key-help"), t!("key-help-does")),
        (t!("key-fullscreen"), t!("key-fullscreen-does")),
    ]
}

fn gamepad() -> Sections {
    vec![
        (t!("pad-move"), t!("pad-move-does")),
        (t!("pad-bottom"), t!("pad-bottom-does")),
        (t!("pad-right"), t!("pad-right-does")),
        (t!("pad-left"), t!("pad-left-does")),
        (t!("pad-top"), t!("pad-top-does")),
        (t!("pad-shoulders"), t!("pad-shoulders-does")),
        (t!("pad-triggers"), t!("pad-triggers-does")),
        (t!("pad-scroll"), t!("pad-scroll-does")),
        (t!("pad-start"), t!("pad-start-does")),
        (t!("pad-select"), t!("pad-select-does")),
        (t!("pad-suggest"), t!("pad-suggest-does")),
        (t!("pad-notes"), t!("pad-notes-does")),
    ]
}
