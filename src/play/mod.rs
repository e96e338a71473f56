//! The kept matches: starting one, making moves in it, and what a mode must supply.

mod context;
mod description;
mod game;
mod generator;
pub mod given_rows;
mod history;
mod matches;
mod mode;
mod moves;
mod open_row;
mod series;
mod shown;
mod stars;
mod start;
mod twists;
mod undo;

use bevy::prelude::{Res, ResMut, Resource, *};
use code_breaker_core::Event;

pub use self::{
    context::*, description::*, game::*, generator::*, history::*, matches::*, mode::*, moves::*,
    series::*, shown::*, stars::*, start::*, undo::Undone,
};
use crate::{
    app::{
        Clock, FrameBudget, FrameSet, Happened, Navigator, Opening, PieceStyle, Random, Settings,
    },
    features::Panel,
};

pub fn plugin(app: &mut App) {
    let follow_actions = (
        generate,
        catch_up,
        mark_helped,
        celebrate,
        record,
        follow_phase.run_if(resource_changed::<Matches>),
    );
    app.init_resource::<Matches>()
        .init_resource::<Settings>()
        .init_resource::<Random>()
        .init_resource::<OpenReview>()
        .init_resource::<PuzzleGenerator>()
        .init_resource::<ShownStyle>()
        .add_systems(Update, follow_piece_style.before(FrameSet::Think))
        .add_systems(PreUpdate, catch_up.after(FrameSet::Route).before(FrameSet::Act))
        .add_systems(PreUpdate, follow_actions.chain().in_set(FrameSet::Play));
}

fn generate(mut starter: Starter, mut budget: ResMut<FrameBudget>) {
    starter.generate(Some(&mut budget));
}

/// Before any move, an unfinished match learns what the history knows of its code.
fn catch_up(mut matches: ResMut<Matches>, history: Res<History>) {
    if matches.is_changed() || history.is_changed() {
        let kept = matches.by_recency().into_iter();
        for game in Vec::from_iter(kept.filter_map(|game| history.caught_up(game))) {
            matches.keep(game);
        }
    }
}

/// Also counts a match that was saved as finished just before a kill.
fn record(matches: Res<Matches>, clock: Res<Clock>, mut history: ResMut<History>) {
    if !matches.is_changed() && !history.is_changed() {
        return;
    }
    let games = matches.by_recency();
    for game in games.iter().rev() {
        let news = history.news_of(game, clock.today);
        History::add_any(&mut history, news);
    }
    let answers = history.answers_from(games.iter().copied());
    History::add_any(&mut history, answers);
}

/// How the pieces on screen look.
#[derive(Resource, Default, PartialEq)]
pub struct ShownStyle(pub PieceStyle);

fn follow_piece_style(
    shown: Shown,
    history: Res<History>,
    pasted: Res<crate::features::Pasted>,
    mut shown_style: ResMut<ShownStyle>,
) {
    let style = match shown.panel() {
        Some(Panel::Exchange(key)) => history.exchanges().get(key).map(PieceStyle::of_exchange),
        Some(Panel::Pasted) => pasted.0.as_ref().ok().map(|it| it.style),
        _ => shown.game().map(|game| game.style),
    };
    shown_style.set_if_neq(ShownStyle(style.unwrap_or_default()));
}

fn follow_phase(matches: Res<Matches>, mut navigator: Navigator) {
    navigator.set_screen(matches.screen());
}

fn celebrate(
    mut happened: MessageReader<Happened>,
    matches: Res<Matches>,
    settings: Res<Settings>,
    mut navigator: Navigator,
) {
    let scores = |it: &&Happened| matches!(it, Happened::Moved { event: Event::Scored(_), .. });
    if happened.read().filter(scores).count() > 0
        && matches.current().is_some_and(|it| it.outcome() == Some(Outcome::Win))
        && !settings.reduces_motion()
    {
        navigator.set_opening(Opening::Running);
    }
}
