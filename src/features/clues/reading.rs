//! What the game makes of a text with clues, from a start option or from the clipboard.

use code_breaker_core::{
    Misfit, Position, Rules, Shape, ShownClues,
    notation::{Alphabet, BadClue, Fault, Line, link_query, read_clues},
};

use super::mode::MOST_CLUES;
use crate::features::{launch::Launch, prelude::*};

pub const MOST_PASTED_CHARACTERS: usize = 10_000;

/// A pasted riddle, on the board that it will be played on.
pub struct Preview {
    pub rules: Rules,
    pub style: PieceStyle,
    pub clues: ShownClues,
    pub left_out: Vec<Line>,
    /// How many codes fit, without repeats and with them.
    pub fitting: [usize; 2],
}

pub enum Refused {
    NoClues,
    TooLong,
    Link(BadOption),
    Clue(Line, BadClues),
    /// Its row is not as long as the first.
    Length(Line),
}

/// The rows that `--clues` gives.
pub fn of_option(text: &str, rules: Rules) -> Result<ShownClues, BadClues> {
    // What is left of a space after two trips through an address.
    let text = text.replace("%20", " ");
    let riddle = read_clues(&text, &Alphabet::digits(), Some(rules.positions()));
    let clues = riddle.map_err(|bad| fault(&bad))?.shown();
    check(&clues, rules).map(|()| clues).map_err(|(_, problem)| problem)
}

pub fn of_paste(text: &str) -> Result<Preview, Refused> {
    if text.chars().nth(MOST_PASTED_CHARACTERS).is_some() {
        return Err(Refused::TooLong);
    }
    let launch = link_query(text).map(|query| Launch::from_query(query).0);
    let setup = launch.filter(Launch::names_a_board).map(|it| it.setup(Level::default()));
    let linked = match setup.transpose().map_err(Refused::Link)?.flatten() {
        Some(Setup::Clues { rules, style, .. }) => Some((rules, style)),
        _ => None,
    };
    let riddle = read_clues(text, &Alphabet::digits(), linked.map(|it| it.0.positions()))
        .map_err(|bad| Refused::Clue(bad.line.clone(), fault(&bad)))?;
    let clues = riddle.shown();
    let line = |index: usize| riddle.clues[index].line.clone();
    let shape = riddle.stated.shape(&clues).ok_or(Refused::NoClues)?;
    let worked_out =
        shape.rules(Level::default().rules().tries()).map(|it| (it, PieceStyle::Digits));
    let (rules, style) = linked.or(worked_out.ok()).ok_or(Refused::NoClues)?;
    check(&clues, rules).map_err(|(index, problem)| match problem {
        BadClues::Length(..) => Refused::Length(line(index)),
        _ => Refused::Clue(line(index), problem),
    })?;
    let mut preview = Preview { rules, style, clues, left_out: riddle.left_out, fitting: [0; 2] };
    preview.count();
    Ok(preview)
}

fn fault(bad: &BadClue) -> BadClues {
    match bad.fault {
        Fault::Ambiguous => BadClues::Ambiguous(bad.index),
        Fault::SeveralCovered => BadClues::SeveralCovered(bad.index),
        _ => BadClues::Unreadable(bad.index),
    }
}

/// Whether the board can show them. The error has the index of the first clue that it cannot.
fn check(clues: &ShownClues, rules: Rules) -> Result<(), (usize, BadClues)> {
    if clues.rows.len() > MOST_CLUES {
        return Err((MOST_CLUES, BadClues::TooMany { most: MOST_CLUES }));
    }
    Position::of_shown(rules, clues).map_err(|error| {
        let problem = match error.cause {
            Misfit::Length { found, positions } => BadClues::Length(error.index, found, positions),
            Misfit::Piece(piece) => BadClues::Piece(error.index, piece),
            _ => BadClues::Answer(error.index),
        };
        (error.index, problem)
    })?;
    match clues.rows.iter().position(|clue| clue.is_win()) {
        Some(index) if index + 1 < clues.rows.len() => Err((index, BadClues::AfterTheCode(index))),
        _ => Ok(()),
    }
}

impl Preview {
    /// The board keeps every piece that a row has.
    pub fn change(&mut self, change: Change) -> Result<(), Notice> {
        let mut shape = Shape::of(self.rules);
        let used =
            self.clues.rows.iter().flat_map(|it| it.pieces().flatten()).map(|it| it.index() + 1);
        match change {
            Change::PieceStyle(style) => self.style = style,
            Change::Less(_) => shape.pieces = used.fold(shape.pieces - 1, usize::max),
            Change::More(_) => shape.pieces += 1,
            _ => shape.repeats ^= true,
        }
        self.rules = shape.rules(self.rules.tries()).map_err(Notice::ImpossibleBoard)?;
        self.count();
        Ok(())
    }

    fn count(&mut self) {
        self.fitting = [false, true].map(|repeats| {
            let rules = Shape { repeats, ..Shape::of(self.rules) }.rules(self.rules.tries()).ok();
            let position = rules.and_then(|it| Position::of_shown(it, &self.clues).ok());
            position.map_or(0, |it| it.count().finish())
        });
    }
}
