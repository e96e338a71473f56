//! What each vault's locks are to be like.

use super::{Lock, Topic, Vault};
use crate::{Shape, Twist};

pub struct Plan {
    /// One for each riddle. A board that ends in `d` repeats no piece. The initials of a mixture's
    /// twists follow a colon, and each `+` passes over a riddle that was a chore to solve.
    boards: &'static str,
    /// Of the first riddle, the second and the last.
    efforts: [usize; 3],
    /// The match after the riddles, if there is one.
    pub finale: &'static str,
}

const fn plan(boards: &'static str, efforts: [usize; 3], finale: &'static str) -> Plan {
    Plan { boards, efforts, finale }
}

pub const PLANS: [Plan; Vault::COUNT] = [
    plan("3x4 4x5 3x6 4x6 4x4 4x6 4x6 4x7 4x6", [7, 8, 14], "strict 3x4 7"),
    plan("3x4 3x4 3x6 4x4 4x5 4x4 4x5 4x5 4x6", [8, 12, 18], "race 3x5 7 Forgetful"),
    plan("3x4 3x5d 3x5 4x4 4x5d 4x5 4x6d 4x6 4x6", [9, 12, 19], "few-tries 3x6 6"),
    plan("3x4 3x5d 3x6 4x5d 4x5 4x6d 4x6 4x6 4x6", [10, 14, 22], "shifty 4x4 6"),
    plan("3x4 3x6d 4x4 4x5 4x6d 4x6 4x6d 4x6 5x4", [11, 15, 24], "race 4x6-distinct 6 Careful"),
    plan("3x5d 4x5 4x6d 4x5 4x6d 4x6 5x6d 5x5 5x7d", [12, 17, 27], "strict 4x6 6"),
    plan("3x6d 4x6 4x6d 4x6 4x7d 4x6 5x6 5x8d 5x6", [13, 18, 29], "shifty 4x6 6"),
    plan("3x4 4x5d 4x5 4x6d 4x6 5x6d 5x5 5x7d 5x6", [14, 22, 33], "race 4x6 5 Best"),
    plan("3x3 3x5 4x4 4x5d 4x5 4x6 5x4", [11, 17, 31], "rusted-match 4x5 11"),
    plan("3x4 3x6d 4x4 4x6d 4x6 5x7d 5x5 5x6", [11, 17, 33], ""),
    plan("3x4 3x5d 4x4 4x6d 4x6+ 4x6d 5x5 5x6+", [11, 18, 35], ""),
    plan("3x3 3x4d 3x5 4x4 4x5d 4x5 4x6", [13, 20, 38], "liar-match 4x6 10"),
    plan("5x4:rt 5x5:tc 5x6d:rc 5x5:rtc 5x4:rl 5x6d:tl 5x5:rtl 5x6:rtcl", [22, 27, 58], ""),
];

impl Plan {
    fn board(&self, lock: Lock) -> Option<&'static str> {
        self.boards.split(' ').nth(lock.place() - 1)
    }

    /// The board and the twists of a lock in its vault. `None` for the match.
    pub fn riddle(&self, lock: Lock) -> Option<(Shape, Vec<Twist>)> {
        let board = self.board(lock)?.trim_end_matches('+');
        let (board, initials) = board.split_once(':').unwrap_or((board, ""));
        let is_in = |&twist: &Twist| {
            lock.vault().topic() == Topic::Twist(twist) || initials.contains(&twist.name()[..1])
        };
        let shape = board.replace('d', "-distinct").parse().expect("the plan's boards are valid");
        Some((shape, Twist::ALL.into_iter().filter(is_in).collect()))
    }

    /// How many times the lock has been drawn anew.
    pub fn draw(&self, lock: Lock) -> u8 {
        self.board(lock).map_or(0, |board| board.matches('+').count() as u8)
    }

    pub fn effort(&self, lock: Lock) -> usize {
        let ([first, from, to], last) = (self.efforts, self.boards.split(' ').count() - 2);
        lock.place()
            .checked_sub(2)
            .map_or(first, |step| from + ((to - from) * step + last / 2) / last)
    }
}
