//! The list of what a player can ask for, whichever device they used, and who carries out each.

use bevy::{
    ecs::{message::MessageCursor, system::SystemState},
    prelude::*,
};
use code_breaker_core::Move;
use derive_more::From;

use super::{
    AnswerAction, CoachAction, DareAction, NameAction, NoteAction, ReviewAction, ShareAction,
    TransferAction, answers,
    clues::paste::{self, PasteAction},
    coach, dares,
    journey::{self, JourneyAction},
    lesson::{self, LessonAction},
    names, notes,
    prelude::*,
    print::{self, PrintAction},
    review, sharing, transfer,
};
use crate::play;

#[derive(Message, Clone, Copy, Debug, PartialEq, From)]
pub enum Action {
    Play(Move),
    /// Starts a match, but asks first if that would replace one with work in it.
    Start(Setup),
    /// Starts a match without asking.
    #[from(skip)]
    Replace(Setup),
    Continue(ModeId),
    /// After a result: the next match, or the next round of a series.
    Again,
    Leave,
    Open(Panel),
    Back,
    Set(Change),
    /// Changes a setting, and opens the page that goes on from it.
    Choose(Change, Panel),
    /// Narrates the screen again.
    Read,
    FinishOpening,
    Quit,

    Answers(AnswerAction),
    Coach(CoachAction),
    Dares(DareAction),
    Journey(JourneyAction),
    Lesson(LessonAction),
    Names(NameAction),
    Notes(NoteAction),
    Paste(PasteAction),
    Print(PrintAction),
    Review(ReviewAction),
    Sharing(ShareAction),
    Transfer(TransferAction),
}

impl Action {
    /// What its control is called, unless that changes or another on its screen has it too.
    pub fn id(self) -> ControlId {
        match self {
            Self::Play(played) => played.into(),
            Self::Start(setup) => ControlId::word("start", setup.into()),
            Self::Replace(_) => "replace".into(),
            Self::Continue(mode) => ControlId::word("continue", mode.key().unwrap_or("match")),
            Self::Again => "again".into(),
            Self::Leave => "leave".into(),
            Self::Open(panel) => panel.id(),
            Self::Back => "back".into(),
            Self::Set(change) | Self::Choose(change, _) => change.into(),
            Self::Read => "read".into(),
            Self::FinishOpening => "skip".into(),
            Self::Quit => "quit".into(),
            Self::Answers(action) => action.id(),
            Self::Coach(action) => action.id(),
            Self::Dares(action) => action.id(),
            Self::Journey(action) => action.id(),
            Self::Lesson(action) => action.id(),
            Self::Names(action) => action.id(),
            Self::Notes(action) => action.id(),
            Self::Paste(PasteAction(change)) => change.into(),
            Self::Print(action) => action.id(),
            Self::Review(action) => action.id(),
            Self::Sharing(action) => action.id(),
            Self::Transfer(action) => action.id(),
        }
    }

    /// Whether the controls on screen stay valid after it.
    pub fn only_edits_the_row(self) -> bool {
        matches!(self, Self::Play(played) if !matches!(played, Move::Submit | Move::GiveUp | Move::TakeBack(_)))
    }

    pub fn saves_a_file(self) -> bool {
        matches!(self, Self::Print(_) | Self::Transfer(TransferAction::Export))
    }
}

/// In the order in which they were asked for. One that an action asks for follows in this frame.
pub(super) fn carry_out(
    world: &mut World,
    starter: &mut SystemState<Starter>,
    mut cursor: Local<MessageCursor<Action>>,
) -> Result {
    while let Some(&action) = cursor.read(world.resource()).next() {
        let mut starter = starter.get_mut(world)?;
        match action {
            Action::Play(played) => run(world, play::make_move, played)?,
            Action::Start(setup) => starter.start(setup, true),
            Action::Replace(setup) => starter.start(setup, false),
            Action::Continue(mode) => starter.show(mode),
            Action::Again => starter.again(),
            Action::Leave => {
                starter.leave();
                starter.happened.write(Happened::Navigated);
            }
            Action::Open(panel) => starter.open(panel),
            Action::Back => {
                let has_closed = starter.navigator.back();
                starter.happened.write_batch(has_closed.then_some(Happened::Navigated));
            }
            Action::Set(change) => set(&mut starter, change),
            Action::Choose(change, panel) => {
                starter.open(panel);
                set(&mut starter, change);
            }
            Action::Read => _ = starter.happened.write(Happened::Read),
            Action::FinishOpening => {
                starter.navigator.set_opening(Opening::Over);
                starter.happened.write(Happened::OpeningFinished);
            }
            Action::Quit => _ = world.write_message(AppExit::Success),
            Action::Answers(action) => run(world, answers::act, action)?,
            Action::Coach(action) => run(world, coach::act, action)?,
            Action::Dares(action) => run(world, dares::act, action)?,
            Action::Journey(action) => run(world, journey::act, action)?,
            Action::Lesson(action) => run(world, lesson::act, action)?,
            Action::Names(action) => run(world, names::act, action)?,
            Action::Notes(action) => run(world, notes::act, action)?,
            Action::Paste(action) => paste::act(action, &mut starter),
            Action::Print(action) => run(world, print::act, action)?,
            Action::Review(action) => run(world, review::act, action)?,
            Action::Sharing(action) => run(world, sharing::act, action)?,
            Action::Transfer(action) => run(world, transfer::act, action)?,
        }
    }
    Ok(())
}

fn run<A: 'static, M>(
    world: &mut World,
    system: impl IntoSystem<In<A>, (), M> + 'static,
    action: A,
) -> Result {
    world.run_system_cached_with(system, action).map_err(|error| error.to_string().into())
}

fn set(starter: &mut Starter, change: Change) {
    match starter.settings.apply(change) {
        Ok(()) => _ = starter.happened.write(Happened::Changed(change)),
        Err(cause) => _ = starter.notices.write(Notice::ImpossibleBoard(cause)),
    }
}
