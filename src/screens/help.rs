//! How to play, and Controls.

use code_breaker_core::{Code, score};

use super::{
    Block, Page,
    parts::{guide_button, open},
};
use crate::{
    action::Action,
    art::Emblem,
    level::Level,
    navigation::{Panel, Topic},
    ui::{Button, Icon},
    words::{
        self, Phrase,
        help::{self, Sections},
        t,
    },
};

pub fn how_to_play(topic: Topic, level: Level) -> Page {
    let tab = |it: Topic| Button {
        preferred: it == topic,
        ..Button::new(help::topic(it), Action::Open(Panel::HowToPlay(it))).chosen(it == topic)
    };
    let mut blocks = vec![Block::Buttons(Topic::ALL.map(tab).to_vec())];
    match topic {
        Topic::Rules => {
            // The example's code, and its first guess.
            let pictures =
                example().into_iter().filter(|it| matches!(it, Block::Example { .. })).take(2);
            blocks.extend(pictures.chain(sections(Block::Heading, help::rules())));
            blocks.push(Block::Buttons(vec![guide_button(level)]));
        }
        Topic::Example => blocks.extend(example()),
        Topic::Levels => {
            for level in Level::ALL {
                blocks.extend([
                    Block::Heading(words::level(level)),
                    Block::Level(level.rules()),
                    Block::Text(help::level(level.rules())),
                ]);
            }
            blocks.extend(sections(Block::Heading, help::levels()));
        }
        Topic::TwoPlayers => blocks.extend(sections(Block::Heading, help::two_players())),
        Topic::Questions => blocks.extend(sections(Block::Question, help::questions())),
        Topic::Tips => blocks.extend(sections(Block::Heading, help::tips())),
    }
    let tools = vec![open(t!("controls"), Panel::Controls).icon(Icon::Keys)];
    Page { width: 840.0, tall: true, tools, ..Page::new(t!("how-to-play"), Emblem::Bulb, blocks) }
}

pub fn controls() -> Page {
    let blocks = words::controls::by_device().into_iter().flat_map(|(device, pairs)| {
        let pairs = pairs.into_iter().map(|(input, effect)| Block::Pair(input, effect));
        std::iter::once(Block::Heading(device)).chain(pairs)
    });
    Page { width: 640.0, ..Page::new(t!("controls"), Emblem::Sliders, blocks.collect()) }
}

fn sections(heading: fn(Phrase) -> Block, sections: Sections) -> impl Iterator<Item = Block> {
    sections.into_iter().flat_map(move |(title, text)| [heading(title), Block::Text(text)])
}

/// The answers come from the real scorer.
fn example() -> Vec<Block> {
    let parse = |digits: &str| digits.parse::<Code>().expect("the example's rows are valid");
    let code = parse(help::EXAMPLE_CODE);
    let mut blocks =
        vec![Block::Text(t!("example-intro")), Block::Example { pegs: code, answer: None }];
    for (guess, explanation) in help::example_guesses() {
        let pegs = parse(guess);
        blocks.extend([
            Block::Example { pegs, answer: Some(score(code, pegs)) },
            Block::Text(explanation),
        ]);
    }
    blocks
}
