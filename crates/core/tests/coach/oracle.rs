//! Brute force, from `score` and `Fact::holds_for` alone.

use std::collections::HashMap;

use code_breaker_core::{
    Case, CaseEnd, Cases, Clash, Code, Consequence, Explanation, Fact, Lies, Listing, Quarrel,
    Reason, Rules, ShownClue, ShownClues, Split, Step, score,
};

/// A set of a board's codes, one bit each.
#[derive(Clone)]
pub struct Set(Vec<u64>);

impl Set {
    fn keep(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= other);
    }

    fn remove(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= !other);
    }

    fn is_within(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |stray, (word, other)| stray | word & !other) == 0
    }

    fn members(&self) -> impl Iterator<Item = usize> {
        let words = self.0.iter().enumerate().filter(|&(_, &word)| word != 0);
        words.flat_map(|(at, word)| {
            (0..64).filter(move |bit| word >> bit & 1 == 1).map(move |bit| 64 * at + bit)
        })
    }
}

pub struct Oracle {
    pub rules: Rules,
    pub shown: ShownClues,
    /// The rows that the steps so far have shown to be no lie.
    pub trusted: Vec<usize>,
    codes: Vec<Code>,
    everything: Set,
    rows: Vec<Set>,
    facts: HashMap<Fact, Set>,
}

impl Oracle {
    pub fn new(rules: Rules) -> Self {
        let codes: Vec<_> = rules.codes().collect();
        let everything = set_of(&codes, |_| true);
        Self {
            rules,
            shown: ShownClues::default(),
            trusted: Vec::new(),
            codes,
            everything,
            rows: Vec::new(),
            facts: HashMap::new(),
        }
    }

    pub fn clear(&mut self) {
        self.shown = ShownClues::default();
        self.trusted.clear();
        self.rows.clear();
    }

    pub fn add(&mut self, clue: impl Into<ShownClue>) {
        let clue = clue.into();
        self.shown.rows.push(clue);
        let (guesses, shown) = (self.guesses(clue), numbers(clue));
        let looks_so =
            |would: [u8; 3]| (0..3).all(|it| shown[it].is_none_or(|own| own == would[it]));
        self.rows
            .push(set_of(&self.codes, |code| guesses.iter().any(|&it| looks_so(would(code, it)))));
    }

    fn guesses(&self, clue: ShownClue) -> Vec<Code> {
        clue.guess().map_or_else(
            || self.rules.pieces().map(|it| clue.guess_with(it)).collect(),
            |it| vec![it],
        )
    }

    /// The rows that may still be the lie.
    fn suspects(&self) -> Vec<usize> {
        (0..self.doubted()).filter(|row| !self.trusted.contains(row)).collect()
    }

    fn doubted(&self) -> usize {
        match self.shown.lies {
            Lies::None => 0,
            Lies::OneOfAll => self.rows.len(),
            Lies::OneOfFirstThree => self.rows.len().min(3),
        }
    }

