//! The hint, which goes one beat further at each press. It is given a position, never a match, so
//! it cannot see the code.

use bevy::prelude::*;
use code_breaker_core::{
    Advice, Code, Fact, Move, NoteAt, Notes, Piece, Position, Reason, Rules, ShownClue, Step,
    Teaching, Technique,
};
use code_breaker_reasons::{Line, Wording};

use super::{
    CoachAction,
    thinker::{Question, Request, Thinker, Thought},
};
use crate::features::prelude::*;

#[derive(Resource, Default)]
pub struct Hints {
    asked: Option<Subject>,
    /// Follows `Card::Hint`, which alone decides.
    is_open: bool,
    hint: Hint,
    /// The reasons that come after the one on show.
    queued: Vec<Argument>,
    /// The reasons that were shown before it, since the last try.
    earlier: Vec<Argument>,
    /// The notes that it has called wrong. It leaves them to the player, and goes on without them.
    refuted: Vec<NoteAt>,
    /// The slot that was revealed, once the player has gone back from it.
    revealed: Option<Fact>,
    /// Counts the changes of `hint`.
    revision: u64,
    /// What the open hint waits for.
    awaited: Option<Request>,
    /// What the next press would ask, and the seconds until it is worked on.
    expected: Option<(Request, f32)>,
    thinker: Thinker,
}

#[derive(Clone, PartialEq)]
struct Subject {
    game: u64,
    position: Position,
    rules: Rules,
    clues: Vec<ShownClue>,
    notes: Notes,
    /// A puzzle's row. Its suggestion is one slot that this does not have right.
    puzzle_row: Option<Vec<Option<Piece>>>,
}

#[derive(Clone, Debug, Default)]
pub enum Hint {
    #[default]
    Thinking,
    /// With the index of the line on show.
    Reason(Box<Argument>, usize),
    NothingCertain,
    /// Every slot is proved.
    Solved(Code),
    Guess(Advice),
    Slot {
        slot: usize,
        piece: Piece,
    },
}

/// One reason, ready to be put into words.
#[derive(Clone, Debug)]
pub struct Argument {
    step: Step,
    rules: Rules,
    clues: Vec<ShownClue>,
    /// The index of its last line.
    last: usize,
}

impl Argument {
    fn new(step: Step, rules: Rules, clues: &[ShownClue]) -> Self {
        let last = Wording::SYMBOLS.lines(&step, rules, clues).len() - 1;
        Self { step, rules, clues: clues.to_vec(), last }
    }

    /// A wrong note has none.
    pub fn technique(&self) -> Option<Technique> {
        self.wrong_notes().is_none().then(|| self.step.reason.technique())
    }

    pub fn is_about_a_lie(&self) -> bool {
        matches!(self.step.reason, Reason::Lie { .. } | Reason::SameTwice | Reason::TwoLies { .. })
    }

    pub fn title(&self) -> Phrase {
        code_breaker_reasons::title(&self.step, &self.clues)
    }

    fn wrong_notes(&self) -> Option<impl Iterator<Item = NoteAt>> {
        let Reason::WrongNotes { notes, .. } = &self.step.reason else { return None };
        Some(notes.iter().map(|it| it.source))
    }

    pub fn lines(&self, wording: Wording) -> Vec<Line> {
        wording.lines(&self.step, self.rules, &self.clues)
    }
}

impl Hint {
    /// The move that puts it in the row.
    pub fn placing(&self) -> Option<Move> {
        match *self {
            Self::Solved(guess) | Self::Guess(Advice { guess, .. }) => Some(Move::Enter(guess)),
            Self::Slot { slot, piece } => Some(Move::Put(slot, piece)),
            Self::Thinking | Self::Reason(..) | Self::NothingCertain => None,
        }
    }
}

