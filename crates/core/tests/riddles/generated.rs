//! Seeded riddles in every mix of forms, whole and damaged.

use code_breaker_core::{
    Answer, Clue, Rules, ShownAnswer, ShownClue,
    notation::{Alphabet, Riddle, read_clues},
    score,
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())]
    }

    fn clues(&mut self) -> Vec<Clue> {
        let rules = Rules::new(3 + self.below(4), 10, true, 10).unwrap();
        let code = rules.code_for_seed(self.0.next_u64());
        let guesses = (0..2 + self.below(6)).map(|_| rules.code_for_seed(self.0.next_u64()));
        guesses.map(|guess| Clue { guess, answer: score(code, guess) }).collect()
    }

    fn riddle(&mut self, clues: &[Clue]) -> String {
        let label = self.pick(&["", "", "#. ", "#) ", "Clue #: ", "- ", "• ", "🔹 ", "> ", "(#) "]);
        let joint = self.pick(&["", "", "", " ", "-", ", "]);
        let between = self.pick(&[" = ", ": ", " – ", " → ", " | ", "\t"]);
        let (form, end) = (self.below(8), self.pick(&["\n", "\r\n", "\n\n", ".\n", " \n"]));
        let end = if joint.is_empty() { self.pick(&[end, end, "; ", ". "]) } else { end };
        let mut text =
            String::from(self.pick(&["", "Crack the code!\n", "```\n", "“", "The 682 riddle\n"]));
        for (index, clue) in clues.iter().enumerate() {
            let row = Vec::from_iter(clue.guess.to_string().chars().map(String::from)).join(joint);
            let label = label.replace('#', &(index + 1).to_string());
            text += &format!("{label}{row}{between}{}{end}", answer(form, clue.answer));
        }
        text + self.pick(&["", "”", "```", "What is the code?", "Can you get it right?"])
    }
}

fn answer(form: usize, Answer { exact, misplaced }: Answer) -> String {
    let word =
        |count: u8| ["none", "one", "two", "three", "four", "five", "six"][usize::from(count)];
    match (form, exact, misplaced) {
        (0, ..) => format!("{exact},{misplaced}"),
        (1, ..) => format!("{exact}A{misplaced}B"),
        (2, ..) => format!("✓{exact} ⇄{misplaced}"),
        (3, ..) => format!("{misplaced} cows, {exact} bulls"),
        (4, ..) => format!("black: {exact}, white: {misplaced}"),
        (5, ..) => format!("{} right, {} of them in place", word(exact + misplaced), word(exact)),
        (_, 0, 0) => "Nothing is correct".into(),
        (_, _, 0) => format!("{} correct and well placed", word(exact)),
        (_, 0, _) => format!("{} correct but in the wrong spot", word(misplaced)),
        _ => format!("{} well placed, {} wrongly placed", word(exact), word(misplaced)),
    }
}

fn plain(riddle: &Riddle) -> Option<Vec<Clue>> {
    riddle.clues.iter().map(|it| it.clue.plain()).collect()
}

fn read(text: &str, positions: Option<usize>) -> Option<Vec<Clue>> {
    let riddle = read_clues(text, &Alphabet::digits(), positions).ok()?;
    plain(&riddle)
}

#[test]
fn any_mix_of_forms_reads_as_it_was_written() {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(1));
    for _ in 0..3000 {
        let clues = dice.clues();
        let text = dice.riddle(&clues);
        for positions in [None, Some(clues[0].guess.pieces().len())] {
            assert_eq!(read(&text, positions).as_ref(), Some(&clues), "{positions:?}\n{text}");
        }
    }
}

#[test]
fn a_clue_with_a_strange_word_or_two_holes_is_never_passed_over() {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(2));
    for _ in 0..2000 {
        let (clues, form) = (dice.clues(), dice.below(7));
        let mut lines = Vec::from_iter(
            clues.iter().map(|it| format!("{} - {}", it.guess, answer(form, it.answer))),
        );
        let line = &mut lines[dice.below(clues.len())];
        match dice.below(4) {
            0 => *line = line.replacen(" - ", " - maybe ", 1),
            1 => line.replace_range(1..3, "??"),
            2 => line.truncate(line.find('-').unwrap()),
            _ => line.replace_range(1..2, "x"),
        }
        let text = lines.join("\n");
        // What is left of a long row may be a short one, which no board takes with the others.
        let fits =
            |Riddle { clues, .. }| clues.iter().all(|it| it.clue.slots() == clues[0].clue.slots());
        assert!(!read_clues(&text, &Alphabet::digits(), None).is_ok_and(fits), "{text}");
    }
}