    /// A step about the lie must clear just the rows that it says, and any other may cite no suspect.
    /// Tells whether it was about the lie.
    fn check_doubt(&mut self, step: &Step) -> bool {
        let (cited, others): (Vec<_>, Vec<_>) =
            self.suspects().into_iter().partition(|row| step.rows.contains(row));
        match &step.reason {
            Reason::Lie { suspects, why } => {
                assert!(self.is_impossible(&step.rows, &step.given), "{step:?}");
                assert_eq!((suspects, &step.trusted), (&cited, &others), "{step:?}");
                match why {
                    Quarrel::Chain { then, clash } => {
                        let imagined = self.check_chain(&step.given, None, then, step);
                        self.check_clash(&imagined, *clash, step);
                    }
                    Quarrel::Codes(listing) => {
                        assert!(self.check_listing(listing, step).is_empty())
                    }
                    _ => assert!(step.rows.len() == 2 && step.given.is_empty(), "{step:?}"),
                }
            }
            Reason::SameTwice => {
                assert_eq!(self.shown.rows[step.rows[0]], self.shown.rows[step.rows[1]]);
                assert_eq!(step.trusted, cited);
            }
            Reason::TwoLies { supposed, first, then, second } => {
                self.check_clash(&[&step.given[..], &[*supposed]].concat(), *first, step);
                let imagined = self.check_chain(&step.given, Some(*supposed), then, step);
                self.check_clash(&imagined, *second, step);
                for lie in cited {
                    let rest = Vec::from_iter(step.rows.iter().copied().filter(|&it| it != lie));
                    assert!(self.is_impossible(&rest, &[&step.given[..], &[*supposed]].concat()));
                }
            }
            Reason::OnlyCodes(codes) => assert_eq!(*codes, self.fitting()),
            _ => {
                assert!(cited.is_empty() && step.trusted.is_empty(), "{step:?}");
                return false;
            }
        }
        assert_ne!(step.trusted.is_empty(), step.facts.is_empty(), "{step:?}");
        let fitting = self.fitting_all();
        assert!(step.facts.iter().all(|&it| fitting.is_within(self.where_true(it))), "{step:?}");
        assert!(step.trusted.iter().all(|&it| fitting.is_within(&self.rows[it])), "{step:?}");
        self.trusted.extend(&step.trusted);
        true
    }

    pub fn fitting(&mut self) -> Vec<Code> {
        self.fitting_all().members().map(|index| self.codes[index]).collect()
    }

    /// Every "in", "out" and "at a position" that the clues prove.
    pub fn proven(&mut self) -> Vec<Fact> {
        let (fitting, slots) = (self.fitting_all(), self.rules.positions());
        let about = |piece| {
            let places = (0..slots).map(move |slot| Fact::At { slot, piece });
            places.chain([Fact::In(piece), Fact::Out(piece)])
        };
        let all = self.rules.pieces().flat_map(about);
        all.filter(|&fact| fitting.is_within(self.where_true(fact))).collect()
    }

    /// Every "not at a position" that the clues prove.
    pub fn barred(&mut self) -> Vec<Fact> {
        let (fitting, slots) = (self.fitting_all(), self.rules.positions());
        let about = |piece| (0..slots).map(move |slot| Fact::NotAt { slot, piece });
        let all = self.rules.pieces().flat_map(about);
        all.filter(|&fact| fitting.is_within(self.where_true(fact))).collect()
    }

    /// Whether the fact follows from these, with no row.
    pub fn is_implied(&mut self, fact: Fact, given: &[Fact]) -> bool {
        self.fitting_just(&[], given).is_within(self.where_true(fact))
    }

    /// Whether no code fits these rows and has all these facts.
    pub fn is_impossible(&mut self, rows: &[usize], facts: &[Fact]) -> bool {
        self.fitting_just(rows, facts).members().next().is_none()
    }

    /// Checks every claim against just what it cites.
    pub fn check_steps(&mut self, explanation: &Explanation, told: &[Fact]) {
        let Explanation { steps, rows, .. } = explanation;
        assert!((1..=3).contains(&steps.len()) && rows.is_sorted_by(|a, b| a < b));
        assert!(steps.iter().flat_map(|step| &step.rows).all(|row| rows.contains(row)));
        self.check_each(steps, told);
    }

