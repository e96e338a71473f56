use std::{cmp::Reverse, collections::HashSet};

use crate::{Attempt, Dare, DareId, DareLink, Delivery, Exchange, Key, Name, Reply, Side, Turn};

/// One player's exchanges, newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exchanges(Vec<Exchange>);

/// What a link means to the player who opens it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// A code to crack.
    ToPlay(Key),
    /// A code that they have played.
    Played(Key),
    /// A friend's reply to their dare.
    Answered(Key),
    /// A link that they made themselves.
    Own(Key),
    /// It goes on from a dare that is not in the list: theirs from another device, or someone
    /// else's. Nothing has changed. See [`Exchanges::claim`] and [`Exchanges::overhear`].
    Stray,
}

impl Exchanges {
    /// The list of these, which each have a key of their own. Their order does not matter.
    pub fn of(exchanges: impl IntoIterator<Item = Exchange>) -> Self {
        let mut list = Self(exchanges.into_iter().collect());
        list.tidy();
        list
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Newest first.
    pub fn iter(&self) -> impl Iterator<Item = &Exchange> {
        self.0.iter()
    }

    /// Those with a code to crack first, and otherwise newest first.
    pub fn listed(&self) -> Vec<&Exchange> {
        let mut listed: Vec<_> = self.0.iter().collect();
        listed.sort_by_key(|exchange| exchange.turn() > Turn::Play);
        listed
    }

    /// The exchange of this key. A dare's own key leads to its newest reply, once it has any.
    pub fn get(&self, key: Key) -> Option<&Exchange> {
        self.find(|it| it.key() == key)
            .or_else(|| self.find(|it| Key { reply: 0, ..it.key() } == key))
    }

    /// Takes in a link from a link. Opening it again changes nothing.
    pub fn receive(&mut self, link: &DareLink) -> Arrival {
        let dare = &link.dare;
        let ids = [Some(dare.id), link.dare_of_reply().map(|it| it.id)];
        let is_known = self.find(|it| ids.contains(&Some(it.link.dare.id))).is_some();
        let Some(reply) = &link.reply else {
            let is_partner = self.find(|it| self.is_in_series(it, dare.series)).is_some();
            let is_stray = dare.series.is_some() && !is_partner && !is_known;
            return if is_stray { Arrival::Stray } else { self.receive_dare(dare) };
        };
        if let Some(own) = self.own_reply(reply.number, |it| it.id == dare.id) {
            return Arrival::Own(own.key());
        }
        if let Some(sent) = self.sent(dare.id) {
            let dare = as_answered(&sent.link.dare, dare);
            return self.claim(&DareLink { dare, reply: Some(reply.clone()) });
        }
        // Whoever else opens this player's reply takes it as a dare.
        let has_the_code = |it: &Dare| dare.is_passed_on && it.id.challenge == dare.id.challenge;
        match self.own_reply(dare.id.number, has_the_code) {
            Some(_) => self.claim(link),
            None if is_known => self.overhear(link),
            None => Arrival::Stray,
        }
    }

    /// Takes in a link that was meant for this player, whatever the list lacks.
    pub fn claim(&mut self, link: &DareLink) -> Arrival {
        if link.reply.is_none() {
            return self.receive_dare(&link.dare);
        }
        let key = self.put(Exchange::new(link.clone(), Side::Sender));
        if link.dare.continues_a_series() {
            // The friend could not have answered it otherwise.
            self.note_delivery(Key { reply: 0, ..key }, Delivery::Sent);
        }
        if let Some(next) = link.next() {
            self.receive_dare(&next);
        }
        Arrival::Answered(key)
    }

    /// Takes in a link that was meant for someone else, as a first dare from whoever wrote it.
    pub fn overhear(&mut self, link: &DareLink) -> Arrival {
        self.receive_dare(&link.dare_of_reply().as_ref().unwrap_or(&link.dare).for_anyone())
    }

    /// Notes a dare that this player is about to send, under the name that it now has.
    pub fn write(&mut self, dare: &Dare, meant_for: Name) -> Key {
        for own in self.0.iter_mut().filter(|it| it.side == Side::Sender) {
            if own.link.dare.id == dare.id {
                own.sign(dare.sender);
            }
        }
        let key = Key { dare: dare.id, side: Side::Sender, reply: 0 };
        if self.get(key).is_none() {
            self.put(Exchange { meant_for, ..Exchange::new(dare.clone().into(), key.side) });
        }
        key
    }

    /// Puts this name on the reply that this player is about to send.
    pub fn write_reply(&mut self, key: Key, name: Name) {
        let has_reply = |it: &Exchange| it.side == Side::Friend && it.link.reply.is_some();
        let Some(exchange) = self.0.iter_mut().find(|it| it.key() == key && has_reply(it)) else {
            return;
        };
        exchange.sign(name);
        let friend = exchange.friend();
        if let Some(next) = exchange.link.next() {
            self.write(&next, friend);
        }
        self.tidy();
    }

    /// Notes that the link for `key` has left the game, with all that it carries.
    pub fn note_delivery(&mut self, key: Key, delivery: Delivery) {
        let Some(carrier) = self.carrier(key) else { return };
        let next = carrier.link.next().filter(|_| carrier.side == Side::Friend);
        let next = next.map(|next| Key { dare: next.id, side: Side::Sender, reply: 0 });
        let keys = [Some(carrier.key()), next];
        for exchange in self.0.iter_mut().filter(|it| keys.contains(&Some(it.key()))) {
            exchange.delivery = delivery.max(exchange.delivery);
        }
        self.tidy();
    }

    /// Goes on with the series of a finished exchange, from where it stands now, with a code of this
    /// player's own. That travels with their reply if it is the latest and has no code yet, and
    /// otherwise as a dare.
    pub fn counter(&mut self, after: Key, own: &Dare) -> Key {
        let sent = Key { dare: own.id, side: Side::Sender, reply: 0 };
        let Some(index) = self.0.iter().position(|it| it.key() == after) else {
            return self.write(own, Name::default());
        };
        let (exchange, code) = (&self.0[index], own.id.challenge);
        let (score, series) = (self.score(exchange), self.series_number(exchange));
        let friend = exchange.friend();
        let is_latest = score == exchange.scores()[1] && self.get(sent).is_none();
        match self.0[index].link.reply.as_mut().filter(|_| after.side == Side::Friend) {
            Some(reply) if reply.next.map_or(is_latest, |next| next == code) => {
                reply.next = Some(code);
                let dare = DareId { challenge: code, number: reply.number };
                self.write_reply(after, own.sender);
                Key { dare, ..sent }
            }
            _ => self.write(&Dare { score, series, ..own.clone() }, friend),
        }
    }

    /// The exchange whose link this player sends for `key`: a next code goes with their reply.
    pub fn carrier(&self, key: Key) -> Option<&Exchange> {
        let brings_it = |it: &Exchange| it.link.next().is_some_and(|next| next.id == key.dare);
        let reply = self.find(|it| it.side == Side::Friend && brings_it(it));
        reply.filter(|_| key.side == Side::Sender).or_else(|| self.get(key))
    }

    /// Gives a finished match to the open dares that it `answers`. `random` numbers the reply.
    pub fn settle(&mut self, answers: impl Fn(&Dare) -> bool, attempt: &Attempt, random: u64) {
        let changed = self.next_change();
        for exchange in self.open_for(answers) {
            if attempt.finished(exchange.challenge()).is_some() {
                let (number, attempt) = (Self::number(random), attempt.clone());
                let reply = Reply { number, name: Name::default(), attempt, next: None };
                (exchange.link.reply, exchange.changed) = (Some(reply), changed);
            }
        }
        self.tidy();
    }

    /// The number of a dare or a reply, from bits that a challenge's salt does not use.
    pub fn number(random: u64) -> u32 {
        ((random >> 8) as u32).max(1)
    }

    fn receive_dare(&mut self, dare: &Dare) -> Arrival {
        let is_related = |it: &Exchange| it.link.dare.has_the_code_of(dare);
        let has_built_it = |it: &Exchange| {
            let own = &it.link.dare;
            it.side == Side::Sender && own.attempt.is_none() && own.day.is_none() && is_related(it)
        };
        if let Some(own) = self.sent(dare.id).or_else(|| self.find(has_built_it)) {
            return Arrival::Own(Key { reply: 0, ..own.key() });
        }
        // Someone who took it as a first dare has no part in its series, however often they open it.
        let was_overheard =
            |it: &Exchange| it.link.dare.id == dare.id && !it.link.dare.continues_a_series();
        let key = match self.find(is_related).filter(|_| dare.id.number == 0) {
            Some(known) => known.key(),
            None if self.find(was_overheard).is_some() => self.add_received(&dare.for_anyone()),
            None => self.add_received(dare),
        };
        match self.get(key).map(Exchange::turn) {
            Some(Turn::Play) => Arrival::ToPlay(key),
            _ => Arrival::Played(key),
        }
    }

    /// What this player has done with its code under another dare counts for it too.
    fn add_received(&mut self, dare: &Dare) -> Key {
        let mut exchange = Exchange::new(dare.clone().into(), Side::Friend);
        let is_new = self.get(exchange.key()).is_none();
        for known in self.0.iter().filter(|it| is_new && it.link.dare.has_the_code_of(dare)) {
            let Some(attempt) = known.attempts()[0].cloned() else { continue };
            let own_reply = known.link.reply.as_ref().filter(|_| known.side == Side::Friend);
            let number = own_reply.map_or(known.link.dare.id.number, |it| it.number).max(1);
            let reply = Reply { number, name: Name::default(), attempt, next: None };
            exchange.link.reply = Some(reply);
            break;
        }
        self.put(exchange)
    }

    /// With its series, if any of its exchanges has one.
    fn sent(&self, id: DareId) -> Option<&Exchange> {
        let is_it = |own: DareId| own == id || (id.number == 0 && own.challenge == id.challenge);
        let sent = self.iter().filter(|it| it.side == Side::Sender && is_it(it.link.dare.id));
        sent.min_by_key(|it| !it.link.dare.continues_a_series())
    }

    fn own_reply(&self, number: u32, is_to: impl Fn(&Dare) -> bool) -> Option<&Exchange> {
        self.find(|it| {
            let own = it.link.reply.as_ref().filter(|_| it.side == Side::Friend);
            own.is_some_and(|it| it.number == number) && is_to(&it.link.dare)
        })
    }

    /// The open dares that a match `answers`, and those with the same code.
    fn open_for(&mut self, answers: impl Fn(&Dare) -> bool) -> impl Iterator<Item = &mut Exchange> {
        let dares = self.0.iter().filter(|it| it.turn() == Turn::Play).map(|it| &it.link.dare);
        let answered: Vec<Dare> = dares.filter(|dare| answers(dare)).cloned().collect();
        self.0.iter_mut().filter(move |it| {
            it.turn() == Turn::Play && answered.iter().any(|to| to.has_the_code_of(&it.link.dare))
        })
    }

    fn find(&self, is_it: impl Fn(&Exchange) -> bool) -> Option<&Exchange> {
        self.0.iter().find(|exchange| is_it(exchange))
    }

    /// Not the time, since a clock can be set back.
    fn next_change(&self) -> u64 {
        self.0.first().map_or(0, |newest| newest.changed.saturating_add(1))
    }

    fn put(&mut self, exchange: Exchange) -> Key {
        let (key, changed) = (exchange.key(), self.next_change());
        match self.0.iter_mut().find(|it| it.key() == key) {
            Some(known) => {
                let stage = |it: &Exchange| it.link.reply.as_ref().map(|reply| reply.next);
                let before = stage(known);
                known.join(Exchange { renamings: known.renamings, ..exchange });
                if stage(known) != before {
                    known.changed = changed;
                }
            }
            None => self.0.push(Exchange { changed, ..exchange }),
        }
        self.tidy();
        key
    }

    /// Leaves out those that another stands for: a sent dare once it has the reply that it waited
    /// for, and a bare challenge once the whole dare has come as far.
    fn tidy(&mut self) {
        let question = |it: &Exchange| (it.link.dare.id, it.link.dare.continues_a_series());
        let answered: HashSet<_> =
            self.iter().filter(|it| it.key().reply > 0).map(question).collect();
        let whole = self.0.iter().filter(|it| it.side == Side::Friend && it.key().dare.number > 0);
        let whole: HashSet<_> = whole.map(|it| (it.challenge(), it.turn() > Turn::Play)).collect();
        self.0.retain(|it| {
            let (id, has) = (it.key().dare, |played| whole.contains(&(it.challenge(), played)));
            match it.turn() {
                Turn::Play => id.number > 0 || !(has(false) || has(true)),
                Turn::Reply => id.number > 0 || !has(true),
                Turn::Send | Turn::Theirs => !answered.contains(&question(it)),
                Turn::Done => true,
            }
        });
        self.0.sort_by(|a, b| {
            let place = |it: &Exchange| (Reverse(it.changed), it.side == Side::Sender);
            place(a).cmp(&place(b)).then_with(|| a.link.to_bytes().cmp(&b.link.to_bytes()))
        });
    }
}

/// The player's own dare, in the series that the friend played it in.
fn as_answered(own: &Dare, repeated: &Dare) -> Dare {
    match repeated.continues_a_series() {
        true => {
            Dare { score: repeated.score, series: repeated.series.or(own.series), ..own.clone() }
        }
        // A friend who typed the bare challenge replies with no more than that.
        false if repeated.id.number == 0 => own.clone(),
        false => own.for_anyone(),
    }
}
