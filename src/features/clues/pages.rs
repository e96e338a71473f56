//! The page that starts it, and the one that shows what was pasted.

use code_breaker_core::{Shape, notation::Line};

use super::{
    mode::{self, FirstRows},
    paste::{PasteAction, Pasted},
    reading::{MOST_PASTED_CHARACTERS, Preview, Refused},
};
use crate::features::{DareAction, prelude::*};

const MOST_LINES_LEFT_OUT: usize = 6;
const LONGEST_QUOTE: usize = 70;

pub fn setup(pages: &Pages) -> Page {
    let (settings, custom) = (&pages.settings, pages.settings.custom.rules);
    let rules = Shape::of(custom).rules(Level::default().rules().tries()).unwrap_or(custom);
    let setup = Setup::Clues { rules, style: settings.piece_style, rows: FirstRows::None };
    let picture = Drawing::Emblem(Emblem::Clipping);
    let mut blocks = vec![Block::featured(picture, Tint::Green, t!("clues-introduction"))];
    blocks.extend(unfinished(pages, &[ModeId::Clues]));
    let enter = Button::new(t!("enter-clues"), setup).detail(words::rules(rules));
    let riddle = Button::new(t!("riddle"), mode::riddle())
        .id("start-riddle")
        .detail(t!("riddle-detail"))
        .picture(Drawing::Emblem(Emblem::Padlock));
    blocks.push(start_button(&blocks, enter));
    blocks.push(Block::buttons(vec![paste_button(t!("paste-riddle"))]));
    blocks.push(Block::buttons(vec![riddle]));
    let mut board = vec![choose_style(settings.piece_style)];
    board.extend(
        [Dial::Positions, Dial::Pieces].map(|dial| Block::dial(dial, settings.value(dial))),
    );
    board.push(Block::switch(Switch::Repeats, rules.repeats()));
    Page::new(t!("name-clues"), Emblem::Clipping, vec![Block::columns(blocks, board)])
}

fn paste_button(text: Phrase) -> Button {
    Button::new(text, DareAction::Paste).lead(Icon::Download)
}

pub fn pasted(Pasted(read): &Pasted) -> Page {
    match read {
        Ok(preview) => what_was_read(preview),
        Err(refused) => refusal(refused),
    }
}

fn what_was_read(preview: &Preview) -> Page {
    let &Preview { rules, style, fitting: [distinct, repeating], .. } = preview;
    let mut rows = Vec::from_iter(preview.clues.rows.iter().copied().map(Block::example));
    let rules_of_twists = sentences(preview.clues.twists().into_iter().map(words::twist_rule));
    rows.extend((!preview.clues.is_plain()).then(|| Block::note(rules_of_twists)));
    rows.extend(preview.left_out.first().map(|_| Block::heading(t!("paste-left-out"))));
    for line in preview.left_out.iter().take(MOST_LINES_LEFT_OUT) {
        // It may be the solution.
        let could_tell = line.text.matches(char::is_numeric).count() >= rules.positions();
        let text = line.text.replace(|it: char| could_tell && it.is_numeric(), "?");
        rows.push(Block::note(quoted(&Line { text, ..*line })));
    }
    let count = preview.left_out.len().saturating_sub(MOST_LINES_LEFT_OUT);
    rows.extend((count > 0).then(|| Block::note(t!("paste-more-lines", count))));

    let fitting = if rules.repeats() { repeating } else { distinct };
    let verdict = if fitting == 0 { t!("clues-conflict") } else { spoken::possible(fitting) };
    let advice = match (fitting, distinct, repeating) {
        (0, _, 1..) => Some(t!("clues-fit-with-repeats")),
        (2.., 1, _) => Some(t!("paste-one-without-repeats")),
        _ => None,
    };
    let own = |change| Action::Paste(PasteAction(change));
    let choice =
        |it| Button::new(words::piece_style(it), own(Change::PieceStyle(it))).chosen(it == style);
    let play = Button::new(t!("play"), Setup::Clues { rules, style, rows: FirstRows::Pasted });
    let board = vec![
        Block::heading(words::rules(rules)),
        Block::text(sentences([verdict].into_iter().chain(advice))),
        Block::buttons(vec![play.primary()]),
        Block::dial_of(Dial::Pieces, rules.piece_count() as u8, own),
        Block::switch_of(Switch::Repeats, rules.repeats(), own),
        Block::buttons(PieceStyle::ALL.map(choice).into()),
    ];
    Page::new(t!("paste-title"), Emblem::Clipping, vec![Block::columns(rows, board)])
}

fn refusal(refused: &Refused) -> Page {
    let because = |problem| t!("paste-refused", cause = words::notice::bad_option(problem));
    let (line, cause) = match *refused {
        Refused::NoClues => (None, t!("paste-no-clues")),
        Refused::TooLong => (None, t!("paste-too-long", most = MOST_PASTED_CHARACTERS)),
        Refused::Link(problem) => (None, because(problem)),
        Refused::Length(ref line) => (Some(line), t!("paste-other-length")),
        Refused::Clue(ref line, BadClues::Unreadable(_)) => (Some(line), t!("paste-unreadable")),
        Refused::Clue(ref line, BadClues::Ambiguous(_)) => (Some(line), t!("paste-ambiguous")),
        Refused::Clue(ref line, problem) => (Some(line), because(BadOption::Clues(problem))),
    };
    let mut blocks = Vec::from_iter(line.map(|it| Block::question(quoted(it))));
    blocks.extend([
        Block::remark(Drawing::Emblem(Emblem::Clipping), cause),
        Block::note(t!("paste-forms")),
        Block::plate(EXAMPLES.to_owned().into(), EXAMPLES.replace('\n', "; ").into()),
        Block::buttons(vec![paste_button(t!("paste")).primary()]),
    ]);
    Page::new(t!("paste-riddle"), Emblem::Clipping, blocks)
}

/// The same in every language, since only English is read.
const EXAMPLES: &str =
    "682 = 1, 0\n614 one right, misplaced\n206 = 0, ?\n780 = 1 in all\n7?8 = 0, 0";

/// Without what could act on the sentence around it, or be taken for a peg.
fn quoted(line: &Line) -> Phrase {
    let shown = |it: char| match it {
        ' '..='~' | '–' | '‘'..='”' => it,
        _ if it.is_whitespace() => ' ',
        _ if it.is_alphanumeric() => it,
        _ => '·',
    };
    let mut text = String::from_iter(line.text.chars().take(LONGEST_QUOTE).map(shown));
    text.extend(line.text.chars().nth(LONGEST_QUOTE).map(|_| '…'));
    t!("paste-line", line = line.number, text)
}