    pub fn check_each(&mut self, steps: &[Step], told: &[Fact]) {
        for (index, step) in steps.iter().enumerate() {
            let was_told = |fact| {
                told.contains(fact) || steps[..index].iter().any(|it| it.facts.contains(fact))
            };
            let before = steps[..index].iter().flat_map(|it| &it.facts);
            let before = Vec::from_iter(told.iter().chain(before).copied());
            let is_known = |fact| was_told(fact) || self.is_implied(*fact, &before);
            assert!(step.given.iter().all(is_known), "{step:?}");
            assert!(!step.facts.iter().any(was_told), "{step:?}");
            if self.check_doubt(step) {
                continue;
            }
            assert!(!step.facts.is_empty(), "{step:?}");
            let (left, argued): (Vec<_>, Vec<_>) =
                step.facts.iter().partition(|fact| step.last_left.contains(fact));
            self.assert_follows(&step.rows, &step.given, &argued, step);
            self.assert_follows(&[], &[before, argued].concat(), &left, step);
            match &step.reason {
                Reason::Suppose { supposed, then, clash } => {
                    let imagined = self.check_chain(&step.given, Some(*supposed), then, step);
                    self.check_clash(&imagined, *clash, step);
                }
                Reason::Cases { supposed, then, cases } => {
                    assert!(step.facts.len() == 1 && (supposed.is_some() || then.is_empty()));
                    let imagined = self.check_chain(&step.given, *supposed, then, step);
                    self.check_cases(&imagined, cases, supposed.is_none(), step);
                }
                Reason::FewCodes(listing) => {
                    let left = self.check_listing(listing, step);
                    assert_eq!(left.is_empty(), listing.supposed.is_some(), "{step:?}");
                }
                _ => {}
            }
        }
    }

    /// It must list just the codes that its rows allow, and each test must rule one out. Gives the rest.
    fn check_listing(&mut self, listing: &Listing, step: &Step) -> Vec<Code> {
        let imagined = [&step.given, listing.supposed.as_slice()].concat();
        let allowed = self.fitting_just(&listing.rows, &imagined);
        let mut codes = Vec::from_iter(allowed.members().map(|index| self.codes[index]));
        assert_eq!(codes, listing.codes, "{step:?}");
        for &row in &listing.tests {
            let before = codes.len();
            let allowed = Vec::from_iter(self.rows[row].members().map(|index| self.codes[index]));
            codes.retain(|code| allowed.binary_search(code).is_ok());
            assert!(codes.len() < before, "{step:?}");
        }
        codes
    }

    /// Each consequence must follow from its own row. Returns all that is imagined in the end.
    fn check_chain(
        &mut self,
        given: &[Fact],
        supposed: Option<Fact>,
        then: &[Consequence],
        step: &Step,
    ) -> Vec<Fact> {
        let mut imagined = [given, supposed.as_slice()].concat();
        for link in then {
            assert!(link.row.is_none_or(|row| step.rows.contains(&row)), "{step:?}");
            assert!(!link.facts.is_empty(), "{step:?}");
            self.assert_follows(link.row.as_slice(), &imagined, &link.facts, step);
            imagined.extend(&link.facts);
        }
        imagined
    }

    /// The cases must be what the split says, and leave out no code that fits its row.
    fn check_cases(&mut self, given: &[Fact], cases: &Cases, may_hold: bool, step: &Step) {
        let Cases { split, cases, .. } = cases;
        assert!((2..=3).contains(&cases.len()), "{step:?}");
        let row = match *split {
            Split::WhichScored(row) | Split::WhichGreen(row) => Some(row),
            _ => None,
        };
        assert!(row.is_none_or(|row| step.rows.contains(&row)), "{step:?}");
        let mut left_out = self.fitting_just(row.as_slice(), given);
        for Case { supposed, then, end, .. } in cases {
            let guess = |row: usize| self.shown.rows[row].guess().unwrap();
            let is_of_split = match (*split, *supposed) {
                (Split::Whether, fact) => {
                    cases.len() == 2 && fact.piece() == cases[0].supposed.piece()
                }
                (Split::WhichScored(row), Fact::In(_) | Fact::AtLeast { .. })
                | (Split::WhichGreen(row), Fact::At { .. }) => supposed.holds_for(guess(row)),
                (Split::WhichSlot(which), Fact::At { piece, .. }) => piece == which,
                (Split::WhichPiece(which), Fact::At { slot, .. }) => slot == which,
                _ => false,
            };
            assert!(is_of_split, "{step:?}");
            left_out.remove(self.where_true(*supposed));
            let imagined = self.check_chain(given, Some(*supposed), then, step);
            match end {
                CaseEnd::Holds => {
                    assert!(may_hold && self.is_implied(step.facts[0], &imagined), "{step:?}")
                }
                CaseEnd::Clash(clash) => self.check_clash(&imagined, *clash, step),
                CaseEnd::Cases(inner) => self.check_cases(&imagined, inner, false, step),
            }
        }
        assert_eq!(left_out.members().next(), None, "{step:?}");
    }

