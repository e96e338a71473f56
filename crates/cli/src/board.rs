//! A board with the characters for its pieces: reads what belongs on it, and says what does not.

use code_breaker_core::{
    Clue, Code, CodeError, Misfit, Position, Rules, Shape,
    notation::{Alphabet, BadClue, Fault, Line, TypedClue, read_clues, with_repeats},
};

use crate::{Failure, note};

pub struct Board {
    pub rules: Rules,
    pub alphabet: Alphabet,
}

impl Board {
    pub fn new(rules: Rules, pieces: Option<Alphabet>) -> Result<Self, Failure> {
        let Some(alphabet) = pieces else {
            return Ok(Self { rules, alphabet: Alphabet::digits() });
        };
        let (named, needed) = (alphabet.piece_count(), rules.piece_count());
        if named == needed {
            return Ok(Self { rules, alphabet });
        }
        // Guessing which of the two was meant would give a result for the wrong board.
        let other = Shape { pieces: named, ..Shape::of(rules) };
        let or_board = other.rules(rules.tries()).map(|_| format!(", or use --board {other}"));
        Err(Failure::Usage(format!(
            "--pieces {alphabet} names {named} pieces, and the board has {needed}; \
             name {needed}, as in --pieces {}{}",
            &"RGBYOPWKCM"[..needed],
            or_board.unwrap_or_default(),
        )))
    }

    /// The position after the clues in these arguments.
    pub fn read_clues(&self, arguments: &[String], has_lie: bool) -> Result<Position, Failure> {
        let text = arguments.join(" ");
        let place = |line: &Line| match text.trim().contains(['\n', '\r']) {
            true => format!("line {}, ", line.number),
            false => String::new(),
        };
        let refuse = |line: &Line, cause: &str| {
            Failure::Usage(format!(
                "{}clue {:?}: {cause}; write GUESS=EXACT,MISPLACED, as in {}",
                place(line),
                line.text,
                self.example_clue()
            ))
        };
        let riddle = read_clues(&text, &self.alphabet, Some(self.rules.positions()));
        let mut riddle = riddle.map_err(|BadClue { line, fault, .. }| match fault {
            Fault::Guess(error) => refuse(&line, &self.code_fault(error)),
            Fault::Unreadable => {
                refuse(&line, "the answer is two small numbers, or says them in plain English")
            }
            Fault::Ambiguous => refuse(&line, "it could mean more than one answer (2,? is only the exact number, and t2 only the total)"),
            Fault::SeveralCovered => refuse(&line, "only one piece of a row can be covered"),
        })?;
        if riddle.stated.has_lie && !has_lie {
            note("the text says that exactly one clue is false, so it is read as with --liar");
        }
        riddle.stated.has_lie |= has_lie;
        if riddle.stated.has_lie && riddle.clues.is_empty() {
            return Err(Failure::Usage("--liar needs clues, of which one is false".into()));
        }
        let position = Position::of_shown(self.rules, &riddle.shown()).map_err(|error| {
            let TypedClue { line, clue } = &riddle.clues[error.index];
            match (error.cause, clue.answer().whole()) {
                (Misfit::Answer { positions, .. }, None) => {
                    refuse(line, &format!("a row of {positions} pieces cannot score that many"))
                }
                (cause, _) => refuse(line, &self.misfit(cause)),
            }
        })?;
        for line in &riddle.left_out {
            note(&format!("{}{:?} is no clue, and is left out", place(line), line.text));
        }
        let own = Shape::of(self.rules);
        let pieces = riddle.stated.pieces.unwrap_or(own.pieces);
        let stated = Shape { pieces, repeats: riddle.stated.repeats.unwrap_or(own.repeats), ..own };
        if stated != own {
            note(&format!("the board is {own}, but the text speaks of --board {stated}"));
        }
        Ok(position)
    }

    /// For clues that conflict: the way out, if they only do so because nothing may repeat.
    pub fn advise_repeats(&self, position: &Position) -> Option<String> {
        let fits = with_repeats(position)?.count().finish() > 0;
        let shape = Shape { repeats: true, ..Shape::of(self.rules) };
        fits.then(|| format!("the clues fit if the code may repeat a piece, with --board {shape}"))
    }

    /// The value of an option such as `--guess`.
    pub fn read_guess(&self, option: &str, text: &str) -> Result<Code, Failure> {
        let refuse = |cause: String| {
            let example = self.alphabet.write_code(self.example_guess());
            Failure::Usage(format!("{option} {text:?}: {cause}; write it as in {option} {example}"))
        };
        let guess =
            self.alphabet.read_code(text).map_err(|error| refuse(self.code_fault(error)))?;
        let as_clue = Clue::of(guess, guess);
        Position::new(self.rules, &[as_clue]).map_err(|error| refuse(self.misfit(error.cause)))?;
        Ok(guess)
    }

    fn code_fault(&self, error: CodeError) -> String {
        match error {
            CodeError::NotAPiece(_) => format!("{error} {}", self.piece_list()),
            _ => error.to_string(),
        }
    }

    /// Only the digits outnumber a board's pieces, so core's name for a missing piece is right.
    fn misfit(&self, misfit: Misfit) -> String {
        match misfit {
            Misfit::Piece(_) => format!("{misfit} {}", self.piece_list()),
            _ => misfit.to_string(),
        }
    }

    fn piece_list(&self) -> String {
        let characters = self.alphabet.to_string();
        let in_play: String = characters.chars().take(self.rules.piece_count()).collect();
        format!("(the pieces are {in_play}; --pieces names others)")
    }

    /// Pairs of pieces, as in 1122.
    fn example_guess(&self) -> Code {
        let pairs = self.rules.pieces().flat_map(|piece| [piece, piece]).cycle();
        let pieces: Vec<_> = pairs.take(self.rules.positions()).collect();
        Code::new(&pieces).expect("a board's length is a code's length")
    }

    /// One that some code fits.
    fn example_clue(&self) -> String {
        let guess = self.example_guess();
        let code = self.rules.codes().next().unwrap_or(guess);
        self.alphabet.write_clue(Clue::of(code, guess))
    }
}
