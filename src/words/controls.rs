//! The Controls page: for each device, its inputs and what they do.

use super::help::Sections;

pub const BY_DEVICE: &[(&str, Sections)] = &[
    (
        "Mouse and touch",
        &[
            ("Tap a piece", "Put it in the picked slot, or the first empty one"),
            ("Tap a slot", "Pick it; tap it again to clear it"),
            ("Erase", "Remove the rightmost piece"),
            (
                "Drag a piece",
                "From the tray or an earlier row to a slot, or between two slots to swap them",
            ),
            ("Copy", "Copy the last try; press again for the one before"),
            ("Fill", "Repeat the piece that you just placed in every empty slot"),
            ("Pin", "With a slot picked: keep its piece for the next rows"),
            ("Swap", "With a slot picked: swap it with the slot that you tap next"),
            ("Check guess", "Get the answer to a full row"),
            ("Hint", "Each press goes one step further"),
            ("Notes", "On the padlock row: mark pieces instead of placing them"),
        ],
    ),
    (
        "Keyboard",
        &[
            ("1 to 9, 0", "Place a piece"),
            ("Backspace", "Erase"),
            ("Enter", "Check the guess, or press a button"),
            ("Arrows", "Pick a slot, move in a menu, or step through a review"),
            ("Delete", "Clear the picked slot"),
            ("Tab, Space", "Go to the next button, press it"),
            ("Escape", "Open the menu, or go back"),
            ("C, F, P", "Copy, fill, pin"),
            ("S", "Swap: S, arrows to the other slot, S again"),
            ("R", "Read the screen again to a screen reader"),
            ("Page Up, Page Down", "Scroll"),
            ("H, M", "Hint, and another reason"),
            ("N", "Take notes"),
            ("L", "List the possible codes, when few are left"),
            ("?", "How to play"),
            ("F11", "Full screen"),
        ],
    ),
    (
        "Gamepad",
        &[
            ("Stick or d-pad", "Move between pieces, slots and buttons"),
            ("Bottom button", "Place the piece, or press"),
            ("Right button", "Erase, or go back"),
            ("Left button", "Check the guess"),
            ("Top button", "Copy the last try"),
            ("Shoulders", "Pick a slot, or step through a review"),
            ("Triggers", "Left fills, right pins"),
            ("Right stick", "Scroll"),
            ("Start", "Open the menu"),
            ("Select", "Hint"),
            ("Press the left stick", "Take notes"),
        ],
    ),
];
