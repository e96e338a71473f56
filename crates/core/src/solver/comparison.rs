//! What a guess failed to find out, beside a better one that would have.

use super::{Job, Position, Quality, Verdict, in_time::InTime, job::Meter, packed::Packed};
use crate::{Answer, Code, Piece, Rules, score};

/// Of sorting one code by two guesses, in units of the meter.
const SORTING_COST: usize = 40;

/// A try beside the guess to offer in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// Its `best` is that guess. The try's grade is that of the review's own verdict.
    pub versus: Verdict,
    /// The plainest way in which that guess is better.
    pub gap: Gap,
}

/// Each holds for the guess that was played, and not for the better one.
#[derive(Clone, Debug, PartialEq)]
pub enum Gap {
    /// One code fitted, and it was another.
    OnlyCode,
    /// It was the last try allowed, and could not be the code.
    LastTry,
    /// It wins fewer of the codes before the tries run out.
    InTime {
        /// For the played guess and for the better.
        wins: [usize; 2],
    },
    /// It gives these two codes the same clue. The better guess gives every code its own.
    Twins([Code; 2]),
    /// Its clue left this open. The better guess's would have settled it.
    Open {
        /// What.
        question: Question,
        /// Whether the better guess settles it for every code. If not, it does for most, and the
        /// played guess does not.
        is_sure: bool,
    },
    /// It tests at most one piece that no try had held.
    Untested {
        /// That piece.
        own: Option<Piece>,
        /// Those of the better guess, which are more.
        better: Vec<Piece>,
    },
    /// It can leave more codes.
    LeavesMore,
    /// It can get fewer clues.
    FewerClues,
    /// It cannot be the code, and splits the codes no better than one that can.
    CannotWin,
    /// What it leaves takes longer to solve, for none of these reasons.
    Slower,
}

/// Something to find out about the code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    /// Whether it holds this piece.
    Has(Piece),
    /// What is in this slot, counted from 0.
    Slot(usize),
    /// How often it holds this piece.
    Count(Piece),
}

/// What varies among some codes.
#[derive(Clone, Copy, Default)]
struct Part {
    size: usize,
    first: [Option<Code>; 2],
    /// For each slot, a bit for each piece that was seen in it.
    pieces: [u16; Code::MAX_LENGTH],
    /// For each piece, a bit for each number of times that a code holds it.
    counts: [u8; Piece::KINDS],
}

impl Part {
    fn add(&mut self, code: Code) {
        if let Some(place) = self.first.get_mut(self.size) {
            *place = Some(code);
        }
        self.size += 1;
        let mut held = [1; Piece::KINDS];
        for (seen, piece) in self.pieces.iter_mut().zip(code.pieces()) {
            *seen |= 1 << piece.index();
            held[piece.index()] <<= 1;
        }
        self.counts.iter_mut().zip(held).for_each(|(seen, count)| *seen |= count);
    }

    fn settles(&self, question: Question) -> bool {
        match question {
            Question::Has(piece) => {
                let counts = self.counts[piece.index()];
                counts == 1 || counts & 1 == 0
            }
            Question::Slot(slot) => self.pieces[slot].is_power_of_two(),
            Question::Count(piece) => self.counts[piece.index()].is_power_of_two(),
        }
    }
}

/// The codes that fit, by the answer that they give one guess.
struct Parts {
    guess: Code,
    parts: Vec<Part>,
}

impl Parts {
    const BASE: usize = Code::MAX_LENGTH + 1;

    fn new(guess: Code) -> Self {
        Self { guess, parts: vec![Part::default(); Self::BASE * Self::BASE] }
    }

    fn place(&self, code: Code) -> usize {
        let Answer { exact, misplaced } = score(code, self.guess);
        usize::from(exact) * Self::BASE + usize::from(misplaced)
    }

    fn with(&self, code: Code) -> &Part {
        &self.parts[self.place(code)]
    }

    /// For how many codes the answer settles it.
    fn settling(&self, question: Question) -> usize {
        self.parts.iter().filter(|it| it.settles(question)).map(|it| it.size).sum()
    }
}

impl Position {
    /// Explains the `verdict` on the try that followed these clues, in a match against `code`.
    /// `None` if its guess was great.
    #[doc(hidden)]
    pub fn compare(&self, verdict: Verdict, code: Code) -> Job<Option<Comparison>> {
        let position = self.clone();
        Job::new(async move {
            if verdict.quality() == Quality::Best {
                return None;
            }
            let meter = &mut Meter::default();
            let versus = position.against_a_possible_code(verdict, meter).await.unwrap_or(verdict);
            let mut both = [versus.played, versus.best].map(|it| Parts::new(it.guess));
            let rules = position.rules;
            let sort = |code: Packed| {
                let code = code.unpack(rules.positions());
                for parts in &mut both {
                    let place = parts.place(code);
                    parts.parts[place].add(code);
                }
            };
            position.each_packed(meter, SORTING_COST, sort).await;
            Some(Comparison { gap: position.gap(&versus, &both, code), versus })
        })
    }