    /// The clash must be the one named.
    fn check_clash(&mut self, imagined: &[Fact], clash: Clash, step: &Step) {
        let left = self.fitting_just(&[], imagined);
        for code in left.members().map(|index| self.codes[index]) {
            let (row, number, is_higher) = match clash {
                Clash::MoreGreens(row) => (row, 0, true),
                Clash::FewerGreens(row) => (row, 0, false),
                Clash::MoreYellows(row) => (row, 1, true),
                Clash::FewerYellows(row) => (row, 1, false),
                Clash::ScoreHigher(row) | Clash::LacksFewer(row) => (row, 2, true),
                Clash::ScoreLower(row) | Clash::LacksMore(row) => (row, 2, false),
                _ => panic!("{code} survives {step:?}"),
            };
            assert!(step.rows.contains(&row), "{step:?}");
            let did = numbers(self.shown.rows[row])[number].unwrap();
            for guess in self.guesses(self.shown.rows[row]) {
                let would = would(code, guess)[number];
                assert!(if is_higher { would > did } else { would < did }, "{code} {step:?}");
            }
        }
    }

    fn assert_follows(&mut self, rows: &[usize], given: &[Fact], facts: &[Fact], step: &Step) {
        let left = self.fitting_just(rows, given);
        for &fact in facts {
            let holds = left.is_within(self.where_true(fact));
            assert!(holds, "{fact:?} in {step:?} after {:?} on {:?}", self.shown, self.rules);
        }
    }

    fn fitting_all(&mut self) -> Set {
        let (all, is_match) = (0..self.rows.len(), self.shown.lies == Lies::OneOfFirstThree);
        let mut fitting = self.fitting_just(&Vec::from_iter(all.clone()), &[]);
        if self.doubted() >= if is_match { 3 } else { 1 } {
            fitting.0.fill(0);
        }
        for lie in 0..self.doubted() {
            let mut own =
                self.fitting_just(&Vec::from_iter(all.clone().filter(|&it| it != lie)), &[]);
            own.remove(&self.rows[lie]);
            own.remove(&set_of(&self.codes, |it| {
                is_match && self.shown.rows[lie].guess() == Some(it)
            }));
            fitting.0.iter_mut().zip(&own.0).for_each(|(word, other)| *word |= other);
        }
        fitting
    }

    fn fitting_just(&mut self, rows: &[usize], given: &[Fact]) -> Set {
        let mut left = self.everything.clone();
        rows.iter().for_each(|&row| left.keep(&self.rows[row]));
        given.iter().for_each(|&fact| left.keep(self.where_true(fact)));
        left
    }

    fn where_true(&mut self, fact: Fact) -> &Set {
        self.facts.entry(fact).or_insert_with(|| set_of(&self.codes, |code| fact.holds_for(code)))
    }
}

/// Those in the right place, those elsewhere, and both together, where the row shows them.
fn numbers(clue: ShownClue) -> [Option<u8>; 3] {
    [clue.answer().exact(), clue.answer().whole().map(|it| it.misplaced), clue.answer().total()]
}

fn would(code: Code, guess: Code) -> [u8; 3] {
    let answer = score(code, guess);
    [answer.exact, answer.misplaced, answer.exact + answer.misplaced]
}

fn set_of(codes: &[Code], holds: impl Fn(Code) -> bool) -> Set {
    let word = |codes: &[Code]| codes.iter().rfold(0, |word, &it| word << 1 | u64::from(holds(it)));
    Set(codes.chunks(64).map(word).collect())
}
