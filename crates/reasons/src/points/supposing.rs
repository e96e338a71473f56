//! Reasons that imagine something and follow it: a supposition, or each of a few cases.

use code_breaker_core::{CaseEnd, Cases, Clash, Consequence, Fact, Piece, Reason, Split};

use super::{
    Claim, Clause, Headline, Mood, Nudge, Tally, Telling,
    counting::{self, cause, is_ceiling, otherwise, wrong_slots},
};
use crate::{
    Picture, Tag,
    known::{Known, at_least, opposite},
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
        let question = claim.clone().map_or(Nudge::Cases, Nudge::WhatIf);
        self.nudge(
            Headline::Look(step.rows.clone()),
            question,
            Picture { ghosts, ..self.whole_rows() },
        );

        let lead = |this: &mut Self| {
            let opening =
                if claim.is_some() { Clause::TryTheOpposite } else { Clause::TryEachCase };
            this.say(opening, this.whole_rows());
            supposed.into_iter().for_each(|fact| this.imagine(Headline::Suppose, fact));
            then.iter().for_each(|link| this.follow(link));
            let closing = match &step.reason {
                Reason::Cases { cases, .. } => {
                    this.split(cases, &[]);
                    if claim.is_some() { Clause::EveryCaseFails } else { Clause::EveryCaseAgrees }
                }
                &Reason::Suppose { clash, .. } => {
                    this.clash(clash);
                    Clause::OppositeFails
                }
                _ => Clause::Follows,
            };
            (this.ghosts, this.spare_ghosts, this.supposing) = Default::default();
            this.say(closing, this.whole_rows());
        };
        self.argue(Claim::headlines(&step.facts), lead, |_, _, _| None);
    }

    pub(super) fn imagined(&self) -> Known {
        self.given.and(&self.ghosts)
    }

    fn imagine(&mut self, headline: impl FnOnce(Claim) -> Headline, fact: Fact) {
        self.ghosts.push(fact);
        self.supposing = Claim::clauses(&[fact]).pop().map(|(claim, _)| headline(claim));
    }

    /// Recalls the given facts that `holds` needs, and gives them.
    fn recall_needed(
        &mut self,
        tally: Tally,
        is_ceiling: bool,
        holds: impl Fn(&Known) -> bool,
    ) -> Vec<Fact> {
        let ghosts = Known::new(self.given.rules, &self.ghosts);
        let mut needed = self.step.given.clone();
        for index in (0..needed.len()).rev() {
            let fact = needed.remove(index);
            if !holds(&ghosts.and(&needed)) {
                needed.insert(index, fact);
            }
        }
        if let (Tally::Exact(row), false) = (tally, is_ceiling) {
            self.cross_off(row, &needed);
            return needed;
        }
        if let Tally::Slot(slot) = tally {
            let picture = Picture { given: tally.crossed_notes(&self.given), ..Picture::default() };
            match tally.items(&self.given, false) {
                items if items.len() <= 4 => self.say(Clause::OneOf(tally, items), picture),
                _ => self.say(Clause::RuledOut(Some(slot)), picture),
            }
        }
        let (is_of_places, spare) = (
            matches!(tally, Tally::Exact(_) | Tally::Places(_)),
            Known::new(self.given.rules, &self.spare_ghosts),
        );
        let goes_without_saying = |fact: &Fact| match (tally, *fact) {
            (Tally::Slot(_), fact) => !matches!(fact, Fact::AtMost { .. }),
            // It stands on its drum, and gets its tick in the row.
            (Tally::Score(_), Fact::At { .. }) => true,
            (_, Fact::In(piece)) => spare.least(piece) > 0,
            _ => false,
        };
        let is_unsaid = |fact: &Fact| !self.recalled.contains(fact) && !goes_without_saying(fact);
        let unsaid = Vec::from_iter(needed.iter().copied().filter(is_unsaid));
        if is_of_places && Claim::clauses(&unsaid).len() > MOST_RECALLED {
            let picture = Picture { given: needed.clone(), ..self.touched(&needed, &[tally]) };
            self.say(Clause::RuledOut(None), picture);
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
        // Crossing off slots makes sense once the reader knows what is sought.
        let has_got =
            matches!((tally, is_ceiling), (Tally::Score(_), _) | (Tally::Exact(_), false));
        if has_got {
            self.got(tally);
        }
        let given = self.recall_needed(tally, is_ceiling, |known| {
            link.facts.iter().all(|&it| is_forced(known, it, true) || is_forced(known, it, false))
        });
        let cause = match tally {
            Tally::Places(piece) => Some(Clause::SlotsLeft(piece, known.slots_left(piece), 0)),
            _ => cause(tally, &known, is_ceiling, true),
        };
        let is_slack = cause.is_none() && matches!(tally, Tally::Score(_));
        if (cause.is_none() && !has_got) || matches!(tally, Tally::Missing(_)) {
            self.got(tally);
        }
        let mut facts = link.facts.clone();
        if let Some(cause) = cause {
            // What is left to make up a count is its own conclusion.
            if !is_ceiling && matches!(tally, Tally::Slot(_) | Tally::Exact(_) | Tally::Score(_)) {
                self.imagine_the_rest(tally, false);
                self.ghosts.extend(&link.facts);
                let all = self.imagined().and(&self.spare_ghosts);
                let given = if matches!(tally, Tally::Slot(_)) { Vec::new() } else { given };
                return self.say(cause, Picture { given, ..tally.picture(&all) });
            }
            self.say(cause, tally.traced(&known, given));
            self.imagine_the_rest(tally, is_ceiling);
            if let (Tally::Score(row), true) = (tally, is_ceiling) {
                add_the_other_outs(&mut facts, row.pieces(), &known);
            }
        }
        let claims = wrong_slots(tally, &facts).unwrap_or_else(|| Claim::headlines(&facts));
        for (claim, facts) in claims {
            let is_further =
                matches!(claim, Claim::At(piece, _) if self.imagined().times_placed(piece) > 0);
            let why = match tally {
                Tally::Misplaced(row) => Some(Clause::StaysPut(row.index, claim.clone())),
                _ => is_slack.then(|| otherwise(tally, &known, &claim, &facts)),
            };
            if let Some(why) = why {
                self.say(why, tally.picture(&self.imagined()));
            }
            self.ghosts.extend(&facts);
            let picture = tally.picture(&self.imagined().and(&self.spare_ghosts));
            let mood = match (tally, &claim) {
                (Tally::Missing(row), Claim::Out(_) | Claim::NoSecond(_)) if is_ceiling => {
                    Mood::WouldLack(row.index)
                }
                _ if is_further => Mood::WouldAlso,
                _ => Mood::Would,
            };
            self.say(Clause::State(mood, claim), picture);
        }
    }

    /// Settles every piece of a row whose count has no freedom.
    fn imagine_the_rest(&mut self, tally: Tally, is_ceiling: bool) {
        let known = self.imagined();
        match tally {
            Tally::Exact(row) => {
                for slot in row.slots_tagged(&known, |tag| tag == Tag::Plain) {
                    let right = Fact::At { slot, piece: row.pieces()[slot] };
                    self.spare_ghosts.push(if is_ceiling { opposite(right) } else { right });
                }
                self.exhausted = is_ceiling.then_some(row);
            }
            Tally::Score(_) if !is_ceiling => {
                let items = tally.items(&known, false);
                let alike = items.chunk_by(|one, other| one == other);
                self.spare_ghosts.extend(alike.map(|it| at_least(it[0].piece, it.len())));
            }
            _ => {}
        }
    }

    fn clash(&mut self, clash: Clash) {
        let Some((tally, is_over)) = Tally::of_clash(clash, |row| self.row(row)) else { return };
        match tally {
            Tally::Missing(row) if is_over => self.got(Tally::Score(row)),
            Tally::Missing(_) | Tally::Exact(_) if !is_over => self.got(tally),
            _ => {}
        }
        let given = self.recall_needed(tally, is_over, |known| tally.is_broken(known, is_over));
        let known = self.imagined();
        let picture = tally.traced(&known, given);
        let clause = match tally {
            Tally::Places(piece) => {
                Clause::SlotsLeft(piece, known.slots_left(piece), known.least(piece))
            }
            _ => Clause::Would { tally, items: tally.items(&known, is_over), is_over },
        };
        self.say(clause, picture.clone());
        if !matches!(tally, Tally::Slot(_) | Tally::Places(_)) {
            let broken = tally.broken(&known, is_over);
            let but = match tally {
                // What a try lacks is on no badge, so the clash is told of its score.
                Tally::Missing(row) if is_over => {
                    let lacked = tally.items(&known, true).len();
                    let most = known.rules.positions().saturating_sub(lacked);
                    self.say(Clause::CouldScoreAtMost(most), picture.clone());
                    Clause::But { tally: Tally::Score(row), count: row.score(), is_over: false }
                }
                _ => Clause::But { tally, count: tally.target(&known), is_over },
            };
            self.say(but, Picture { broken, ..picture });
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
            let given =
                self.recall_needed(tally, false, |it| tally.is_broken(&it.and(&none), false));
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
            if self.points.last().is_none_or(|it| !matches!(it.clause, Clause::OneOf(..))) {
                self.say(clause, Picture { given, ..tally.picture(&known) });
            }
        } else {
            self.say(Clause::TwoCases, Picture::default());
        }
        let (before, spare) = (self.ghosts.len(), self.spare_ghosts.len());
        let outer = self.supposing.clone();
        for (index, case) in cases.cases.iter().enumerate() {
            let number = [within, &[index + 1]].concat();
            self.imagine(|claim| Headline::Case(number.clone(), claim), case.supposed);
            case.then.iter().for_each(|link| self.follow(link));
            match &case.end {
                CaseEnd::Holds if case.then.is_empty() => {
                    self.say(Clause::CaseAgrees, Picture::default())
                }
                CaseEnd::Holds => {}
                CaseEnd::Clash(clash) => self.clash(*clash),
                CaseEnd::Cases(inner) => self.split(inner, &number),
            }
            self.ghosts.truncate(before);
            self.spare_ghosts.truncate(spare);
            (self.recalled, self.exhausted) = Default::default();
            self.supposing.clone_from(&outer);
        }
    }
}

/// A reason may need only one of the pieces that a used-up clue rules out, but a reader would
/// wonder what sets that one apart.
fn add_the_other_outs(facts: &mut Vec<Fact>, row: &[Piece], known: &Known) {
    if !facts.iter().any(|it| matches!(it, Fact::Out(_))) {
        return;
    }
    for &piece in row {
        if known.least(piece) == 0 && known.most(piece) > 0 && !facts.contains(&Fact::Out(piece)) {
            facts.push(Fact::Out(piece));
        }
    }
}
