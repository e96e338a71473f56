//! A match whose rows and answers the player enters. There is no code.

use code_breaker_core::{
    Answer, Clue, Event, Lies, Match, Move, Phase, Refusal, Rules, Shape, ShownClues,
};

use crate::features::{AnswerAction, prelude::*};

/// The last row of the longest board stays open for the code.
pub const MOST_CLUES: usize = Rules::MAX_TRIES - 1;

const RIDDLE: [(&str, u8, u8); 5] =
    [("682", 1, 0), ("614", 0, 1), ("206", 0, 2), ("738", 0, 0), ("780", 0, 1)];

/// The rows that it starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FirstRows {
    None,
    OfLaunch,
    Pasted,
    Riddle,
    /// Those of the match that it replaces, of which one may now be false.
    Kept(Lies),
}

pub struct BroughtClues;

pub fn start(rules: Rules, style: PieceStyle, rows: FirstRows, context: &Context) -> Start {
    let clues = match rows {
        FirstRows::None => Some(ShownClues::default()),
        FirstRows::OfLaunch => Some(context.launch.clues(rules)),
        FirstRows::Pasted => context.pasted.0.as_ref().ok().map(|it| it.clues.clone()),
        FirstRows::Riddle => Some(riddle_rows()),
        FirstRows::Kept(lies) => {
            let kept = context.matches.kept(ModeId::Clues);
            kept.map(|it| ShownClues { lies, ..it.state.shown().clone() })
        }
    };
    clues.and_then(|clues| game(rules, style, &clues)).into()
}

/// The "682" padlock.
pub fn riddle() -> Setup {
    let rules = Rules::new(3, 10, true, RIDDLE.len() + 1).expect("the riddle's board is valid");
    Setup::Clues { rules, style: PieceStyle::Digits, rows: FirstRows::Riddle }
}

fn riddle_rows() -> ShownClues {
    let clues = RIDDLE.map(|(guess, exact, misplaced)| Clue {
        guess: guess.parse().expect("the riddle's rows are codes"),
        answer: Answer { exact, misplaced },
    });
    clues[..].into()
}

fn game(rules: Rules, style: PieceStyle, clues: &ShownClues) -> Option<Game> {
    let level = BoardRules::plain(rules).level();
    let game = Game::new(Kind::Clues, level, with_an_open_row(rules, clues).ok()?);
    Some(Game { style, helped: !clues.rows.is_empty(), ..game })
}

/// The board grows, so that the tries never run out.
fn with_an_open_row(rules: Rules, clues: &ShownClues) -> Result<Match, Refusal> {
    let longer = Shape::of(rules).rules(rules.tries().max(clues.rows.len() + 1));
    Match::told(longer.map_err(|_| Refusal::NotNow)?, clues)
}

fn has_the_same_rows(old: &Game, new: &Game) -> bool {
    old.is_unfinished()
        && (old.state.rules(), old.state.shown(), old.style)
            == (new.state.rules(), new.state.shown(), new.style)
}

impl Mode for BroughtClues {
    fn describe(&self, game: &Game) -> Description {
        let rules = game.level.map_or(game.state.rules(), |level| level.rules());
        let words = Words {
            introduction: "introduction-clues",
            shared: "shared-clues",
            loses: "loses-clues",
            new_match: "new-clues",
            prompt: game.state.clues().is_empty().then_some("prompt-first-clue"),
            check: "add-clue",
            counts_tries: false,
            ..Words::named("name-clues")
        };
        Description {
            codemakers: &[Codemaker::InHead],
            help: Help::Counted,
            reopens: has_the_same_rows,
            next: Setup::Clues { rules, style: game.style, rows: FirstRows::None },
            offer: ("new-clues", Action::Again),
            ..Description::new(ModeId::Clues, words, game)
        }
    }

    fn apply(&self, game: &mut Game, played: Move) -> Result<Event, Refusal> {
        if played == Move::GiveUp {
            return Err(Refusal::NotNow);
        }
        let mut state = game.state.clone();
        let before = game.state.shown();
        let event = match (played, before.rows.split_last()) {
            (Move::TakeBack(row), Some((last, earlier)))
                if state.is_over() && row == earlier.len() =>
            {
                let earlier = ShownClues { rows: earlier.into(), lies: before.lies };
                state = with_an_open_row(state.rules(), &earlier)?;
                // The earlier clues may conflict, if this one was their lie.
                _ = state.restore_draft(&Vec::from_iter(last.pieces()));
                // The history has the end of the old id.
                game.id = game.id.wrapping_add(1);
                Event::TakenBack { row }
            }
            _ => state.apply(played)?,
        };
        if state.phase() != Phase::Won && state.clues().len() == state.rules().tries() {
            state = with_an_open_row(state.rules(), state.shown())?;
        }
        // Any of these may rest on a clue that is gone.
        let has_lost_a_clue = !state.shown().rows.starts_with(&before.rows);
        if has_lost_a_clue {
            (game.notes, game.bookmark, game.suggested) = Default::default();
        }
        // A proof may also rest on the lie being among the earlier clues.
        if has_lost_a_clue || before.lies != Lies::None && state.shown() != before {
            (game.proved, game.trusted) = Default::default();
        }
        if let Event::TakenBack { row } = event {
            game.hinted_tries.retain(|&it| it != row);
            game.hinted_tries.iter_mut().for_each(|it| *it -= usize::from(*it > row));
        }
        // The count is always on.
        game.helped |= !state.clues().is_empty();
        game.state = state;
        Ok(event)
    }

    /// Checking a full row means asking the player for its answer.
    fn redirect(&self, game: &Game, played: Move) -> Option<Action> {
        let asks = played == Move::Submit && game.state.draft().full().is_some();
        asks.then_some(AnswerAction::Ask.into())
    }

    fn menu(&self, game: &Game) -> Vec<Button> {
        let change = match game.state.is_over() {
            // All correct may be a slip of the finger.
            true => Button::new(
                t!("take-back"),
                Move::TakeBack(game.state.clues().len().saturating_sub(1)),
            ),
            false => Button::new(t!("change-clues-in-full"), Panel::ChangeClues),
        };
        vec![game.new_match_button(), change.lead(Icon::Pencil)]
    }

    fn row_button(&self) -> Option<Button> {
        let change = Button::new(t!("change-clues"), Panel::ChangeClues).tool(Icon::Again);
        Some(Button { spoken: Some(t!("change-clues-in-full")), ..change })
    }

    fn refusal(&self, game: &Game, refusal: Refusal) -> Option<Phrase> {
        let is_full = refusal == Refusal::NotNow && game.state.clues().len() == MOST_CLUES;
        is_full.then(|| t!("refusal-no-row-left", most = MOST_CLUES))
    }
}
