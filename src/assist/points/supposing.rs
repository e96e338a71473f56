//! Reasons that imagine something and follow it: a supposition, or each of a few cases.

use code_breaker_core::{CaseEnd, Cases, Clash, Consequence, Fact, Reason, Split};

use super::{
    Claim, Clause, Headline, Mood, Question, Tally, Telling,
    counting::{self, cause, is_ceiling, otherwise, wrong_slots},
};
use crate::assist::{
    Picture,
    known::{Known, opposite},
};

/// More groups of crossed places than this are pointed at, not listed.
const MOST_RECALLED: usize = 2;

impl Telling<'_> {
    pub(super) fn suppose(&mut self) {
        let step = self.step;
        let (supposed, then) = match &step.reason {
            Reason::Suppose { supposed, then, .. } => (Some(*supposed), then),
            Reason::Cases { supposed, then, .. } => (*supposed, then),
            _ => return,
        };
        let ghosts = Vec::from_iter(supposed);
        let claim = Claim::clauses(&ghosts).pop().map(|(claim, _)| claim);
        let question = claim.clone().map_or(Question::Cases, Question::WhatIf);
        self.nudge(
            Headline::Look(step.rows.clone()),
            question,
            Picture { ghosts, ..self.whole_rows() },
        );

        let lead = |this: &mut Self| {
            let opening =
                if claim.is_some() { Clause::TryTheOpposite } else { Clause::TryEachCase };
            this.say(opening, this.whole_rows());
            supposed.into_iter().for_each(|fact| this.imagine(Mood::Supposed, fact));
            then.iter().for_each(|link| this.follow(link));
            match &step.reason {
                Reason::Suppose { clash, .. } => this.clash(*clash),
                Reason::Cases { cases, .. } => {
                    this.split(cases, &[]);
                    this.ghosts.clear();
                    let closing = if claim.is_some() {
                        Clause::EveryCaseFails
                    } else {
                        Clause::EveryCaseAgrees
                    };
                    this.say(closing, this.whole_rows());
                }
                _ => {}
            }
            this.ghosts.clear();
        };
        self.argue(Claim::headlines(&step.facts), lead, |_, _, _| None);
    }

    fn imagined(&self) -> Known {
        self.given.and(&self.ghosts)
    }

    fn imagine(&mut self, mood: Mood, fact: Fact) {
        self.ghosts.push(fact);
        let tally = match fact {
            Fact::At { .. } | Fact::NotAt { .. } => Tally::Exact,
            _ => Tally::Score,
        };
        let tallies = Vec::from_iter(self.step.rows.iter().map(|&row| tally(self.row(row))));
        let mut picture = self.touched(&[fact], &tallies);
        picture.pieces.retain(|(at, _)| {
            let is_elsewhere = matches!(fact, Fact::At { slot, .. } if slot != at.slot);
            !is_elsewhere && self.row(at.row).pieces()[at.slot] == fact.piece()
        });
        if let Some((claim, _)) = Claim::clauses(&[fact]).pop() {
            self.say(Clause::State(mood, claim), picture);
        }
    }

    /// Recalls the given facts that `holds` needs, and gives them.
    fn recall_needed(&mut self, tally: Tally, holds: impl Fn(&Known) -> bool) -> Vec<Fact> {
        let ghosts = Known::new(self.given.rules, &self.ghosts);
        let mut needed = self.step.given.clone();
        for index in (0..needed.len()).rev() {
            let fact = needed.remove(index);
            if !holds(&ghosts.and(&needed)) {
                needed.insert(index, fact);
            }
        }
        let is_of_places = matches!(tally, Tally::Exact(_) | Tally::Slot(_) | Tally::Places(_));
        let unsaid =
            Vec::from_iter(needed.iter().copied().filter(|it| !self.recalled.contains(it)));
        if is_of_places && Claim::clauses(&unsaid).len() > MOST_RECALLED {
            let picture = Picture { given: needed.clone(), ..self.touched(&needed, &[tally]) };
            self.say(Clause::RuledOut, picture);
        } else {
            self.recall(&unsaid, &[tally]);
        }
        self.recalled.extend(unsaid);
        needed
    }

    fn follow(&mut self, link: &Consequence) {
        let Some(tally) = Tally::of(&link.reason, link.row.map(|row| self.row(row))) else {
            return self.ghosts.extend(&link.facts);
        };
        let is_forced = |known: &Known, fact: Fact, is_over: bool| {
            tally.is_broken(&known.and(&[opposite(fact)]), is_over)
        };
        let known = self.imagined();
        // A count of one piece argues both ways, of which the link may use just one.
        let is_ceiling = match link.reason {
            Reason::PieceCounted(_) => link.facts.iter().all(|&it| is_forced(&known, it, true)),
            ref reason => is_ceiling(reason),
        };
        let given = self.recall_needed(tally, |known| {
            link.facts.iter().all(|&it| is_forced(known, it, true) || is_forced(known, it, false))
        });
        let cause = cause(tally, &known, is_ceiling, true);
        let is_slack = cause.is_none() && matches!(tally, Tally::Score(_));
        if cause.is_none() || matches!(tally, Tally::Missing(_)) {
            self.got(tally);
        }
        if let Some(cause) = cause {
            // The one piece that is left for a slot needs no further word.
            if let Tally::Slot(_) = tally {
                self.ghosts.extend(&link.facts);
                return self.say(cause, Picture { given, ..Picture::default() });
            }
            self.say(cause, Picture { given, ..tally.picture(&known) });
        }
        let claims =
            wrong_slots(tally, &link.facts).unwrap_or_else(|| Claim::headlines(&link.facts));
        for (claim, facts) in claims {
            let is_further =
                matches!(claim, Claim::At(piece, _) if self.imagined().times_placed(piece) > 0);
            let why = is_slack.then(|| otherwise(tally, &known, &claim, &facts));
            self.ghosts.extend(&facts);
            let picture = Picture { badges: tally.look().badges, ..self.touched(&facts, &[tally]) };
            let mood = if is_further { Mood::WouldAlso } else { Mood::Would };
            self.say(Clause::State(mood, claim), picture);
            if let Some(why) = why {
                self.say(why, tally.picture(&self.imagined()));
            }
        }
    }

    fn clash(&mut self, clash: Clash) {
        let Some((tally, is_over)) = Tally::of_clash(clash, |row| self.row(row)) else { return };
        let given = self.recall_needed(tally, |known| tally.is_broken(known, is_over));
        let known = self.imagined();
        let picture = Picture { given, ..tally.picture(&known) };
        let items = tally.items(&known, is_over);
        self.say(Clause::Would { tally, items, is_over }, picture.clone());
        if !matches!(tally, Tally::Slot(_) | Tally::Places(_)) {
            let (count, broken) = (tally.target(&known), tally.broken(&known, is_over));
            self.say(Clause::But { tally, count, is_over }, Picture { broken, ..picture });
        }
    }

    /// `within` numbers the cases that these lie in.
    fn split(&mut self, cases: &Cases, within: &[usize]) {
        let options = Vec::from_iter(cases.cases.iter().map(|case| case.supposed));
        let tally = match cases.split {
            Split::Whether => None,
            Split::WhichScored(row) => Some(Tally::Score(self.row(row))),
            Split::WhichGreen(row) => Some(Tally::Exact(self.row(row))),
            Split::WhichSlot(piece) => Some(Tally::Places(piece)),
            Split::WhichPiece(slot) => Some(Tally::Slot(slot)),
        };
        if let Some(tally) = tally {
            self.got(tally);
            let none = Vec::from_iter(options.iter().copied().map(opposite));
            let given = self.recall_needed(tally, |it| tally.is_broken(&it.and(&none), false));
            let known = self.imagined();
            let clause = match tally {
                Tally::Places(piece) => {
                    let slot = |fact: &Fact| match *fact {
                        Fact::At { slot, .. } => Some(slot),
                        _ => None,
                    };
                    Clause::OneOfSlots(piece, options.iter().filter_map(slot).collect())
                }
                _ => Clause::OneOf(tally, counting::items(&options)),
            };
            self.say(clause, Picture { given, ..tally.picture(&known) });
        } else {
            self.say(Clause::TwoCases, Picture::default());
        }
        let before = self.ghosts.len();
        for (index, case) in cases.cases.iter().enumerate() {
            let number = [within, &[index + 1]].concat();
            self.imagine(Mood::Case(number.clone()), case.supposed);
            case.then.iter().for_each(|link| self.follow(link));
            match &case.end {
                CaseEnd::Holds => {}
                CaseEnd::Clash(clash) => self.clash(*clash),
                CaseEnd::Cases(inner) => self.split(inner, &number),
            }
            self.ghosts.truncate(before);
            self.recalled.clear();
        }
    }
}
