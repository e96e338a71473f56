//! The pages of the review, beside the board.

use code_breaker_core::{
    Clue, Code, Phase, Quality, Review, Strength, Verdict, accuracy, rated::Wish,
};

use super::{
    ReviewAction,
    cards::ShownTry,
    critique::{Critique, is_given, is_mistake, is_own},
    wording,
};
use crate::{
    features::{coach::Analysis, prelude::*},
    ui::Bar,
};

pub fn review(reviewing: &Reviewing, analysis: &Analysis) -> Page {
    let shown = |found| {
        let (game, row) = (&reviewing.game, reviewing.row()?);
        ShownTry::new(game, row, found, analysis.finding(row)?)
    };
    let page = match analysis.review().map(|found| (found, shown(found))) {
        None => thinking(t!("review")),
        Some((found, shown)) if reviewing.step == 0 => opening(reviewing, found, shown),
        Some((found, Some(shown))) => one_try(reviewing, found, shown),
        Some((found, None)) => solver(found, &reviewing.game),
    };
    let tools = vec![
        Button::new(t!("previous"), ReviewAction::EarlierStep).icon(Icon::Back),
        Button::new(t!("next"), ReviewAction::LaterStep).icon(Icon::Forward).primary(),
    ];
    page.with_tools(tools)
}

/// The accuracy, and the one try that mattered most.
fn opening(reviewing: &Reviewing, found: &Review, shown: Option<ShownTry>) -> Page {
    let (game, state) = (&reviewing.game, &reviewing.game.state);
    if !found.verdicts.is_empty() && is_given(game, found.verdicts.len() - 1) {
        let headline = Headline { words: t!("verdict-given"), ..coins(reviewing, found) };
        let card = TryCard { lead: t!("review-all-given"), ..TryCard::default() };
        let page = Page::new(t!("review"), Emblem::Magnifier, vec![headline.into(), card.into()]);
        return Page { extras: chart(found, None), ..page };
    }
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
    let Some(shown) = shown else {
        let lead =
            if found.verdicts.is_empty() { t!("review-no-try") } else { t!("review-all-hinted") };
        blocks.push(TryCard { lead, ..TryCard::default() }.into());
        return Page::new(t!("review"), Emblem::Magnifier, blocks);
    };
    let chip = match is_mistake(shown.verdict) {
        true => t!("review-turning-point"),
        false => t!("review-best-moment"),
    };
    with_card(
        Page::new(t!("review"), Emblem::Magnifier, blocks),
        reviewing,
        found,
        shown,
        Some(chip),
    )
}

fn one_try(reviewing: &Reviewing, found: &Review, shown: ShownTry) -> Page {
    let ShownTry { game, row, verdict, .. } = shown;
    let (clue, words) = (game.state.clues()[row], wording::verdict(verdict, game, row));
    let headline =
        Headline { spoken: spoken::label(words.clone()), words, ..coins(reviewing, found) };
    let blocks = vec![
        Block::spoken(spoken::example(clue.guess, Some(clue.answer), game.style)),
        headline.into(),
    ];
    // The shifty codemaker leaves nothing to luck, and nor does a riddle's author.
    let is_chance = !reviewing.is_shifty && !is_given(game, row);
    let luck = wording::luck(verdict).filter(|_| is_chance && shown.critique().is_none());
    let page = Page::new(wording::title(row, &game.state), Emblem::Magnifier, blocks);
    with_card(page, reviewing, found, shown, luck)
}

/// A reason has the page to itself while it is told.
fn with_card(
    mut page: Page,
    reviewing: &Reviewing,
    found: &Review,
    shown: ShownTry,
    chip: Option<Phrase>,
) -> Page {
    match shown.reason(reviewing.beat) {
        Some(reason) => page.blocks = vec![reason.into()],
        None => {
            page.blocks.push(shown.card(chip, reviewing.shows_details).into());
            page.extras = chart(found, Some(shown.row + 1));
        }
    }
    if !is_given(shown.game, shown.row) {
        page.footer = vec![Block::row(buttons(reviewing.beat, shown.critique()))];
    }
    page
}

fn coins(reviewing: &Reviewing, found: &Review) -> Headline {
    let coin = |(row, verdict): (usize, &Verdict)| match verdict.quality() {
        _ if !is_own(&reviewing.game, row) => Coin::Ungraded,
        Quality::Best => Coin::Great,
        Quality::Good => Coin::Good,
        Quality::Weak | Quality::Wasted => Coin::Mistake,
    };
    let coins = found.verdicts.iter().enumerate().map(coin).collect();
    Headline { coins, lit: reviewing.row(), ..Headline::default() }
}

/// Why? and what goes on from it are last, so that they stay under the finger.
fn buttons(beat: usize, critique: Option<&Critique>) -> Vec<Button> {
    let why = |label| Button { look: Look::Lit, ..Button::new(label, ReviewAction::Why) };
    let lines = critique.map_or(0, |it| it.why.len());
    if beat > 0 {
        let on = if beat < lines { t!("go-on") } else { t!("got-it") };
        return vec![Button::new(t!("back"), ReviewAction::WhyBack), why(on)];
    }
    let retry = Button::new(t!("try-from-here"), Setup::Retry);
    match critique.and_then(|it| it.technique) {
        Some(technique) => {
            let practise = Button::new(t!("practise"), Setup::Wish(Wish::Technique(technique)))
                .id("start-practice");
            vec![practise, retry, why(t!("why"))]
        }
        None => vec![retry.lead(Icon::Again)],
    }
}

fn solver(found: &Review, game: &Game) -> Page {
    let state = &game.state;
    let is_won = state.phase() == Phase::Won && !is_given(game, 0);
    let clue = |&guess: &Code| Some(Clue::of(state.revealed_code()?, guess));
    let is_beaten = is_won && state.clues().len() < found.solver.len();
    let face = Drawing::Face(
        Character::Computer(Strength::Best),
        if is_beaten { Mood::Conceding } else { Mood::Gloating },
    );
    let mut blocks = vec![Block::remark(face, wording::against_solver(found, is_won))];
    blocks.extend(found.solver.iter().filter_map(clue).map(Block::example));
    blocks.extend(chart(found, found.known_after()));
    blocks.extend(wording::known(found, is_won).map(Block::note));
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
