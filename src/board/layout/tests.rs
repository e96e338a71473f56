use super::*;
use crate::app::Level;

fn guessing(played: usize) -> Situation {
    Situation { played, guessing: true, ..Situation::default() }
}

/// Every layout of the three levels, in windows from a small phone to 4K.
fn layouts() -> impl Iterator<Item = (Viewport, Situation, Layout)> {
    let sides = [360, 390, 430, 560, 600, 640, 720, 768, 844, 1024, 1040, 1280, 1920, 2160, 3840];
    let sizes = sides.into_iter().flat_map(move |width| sides.map(|height| (width, height)));
    let viewports =
        sizes.filter(|&(width, height)| width.max(height) >= 640).flat_map(|(width, height)| {
            let viewport = Viewport::new(bevy::math::vec2(width as f32, height as f32), 1.0);
            [1.0, 1.25, 2.0].map(|text_scale| Viewport { text_scale, ..viewport })
        });
    viewports.flat_map(|viewport| {
        let building = (0..10).flat_map(move |played| {
            [
                (Aside::Nothing, false),
                (Aside::Nothing, true),
                (Aside::Hint, false),
                (Aside::Reason, false),
                (Aside::Notes, false),
                (Aside::Notes, true),
            ]
            .map(|(aside, is_supposing)| Situation {
                aside,
                is_supposing,
                numbers_slots: aside == Aside::Reason,
                hides_open_row: aside == Aside::Reason && !is_wide(&viewport),
                ..guessing(played)
            })
        });
        let others = [0, 5, 10].into_iter().flat_map(|played| {
            [Aside::Nothing, Aside::Page, Aside::Result].map(|aside| Situation {
                played,
                is_over: played == 10 || aside == Aside::Result,
                has_stars: played > 0,
                remarks: played.min(4) as u8,
                aside,
                ..Situation::default()
            })
        });
        let twisted = (0..10).map(|played| Situation { has_rule: true, ..guessing(played) });
        let explained = [1, 2].map(|played| Situation { has_legend: true, ..guessing(played) });
        building.chain(twisted).chain(explained).chain(others).flat_map(move |situation| {
            Level::ALL.map(|level| {
                (viewport, situation, Layout::new(&viewport, level.rules(), situation))
            })
        })
    })
}

fn targets(layout: &Layout, situation: Situation) -> Vec<Rect> {
    if situation.aside == Aside::Page {
        return vec![layout.aside];
    }
    if situation.aside == Aside::Result {
        return [vec![layout.leave, layout.menu, layout.submit], layout.other_buttons(2)].concat();
    }
    let slots = |row| (0..layout.rules.positions()).map(move |slot| layout.slot(row, slot));
    let mut targets = vec![layout.leave, layout.help, layout.menu];
    targets.extend(slots(layout.code));
    if situation.guessing {
        targets.push(layout.padlock());
    }
    if situation.guessing && !situation.hides_open_row {
        targets.extend(slots(layout.rows[situation.played]));
    }
    if situation.aside.is_hint() {
        return [targets, vec![layout.aside]].concat();
    }
    targets.extend(
        [layout.supposing, layout.rule, layout.legend].into_iter().filter(Rect::is_positive),
    );
    targets.extend(layout.tools(if situation.guessing {
        layout.rows[situation.played]
    } else {
        layout.code
    }));
    targets.extend((0..layout.rules.piece_count()).map(|piece| layout.tray_cell(piece)));
    if situation.aside == Aside::Notes {
        targets.push(layout.aside.with_max_y(layout.tray.top()));
    }
    [targets, layout.other_buttons(3), vec![layout.submit]].concat()
}

#[test]
fn targets_are_at_least_44_pixels() {
    for (viewport, situation, layout) in layouts() {
        for target in targets(&layout, situation) {
            assert!(target.size().min_elem() * viewport.zoom > 43.99, "{target} in {viewport:?}");
        }
    }
}

#[test]
fn nothing_overlaps_or_leaves_the_window() {
    for (viewport, situation, layout) in layouts() {
        let mut rects = targets(&layout, situation);
        let (played, others) = layout.rows.split_at(situation.played);
        let history = played.iter().map(|row| row.rect).reduce(Rect::union);
        let is_roomy = viewport.text_scale == 1.0
            && (situation.aside == Aside::Nothing || viewport.rect.height() >= 640.0)
            && (!situation.is_supposing || situation.played < 4)
            && (situation.aside != Aside::Notes || situation.played < 9);
        assert!(layout.history.is_none() || !is_roomy, "{situation:?} scrolls in {viewport:?}");
        rects.extend(layout.history.or(history));
        match situation.aside {
            Aside::Nothing | Aside::Result => {
                let door = Some(layout.door).filter(|_| !layout.door_is_in_case);
                rects.extend([layout.title, layout.detail].into_iter().chain(layout.info));
                rects.extend(door);
            }
            Aside::Hint | Aside::Reason | Aside::Notes | Aside::Page => rects.extend(layout.info),
        }
        rects.extend(Some(layout.pips).filter(Rect::is_positive));
        for (index, rect) in rects.iter().enumerate() {
            assert!(
                rect.is_positive() && viewport.rect.contains_rect(*rect),
                "{rect} in {viewport:?}"
            );
            let overlap = rects[..index].iter().find(|other| other.intersects(rect.shrink(0.01)));
            assert_eq!(overlap, None, "{rect} in {viewport:?}");
        }
        assert!(layout.rule.is_positive() || !situation.has_rule || situation.played > 7);
        assert_eq!(layout.legend.is_positive(), situation.has_legend, "{viewport:?}");
        assert!(situation.is_over || viewport.rect.contains_rect(layout.repeats), "{viewport:?}");
        assert!(others.iter().all(|row| layout.case.contains_rect(row.rect)));
        assert!(
            situation.aside == Aside::Page
                || situation.aside.is_hint()
                || !layout.case.intersects(layout.dock),
            "the result would cover the board"
        );
    }
}

