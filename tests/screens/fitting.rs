//! Every text of every screen, in every language, on the smallest phone.

use std::{collections::BTreeSet, fs};

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{
        FontId, LayerId, Rect, Shape,
        epaint::{TextShape, text::Glyph},
    },
};
use code_breaker::testing::{Inline, Layer, Viewport};
use code_breaker_messages::Language;

use crate::{
    driver::Driver,
    in_project,
    options::Options,
    table::{self, Route},
    walk,
};

/// In points. A line that had to shrink further cannot be read, and a paragraph stops shrinking
/// at 9 and spills.
const SMALLEST_LINE: f32 = 8.0;
const SMALLEST_PARAGRAPH: f32 = 10.0;

/// What the last frame wrote, each with the area that it is clipped to.
#[derive(Resource, Default)]
struct Texts(Vec<(TextShape, Rect)>);

fn record(mut context: Single<&mut EguiContext>, mut texts: ResMut<Texts>) {
    texts.0 = context.get_mut().graphics(|layers| {
        let shapes = layers.get(LayerId::background()).into_iter().flat_map(|it| it.all_entries());
        let texts = shapes.filter_map(|it| match &it.shape {
            Shape::Text(text) => Some((text.clone(), it.clip_rect)),
            _ => None,
        });
        texts.collect()
    });
}

fn fault(text: &TextShape, clip: Rect, window: Rect) -> Option<String> {
    let (galley, place) =
        (&text.galley, text.galley.rect.translate(text.pos.to_vec2()).shrink(1.0));
    let size = galley.job.sections.first()?.format.font_id.size;
    let is_a_link = galley.text().contains('=');
    let splits_a_word = galley.rows.windows(2).any(|pair| {
        let ends = [pair[0].glyphs.last(), pair[1].glyphs.first()];
        let is_letter = |end: &Option<_>| end.is_some_and(|it: &Glyph| it.chr.is_alphabetic());
        !pair[0].ends_with_newline && ends.iter().all(is_letter)
    });
    // What scrolls is clipped above and below on purpose.
    let leaves_the_window = clip.contains_rect(window) && !window.contains_rect(place);
    let fault = match galley.rows.len() {
        _ if place.left() < clip.left() || place.right() > clip.right() || leaves_the_window => {
            "is clipped"
        }
        1 if size < SMALLEST_LINE => "is too small",
        2.. if size < SMALLEST_PARAGRAPH => "has no room",
        _ if splits_a_word && !is_a_link => "splits a word",
        _ => return None,
    };
    Some(format!("{:?} {fault} at {size}", galley.text()))
}

fn faults(route: &Route) -> Vec<String> {
    let mut game = walk::walk(route, &Options::default(), false);
    game.app
        .init_resource::<Texts>()
        .add_systems(EguiPrimaryContextPass, record.after(Layer::Notices));
    game.settings_mut().reduce_motion = Some(true);
    game.settle();
    let mut faults = BTreeSet::new();
    for (language, percent) in Language::offered().into_iter().flat_map(|it| [(it, 100), (it, 200)])
    {
        let mut settings = game.settings_mut();
        (settings.language, settings.text_percent) = (Some(language.tag().into()), percent);
        game.frames(3);
        let world = game.app.world();
        let (texts, window) = (&world.resource::<Texts>().0, world.resource::<Viewport>().rect);
        assert!(!texts.is_empty() && Language::current() == language);
        let found = texts.iter().filter_map(|(text, clip)| fault(text, *clip, window));
        faults
            .extend(found.map(|it| format!("{} {} {percent}%: {it}", route.name, language.tag())));
    }
    faults.into_iter().collect()
}

#[test]
fn every_screen_can_be_reached_and_nothing_on_it_is_clipped() {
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
    let has_glyph =
        |it: char| context.fonts_mut(|fonts| fonts.has_glyph(&FontId::proportional(16.0), it));
    wanted.retain(|&it| it != '\n' && Inline::of(it).is_none() && !has_glyph(it));
    assert_eq!(String::from_iter(wanted), "");
    assert!(!has_glyph('日'));
}
