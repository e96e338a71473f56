//! Every text of every screen, in every language on the smallest phone, and in English in each
//! shape of window.

use std::{collections::BTreeSet, fs};

use bevy_egui::{
    EguiContext,
    egui::{Color32, FontId, Galley, epaint::text::Glyph},
};
use code_breaker::testing::{Control, Inline};
use code_breaker_messages::Language;

use crate::{
    driver::{Driver, painting::Texts},
    in_project,
    options::Options,
    table::{self, Route},
    walk,
};

/// In points. A line that had to shrink further cannot be read, and a paragraph stops shrinking
/// at 9 and spills.
const SMALLEST_LINE: f32 = 8.0;
const SMALLEST_PARAGRAPH: f32 = 10.0;
/// How much larger a button's words may be than its neighbour's.
const MOST_UNEVEN: f32 = 1.3;

fn is_cramped(galley: &Galley) -> Option<String> {
    let size = galley.job.sections.first()?.format.font_id.size;
    let is_letter = |end: Option<&Glyph>| end.is_some_and(|it| it.chr.is_alphabetic());
    let splits_a_word = galley.rows.windows(2).any(|pair| {
        !pair[0].ends_with_newline
            && is_letter(pair[0].glyphs.last())
            && is_letter(pair[1].glyphs.first())
    });
    let fault = match galley.rows.len() {
        _ if !galley.text().contains(char::is_alphabetic) => return None,
        1 if size < SMALLEST_LINE => "is too small",
        2.. if size < SMALLEST_PARAGRAPH => "has no room",
        _ if splits_a_word => "splits a word",
        _ => return None,
    };
    Some(format!("{:?} {fault} at {size}", galley.text()))
}

/// Buttons side by side whose words differ much in size. A caption under an icon is small by design,
/// but only at the usual text size.
fn uneven_labels(game: &Driver, texts: &Texts) -> Vec<String> {
    let controls = game.controls().list();
    let labelled = Vec::from_iter(controls.iter().filter_map(|control| {
        let mut placed = texts.galleys.iter().zip(&texts.places);
        let (label, place) = placed.find(|(label, place)| {
            control.rect.contains(place.center())
                && label.text().replace('\n', " ") == control.label
        })?;
        let is_caption =
            place.top() > control.rect.center().y - 2.0 && control.rect.height() < 70.0;
        let is_exempt = is_caption && game.settings().text_percent == 100;
        let is_a_word = control.label.chars().filter(|it| it.is_alphabetic()).count() > 1;
        (is_a_word && !is_exempt).then(|| (control, label.job.sections[0].format.font_id.size))
    }));
    let pairs = labelled.iter().flat_map(|one| labelled.iter().map(move |other| (one, other)));
    let uneven = pairs.filter(|((one, large), (other, small))| {
        (one.rect.y_range() == other.rect.y_range()) && *large > MOST_UNEVEN * small
    });
    let told = |((one, large), (other, small)): (&(&Control, f32), &(&Control, f32))| {
        format!("{:?} at {large} stands by {:?} at {small}", one.label, other.label)
    };
    uneven.map(told).collect()
}

fn faults(route: &Route) -> Vec<String> {
    let mut game = walk::walk(route, &Options::default(), false);
    game.watch_painting();
    game.settings_mut().reduce_motion = Some(true);
    game.settle();
    // Until every passing message has gone, since those may lie on the board's title.
    (0..36).for_each(|_| game.pause());
    let mut faults = BTreeSet::new();
    // The phone comes last, for the languages.
    for (width, height) in [(1280, 720), (640, 360), (360, 640)] {
        for percent in [100, 150, 200] {
            game.settings_mut().text_percent = percent;
            game.resize(width, height, 1);
            let place = format!("{} {width}x{height} {percent}%", route.name);
            faults.extend(game.texts_in_front().faults.iter().map(|it| format!("{place}: {it}")));
        }
    }
    for (language, percent) in Language::offered().into_iter().flat_map(|it| [(it, 100), (it, 200)])
    {
        let mut settings = game.settings_mut();
        (settings.language, settings.text_percent) = (Some(language.tag().into()), percent);
        game.frames(3);
        assert_eq!(Language::current(), language);
        let texts = game.texts_in_front();
        let found = texts.galleys.iter().filter_map(|it| is_cramped(it));
        let found = found.chain(uneven_labels(&game, &texts)).chain(texts.faults);
        faults
            .extend(found.map(|it| format!("{} {} {percent}%: {it}", route.name, language.tag())));
    }
    faults.into_iter().collect()
}

#[test]
fn nothing_is_clipped_or_cramped() {
    let faults = walk::for_each(&table::routes(&[]), faults).concat();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_character_of_every_message_has_a_glyph() {
    let mut wanted = BTreeSet::from_iter("Загрузки Téléchargements Łukasz Şükrü Νίκος".chars());
    for folder in fs::read_dir(in_project("assets/locales")).unwrap() {
        for file in fs::read_dir(folder.unwrap().path()).unwrap() {
            wanted.extend(fs::read_to_string(file.unwrap().path()).unwrap().chars());
        }
    }
    let mut game = Driver::new("");
    let world = game.app.world_mut();
    let context = world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone();
    let picture = |it: char| {
        let (text, font) = (it.to_string(), FontId::proportional(16.0));
        let line = context.fonts_mut(|fonts| fonts.layout_no_wrap(text, font, Color32::WHITE));
        line.rows[0].glyphs[0].uv_rect
    };
    // egui draws a question mark for a missing glyph.
    let has_glyph = |it: char| it == '?' || picture(it) != picture('日');
    wanted.retain(|&it| it != '\n' && Inline::of(it).is_none() && !has_glyph(it));
    assert_eq!(String::from_iter(wanted), "");
    assert!(!has_glyph('ก'));
}