#[test]
fn no_text_panics_and_a_refusal_names_one_of_its_lines() {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(3));
    let samples = [include_str!("samples.txt"), include_str!("answers.txt")].concat();
    let mut scraps = Vec::from_iter(samples.split_inclusive([' ', '\n']));
    scraps.extend(
        [
            "99 ",
            "İ",
            "\0",
            "%",
            "%ff",
            "clues=",
            "?",
            "_",
            "t",
            ",?",
            "in all ",
            "one is a lie",
            "&",
            "⃣",
            "'",
            "\u{202e}",
            "1",
            "\r",
        ]
        .repeat(60),
    );
    let alphabets = ["1234567890", "abcdef", "AB01✓.", "İi?🔴%'"].map(|it| it.parse().unwrap());
    for _ in 0..8000 {
        let mut at = dice.below(scraps.len());
        let mut text = String::new();
        for _ in 0..dice.below(40) {
            at =
                if dice.below(4) == 0 { dice.below(scraps.len()) } else { (at + 1) % scraps.len() };
            text += scraps[at];
        }
        let alphabet: &Alphabet = &alphabets[dice.below(8).saturating_sub(4)];
        let positions = dice.pick(&[None, None, Some(3), Some(6)]);
        if let Err(bad) = read_clues(&text, alphabet, positions) {
            assert!(
                (1..=text.matches(['\n', '\r']).count() + 1).contains(&bad.line.number),
                "{text}"
            );
        }
    }
}

/// Any separator may stand anywhere, in any alphabet.
#[test]
fn a_plain_list_reads_however_it_is_cut() {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(4));
    let alphabets = ["1234567890", "0123456789", "ABCDEFGHIJ", "ab01XO+*.#", "🔴🔵🟢🟡⚫⚪éß?!"];
    let separators =
        [" ", " ", "\n", "\t", "\r\n", "=", " = ", ":", ",", ", ", ";", "/", " (", ") "];
    for _ in 0..5000 {
        let (clues, alphabet) = (dice.clues(), dice.pick(&alphabets).parse::<Alphabet>().unwrap());
        let (joint, has_letters) = (dice.pick(&["", "", " ", ",", ", "]), dice.below(4) == 0);
        let [before, between, after] = [(); 3].map(|()| dice.pick(&separators));
        let text = String::from_iter(clues.iter().map(|clue| {
            let row = Vec::from_iter(alphabet.write_code(clue.guess).chars().map(String::from));
            let (row, Answer { exact, misplaced }) = (row.join(joint), clue.answer);
            match has_letters {
                true => format!("{row}{before}{exact}A{misplaced}B{after}"),
                false => format!("{row}{before}{exact}{between}{misplaced}{after}"),
            }
        }));
        let read = read_clues(&text, &alphabet, Some(clues[0].guess.pieces().len()));
        assert_eq!(read.ok().and_then(|it| plain(&it)), Some(clues), "{alphabet}\n{text}");
    }
}

#[test]
fn twisted_clues_read_as_they_were_written_among_plain_ones() {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(5));
    for _ in 0..4000 {
        let plain = dice.clues();
        let twist = |Clue { guess, answer }| {
            let forms = [ShownAnswer::Whole(answer), ShownAnswer::Rusted(0), ShownAnswer::Total(0)];
            ShownClue::new(guess, dice.pick(&forms).showing(answer)).covering(dice.below(12))
        };
        let clues = Vec::from_iter(plain.into_iter().map(twist));
        let alphabet = dice.pick(&["1234567890", "1234567890", "ABCDEFGHIJ", "RGBYOPT?01"]);
        let alphabet: Alphabet = alphabet.parse().unwrap();
        let joint = dice.pick(&[" ", "\n", "; ", ", ", ",", ".\n"]);
        let text = Vec::from_iter(clues.iter().map(|&it| alphabet.write_clue(it))).join(joint);
        let text = match dice.below(3) {
            _ if alphabet != Alphabet::digits() => text,
            0 => text.replace('?', "_"),
            1 => text.replace('?', "？").replace('=', "＝").replace('t', "Ｔ"),
            _ => text,
        };
        // Only a board that is known comes with other pieces than the digits.
        let known = Some(clues[0].slots());
        for positions in [known, known.filter(|_| alphabet != Alphabet::digits())] {
            let read = read_clues(&text, &alphabet, positions).map(|it| it.shown().rows);
            assert_eq!(read.as_ref().ok(), Some(&clues), "{positions:?} {read:?}\n{text}");
        }
    }
}
