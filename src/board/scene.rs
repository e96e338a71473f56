//! The picture of the match, which glides after the match itself and never holds it up.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, lerp, vec2};
use code_breaker_core::{Disagreement, Event, Fact, Match, Notes, Phase, Refusal, Twist};
use code_breaker_reasons::Picture;

use super::{
    Age, OfMatch,
    layout::{Aside, Layout, Row, Situation, is_wide},
};
use crate::{
    features::{
        Computer,
        coach::{Analysis, CurrentBeat, Hints, picture::gathered},
        lesson::first_clues,
        stars::Judge,
    },
    prelude::*,
    ui::Viewport,
};

const GLIDE_PER_SECOND: f32 = 16.0;
/// The door grows into the result at its leisure.
const RESULT_GLIDE_PER_SECOND: f32 = 7.5;
const SHAKE: f32 = 0.36;

/// Exists while a match is on screen.
#[derive(Resource)]
pub struct Scene {
    game: u64,
    /// Where things come to rest. Controls take input here.
    pub layout: Layout,
    pub situation: Situation,
    /// Where things are drawn on their way there.
    pub rows: Vec<Row>,
    pub case: Rect,
    pub code: Row,
    pub door: Option<Rect>,
    pub highlight: Rect,
    /// How far the played rows are scrolled, when they do not all fit.
    pub scrolled: f32,
    /// The rows that Check my guess, the computer or the review is about.
    pub framed: Vec<usize>,
    /// The twist whose rule is on show.
    pub rule: Option<Twist>,
    /// With all that follows from marks, hints and automatic notes.
    pub notes: Notes,
    /// The same without what is only supposed.
    pub firm_notes: Notes,
    /// What hints have shown, up to the beat in view.
    pub proved: Vec<Fact>,
    pub trusted: Vec<usize>,
    /// What a hint or the review draws on the rows.
    pub picture: Picture,
    /// Seconds since the picture came to its conclusions.
    pub since_conclusion: f32,
    /// The rows of both.
    pub lit: Vec<usize>,
    /// Whether `lit` changed in this frame, and should be scrolled into view.
    pub newly_lit: bool,
    /// Whether the match has just come on screen, so that its pegs appear without motion.
    pub fresh: bool,
    /// Whether every motion skips to its end in this frame.
    pub is_cut_short: bool,
    /// Seconds since the phase began, or for a result since the last answer was counted.
    pub phase_age: f32,
    /// Seconds since the last try was checked.
    pub since_check: f32,
    since_refusal: f32,
    /// Whether the row on show was refused for disagreeing with an earlier one.
    is_refused: bool,
}

/// The answer to a try, while it counts up.
#[derive(Component)]
#[require(Age)]
pub struct Scoring {
    pub row: usize,
}

impl Scene {
    /// How far the empty slots are pushed sideways after a refusal.
    pub fn shake(&self) -> f32 {
        let left = 1.0 - self.since_refusal / SHAKE;
        if left > 0.0 { (self.since_refusal * 48.0).sin() * 6.0 * left } else { 0.0 }
    }

    /// A row as it is drawn now. `None` is the padlock row.
    pub fn shown(&self, row: Option<usize>, state: &Match) -> Row {
        let Some((index, &shown)) = row.and_then(|index| Some((index, self.rows.get(index)?)))
        else {
            return self.code;
        };
        let scrolled = if index < state.clues().len() { self.scrolled } else { 0.0 };
        Row { rect: shown.rect.translate(vec2(0.0, -scrolled)), ..shown }
    }

    /// Paints something of a row, clipped if that row scrolls.
    pub fn in_row(
        &self,
        canvas: &mut Canvas,
        row: Option<usize>,
        state: &Match,
        paint: impl FnOnce(&mut Canvas),
    ) {
        match self.layout.history.filter(|_| row.is_some_and(|index| index < state.clues().len())) {
            Some(window) => canvas.scrolled(window, |canvas| paint(canvas)),
            None => paint(canvas),
        }
    }

