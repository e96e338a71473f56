//! A step as a numbered list, or as running text.

mod comparing;
mod counting;
mod listing;
mod lying;
mod marks;
mod supposing;
mod wrong_notes;

use code_breaker_core::{
    Answer, Fact, Piece, Reason, Rules, ShownAnswer, ShownClue, Step, Technique,
};
use code_breaker_messages::{Phrase, t};

use crate::{
    Badges, Known, Picture, Tag, Wording,
    inline::{self, Badge},
    joining::{listed, numbered, sentences},
    known::at_most,
};

const MOST_LINES: usize = 6;
/// The most clauses that are recalled although the notes show them.
const FEW_CLAUSES: usize = 2;
/// The most clauses of notes that are ever read out.
const MOST_CLAUSES: usize = 4;

/// One line of a reason.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub text: Phrase,
    /// It cites what the line speaks of.
    pub picture: Picture,
}

impl Wording {
    /// The argument from top to bottom, in one to six lines. Only the last concludes, and it does
    /// so for all of the step's facts. `clues` are those that the step came from.
    pub fn lines(self, step: &Step, rules: Rules, clues: &[ShownClue]) -> Vec<Line> {
        let news = step.facts.iter().copied().filter(|it| !step.last_left.contains(it));
        let mut telling = Telling {
            words: self,
            step,
            clues,
            news: news.collect(),
            known: Known::new(rules, &step.given),
            unsaid: step.given.clone(),
            ghosts: Vec::new(),
            has_said_no_repeats: false,
            lines: Vec::new(),
        };
        telling.tell();
        telling.lines
    }

    pub fn paragraph(self, step: &Step, rules: Rules, clues: &[ShownClue]) -> Phrase {
        sentences(self.lines(step, rules, clues).into_iter().map(|it| it.text))
    }
}

struct Telling<'a> {
    words: Wording,
    step: &'a Step,
    clues: &'a [ShownClue],
    /// The facts that the reason itself proves.
    news: Vec<Fact>,
    /// What is given, with the ghosts.
    known: Known,
    /// The given facts that no line has recalled.
    unsaid: Vec<Fact>,
    /// What is supposed, and what follows from it.
    ghosts: Vec<Fact>,
    has_said_no_repeats: bool,
    lines: Vec<Line>,
}

