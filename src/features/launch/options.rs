//! The one list of the start options, for the flags, their help and the address.

use code_breaker_core::{Challenge, Date, Grade, Puzzle, journey::Lock};
use code_breaker_links::{DareLink, LinkError};
use code_breaker_messages::Language;

use super::Launch;
use crate::features::prelude::*;

#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page has no --help"))]
pub struct LaunchOption {
    pub name: &'static str,
    /// How its value looks. One without is a switch, which an address gives as 0 or 1.
    pub value: Option<&'static str>,
    pub help: &'static str,
    set: fn(&mut Launch, &str) -> Result<(), BadOption>,
}

pub const OPTIONS: &[LaunchOption] = &[
    LaunchOption {
        name: "level",
        value: Some("easy|medium|hard"),
        help: "Start a match on this level",
        set: |launch, text| give(&mut launch.level, text.parse().ok(), BadOption::Level),
    },
    LaunchOption {
        name: "players",
        value: Some("1|2"),
        help: "With 2, start by hiding a code",
        set: |launch, text| give(&mut launch.players, within(text, 2), BadOption::Players),
    },
    LaunchOption {
        name: "seed",
        value: Some("N"),
        help: "The same N and level always give the same code",
        set: |launch, text| give(&mut launch.seed, text.parse().ok(), BadOption::Seed),
    },
    LaunchOption {
        name: "daily",
        value: Some("today|YYYY-MM-DD"),
        help: "Play the daily code",
        set: |launch, text| give(&mut launch.daily, day(text), BadOption::Day("daily")),
    },
    LaunchOption {
        name: "heist",
        value: Some("today|YYYY-MM-DD"),
        help: "Play the heist of that day",
        set: |launch, text| give(&mut launch.heist, day(text), BadOption::Day("heist")),
    },
    LaunchOption {
        name: "rated",
        value: None,
        help: "Play the next rated puzzle",
        set: |launch, text| switch(&mut launch.rated, text, "rated"),
    },
    LaunchOption {
        name: "puzzle",
        value: Some("N"),
        help: "Play puzzle N of the path, from 1 to 60",
        set: |launch, text| {
            give(&mut launch.puzzle, within(text, Puzzle::PATH_LENGTH), BadOption::Puzzle)
        },
    },
    LaunchOption {
        name: "journey",
        value: Some("N"),
        help: "Play lock N of the Journey, from 1 to 120",
        set: |launch, text| {
            give(&mut launch.journey, text.parse().ok().and_then(Lock::new), BadOption::Journey)
        },
    },
    LaunchOption {
        name: "grade",
        value: Some("1..4"),
        help: "Play a generated puzzle",
        set: |launch, text| {
            give(&mut launch.grade, text.parse().ok().and_then(Grade::new), BadOption::Grade)
        },
    },
    LaunchOption {
        name: "challenge",
        value: Some("TEXT"),
        help: "Play a friend's challenge: its code or its link",
        set: |launch, text| {
            match DareLink::find(text) {
                Err(LinkError::Missing) => {}
                found => launch.with = Some(found),
            }
            match Challenge::find(text) {
                Ok(challenge) => launch.challenge = Some(challenge),
                // The link to a day has none.
                Err(_) if matches!(launch.with, Some(Ok(_))) => {}
                Err(problem) => return Err(BadOption::Challenge(problem)),
            }
            Ok(())
        },
    },
    LaunchOption {
        name: "with",
        value: Some("TEXT"),
        help: "The rest of a dare or a reply, as in its link",
        set: |launch, text| {
            launch.with = Some(DareLink::read(text));
            Ok(())
        },
    },
    LaunchOption {
        name: "shifty",
        value: None,
        help: "Play against the shifty codemaker",
        set: |launch, text| switch(&mut launch.shifty, text, "shifty"),
    },
    LaunchOption {
        name: "board",
        value: Some("PxN[-distinct]"),
        help: "Play a custom board of P positions and N pieces",
        set: |launch, text| give(&mut launch.shape, text.parse().ok(), BadOption::Shape),
    },
    LaunchOption {
        name: "tries",
        value: Some("N"),
        help: "Play a custom board with N tries",
        set: |launch, text| give(&mut launch.tries, text.parse().ok(), BadOption::Tries),
    },
    LaunchOption {
        name: "strict",
        value: None,
        help: "Play a custom board where each guess must fit the clues",
        set: |launch, text| switch(&mut launch.strict, text, "strict"),
    },
    LaunchOption {
        name: "rusted",
        value: None,
        help: "Play a match whose clues show only the number in the right place",
        set: |launch, text| switch(&mut launch.rusted, text, "rusted"),
    },
    LaunchOption {
        name: "liar",
        value: None,
        help: "Play a match with one lie. With --clues, exactly one of them is false",
        set: |launch, text| switch(&mut launch.liar, text, "liar"),
    },
    LaunchOption {
        name: "clues",
        value: Some("\"682=1,0 ...\""),
        help: "Open the coach on these rows, with --level or --board. Also 682=1,_ 682=t2 6_2=1,0",
        set: |launch, text| {
            let clues = launch.clues.get_or_insert_default();
            clues.extend([text, " "]);
            Ok(())
        },
    },
    LaunchOption {
        name: "digits",
        value: None,
        help: "With --clues, show the pieces as digits",
        set: |launch, text| switch(&mut launch.digits, text, "digits"),
    },
    LaunchOption {
        name: "count",
        value: None,
        help: "Turn on \"Count possible codes\"",
        set: |launch, text| switch(&mut launch.count, text, "count"),
    },
    LaunchOption {
        name: "lang",
        value: Some("TAG"),
        help: "Use this language; one that the game lacks means English",
        set: |launch, text| {
            launch.language = Some(Language::from_tag(text));
            Ok(())
        },
    },
];

fn give<T>(option: &mut Option<T>, value: Option<T>, problem: BadOption) -> Result<(), BadOption> {
    *option = Some(value.ok_or(problem)?);
    Ok(())
}

/// `Some(None)` is today.
fn day(text: &str) -> Option<Option<Date>> {
    if text == "today" { Some(None) } else { text.parse().ok().map(Some) }
}

fn within(text: &str, most: usize) -> Option<usize> {
    text.parse().ok().filter(|number| (1..=most).contains(number))
}

fn switch(option: &mut bool, text: &str, name: &'static str) -> Result<(), BadOption> {
    *option = text == "1";
    if matches!(text, "0" | "1") { Ok(()) } else { Err(BadOption::Switch(name)) }
}

impl LaunchOption {
    pub fn named(name: &str) -> Option<&'static Self> {
        OPTIONS.iter().find(|option| option.name.eq_ignore_ascii_case(name))
    }

    pub fn set(&self, launch: &mut Launch, value: &str) -> Result<(), BadOption> {
        (self.set)(launch, &value.trim().to_ascii_lowercase())
    }
}