#[test]
fn played_rows_stay_readable_and_the_current_row_is_the_largest() {
    for (viewport, situation, layout) in layouts() {
        for &row in &layout.rows[..situation.played] {
            assert!(2.0 * row.peg_radius * viewport.zoom >= 22.0, "{row:?} in {viewport:?}");
            assert!(layout.answer(row).width() >= 64.0, "{row:?} in {viewport:?}");
            assert!(
                !situation.guessing
                    || situation.hides_open_row
                    || row.rect.height() < layout.rows[situation.played].rect.height()
            );
        }
    }
}

#[test]
fn every_custom_board_stays_readable_on_a_phone() {
    let shapes = (3..=6).flat_map(|positions| [2, 7, 10].map(|pieces| (positions, pieces)));
    for ((positions, pieces), tries) in
        shapes.flat_map(|shape| [1, 12, 20].map(|tries| (shape, tries)))
    {
        let rules = Rules::new(positions, pieces, true, tries).unwrap();
        for (size, played) in [(360.0, 640.0), (640.0, 360.0)]
            .into_iter()
            .flat_map(|size| (0..tries).map(move |played| (size, played)))
        {
            let (viewport, situation) = (Viewport::new(size.into(), 1.0), guessing(played));
            let layout = Layout::new(&viewport, rules, situation);
            assert!(layout.rows[..played].iter().all(|row| row.peg_radius >= 11.0), "{rules:?}");
            assert!(layout.case.contains_rect(layout.rows[played].rect), "{rules:?} {situation:?}");
            assert!((0..pieces).all(|piece| layout.tray_cell(piece).size().min_elem() >= TARGET));
            assert!(layout.slot(layout.rows[played], 0).width() >= 36.0);
        }
    }
}

#[test]
fn the_tray_is_symmetrical_and_its_keys_keep_off_its_rim() {
    let sizes = [(360.0, 640.0), (390.0, 780.0), (640.0, 360.0), (1280.0, 720.0), (1920.0, 1080.0)];
    for (size, pieces) in sizes.into_iter().flat_map(|it| (2..=10).map(move |pieces| (it, pieces)))
    {
        let rules = Rules::new(4, pieces, true, 10).unwrap();
        let layout = Layout::new(&Viewport::new(size.into(), 1.0), rules, guessing(2));
        let middle = (0..pieces).map(|it| layout.tray_peg(it).0.x).sum::<f32>() / pieces as f32;
        assert!((middle - layout.tray.center().x).abs() < 0.1, "{pieces} at {size:?}");
        for (centre, radius) in (0..pieces).map(|it| layout.tray_key(it)) {
            let key = Rect::from_pos(centre).expand(radius);
            assert!(layout.tray.shrink(2.0).contains_rect(key), "{pieces} at {size:?}");
        }
    }
}

#[test]
fn a_message_has_a_place_and_never_covers_a_row_in_use() {
    for (viewport, situation, layout) in layouts() {
        let (played, others) = layout.rows.split_at(situation.played);
        let history = layout.history.or(played.iter().map(|row| row.rect).reduce(Rect::union));
        let current = others.first().filter(|_| situation.guessing).map(|row| row.rect);
        let places = layout.message_places(situation, false);
        assert!(!places.is_empty(), "{situation:?} in {viewport:?}");
        for place in places {
            let covered = history.into_iter().chain(current).find(|row| row.intersects(place));
            assert_eq!(covered, None, "{situation:?} in {viewport:?}");
        }
    }
}

#[test]
fn a_phone_has_pegs_of_fifty_pixels_on_four_slots() {
    let viewport = Viewport::new((390.0, 780.0).into(), 1.0);
    for played in 1..=4 {
        let layout = Layout::new(&viewport, Level::Medium.rules(), guessing(played));
        assert!(layout.rows[0].peg_radius >= 24.5, "{played}: {:?}", layout.rows[0]);
        assert!(layout.pips.is_positive() && layout.rows[9].rect.height() == 0.0);
    }
}

#[test]
fn opening_the_notes_moves_neither_the_drums_nor_the_tray() {
    for (viewport, situation, layout) in layouts().filter(|it| it.1.aside == Aside::Notes) {
        let closed = Situation { aside: Aside::Nothing, ..situation };
        let before = Layout::new(&viewport, layout.rules, closed);
        let drum = |it: &Layout| it.slot(it.code, 1).center_top();
        assert_eq!((drum(&layout), layout.tray), (drum(&before), before.tray), "{viewport:?}");
    }
}

#[test]
fn a_tablet_has_the_door_and_the_key_beside_the_case() {
    for size in [(768.0, 1024.0), (820.0, 1180.0), (800.0, 1280.0), (1024.0, 1366.0)] {
        let viewport = Viewport::new(size.into(), 1.0);
        let layout = Layout::new(&viewport, Level::Hard.rules(), guessing(3));
        let key = layout.info.unwrap_or(Rect::NOTHING);
        assert!(
            key.is_positive() && key.left().min(layout.door.left()) > layout.case.right(),
            "{size:?}"
        );
        assert_eq!(layout.tray_cell(0).top(), layout.tray_cell(7).top());
    }
}
