//! The exchanges that two players have had, one code after another.

use std::{collections::HashSet, num::NonZeroU32};

use crate::{Exchange, Exchanges, Score};

impl Exchanges {
    /// The exchanges of its series, itself included, newest first.
    pub fn series_of<'a>(&'a self, exchange: &Exchange) -> impl Iterator<Item = &'a Exchange> {
        let (number, key) = (self.series_number(exchange), exchange.key());
        self.iter().filter(move |it| it.key() == key || self.is_in_series(it, number))
    }

    /// How its series stands now, as this player sees it. Two codes that crossed in the post both
    /// count, and a link's own score stands for the exchanges that this list lacks.
    pub fn score(&self, exchange: &Exchange) -> Score {
        let (mut added, mut told) = (Score::default(), Score::default());
        // A friend may answer one code from two saves.
        let mut counted = HashSet::new();
        for part in self.series_of(exchange).filter(|it| counted.insert(it.link.dare.id)) {
            let ([own, other], [_, score]) = (part.attempts(), part.scores());
            added.own = added.own.after(own, part.challenge());
            added.other = added.other.after(other, part.challenge());
            told = told.further(score);
        }
        added.further(told)
    }

    pub(crate) fn is_in_series(&self, exchange: &Exchange, number: Option<NonZeroU32>) -> bool {
        number.is_some() && self.series_number(exchange) == number
    }

    /// A link of version 1 names no series, so it takes that of the exchange before it.
    pub(crate) fn series_number<'a>(&'a self, mut exchange: &'a Exchange) -> Option<NonZeroU32> {
        while exchange.link.series().is_none()
            && let Some(earlier) = self.before(exchange)
        {
            exchange = earlier;
        }
        exchange.link.series().or(exchange.link.number_of_reply())
    }

    /// The finished exchange whose score it goes on from.
    fn before(&self, exchange: &Exchange) -> Option<&Exchange> {
        let (dare, [score, _]) = (&exchange.link.dare, exchange.scores());
        if !dare.continues_a_series() {
            return None;
        }
        // A score that has grown rules out a circle.
        let leads_to_it = |it: &&Exchange| {
            it.link.reply.is_some() && it.scores()[1] == score && it.scores()[0] != score
        };
        let brought_it = |it: &&Exchange| it.link.next().is_some_and(|next| next.id == dare.id);
        let earlier = || self.iter().filter(leads_to_it);
        earlier().find(brought_it).or_else(|| earlier().find(|it| it.friend() == exchange.friend()))
    }
}
