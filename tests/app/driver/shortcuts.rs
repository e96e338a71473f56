//! Whole steps of play, for tests that are about something else.

use super::*;

impl Driver {
    /// Presses each id of a list such as `menu leave`, waiting for the solver after each. `HOME`
    /// stands for leaving the match and the page that it was started from.
    pub fn go(&mut self, hand: Hand, ids: &str) {
        for id in ids.split_whitespace() {
            if id == "HOME" {
                self.go_home(hand);
            } else {
                self.press(hand, id);
            }
            self.settle();
        }
    }

    fn go_home(&mut self, hand: Hand) {
        self.pause();
        for id in ["leave", "back", "back", "back"] {
            if self.has(id) {
                self.press(hand, id);
            }
        }
    }

    /// The narration that something causes, as one text.
    pub fn hear(&mut self, cause: impl FnOnce(&mut Self)) -> String {
        self.lines.clear();
        cause(self);
        self.settle();
        self.lines.join(" ")
    }

    pub fn hear_keys(&mut self, keys: &str) -> String {
        self.hear(|game| game.typing(keys))
    }

    /// A first visit on a device in its shape of window.
    pub fn seated((_, width, height): (Hand, u32, u32)) -> Self {
        let mut game = Self::new("");
        game.resize(width, height, 1);
        game
    }

    /// Answers a request as the platform would.
    pub fn tell(&mut self, outcome: PlatformReply) {
        self.app.world_mut().write_message(outcome);
        self.settle();
    }

    pub fn paste(&mut self, text: &str) -> String {
        self.hear(|game| game.tell(PlatformReply::Pasted(Some(text.into()))))
    }

    /// So that the first dare does not wait for one.
    pub fn decline_a_name(&mut self) {
        self.settings_mut().was_asked_for_name = true;
    }

    pub fn last_copied(&self) -> String {
        self.copied.last().expect("something was copied").clone()
    }

    pub fn set_date(&mut self, date: &str) {
        self.app.world_mut().resource_mut::<Clock>().today = date.parse().unwrap();
        self.frames(1);
    }

    /// Builds a row and checks it, using nothing but that device.
    pub fn guess(&mut self, hand: Hand, digits: &str) {
        self.place(hand, digits);
        self.go(hand, "check");
    }

    pub fn secret(&self) -> String {
        self.state().secret_code().unwrap().to_string()
    }

    /// Of a link to the puzzle on screen.
    pub fn query(&self) -> String {
        self.shown().and_then(|game| game.mode().query(game)).unwrap()
    }

    pub fn settings_mut(&mut self) -> Mut<'_, Settings> {
        self.app.world_mut().resource_mut()
    }

    pub fn is_helped(&self) -> bool {
        self.shown().unwrap().helped
    }

    /// Types the hidden code.
    pub fn win(&mut self) {
        self.typing(&format!("{} ", self.secret()));
    }

    /// Wins match after match, each in as few frames as can be.
    pub fn win_quickly(&mut self, matches: usize) {
        self.settings_mut().reduce_motion = Some(true);
        for _ in 0..matches {
            for digit in self.secret().chars() {
                self.queue_key(KeyCode::F20, Key::Character(digit.to_string().into()));
            }
            self.queue_key(KeyCode::Enter, Key::Enter);
            self.frames(1);
            self.pause();
            self.queue_key(KeyCode::Enter, Key::Enter);
            self.frames(1);
        }
    }

    /// Types a guess that is not the code.
    pub fn miss(&mut self) {
        self.miss_quickly();
        self.frames(3);
    }

    pub fn miss_quickly(&mut self) {
        let wrong = if self.secret().starts_with('1') { "2" } else { "1" };
        for key in [Key::Character(wrong.into()), Key::Character("f".into()), Key::Enter] {
            self.queue_key(KeyCode::F20, key);
        }
        self.frames(1);
    }
}