    /// The row that takes pieces, at rest.
    pub fn building_row(&self, game: &Game) -> Option<Row> {
        building_row(&self.layout, game)
    }

    fn glide(&mut self, highlight: Rect, seconds: f32) {
        let rate = if self.situation.aside == Aside::Result {
            RESULT_GLIDE_PER_SECOND
        } else {
            GLIDE_PER_SECOND
        };
        let step = 1.0 - (-rate * seconds).exp();
        // What has arrived stands exactly still, so that its meshes are kept.
        let towards = |from: Rect, goal: Rect| {
            let has_arrived = from.min.distance(goal.min) + from.max.distance(goal.max) < 0.15;
            if has_arrived { goal } else { from.lerp_towards(&goal, step) }
        };
        self.highlight = towards(self.highlight, highlight);
        self.case = towards(self.case, self.layout.case);
        let door = Some(self.layout.door).filter(Rect::is_positive);
        self.door = door.map(|goal| self.door.map_or(goal, |it| towards(it, goal)));
        let rows = self.rows.iter_mut().zip(&self.layout.rows);
        for (shown, goal) in rows.chain([(&mut self.code, &self.layout.code)]) {
            shown.rect = towards(shown.rect, goal.rect);
            let share = if shown.rect == goal.rect { 1.0 } else { step };
            shown.peg_radius = lerp(shown.peg_radius..=goal.peg_radius, share);
        }
    }
}

fn building_row(layout: &Layout, game: &Game) -> Option<Row> {
    let hiding = game.state.phase() == Phase::Hiding;
    game.is_building()
        .then(|| if hiding { layout.code } else { layout.rows[game.state.clues().len()] })
}

/// The rows that together rule out the full row.
fn misfits(state: &Match) -> Vec<usize> {
    let shown = state.shown();
    match state.misfit() {
        None => Vec::new(),
        Some(Disagreement::Row(row)) => vec![row],
        Some(Disagreement::TwoLies(one, other)) => vec![one, other],
        Some(Disagreement::NoLie) => {
            (0..shown.rows.len()).filter(|&it| shown.may_lie(it)).collect()
        }
    }
}

/// The twist that a press was about.
fn twist_of(happening: Happened, state: &Match) -> Option<Twist> {
    match happening {
        Happened::Noted(Noted::Rule(twist)) => Some(twist),
        Happened::Noted(Noted::Mask { .. }) => Some(Twist::Liar),
        Happened::Noted(Noted::Played { row, .. }) => state.shown().rows.get(row)?.twists().last(),
        _ => None,
    }
}

