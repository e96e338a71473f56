//! The pages of the review, beside the board.

use code_breaker_core::{Code, Match, Phase, Quality, Review, Strength, Verdict, accuracy, score};

use super::{
    ReviewAction,
    critique::{Critique, is_mistake, is_own},
    wording,
};
use crate::{
    features::{
        coach::{self, Analysis},
        practice::drill::Drill,
        prelude::*,
    },
    ui::Bar,
};

pub fn review(reviewing: &Reviewing, analysis: &Analysis) -> Page {
    let page = match (analysis.review(), reviewing.row()) {
        (None, _) => thinking(t!("review")),
        (Some(found), _) if reviewing.step == 0 => opening(reviewing, found, analysis.critique()),
        (Some(found), Some(row)) => one_try(reviewing, found, row, analysis.critique()),
        (Some(found), None) => solver(found, &reviewing.game.state),
    };
    let tools = vec![
        Button::new(t!("previous"), ReviewAction::EarlierStep).icon(Icon::Back),
        Button::new(t!("next"), ReviewAction::LaterStep).icon(Icon::Forward).primary(),
    ];
    page.with_tools(tools)
}

/// The accuracy, and the one try that mattered most.
fn opening(reviewing: &Reviewing, found: &Review, critique: Option<&Critique>) -> Page {
    let (game, state) = (&reviewing.game, &reviewing.game.state);
    let figure = found.mean_cost(|row| is_own(game, row)).map(accuracy);
    let spoken_figure =
        figure.map(|accuracy| t!("accuracy-spoken", accuracy = usize::from(accuracy)));
    let headline = Headline {
        dial: Some((figure, t!("accuracy"))),
        spoken: sentences([wording::summary(state)].into_iter().chain(spoken_figure)),
        words: wording::headline(state, figure),
        ..coins(reviewing, found)
    };
    let mut blocks = vec![headline.into()];
    blocks.extend(
        state.revealed_code().map(|code| Block::spoken(spoken::example(code, None, game.style))),
    );
    let Some(row) = reviewing.row() else {
        let lead =
            if found.verdicts.is_empty() { t!("review-no-try") } else { t!("review-all-hinted") };
        blocks.push(TryCard { lead, ..TryCard::default() }.into());
        return Page::new(t!("review"), Emblem::Magnifier, blocks);
    };
    let chip = match is_mistake(&found.verdicts[row]) {
        true => t!("review-turning-point"),
        false => t!("review-best-moment"),
    };
    blocks.extend(cards(reviewing, &found.verdicts[row], row, critique, Some(chip), Rank::Spare));
    let (extras, footer) = (chart(found, Some(row + 1)), buttons(reviewing, critique));
    Page { extras, footer, ..Page::new(t!("review"), Emblem::Magnifier, blocks) }
}

fn one_try(reviewing: &Reviewing, found: &Review, row: usize, critique: Option<&Critique>) -> Page {
    let (game, state, verdict) = (&reviewing.game, &reviewing.game.state, &found.verdicts[row]);
    let (clue, words) = (state.clues()[row], wording::verdict(verdict, is_own(game, row)));
    let headline =
        Headline { spoken: spoken::label(words.clone()), words, ..coins(reviewing, found) };
    let mut blocks = vec![
        Block::spoken(spoken::example(clue.guess, Some(clue.answer), game.style)),
        headline.into(),
    ];
    // The shifty codemaker leaves nothing to luck.
    let luck = wording::luck(verdict).filter(|_| critique.is_none() && !reviewing.is_shifty);
    blocks.extend(cards(reviewing, verdict, row, critique, luck, Rank::Second));
    let (extras, footer) = (chart(found, Some(row + 1)), buttons(reviewing, critique));
    Page { extras, footer, ..Page::new(wording::title(row, state), Emblem::Magnifier, blocks) }
}

fn coins(reviewing: &Reviewing, found: &Review) -> Headline {
    let coin = |(row, verdict): (usize, &Verdict)| match verdict.quality() {
        _ if !is_own(&reviewing.game, row) => Coin::Hinted,
        Quality::Best => Coin::Great,
        Quality::Good => Coin::Good,
        Quality::Weak | Quality::Wasted => Coin::Mistake,
    };
    let coins = found.verdicts.iter().enumerate().map(coin).collect();
    Headline { coins, lit: reviewing.row(), ..Headline::default() }
}