impl Hints {
    pub fn open(&self) -> Option<&Hint> {
        self.is_open.then_some(&self.hint)
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.open(), Some(Hint::Thinking))
    }

    /// Whether it shows a list of lines, and no suggestion.
    pub fn is_reasoning(&self) -> bool {
        self.open().is_some_and(|it| it.placing().is_none() && !matches!(it, Hint::NothingCertain))
    }

    /// Changes whenever the hint does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether it suggests one slot rather than a guess.
    pub fn is_in_puzzle(&self) -> bool {
        self.asked.as_ref().is_some_and(|asked| asked.puzzle_row.is_some())
    }

    /// Returns the move that puts a suggestion in the row, if that is what the press does.
    pub(super) fn press(&mut self, asked: CoachAction, editor: &mut MatchEditor) -> Option<Move> {
        editor.edit(|game| game.helped |= game.description().help != Help::Shown);
        if let (CoachAction::AnotherReason, Some(Hint::Reason(reason, _))) = (asked, self.open()) {
            conclude_step(editor, &reason.step);
        }
        let (game, placing) = (editor.game()?, self.open().and_then(Hint::placing));
        match asked {
            CoachAction::AnotherReason => self.next_reason(game),
            _ if placing.is_some() => {
                editor.happened.write(Happened::CardChanged);
                return placing;
            }
            CoachAction::Suggest => self.suggest(game),
            _ => self.next_beat(game),
        }
        let has_news = !matches!(self.hint, Hint::Thinking);
        editor.happened.write_batch(has_news.then_some(Happened::CardChanged));
        None
    }

    pub fn can_go_back(&self) -> bool {
        matches!(self.open(), Some(Hint::Reason(_, 1..)))
            || self.is_open && !self.earlier.is_empty()
    }

    /// Tells whether there was a beat before.
    pub(super) fn go_back(&mut self) -> bool {
        let can_go_back = self.can_go_back();
        match &mut self.hint {
            _ if !can_go_back => {}
            Hint::Reason(_, at @ 1..) => {
                *at -= 1;
                self.revision += 1;
            }
            hint => {
                match std::mem::take(hint) {
                    Hint::Reason(reason, _) => self.queued.insert(0, *reason),
                    Hint::Slot { slot, piece } => self.revealed = Some(Fact::At { slot, piece }),
                    _ => {}
                }
                if let Some(reason) = self.earlier.pop() {
                    let last = reason.last;
                    self.show(Hint::Reason(reason.into(), last));
                }
            }
        }
        can_go_back
    }

    /// The match without what later beats have shown, if the player has gone back from any.
    pub fn rewound(&self, game: &Game) -> Option<Game> {
        let Some(Hint::Reason(reason, at)) = self.open() else { return None };
        let own = (*at < reason.last).then_some(&**reason);
        let ahead = || own.into_iter().chain(&self.queued).map(|it| &it.step);
        let is_later = |fact: &Fact| {
            self.revealed == Some(*fact) && !reason.step.facts.contains(fact)
                || ahead().any(|step| step.facts.contains(fact))
        };
        let is_trusted_later = |row: &usize| ahead().any(|step| step.trusted.contains(row));
        (game.proved.iter().any(is_later) || game.trusted.iter().any(is_trusted_later)).then(|| {
            let mut game = game.clone();
            game.proved.retain(|it| !is_later(it));
            game.trusted.retain(|it| !is_trusted_later(it));
            game
        })
    }

    fn show(&mut self, hint: Hint) {
        self.hint = hint;
        self.revision += 1;
    }

    fn is_about(&self, game: &Game) -> bool {
        let is_same = |it: &Subject| it.game == game.id && it.position == game.state.position();
        self.asked.as_ref().is_some_and(is_same)
    }

    /// Whether the player's notes are still those that it was worked out for.
    fn is_up_to_date(&self, game: &Game) -> bool {
        self.is_about(game) && self.asked.as_ref().is_some_and(|it| it.notes == *game.firm_notes())
    }

    fn begin(&mut self, game: &Game, request: Request) {
        if !self.is_about(game) {
            self.earlier.clear();
        }
        (self.asked, self.awaited) = (Some(Subject::about(game)), Some(request));
        self.queued.clear();
        self.revealed = None;
        self.show(Hint::Thinking);
    }

    /// Goes on to a reason that has not been shown in this match, nor noted by the player.
    fn next_reason(&mut self, game: &Game) {
        self.keep_for_going_back(game);
        self.refuted = self.passed_notes(game);
        if self.is_up_to_date(game) && !self.queued.is_empty() {
            let reason = self.queued.remove(0);
            return self.show(Hint::Reason(reason.into(), 0));
        }
        self.begin(game, reason_for(game, [], &self.refuted));
    }

    /// The wrong notes that the next reason leaves alone. A hint that is asked anew names them again.
    fn passed_notes(&self, game: &Game) -> Vec<NoteAt> {
        match &self.hint {
            Hint::Reason(reason, _) if self.is_up_to_date(game) => {
                let named = reason.wrong_notes().into_iter().flatten();
                self.refuted.iter().copied().chain(named).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Only a reason that has been concluded. Another will be found again.
    fn keep_for_going_back(&mut self, game: &Game) {
        if let Hint::Reason(reason, _) = &self.hint
            && reason.step.facts.iter().all(|fact| game.proved.contains(fact))
            && reason.step.trusted.iter().all(|row| game.trusted.contains(row))
        {
            self.earlier.push(*reason.clone());
        }
    }

    fn suggest(&mut self, game: &Game) {
        self.keep_for_going_back(game);
        self.begin(game, Request::Guess(game.state.position()));
    }

    /// What will be asked once the beats at hand have been shown.
    fn next_request(&self, game: &Game) -> Option<Request> {
        match &self.hint {
            hint if self.is_open && hint.placing().is_some() => None,
            Hint::NothingCertain if self.is_open => Some(Request::Guess(game.state.position())),
            _ if game.state.clues().is_empty() => Some(Request::Guess(game.state.position())),
            Hint::Reason(reason, _) if self.is_up_to_date(game) => {
                let ahead = [&**reason].into_iter().chain(&self.queued).map(|it| &it.step);
                Some(reason_for(game, ahead, &self.passed_notes(game)))
            }
            _ => Some(reason_for(game, [], &[])),
        }
    }

    /// With the hint closed, it lets the last move's animation pass first.
    fn expect(&mut self, game: Option<&Game>) {
        let delay = if self.is_open { 0.0 } else { QUIET_SECONDS };
        let request = game.and_then(|game| self.next_request(game));
        if request.as_ref() != self.expected.as_ref().map(|(it, _)| it) {
            self.expected = request.map(|it| (it, delay));
        }
    }

    fn think_ahead(&mut self, seconds: f32, budget: &mut FrameBudget) {
        let Some((request, delay)) = &mut self.expected else { return };
        *delay -= seconds;
        if *delay <= 0.0 && self.thinker.work(request.clone(), budget).is_some() {
            *delay = f32::INFINITY;
        }
    }

    fn next_beat(&mut self, game: &Game) {
        let (is_current, is_open) = (self.is_up_to_date(game), self.is_open);
        match &mut self.hint {
            Hint::Thinking if is_open => {}
            // One that was closed opens where it was.
            Hint::Reason(reason, at) if is_current && (!is_open || *at < reason.last) => {
                *at += usize::from(is_open);
                self.revision += 1;
            }
            Hint::NothingCertain if is_open => self.suggest(game),
            _ if game.state.clues().is_empty() => self.suggest(game),
            _ => self.next_reason(game),
        }
    }

    /// Gives the first, and queues the others.
    fn argued(&mut self, steps: Vec<Step>) -> Option<Hint> {
        let Subject { rules, clues, .. } = self.asked.as_ref()?;
        let mut reasons = steps.into_iter().map(|step| Argument::new(step, *rules, clues));
        let first = reasons.next()?;
        self.queued = reasons.collect();
        Some(Hint::Reason(first.into(), 0))
    }

    fn advised(&self, advice: Advice) -> Hint {
        let Some(Subject { puzzle_row: Some(row), .. }) = &self.asked else {
            return Hint::Guess(advice);
        };
        let pieces = advice.guess.pieces();
        let slot =
            row.iter().zip(pieces).position(|(own, &right)| *own != Some(right)).unwrap_or(0);
        Hint::Slot { slot, piece: pieces[slot] }
    }

    /// Tells whether the hint has something new to show.
    fn think(&mut self, budget: &mut FrameBudget) -> bool {
        let thought = self.awaited.clone().and_then(|it| self.thinker.work(it, budget));
        let hint = match thought {
            None => return false,
            Some(Thought::Refuted(steps)) => self.argued(steps),
            Some(Thought::Taught(Teaching::Explained(it))) => self.argued(it.steps),
            Some(Thought::Taught(Teaching::Solved(code))) => Some(Hint::Solved(code)),
            Some(Thought::Taught(Teaching::NothingCertain)) => Some(Hint::NothingCertain),
            Some(Thought::Taught(Teaching::Conflict)) => None,
            // What is left is not worth telling, so a guess is the next useful thing.
            Some(Thought::Taught(Teaching::Unexplained)) => {
                self.awaited = self.asked.as_ref().map(|it| Request::Guess(it.position.clone()));
                return self.think(budget);
            }
            Some(Thought::Advised(advice)) => advice.ok().map(|it| self.advised(it)),
        };
        match hint {
            Some(hint) => self.show(hint),
            None => self.asked = None,
        }
        true
    }
}

/// What is asked once the steps `ahead` have been shown too.
fn reason_for<'a>(
    game: &Game,
    ahead: impl IntoIterator<Item = &'a Step>,
    passed: &[NoteAt],
) -> Request {
    let (mut proved, mut trusted) = (game.proved.clone(), game.trusted.clone());
    for step in ahead {
        step.facts.iter().for_each(|&fact| add_once(&mut proved, fact));
        step.trusted.iter().for_each(|&row| add_once(&mut trusted, row));
    }
    let mut notes = game.masked(*game.firm_notes()).claims(&game.state.shown().rows);
    notes.retain(|note| !passed.contains(&note.source));
    let Description { has_short_cuts, is_thorough, .. } = game.description();
    let position = game.state.position().trusting(&trusted);
    let position = if is_thorough { position.thorough() } else { position };
    Request::Reason(Question { position, proved, notes, has_short_cuts })
}

pub fn facts(notes: &Notes) -> Vec<Fact> {
    notes.marks().map(|(slot, piece, mark)| mark.fact(slot, piece)).collect()
}

impl Subject {
    fn about(game: &Game) -> Self {
        let state = &game.state;
        let puzzle_row = game.has_one_solution().then(|| state.draft().slots().to_vec());
        let (rules, clues) = (state.rules(), state.shown().rows.clone());
        let notes = *game.firm_notes();
        Self { game: game.id, position: state.position(), rules, clues, notes, puzzle_row }
    }
}

fn add_once<T: PartialEq>(all: &mut Vec<T>, one: T) {
    if !all.contains(&one) {
        all.push(one);
    }
}

fn conclude_step(editor: &mut MatchEditor, step: &Step) {
    conclude(editor, step.facts.iter().copied());
    for &row in &step.trusted {
        if editor.game().is_some_and(|game| !game.trusted.contains(&row)) {
            editor.edit(|game| game.trusted.push(row));
        }
    }
}

fn conclude(editor: &mut MatchEditor, facts: impl IntoIterator<Item = Fact>) {
    for fact in facts {
        if editor.game().is_some_and(|game| !game.proved.contains(&fact)) {
            editor.edit(|game| game.proved.push(fact));
        }
    }
}

/// A match that shows a technique begins with its hint.
pub fn open_unasked(
    mut happened: MessageReader<Happened>,
    matches: Res<Matches>,
    mut actions: MessageWriter<Action>,
) {
    let is_due = |game: &Game| {
        game.description().help == Help::Shown && game.proved.is_empty() && game.trusted.is_empty()
    };
    let has_opened = happened.read().filter(|&&it| it == Happened::Opened).count() > 0;
    if has_opened && matches.current().is_some_and(is_due) {
        actions.write(Action::Coach(CoachAction::Hint));
    }
}

pub fn open(mut hints: ResMut<Hints>) {
    hints.is_open = true;
}

pub fn close(mut hints: ResMut<Hints>) {
    hints.is_open = false;
}

pub fn close_when_outdated(matches: Res<Matches>, hints: Res<Hints>, mut navigator: Navigator) {
    if navigator.card() == Card::Hint && !matches.current().is_some_and(|game| hints.is_about(game))
    {
        navigator.show_card(Card::Closed);
    }
}

pub fn think(
    mut hints: ResMut<Hints>,
    matches: Res<Matches>,
    time: Res<Time<Real>>,
    mut budget: ResMut<FrameBudget>,
    mut happened: MessageWriter<Happened>,
    mut seen: Local<u64>,
) {
    if hints.is_thinking() {
        happened.write_batch(hints.think(&mut budget).then_some(Happened::CardChanged));
        return;
    }
    if std::mem::replace(&mut *seen, hints.revision) != hints.revision || matches.is_changed() {
        hints.expect(matches.current().filter(|game| game.takes_notes()));
    }
    hints.think_ahead(time.delta_secs(), &mut budget);
}

/// Keeps in the match what the beat on show has given away.
pub fn write_down(hints: Res<Hints>, mut editor: MatchEditor) {
    match (hints.open(), hints.open().and_then(Hint::placing)) {
        (Some(Hint::Reason(reason, at)), _) if *at == reason.last => {
            conclude_step(&mut editor, &reason.step)
        }
        (_, Some(Move::Put(slot, piece))) => conclude(&mut editor, [Fact::At { slot, piece }]),
        (_, Some(Move::Enter(guess)))
            if editor.game().is_some_and(|game| game.suggested != Some(guess)) =>
        {
            editor.edit(|game| game.suggested = Some(guess));
        }
        _ => {}
    }
}