pub(super) fn follow_match(
    mut commands: Commands,
    shown: Shown,
    viewport: Res<Viewport>,
    settings: Res<Settings>,
    history: Res<History>,
    time: Res<Time<Real>>,
    beat: Res<CurrentBeat>,
    hints: Res<Hints>,
    analysis: Res<Analysis>,
    computer: Res<Computer>,
    judge: Res<Judge>,
    mut happened: MessageReader<Happened>,
    scene: Option<ResMut<Scene>>,
    on_board: Query<Entity, With<OfMatch>>,
) {
    let Some(game) = shown.game() else { return };
    let state = &game.state;
    let was_tall = scene.as_ref().is_none_or(|it| it.situation.aside != Aside::Hint);
    // While it thinks, the card keeps its height.
    let is_reason = match hints.is_thinking() {
        true => was_tall && !state.clues().is_empty(),
        false => hints.is_reasoning(),
    };
    let aside = match shown.card() {
        _ if shown.has_side_page() => Aside::Page,
        _ if state.is_over() => Aside::Result,
        Card::Hint if is_reason => Aside::Reason,
        Card::Hint => Aside::Hint,
        Card::Notes => Aside::Notes,
        Card::Closed => Aside::Nothing,
    };
    let rewound = hints.rewound(game);
    let so_far = rewound.as_ref().unwrap_or(game);
    let (proved, trusted) = (so_far.proved.clone(), so_far.trusted.clone());
    let firm_notes = analysis.notes(so_far, game.firm_notes());
    let is_supposing = game.bookmark.is_some()
        && game.takes_notes()
        && matches!(aside, Aside::Nothing | Aside::Notes);
    let notes = if is_supposing { analysis.notes(game, &game.notes) } else { firm_notes };
    let twists = game.twists();
    let situation = Situation {
        has_rule: !twists.is_empty(),
        has_legend: aside == Aside::Nothing
            && !is_supposing
            && first_clues::explained(game, &settings, &history).is_some(),
        played: state.clues().len(),
        guessing: game.has_open_row(),
        is_over: state.is_over(),
        has_prompt: game.description().words.prompt.is_some() || game.tells_third_star(),
        is_simple: game.description().is_simple,
        has_stars: judge.reward().is_some_and(|it| it.stars.is_some()),
        remarks: judge.reward().map_or(0, crate::features::stars::painting::lines),
        aside,
        numbers_slots: aside == Aside::Reason || !analysis.review_lines().is_empty(),
        hides_open_row: aside == Aside::Reason
            && !is_wide(&viewport)
            && state.draft().picked().is_none()
            && state.draft().slots().iter().all(Option::is_none),
        is_supposing,
        shares_padlock_row: state.phase() == Phase::Hiding
            || game.description().rival.is_some()
            || (aside == Aside::Nothing && analysis.can_list(game)),
    };
    let happened: Vec<Happened> = happened.read().copied().collect();
    let was_refused = scene.as_ref().is_some_and(|scene| scene.game == game.id && scene.is_refused);
    let is_refused = happened.iter().fold(was_refused, |before, happening| match happening {
        Happened::Refused(refusal) => *refusal == Refusal::Disagrees,
        Happened::Moved { .. } | Happened::CardChanged | Happened::Noted(Noted::Undone(_)) => false,
        _ => before,
    });
    let framed = match (shown.reviewing(), shown.panel()) {
        (Some(reviewing), _) => Vec::from_iter(reviewing.row()),
        (_, Some(Panel::Correct(row))) => vec![row],
        _ if state.phase() == Phase::Conflict => computer.conflict().to_vec(),
        _ if game.is_computers_turn() => {
            computer.reason().map(|it| it.rows.clone()).unwrap_or_default()
        }
        _ if is_refused || (game.is_checked(&settings) && shown.card() == Card::Closed) => {
            misfits(state)
        }
        _ => Vec::new(),
    };
    let picture = match shown.reviewing() {
        Some(_) => analysis.review_picture(),
        None => beat.get().filter(|_| !is_refused).map(|beat| gathered(&beat.lines)),
    };
    let picture = picture.unwrap_or_default();
    let lit: Vec<usize> = (0..situation.played)
        .filter(|&row| framed.contains(&row) || picture.is_about(row))
        .collect();
    let asked = happened.iter().rev().find_map(|&it| twist_of(it, state));
    let kept = scene.as_ref().filter(|scene| scene.game == game.id).and_then(|scene| scene.rule);
    // The last comes first, since a liar cannot be seen on any row.
    let rule = asked.or(kept).filter(|it| twists.contains(it)).or(twists.last().copied());
    let layout = Layout::new(&viewport, state.rules(), situation);
    let highlight = layout.rows.get(situation.played).unwrap_or(&layout.code).rect;

    let is_this_match =
        |scene: &Scene| scene.game == game.id && scene.rows.len() == layout.rows.len();
    let Some(mut scene) = scene.filter(|scene| is_this_match(scene)) else {
        on_board.iter().for_each(|entity| commands.entity(entity).despawn());

        let (rows, long_ago) = (layout.rows.clone(), f32::INFINITY);
        let scene = Scene {
            game: game.id,
            case: layout.case,
            code: layout.code,
            door: Some(layout.door).filter(Rect::is_positive),
            since_check: long_ago,
            layout,
            situation,
            rows,
            highlight,
            scrolled: 0.0,
            framed,
            rule,
            notes,
            firm_notes,
            proved,
            trusted,
            picture,
            since_conclusion: long_ago,
            lit,
            newly_lit: true,
            fresh: true,
            is_cut_short: settings.reduces_motion(),
            phase_age: if game.description().closes_door && !settings.reduces_motion() {
                0.0
            } else {
                long_ago
            },
            since_refusal: long_ago,
            is_refused: false,
        };
        return commands.insert_resource(scene);
    };

    let elapsed = time.delta_secs();
    let moved = scene.layout != layout;
    (scene.layout, scene.situation) = (layout, situation);
    (scene.notes, scene.firm_notes, scene.rule) = (notes, firm_notes, rule);
    (scene.proved, scene.trusted) = (proved, trusted);
    scene.fresh = false;
    scene.newly_lit = scene.lit != lit || moved;
    let is_new = picture.concluded != scene.picture.concluded;
    scene.since_conclusion = if is_new { 0.0 } else { scene.since_conclusion + elapsed };
    (scene.lit, scene.framed, scene.picture, scene.is_refused) = (lit, framed, picture, is_refused);
    scene.phase_age += elapsed;
    scene.since_refusal += elapsed;
    scene.since_check += elapsed;
    let is_cut_short = settings.reduces_motion() || happened.contains(&Happened::OpeningFinished);
    // A glide starts from rest, however long the last frame was; a resize has none.
    let glide = if moved { elapsed.min(1.0 / 60.0) } else { elapsed };
    scene.glide(
        highlight,
        if viewport.is_changed() || is_cut_short { f32::INFINITY } else { glide },
    );

    for happening in happened {
        match happening {
            Happened::Refused(Refusal::RowNotFull | Refusal::RowFull | Refusal::RepeatInCode) => {
                scene.since_refusal = 0.0;
            }
            Happened::Moved { event: Event::Scored(clue), .. } => {
                let counted =
                    timing::Count { answer: clue.answer, slots: state.rules().positions() }.end();
                let row = state.clues().len() - 1;
                scene.since_check = 0.0;
                commands.spawn((
                    Name::new("Scoring"),
                    Scoring { row },
                    super::Lifetime(counted + 0.3),
                ));
                if state.is_over() {
                    scene.phase_age = -counted;
                }
            }
            Happened::Moved {
                event: Event::Hidden | Event::GaveUp | Event::Corrected { .. },
                ..
            } => scene.phase_age = 0.0,
            _ => {}
        }
    }
    scene.is_cut_short = is_cut_short;
    if is_cut_short {
        [scene.phase_age, scene.since_check, scene.since_refusal, scene.since_conclusion] =
            [f32::INFINITY; 4];
    }
}

pub fn scroll(mut scene: ResMut<Scene>, shown: Shown, mut controls: ResMut<Controls>) {
    let Some(game) = shown.game() else { return };
    let (window, height) = scene.layout.scrolling(game.state.clues().len());
    let end = (height - window.height()).max(0.0);
    let played = &scene.layout.rows[..game.state.clues().len()];
    let lit_top = scene.lit.first().and_then(|&row| played.get(row)).map(|row| row.rect.top());
    let showing_lit = lit_top.map(|top| (top - window.top()).clamp(0.0, end));
    if shown.panel().is_some() || shown.has_side_page() {
        // The open page has the scrolling.
        scene.scrolled = showing_lit.unwrap_or(end);
        return;
    }
    scene.scrolled = controls.scroll.fit_to_end(window, height);
    if let Some(offset) = showing_lit.filter(|_| scene.newly_lit) {
        controls.scroll.jump_to(offset);
        scene.scrolled = offset;
    }
}