/// After a flaw, the better guess gets a card of this `rank`.
fn cards(
    reviewing: &Reviewing,
    verdict: &Verdict,
    row: usize,
    critique: Option<&Critique>,
    chip: Option<Phrase>,
    rank: Rank,
) -> Vec<Block> {
    let (game, state, mut chips) = (&reviewing.game, &reviewing.game.state, Vec::from_iter(chip));
    let is_best = verdict.quality() == Quality::Best || !is_own(game, row);
    let splits = splits(verdict, is_best, game.style);
    let legend = (!splits.is_empty()).then(|| t!("split-legend"));
    let compared = TryCard { splits, legend, ..TryCard::default() };
    let cards = match critique {
        Some(critique) => {
            let beats = wording::flaw(critique, row, game);
            let (lead, why) = beats[reviewing.beat % beats.len()].clone();
            chips.extend(critique.technique().map(coach::technique_name));
            vec![
                TryCard { chips, lead, detail: Some(why), beats, ..TryCard::default() },
                TryCard { lead: wording::better(verdict, game.style), rank, ..compared },
            ]
        }
        None if is_mistake(verdict) && !is_best => {
            vec![TryCard { chips, lead: wording::better(verdict, game.style), ..compared }]
        }
        None => {
            let won = state.phase() == Phase::Won && row + 1 == state.clues().len();
            let detail = (!is_best).then(|| wording::better(verdict, game.style));
            vec![TryCard { chips, lead: wording::outcome(row, verdict, won), detail, ..compared }]
        }
    };
    cards.into_iter().map(Block::from).collect()
}

fn buttons(reviewing: &Reviewing, critique: Option<&Critique>) -> Vec<Block> {
    let retry = Button::new(t!("try-from-here"), Setup::Retry);
    let why = critique.map(|it| it.why().len()).filter(|&beats| beats > 0).map(|beats| {
        let label = match reviewing.beat {
            0 => t!("why"),
            beat if beat < beats => t!("go-on"),
            _ => t!("got-it"),
        };
        Button { look: Look::Lit, ..Button::new(label, ReviewAction::Why) }
    });
    let practise = critique
        .and_then(Critique::technique)
        .map(|technique| Button::new(t!("practise"), Setup::Practice(Drill::first(technique))));
    let retry = if practise.is_some() { retry } else { retry.lead(Icon::Again) };
    vec![Block::row(why.into_iter().chain(practise).chain([retry]).collect())]
}

/// The guess that was played and, unless it is among the best, a better one.
fn splits(verdict: &Verdict, is_best: bool, style: PieceStyle) -> Vec<Split> {
    let (Verdict { played, best, .. }, [own, others]) = (verdict, verdict.splits());
    // Where the largest block does not show why one guess is better, their number does.
    let is_by_count = !is_best && best.most_left >= played.most_left && others.len() > own.len();
    let name = |is_better: bool, parts: &[usize]| match is_by_count {
        true => t!("split-ways", is_better, count = parts.len()),
        false => t!("split-most", is_better, most = parts.first().copied().unwrap_or(0)),
    };
    let marked = |parts: &[usize]| if is_by_count { parts.len() } else { 1 };
    let played = Split {
        name: name(false, &own),
        marked: marked(&own),
        guess: played.guess,
        parts: own,
        is_good: is_best,
        spoken: t!("split-played-spoken", most = played.most_left),
    };
    let better = Split {
        name: name(true, &others),
        marked: marked(&others),
        guess: best.guess,
        parts: others,
        is_good: true,
        spoken: t!(
            "split-better-spoken",
            possible = best.is_possible,
            pegs = style.pegs(best.guess)
        ),
    };
    match is_best {
        _ if best.codes == 1 => Vec::new(),
        true => vec![played],
        false => vec![played, better],
    }
}

fn solver(found: &Review, state: &Match) -> Page {
    let answer = |guess: Code| state.revealed_code().map(|code| score(code, guess));
    let is_beaten = state.phase() == Phase::Won && state.clues().len() < found.solver.len();
    let face = Drawing::Face(
        Character::Computer(Strength::Best),
        if is_beaten { Mood::Conceding } else { Mood::Gloating },
    );
    let mut blocks = vec![Block::remark(face, wording::against_solver(found, state))];
    blocks.extend(found.solver.iter().map(|&pegs| Block::example(pegs, answer(pegs))));
    blocks.extend(chart(found, found.known_after()));
    blocks.extend(wording::known(found, state).map(Block::note));
    Page::new(t!("review-solver"), Emblem::Magnifier, blocks)
}

/// How many codes were left after each number of tries, of which one may be `lit`.
fn chart(found: &Review, lit: Option<usize>) -> Vec<Block> {
    let Some(first) = found.verdicts.first() else { return Vec::new() };
    let after = found.verdicts.iter().map(|verdict| verdict.codes_after);
    let counts: Vec<usize> = [first.played.codes].into_iter().chain(after).collect();
    let bars = counts.iter().enumerate().map(|(tries, &count)| Bar {
        height: Bar::log_height(count, counts[0]),
        above: crate::ui::words::number(count).to_string(),
        below: if tries == 0 { t!("review-start").to_string() } else { tries.to_string() },
        lit: lit == Some(tries),
    });
    let spoken = wording::chart(&counts);
    vec![Block::heading(t!("review-chart")), Block::bars(bars.collect(), spoken)]
}
