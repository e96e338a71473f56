//! How to play.

use code_breaker_core::{Answer, Code, Twist, score};

use super::{Topic, wording};
use crate::{features::prelude::*, ui::words::Badge};

pub fn how_to_play(topic: Topic, pages: &Pages) -> Page {
    let tab = |it: Topic| Button {
        preferred: it == topic,
        ..Button::new(wording::topic(it), Panel::HowToPlay(it)).chosen(it == topic)
    };
    let mut blocks = vec![Block::buttons(Topic::ALL.map(tab).to_vec())];
    match topic {
        Topic::Rules => blocks.push(rules(&pages.settings, pages.shown.game())),
        Topic::Example => blocks.extend(example()),
        Topic::Levels => blocks.extend([levels(), Block::heading(t!("twisted-puzzles")), twists()]),
        Topic::TwoPlayers => blocks.push(two_players()),
        Topic::Questions => blocks.push(questions()),
        Topic::Tips => blocks.push(tips()),
    }
    let tools = vec![controls_button().icon(Icon::Keys)];
    Page { width: 840.0, tall: true, tools, ..Page::new(t!("how-to-play"), Emblem::Bulb, blocks) }
}

/// The twists of the match on screen come first.
fn rules(settings: &Settings, game: Option<&Game>) -> Block {
    let own = game.into_iter().flat_map(|game| {
        game.twists().into_iter().map(move |it| twist(it, words::rule_in(game, it)))
    });
    let misplaced =
        if settings.classic_pegs { t!("rules-white-title") } else { t!("rules-yellow-title") };
    let always = [
        InfoCard::section(Sign::Slots("???"), t!("rules-goal-title"), t!("rules-goal")),
        InfoCard::section(Sign::Slots("12_"), t!("rules-guess-title"), t!("rules-guess")),
        InfoCard::section(Sign::Exact(2), t!("rules-green-title"), t!("rules-green")),
        InfoCard::section(Sign::Misplaced(1), misplaced, t!("rules-yellow")),
        InfoCard::section(
            Sign::Emblem(Emblem::Thought),
            t!("rules-catch-title"),
            t!("rules-catch"),
        ),
        Block::tiles(vec![Tile::new(guide_button(), Drawing::Emblem(Emblem::Bulb), Tint::Green)]),
    ];
    Block::Flow(own.chain(always).collect())
}

fn twists() -> Block {
    Block::Flow(Twist::ALL.map(|it| twist(it, words::twist_rule(it))).into())
}

fn twist(twist: Twist, rule: Phrase) -> Block {
    let text = sentences([rule, t!("twist-note", twist = twist.name())]);
    InfoCard::section(Sign::Twist(twist), words::twist_name(twist), text)
}

/// The answers come from the real scorer.
fn example() -> Vec<Block> {
    let parse = |digits: &str| digits.parse::<Code>().expect("the example's rows are valid");
    let code = parse(wording::EXAMPLE_CODE);
    let guesses = wording::example_guesses()
        .map(|(guess, text)| InfoCard::row(parse(guess), Some(score(code, parse(guess))), text));
    [InfoCard::row(code, None, t!("example-intro"))].into_iter().chain(guesses).collect()
}

fn levels() -> Block {
    let level = |level: Level| {
        let rules = level.rules();
        InfoCard::section(Sign::Level(rules), words::level(level), wording::level(rules))
    };
    let all =
        InfoCard::section(Sign::Emblem(Emblem::Key), t!("levels-all-title"), t!("levels-all"));
    Block::Flow(Level::ALL.map(level).into_iter().chain([all]).collect())
}

fn two_players() -> Block {
    let step = |emblem, title, text| InfoCard::section(Sign::Emblem(emblem), title, text);
    Block::Flow(vec![
        step(Emblem::Padlock, t!("duo-hide-title"), t!("duo-hide")),
        step(Emblem::Pair, t!("duo-hand-over-title"), t!("duo-hand-over")),
        step(Emblem::Cup, t!("duo-score-title"), t!("duo-score")),
        step(Emblem::Turns, t!("duo-swap-title"), t!("duo-swap")),
    ])
}

fn questions() -> Block {
    let (ask, emblem) = (InfoCard::question, Sign::Emblem);
    Block::Flow(vec![
        ask(emblem(Emblem::Thought), t!("question-which-title"), t!("question-which")),
        ask(Sign::Slots("113"), t!("question-twice-title"), t!("question-twice")),
        ask(Sign::Slots("2_4"), t!("question-empty-title"), t!("question-empty")),
        ask(emblem(Emblem::Cup), t!("question-last-try-title"), t!("question-last-try")),
        ask(emblem(Emblem::Hourglass), t!("question-stop-title"), t!("question-stop")),
        ask(emblem(Emblem::Bulb), t!("question-help-title"), t!("question-help")),
        ask(emblem(Emblem::Magnifier), t!("question-probe-title"), t!("question-probe")),
    ])
}

fn tips() -> Block {
    let answer = |exact, misplaced| Sign::Answer(Answer { exact, misplaced });
    Block::Flow(vec![
        InfoCard::tip(answer(1, 2), t!("tip-sum-title"), t!("tip-sum")),
        InfoCard::tip(Sign::Slots("1144"), t!("tip-open-title"), t!("tip-open")),
        InfoCard::tip(answer(0, 0), t!("tip-zero-title"), t!("tip-zero")),
        InfoCard::tip(
            Sign::Slots("222"),
            t!("tip-count-title"),
            t!("tip-count", badge = Badge::Exact.bare()),
        ),
        InfoCard::tip(
            Sign::Exact(0),
            t!("tip-cross-off-title"),
            t!("tip-cross-off", badge = Badge::Exact.with(0)),
        ),
        InfoCard::tip(Sign::Misplaced(4), t!("tip-order-title"), t!("tip-order")),
        InfoCard::tip(
            Sign::Slots("5_3"),
            t!("tip-change-title"),
            t!("tip-change", badge = Badge::Exact.bare()),
        ),
        InfoCard::tip(Sign::Emblem(Emblem::Magnifier), t!("tip-check-title"), t!("tip-check")),
    ])
}