impl Telling<'_> {
    fn tell(&mut self) {
        match (&self.step.reason, &self.step.rows[..]) {
            (Reason::WrongNotes { notes, refutation }, _) => self.wrong_notes(notes, refutation),
            (Reason::FewCodes(listing), _) => {
                let codes = self.list_and_test(listing);
                self.conclude_from(&codes);
            }
            (Reason::Lie { suspects, why }, _) => self.lie(suspects, why),
            (Reason::SameTwice, _) => self.same_twice(),
            (Reason::TwoLies { supposed, first, then, second }, _) => {
                self.two_lies(*supposed, *first, then, *second)
            }
            (Reason::OnlyCodes(codes), _) => self.only_codes(codes),
            (Reason::Suppose { .. } | Reason::Cases { .. }, _) => self.suppose(),
            (Reason::NothingScored | Reason::NoGreen, _) => self.zeros(),
            (_, &[earlier, later]) => self.compare(earlier, later),
            (_, &[row]) => self.count_row(row),
            _ => self.count_slots(),
        }
    }

    fn say(&mut self, text: Phrase, mut picture: Picture) {
        picture.ghosts.extend(&self.ghosts);
        self.lines.push(Line { text, picture });
    }

    /// Takes these from the facts that are still to be recalled.
    fn take(&mut self, is_used: impl Fn(Fact) -> bool) -> Vec<Fact> {
        self.unsaid.extract_if(.., |fact| is_used(*fact)).collect()
    }

    /// The limits that keep these pieces from these slots, unless a line has said them.
    fn take_limits(&mut self, places: impl Iterator<Item = (usize, Piece)>) -> Vec<Fact> {
        let used_up = places.filter(|&(slot, piece)| self.known.is_used_up(slot, piece));
        let pieces = Vec::from_iter(used_up.map(|(_, piece)| piece));
        match self.known.rules.repeats() {
            true => {
                self.take(|it| matches!(it, Fact::AtMost { .. }) && pieces.contains(&it.piece()))
            }
            false => {
                let limit = pieces.first().filter(|_| !self.has_said_no_repeats);
                self.has_said_no_repeats |= limit.is_some();
                Vec::from_iter(limit.map(|&piece| at_most(piece, 1)))
            }
        }
    }

    /// "We know …", before a sentence that rests on it. Where no piece repeats, a limit is that rule.
    fn after(&self, given: &[Fact], text: Option<Phrase>) -> Phrase {
        let is_rule = |it: &&Fact| !self.known.rules.repeats() && matches!(it, Fact::AtMost { .. });
        let (rule, given): (Vec<Fact>, Vec<Fact>) = given.iter().partition(is_rule);
        let rule = (!rule.is_empty()).then(|| t!("no-piece-repeats"));
        let known = (!given.is_empty()).then(|| self.words.known(&given));
        sentences([rule, known, text].into_iter().flatten())
    }

    /// A line that recalls these facts and goes on from them, unless it would be empty.
    fn recall(&mut self, given: Vec<Fact>, text: Option<Phrase>, picture: Picture) {
        if !given.is_empty() || text.is_some() {
            self.say(self.after(&given, text), Picture { given, ..picture });
        }
    }

    /// The usual last line.
    fn so(&mut self) {
        self.conclude(t!("so", facts = self.words.facts(&self.news)));
    }

    fn conclude(&mut self, text: Phrase) {
        let placed = self.step.last_left.iter().filter_map(|&fact| match fact {
            Fact::At { slot, piece } => Some((slot, piece)),
            _ => None,
        });
        let left = self.last_left(&Vec::from_iter(placed));
        self.forget();
        self.known = self.known.and(&self.news);
        // Beside lines about what would be, the true marks would seem to deny them.
        let imagines = self.step.reason.technique() >= Technique::Suppose
            && !matches!(self.step.reason, Reason::WrongNotes { .. });
        let mut marked = self.marked_by_news();
        marked.pieces.iter_mut().filter(|_| imagines).for_each(|(_, tag)| *tag = Tag::Background);
        let picture = Picture { concluded: self.step.facts.clone(), ..marked };
        self.say(sentences([text].into_iter().chain(left)), picture);
    }

    /// The slots that fill by themselves, in order.
    fn last_left(&self, filled: &[(usize, Piece)]) -> Option<Phrase> {
        let each = filled.iter().map(|&(slot, piece)| (self.words.peg(piece), slot + 1));
        let text = match filled.len() {
            0 => return None,
            1..=FEW_CLAUSES => sentences(each.map(|(peg, slot)| t!("last-left", peg, slot))),
            MOST_CLAUSES.. => {
                let (slots, pieces): (Vec<_>, Vec<_>) = filled.iter().copied().unzip();
                t!("last-left-many", peg = self.words.in_order(&pieces), slots = numbered(&slots))
            }
            _ => {
                let pegs = listed(each.map(|(peg, slot)| t!("piece-in-slot", peg, slot)));
                t!("last-left-each", pegs)
            }
        };
        // The drums have already shown what a limit means for a piece that was placed before.
        let placed = self.step.facts.iter().filter(|it| matches!(it, Fact::At { .. }));
        let placed = Vec::from_iter(placed.map(|it| it.piece()));
        let limits = match self.known.rules.repeats() {
            true => {
                self.step.limits.iter().copied().filter(|it| placed.contains(&it.piece())).collect()
            }
            false if self.has_said_no_repeats => Vec::new(),
            false => Vec::from_iter(placed.iter().skip(1).map(|&it| at_most(it, 1))),
        };
        Some(self.after(&limits, Some(text)))
    }

    /// Goes back to what is given.
    fn forget(&mut self) {
        self.ghosts.clear();
        self.known = Known::new(self.known.rules, &self.step.given);
    }

    /// Those in view.
    fn pieces(&self, row: usize) -> Vec<Piece> {
        self.clues[row].pieces().flatten().collect()
    }

    /// The same, each with its slot.
    fn played(&self, row: usize) -> impl Iterator<Item = (usize, Piece)> + Clone + use<> {
        self.clues[row].pieces().enumerate().filter_map(|(slot, piece)| Some((slot, piece?)))
    }

    fn piece(&self, row: usize, slot: usize) -> Option<Piece> {
        self.clues[row].piece(slot)
    }

    fn is_covered(&self, row: usize) -> bool {
        self.clues[row].covered().is_some()
    }

    fn slots(&self) -> usize {
        self.known.rules.positions()
    }

    fn score(&self, row: usize) -> usize {
        self.clues[row].answer().total().map_or(0, usize::from)
    }

    fn exact(&self, row: usize) -> usize {
        self.clues[row].answer().exact().map_or(0, usize::from)
    }

    /// A row's badges as they stand in a sentence.
    fn badges(&self, row: usize, which: Badges) -> String {
        badges(self.clues[row].answer(), which)
    }
}

/// Of both, one that is 0 is left out.
fn badges(answer: ShownAnswer, which: Badges) -> String {
    let Some(Answer { exact, misplaced }) = answer.whole() else { return inline::shown(answer) };
    match (which, exact, misplaced) {
        (Badges::Exact, exact, _) | (Badges::Both, exact @ 1.., 0) => {
            Badge::Exact.with(exact).into()
        }
        (Badges::Misplaced, _, count) | (Badges::Both, 0, count @ 1..) => {
            Badge::Misplaced.with(count).into()
        }
        _ => inline::shown(answer),
    }
}
