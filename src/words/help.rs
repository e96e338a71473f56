//! The text of How to play.

use code_breaker_core::Rules;

use crate::navigation::Topic;

/// Headings with their paragraphs.
pub(super) type Sections = &'static [(&'static str, &'static str)];

pub fn topic(topic: Topic) -> &'static str {
    match topic {
        Topic::Rules => "Rules",
        Topic::Example => "Example",
        Topic::Levels => "Levels",
        Topic::TwoPlayers => "Two players",
        Topic::Questions => "Questions",
        Topic::Tips => "Tips",
    }
}

pub const RULES: Sections = &[
    (
        "Crack the code",
        "A row of pieces is hidden behind the padlock. You have ten tries to find it, and there is no clock.",
    ),
    (
        "Make a guess",
        "Fill the bright row with pieces, then press Check guess. You get two numbers back.",
    ),
    ("Green, with a check mark", "How many of your pieces are in the right place."),
    (
        "Yellow, with two arrows",
        "How many more of your pieces are in the code, but belong in another position.",
    ),
    (
        "The catch",
        "The numbers never tell which pieces scored. Compare your rows to work that out.",
    ),
];

pub const EXAMPLE_INTRO: &str = "Say that this is the hidden code. It has two circles.";
pub const EXAMPLE_CODE: &str = "1214";
pub const EXAMPLE_GUESSES: Sections = &[
    (
        "1111",
        "Two circles are in the right place. The code has no more circles, so the other two score nothing.",
    ),
    (
        "4422",
        "Nothing is in its place. The code has one star and one triangle, so only one of each scores.",
    ),
    (
        "1123",
        "The first circle is in the right place. The second circle and the triangle belong in other positions. The code has no square.",
    ),
];

pub fn level(rules: Rules) -> String {
    let repeats = if rules.repeats() {
        "The code may repeat a piece, even in every position."
    } else {
        "The code never repeats a piece."
    };
    format!(
        "{} positions and {} pieces. {repeats} There are {} codes.",
        rules.positions(),
        rules.piece_count(),
        rules.code_count()
    )
}

pub const LEVELS: Sections = &[(
    "On every level",
    "You have ten tries, your guess may repeat pieces, and every code is equally likely.",
)];

pub const TWO_PLAYERS: Sections = &[
    (
        "Hide",
        "One player builds a code on the padlock row while the other looks away, and presses Hide the code. The code must obey the level.",
    ),
    (
        "Hand over",
        "The other player takes the device and guesses. The game gives the answers by itself.",
    ),
    (
        "Score",
        "The hider gets a point for each try used, and one more if the code held. Giving up counts as using all ten tries.",
    ),
    ("Swap", "Roles swap each round. After each pair of rounds, the game says who leads."),
];

pub const QUESTIONS: Sections = &[
    (
        "Which of my pieces scored?",
        "The game never says. Classic pegs do not line up with the slots either.",
    ),
    (
        "I played a piece twice. Why did it score once?",
        "Each piece of the code answers for only one of yours, and pieces in the right place count first.",
    ),
    (
        "Can the code have an empty slot?",
        "No. Every slot holds a piece, in the code and in your guess.",
    ),
    ("Does a right guess on the last try win?", "Yes."),
    (
        "What if I have to stop?",
        "Leave game keeps your match, and so does closing the game. It is saved after every piece.",
    ),
    (
        "Is there any help?",
        "Hint shows where to look, then what follows and why, then a guess. Notes let you cross pieces off. Settings has three more helps. After a match, Review shows how good each guess was.",
    ),
    (
        "Why does a hint use a piece that is out?",
        "That guess is a probe. It cannot be the code, but its answer tells more than any guess that can.",
    ),
];

pub const TIPS: Sections = &[
    (
        "Add the two numbers",
        "The sum is how many of your pieces are in the code, wherever they stand.",
    ),
    (
        "Open well",
        "On Easy, start with four different pieces. If the sum is 2, both pieces that you left out are in the code. On Medium and Hard, start with two pairs, such as circle, circle, star, star; on Hard, add one other piece.",
    ),
    (
        "Zero and zero is good news",
        "None of those pieces is in the code. They are now neutral: fill slots with them to test one other piece on its own.",
    ),
    (
        "Repeat a piece to count it",
        "Fill the whole row with one piece. The green number is how many of it the code has.",
    ),
    (
        "Cross off what is out",
        "If the green number is 0, no piece of that row belongs in the slot where you put it. If the sum is as large as the row is long, every piece that you did not play is out.",
    ),
    (
        "Pieces first, order second",
        "Raise the sum until it is as large as the row is long. Then you have the right pieces, and only need to move them.",
    ),
    (
        "Change little",
        "Change one slot and keep the rest. If green goes up, the new piece is right there. If it goes down, the old one was. If it stays, neither is.",
    ),
    (
        "Check against every row",
        "Pretend that your next guess is the code. Would each row above have got the answer it did? If not, your guess is not the code, though it can still be a useful test.",
    ),
];

#[cfg(test)]
mod tests;