    /// A mistake that went against the clues is best answered by a guess that does not, if there is
    /// a great one.
    async fn against_a_possible_code(
        &self,
        verdict: Verdict,
        meter: &mut Meter,
    ) -> Option<Verdict> {
        let Verdict { played, best, .. } = verdict;
        if played.is_possible || best.is_possible || verdict.quality() <= Quality::Good {
            return None;
        }
        let tries = self.tries_left();
        let strict = self.clone().strict().survey(false, meter).await.ok()?;
        let guess = InTime { adviser: strict.adviser(), tries }.choose(meter).await;
        drop(strict);
        let survey = self.clone().survey(false, meter).await.ok()?;
        let possible = InTime { adviser: survey.adviser(), tries }.work_out(guess, meter).await;
        let parts = [verdict.parts[0], survey.adviser().part_sizes(guess, meter).await];
        let is_great = Verdict { played: possible, ..verdict }.quality() == Quality::Best;
        is_great.then_some(Verdict { best: possible, parts, ..verdict })
    }

    fn gap(&self, versus: &Verdict, [own, other]: &[Parts; 2], code: Code) -> Gap {
        let Verdict { played, best, .. } = versus;
        let wins = [played, best].map(|it| ((1.0 - it.risk) * it.codes as f64).round() as usize);
        let clues = [own, other].map(|it| it.parts.iter().filter(|part| part.size > 0).count());
        let is_tighter = best.most_left < played.most_left;
        let twins = || {
            // Best of all, two that the player then had to choose between.
            let mut parts = [own.with(code)].into_iter().chain(&own.parts);
            parts.find_map(|it| Some(Gap::Twins([it.first[0]?, it.first[1]?])))
        };
        if best.codes == 1 {
            Gap::OnlyCode
        } else if versus.is_hopeless {
            Gap::LastTry
        } else if wins[0] < wins[1] {
            Gap::InTime { wins }
        } else if let Some(gap) = twins()
            .filter(|_| best.most_left == 1)
            .or_else(|| open_question(self.rules, [own, other], code, best.codes))
            .or_else(|| self.untested(own.guess, other).filter(|_| is_tighter))
        {
            gap
        } else if is_tighter {
            Gap::LeavesMore
        } else if clues[0] < clues[1] {
            Gap::FewerClues
        } else if best.is_possible
            && !played.is_possible
            && (best.most_left, clues[0]) == (played.most_left, clues[1])
        {
            Gap::CannotWin
        } else {
            Gap::Slower
        }
    }

    fn untested(&self, played: Code, other: &Parts) -> Option<Gap> {
        let clues = self.clues();
        let is_new = |piece: &Piece| clues.iter().all(|it| !it.guess.pieces().contains(piece));
        let [own, better] = [played, other.guess].map(|guess| {
            Vec::from_iter(
                self.rules.pieces().filter(is_new).filter(|it| guess.pieces().contains(it)),
            )
        });
        // A piece that is known to be out only fills a slot, and is not tested.
        let may_be_in = |piece: &Piece| other.parts.iter().any(|it| it.counts[piece.index()] > 1);
        (own.len() < better.len().min(2) && better.iter().all(may_be_in))
            .then(|| Gap::Untested { own: own.first().copied(), better })
    }
}

/// One that is sure to be settled comes first, then the plainest kind, then the widest difference.
fn open_question(rules: Rules, [own, other]: [&Parts; 2], code: Code, codes: usize) -> Option<Gap> {
    let has = rules.pieces().map(|piece| (0, Question::Has(piece)));
    let slots = (0..rules.positions()).map(|slot| (1, Question::Slot(slot)));
    let counts = rules.pieces().map(|piece| (2, Question::Count(piece)));
    let open = has.chain(slots).chain(counts).filter_map(|(kind, question)| {
        let (rarely, often) = (own.settling(question), other.settling(question));
        let is_sure = often == codes;
        let is_telling = is_sure || (2 * often > codes && 2 * rarely < codes);
        (is_telling && !own.with(code).settles(question) && other.with(code).settles(question))
            .then(|| ((!is_sure, kind, codes + rarely - often), Gap::Open { question, is_sure }))
    });
    open.min_by_key(|(rank, _)| *rank).map(|(_, gap)| gap)
}
