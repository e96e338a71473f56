//! The pages beside the board: the review, and the list of possible codes.

use code_breaker_core::{Code, Match, Move, Phase, Review, score};

use super::{Block, Page};
use crate::{
    action::{Action, Assist},
    art::Emblem,
    modes::Setup,
    play::Reviewing,
    ui::{Bar, Button, Icon},
    words::{self, Phrase, review, spoken, t},
};

pub fn codes(codes: Option<&[Code]>) -> Page {
    let Some(codes) = codes else { return thinking(t!("possible-codes")) };
    let row = |(&code, number): (&Code, usize)| {
        let button = Button::new(words::pegs(code), Action::Play(Move::Enter(code)));
        Block::Code(code, Box::new(button.id(("code", number))))
    };
    let rows = Block::Flow(codes.iter().zip(1..).map(row).collect());
    let blocks = vec![Block::Note(t!("pick-a-code")), rows];
    Page::new(words::modes::code_count(codes.len()), Emblem::Magnifier, blocks)
}

pub fn review(reviewing: &Reviewing, found: Option<&Review>) -> Page {
    let page = match (found, reviewing.row()) {
        (None, _) => thinking(t!("review")),
        (Some(found), Some(row)) => one_try(reviewing, found, row),
        (Some(found), None) if reviewing.step == 0 => summary(reviewing, found),
        (Some(found), None) => solver(found, &reviewing.game.round),
    };
    let tools = vec![
        Button::new(t!("previous"), Action::Assist(Assist::EarlierStep)).icon(Icon::Back),
        Button::new(t!("next"), Action::Assist(Assist::LaterStep)).icon(Icon::Forward).primary(),
    ];
    Page { tools, exit: page.exit.clone().icon(Icon::Cross), ..page }
}

fn thinking(title: Phrase) -> Page {
    Page::new(title, Emblem::Magnifier, vec![Block::Note(t!("thinking"))])
}

fn summary(reviewing: &Reviewing, found: &Review) -> Page {
    let round = &reviewing.game.round;
    let mut blocks = vec![Block::Lead(review::summary(found, round))];
    blocks.extend(round.revealed_code().map(|code| Block::Spoken(spoken::example(code, None))));
    blocks.extend(chart(found, found.known_after(), true));
    blocks.extend(review::known(found, round).map(Block::Text));
    blocks.push(Block::Text(review::against_solver(found, round)));
    blocks.push(Block::Buttons(vec![numbers_button(reviewing)]));
    blocks.extend(reviewing.shows_numbers.then(|| Block::Text(review::total_numbers(found))));
    Page::new(t!("review"), Emblem::Magnifier, blocks)
}

fn one_try(reviewing: &Reviewing, found: &Review, row: usize) -> Page {
    let (round, verdict) = (&reviewing.game.round, &found.verdicts[row]);
    let clue = round.clues()[row];
    let won = round.phase() == Phase::Won && row + 1 == found.verdicts.len();
    let known = (found.known_after() == Some(row + 1)).then(|| t!("review-known-now"));
    let numbers = reviewing.shows_numbers.then(|| review::numbers(found, verdict));
    let texts = [review::better(verdict), review::luck(verdict, won, reviewing.is_shifty), known];
    let mut blocks = vec![
        Block::Spoken(spoken::example(clue.guess, Some(clue.answer))),
        Block::Lead(review::verdict(verdict)),
    ];
    blocks.extend(texts.into_iter().flatten().map(Block::Text));
    blocks.push(Block::Buttons(vec![
        numbers_button(reviewing),
        Button::new(t!("try-from-here"), Action::Start(Setup::Retry)),
    ]));
    blocks.extend(numbers.map(Block::Text));
    blocks.extend(chart(found, Some(row + 1), false));
    Page::new(review::title(row, round), Emblem::Magnifier, blocks)
}

fn solver(found: &Review, round: &Match) -> Page {
    let answer = |guess: Code| round.revealed_code().map(|code| score(code, guess));
    let rows = found.solver.iter().map(|&pegs| Block::Example { pegs, answer: answer(pegs) });
    let blocks = [Block::Lead(review::against_solver(found, round))].into_iter().chain(rows);
    Page::new(t!("review-solver"), Emblem::Magnifier, blocks.collect())
}

fn numbers_button(reviewing: &Reviewing) -> Button {
    Button::new(t!("numbers"), Action::Assist(Assist::Numbers)).chosen(reviewing.shows_numbers)
}

/// It is narrated once, and not at every step.
fn chart(found: &Review, lit: Option<usize>, is_spoken: bool) -> Vec<Block> {
    let Some(first) = found.verdicts.first() else { return Vec::new() };
    let after = found.verdicts.iter().map(|verdict| verdict.codes_after);
    let counts: Vec<usize> = [first.played.codes].into_iter().chain(after).collect();
    let bars = counts.iter().enumerate().map(|(tries, &count)| Bar {
        height: Bar::log_height(count, counts[0]),
        above: count.to_string(),
        below: if tries == 0 { t!("review-start").to_string() } else { tries.to_string() },
        lit: lit == Some(tries),
    });
    let spoken = if is_spoken { review::chart(&counts) } else { Phrase::default() };
    let caption = is_spoken.then(|| Block::Caption(t!("review-chart")));
    caption.into_iter().chain([Block::Bars { bars: bars.collect(), spoken }]).collect()
}
