//! How to play, and Controls.

use code_breaker_core::{Code, score};

use super::{Block, Page, parts::guide_button};
use crate::{
    action::Action,
    level::Level,
    navigation::{Panel, Topic},
    ui::Button,
    words::{self, help, label},
};

pub fn how_to_play(topic: Topic, level: Level) -> Page {
    let tab = |it: Topic| Button {
        preferred: it == topic,
        ..Button::new(help::topic(it), Action::Open(Panel::HowToPlay(it))).chosen(it == topic)
    };
    let mut blocks = vec![Block::Buttons(Topic::ALL.map(tab).to_vec())];
    match topic {
        Topic::Rules => {
            blocks.extend(sections(help::RULES));
            blocks.push(Block::Buttons(vec![guide_button(level)]));
        }
        Topic::Example => blocks.extend(example()),
        Topic::Levels => {
            for level in Level::ALL {
                blocks.extend([
                    Block::Heading(words::level(level).into()),
                    Block::Text(help::level(level.rules())),
                ]);
            }
            blocks.extend(sections(help::LEVELS));
        }
        Topic::TwoPlayers => blocks.extend(sections(help::TWO_PLAYERS)),
        Topic::Questions => blocks.extend(sections(help::QUESTIONS)),
        Topic::Tips => blocks.extend(sections(help::TIPS)),
    }
    Page { width: 840.0, tall: true, ..Page::new(label::HOW_TO_PLAY, blocks) }
}

pub fn controls() -> Page {
    let blocks = words::controls::BY_DEVICE.iter().flat_map(|(device, pairs)| {
        let pairs = pairs.iter().map(|&(input, effect)| Block::Pair(input, effect));
        std::iter::once(Block::Heading((*device).into())).chain(pairs)
    });
    Page { width: 640.0, ..Page::new(label::CONTROLS, blocks.collect()) }
}

fn sections(sections: &[(&str, &str)]) -> impl Iterator<Item = Block> {
    sections
        .iter()
        .flat_map(|&(heading, text)| [Block::Heading(heading.into()), Block::Text(text.into())])
}

/// The answers come from the real scorer.
fn example() -> Vec<Block> {
    let parse = |digits: &str| digits.parse::<Code>().expect("the example's rows are valid");
    let code = parse(help::EXAMPLE_CODE);
    let mut blocks =
        vec![Block::Text(help::EXAMPLE_INTRO.into()), Block::Example { pegs: code, answer: None }];
    for &(guess, explanation) in help::EXAMPLE_GUESSES {
        let pegs = parse(guess);
        blocks.extend([
            Block::Example { pegs, answer: Some(score(code, pegs)) },
            Block::Text(explanation.into()),
        ]);
    }
    blocks
}
