use code_breaker_core::{Answer, Clue, Code, Piece, Rules};

use crate::driver::*;

/// A player who hears the narration and presses keys, and can do nothing else.
struct Listener(Driver);

impl Listener {
    fn hears_after(&mut self, keys: &str) -> Vec<String> {
        self.0.lines.clear();
        self.0.typing(keys);
        self.0.lines.clone()
    }

    fn tabs_to(&mut self, name: &str) {
        for _ in 0..30 {
            self.0.key(Key::Tab);
            if self.0.last_line().starts_with(name) {
                return;
            }
        }
        panic!("never heard {name} in {:?}", self.0.lines);
    }
}

fn numbers(line: &str) -> Vec<usize> {
    line.split(|it: char| !it.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

#[test]
fn from_the_menu_to_a_win_knowing_only_the_narration() {
    let mut player = Listener(Driver::new(""));
    assert!(player.0.said("Tab or the arrows move, and Enter presses."));
    player.tabs_to("Medium");
    player.hears_after(" ");
    player.tabs_to("Play");
    let introduction = player.hears_after(" ").join(" ");
    let [positions, pieces, ..] = numbers(&introduction)[..] else { panic!("{introduction}") };
    let rules = Rules::new(positions, pieces, !introduction.contains("no repeats"), 10).unwrap();
    let names: Vec<&str> = introduction
        .split(" place ")
        .nth(1)
        .unwrap()
        .split('.')
        .next()
        .unwrap()
        .split(", ")
        .collect();

    let mut clues: Vec<Clue> = Vec::new();
    while bounded(true) {
        let plan = rules.codes().find(|&code| clues.iter().all(|clue| clue.allows(code))).unwrap();
        for (slot, piece) in plan.pieces().iter().enumerate() {
            let heard = player.hears_after(&piece.digit().to_string());
            assert_eq!(heard, [format!("Slot {}, {}.", slot + 1, names[piece.index()])]);
        }
        let heard = player.hears_after(" ");
        if heard.iter().any(|line| line.starts_with("Cracked in")) {
            break;
        }
        let (row, answer) = heard[0].split_once(": ").unwrap().1.split_once(". ").unwrap();
        let piece =
            |name| Piece::new(names.iter().position(|&known| known == name).unwrap()).unwrap();
        let guess = Code::new(&row.split(", ").map(piece).collect::<Vec<_>>()).unwrap();
        let [exact, misplaced] = numbers(answer)[..] else { panic!("{answer}") };
        clues.push(Clue {
            guess,
            answer: Answer { exact: exact as u8, misplaced: misplaced as u8 },
        });
    }
    player.0.frames(180);
    assert_eq!(player.0.last_line(), "Play again.");
}

#[test]
fn r_reads_the_board_or_the_page_again() {
    let mut player = Listener(Driver::new(MEDIUM_2526));
    player.hears_after("1122 5p");
    let board = player.hears_after("r");
    assert!(board[2].starts_with("Try 1 of 10: circle, circle, triangle, triangle."), "{board:?}");
    assert_eq!(
        board[3],
        "Now: try 2 of 10. Slot 1, diamond. Pinned. Slot 2, empty. Slot 3, empty. Slot 4, empty."
    );

    player.tabs_to("Menu");
    player.hears_after(" ");
    player.tabs_to("Settings");
    player.hears_after(" ");
    player.tabs_to("Mute, off.");
    assert_eq!(player.hears_after(" "), ["Mute, on."]);
    let page = player.hears_after("r");
    assert_eq!([page[0].as_str(), page.last().unwrap()], ["Settings.", "Mute, on."]);
}
