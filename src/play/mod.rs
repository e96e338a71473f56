//! The kept matches: starting one, and making moves in it.

pub mod context;
pub mod dare;
pub mod description;
pub mod game;
mod generator;
pub mod history;
mod matches;
mod moves;
pub mod past;
pub mod secret;
mod shown;
pub mod stars;
mod start;

use bevy::prelude::*;
use code_breaker_core::Event;

pub use self::{
    context::*,
    description::*,
    game::*,
    generator::PuzzleGenerator,
    history::History,
    matches::Matches,
    moves::MatchEditor,
    shown::{OpenReview, Reviewing, Shown},
    stars::Stars,
    start::Starter,
};
use crate::{
    app::{Clock, FrameSet, Happened, Navigator, Notice, Opening, PieceStyle, Random, Settings},
    features::{
        Action, Panel,
        dares::arrival::{self as dares, Arrived, StrayReply},
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins(history::plugin)
        .init_resource::<Matches>()
        .init_resource::<Settings>()
        .init_resource::<Random>()
        .init_resource::<OpenReview>()
        .init_resource::<PuzzleGenerator>()
        .init_resource::<StrayReply>()
        .init_resource::<ShownStyle>()
        .add_message::<Arrived>()
        .add_systems(Startup, start::launch)
        .add_systems(Update, follow_piece_style.before(FrameSet::Think))
        .add_systems(PreUpdate, (navigate, change_settings).chain().in_set(FrameSet::Act))
        .add_systems(
            PreUpdate,
            (
                start::start_matches,
                dares::receive,
                start::finish_puzzle,
                catch_up,
                moves::make_moves,
                moves::mark_helped,
                celebrate,
                record,
                follow_phase.run_if(resource_changed::<Matches>),
            )
                .chain()
                .in_set(FrameSet::Play),
        );
}

fn navigate(
    mut actions: MessageReader<Action>,
    mut navigator: Navigator,
    mut matches: ResMut<Matches>,
    mut happened: MessageWriter<Happened>,
    mut exit: MessageWriter<AppExit>,
) {
    for &action in actions.read() {
        match action {
            Action::Leave => {
                matches.leave();
                navigator.leave();
            }
            Action::Open(Panel::Winner) => {
                navigator.open(Panel::Winner);
                happened.write(Happened::Crowned);
                continue;
            }
            Action::Open(panel) | Action::Choose(_, panel) => navigator.open(panel),
            Action::Back if navigator.back() => {}
            Action::Read => {
                happened.write(Happened::Read);
                continue;
            }
            Action::FinishOpening => {
                navigator.set_opening(Opening::Over);
                happened.write(Happened::OpeningFinished);
                continue;
            }
            Action::Quit => _ = exit.write(AppExit::Success),
            _ => continue,
        }
        happened.write(Happened::Navigated);
    }
}

fn change_settings(
    mut actions: MessageReader<Action>,
    mut settings: ResMut<Settings>,
    mut happened: MessageWriter<Happened>,
    mut notices: MessageWriter<Notice>,
) {
    for action in actions.read() {
        let (Action::Set(change) | Action::Choose(change, _)) = *action else { continue };
        match settings.apply(change) {
            Ok(()) => _ = happened.write(Happened::Changed(change)),
            Err(cause) => _ = notices.write(Notice::ImpossibleBoard(cause)),
        }
    }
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

fn follow_piece_style(shown: Shown, history: Res<History>, mut shown_style: ResMut<ShownStyle>) {
    let style = match shown.panel() {
        Some(Panel::Exchange(key)) => history.exchanges().get(key).map(PieceStyle::of_exchange),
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
    mut settings: ResMut<Settings>,
    mut navigator: Navigator,
) {
    let scores = |it: &&Happened| matches!(it, Happened::Moved { event: Event::Scored(_), .. });
    if happened.read().filter(scores).count() > 0
        && let Some(game) = matches.current().filter(|it| it.outcome() == Some(Outcome::Win))
    {
        settings.has_learned |= game.description().record == Record::Lesson { is_last: true };
        if !settings.reduces_motion() {
            navigator.set_opening(Opening::Running);
        }
    }
}
