//! A past match, just before a try that went against its clues. Any code that fits mends it.

use code_breaker_core::{Code, Rules};

use crate::{
    app::Level,
    features::{Kind, Mode, Setup, puzzles::mode as puzzle},
    play::{Context, Game, Start, description::*},
};

impl Game {
    /// `None` if the guesses could not have been played.
    pub fn mistake(
        past_match: u64,
        level: Option<Level>,
        rules: Rules,
        code: Code,
        guesses: &[Code],
    ) -> Option<Self> {
        let round = puzzle::after_given(rules, code, guesses).filter(|it| !it.is_over())?;
        Some(Self::new(Kind::Mistake(past_match), level, round))
    }
}

pub fn start(after: Option<u64>, context: &Context) -> Start {
    (context.next_mistake)(after).map_or(Start::NoMistakeLeft, Start::Match)
}

pub fn describe(game: &Game, past_match: u64) -> Description {
    Description {
        mode: Mode::Mistake,
        guesser: Guesser::Person,
        codemakers: &[Codemaker::Given],
        rows: Rows::Recalled,
        rival: None,
        rounds: None,
        help: Help::OnRequest,
        record: Record::Mends(past_match),
        gives_stars: false,
        sets_level: false,
        keeps_untouched: false,
        reopens: while_unfinished,
        next: Setup::Mistake { after: Some(past_match) },
        offer: Offer { label: "next", leads_to: Then::Again },
        words: Words {
            name: "my-mistakes",
            subtitle: "subtitle-level",
            introduction: "introduction",
            shared: "my-mistakes",
            loses: "loses-puzzle",
            new_match: "next-puzzle",
            prompt: Some("prompt-mistake"),
            tells_repeats: true,
            detail: Detail::Number(game.round.rules().tries()),
        },
    }
}
