//! Four friends in one chat send, cancel, forward and reopen links in any order. A referee who
//! knows who wrote what for whom keeps the true scores.

use std::collections::BTreeMap;

use code_breaker_core::{Challenge, Level};
use code_breaker_links::{
    Arrival, Attempt, Dare, DareId, DareLink, Delivery, Exchange, Exchanges, Key, Name,
    PlayerScore, Score, Side, Turn,
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

const NAMES: [&str; 4] = ["Ana", "Ben", "Cyd", "Dee"];

/// A dare, and the friend who played it.
type Round = (DareId, usize);

struct Post {
    link: DareLink,
    author: usize,
    meant_for: Option<usize>,
}

struct Chat {
    lists: [Exchanges; 4],
    posts: Vec<Post>,
    /// For each dare that goes on with a series: whom it is for, and the round before it.
    sequels: Vec<(DareId, usize, Round)>,
    random: ChaCha8Rng,
    reached: BTreeMap<&'static str, usize>,
}

fn who(name: Name) -> Option<usize> {
    NAMES.iter().position(|&it| it == name.as_str())
}

fn round(player: usize, exchange: &Exchange) -> Option<Round> {
    let friend = if exchange.side == Side::Friend { Some(player) } else { who(exchange.friend()) };
    Some((exchange.link.dare.id, friend?))
}

impl Chat {
    fn reach(&mut self, what: &'static str) {
        *self.reached.entry(what).or_default() += 1;
    }

    fn new_dare(&mut self, player: usize) -> Dare {
        let (rules, seed) = (Level::Hard.rules(), self.random.random());
        let challenge = Challenge::new(rules, false, rules.code_for_seed(seed), seed).unwrap();
        Dare::new(challenge, Exchanges::number(seed), Name::new(NAMES[player]))
    }

    fn attempt(&mut self, challenge: Challenge) -> Attempt {
        let wrong = challenge.rules().codes().find(|&it| it != challenge.code()).unwrap();
        let mut guesses = vec![wrong; self.random.random_range(0..3)];
        guesses.extend(self.random.random_bool(0.8).then_some(challenge.code()));
        Attempt { guesses, ..Attempt::default() }
    }

    fn pick(&mut self, player: usize, turns: &[Turn]) -> Option<Exchange> {
        let fitting = self.lists[player].iter().filter(|it| turns.contains(&it.turn()));
        Vec::from_iter(fitting).choose(&mut self.random).copied().cloned()
    }

    fn play(&mut self, player: usize, key: Key) {
        let (attempt, random) = (self.attempt(key.dare.challenge), self.random.random());
        self.lists[player].settle(|dare| dare.id == key.dare, &attempt, random);
    }

    fn send(&mut self, player: usize, key: Key, may_cancel: bool) {
        let list = &mut self.lists[player];
        let key = list.carrier(key).unwrap().key();
        list.write_reply(key, Name::new(NAMES[player]));
        if may_cancel && self.random.random_bool(0.3) {
            return self.reach("a cancelled sheet");
        }
        list.note_delivery(key, Delivery::Sent);
        let exchange = list.get(key).unwrap();
        let link = match key.side {
            Side::Sender => exchange.link.dare.clone().into(),
            Side::Friend => exchange.link.clone(),
        };
        self.posts.push(Post { link, author: player, meant_for: who(exchange.friend()) });
    }

    fn open(&mut self, player: usize, post: usize) {
        let Post { link, author, meant_for } = &self.posts[post];
        let (list, link) = (&mut self.lists[player], DareLink::find(&link.query()).unwrap());
        let is_for_them = *meant_for == Some(player);
        let arrival = match list.receive(&link) {
            Arrival::Stray if is_for_them => list.claim(&link),
            Arrival::Stray => list.overhear(&link),
            arrival => {
                assert_eq!(
                    matches!(arrival, Arrival::Answered(_)),
                    is_for_them && link.reply.is_some()
                );
                arrival
            }
        };
        assert!(*author != player || matches!(arrival, Arrival::Own(_)));
        let before = list.clone();
        assert_ne!(list.receive(&link), Arrival::Stray);
        assert_eq!(*list, before, "opening it again changed the list");
        if let Arrival::ToPlay(key) | Arrival::Played(key) = arrival {
            let friend = list.get(key).unwrap().friend();
            assert_eq!((who(friend), key.dare.challenge), (Some(*author), link.challenge()));
            self.reach(if link.next().is_some() { "an overheard code" } else { "a dare" });
        }
    }

    fn counter(&mut self, player: usize, after: &Exchange) {
        let (dare, list) = (self.new_dare(player), &mut self.lists[player]);
        let score = list.score(after);
        let key = list.counter(after.key(), &dare);
        assert_eq!(list.get(key).unwrap().turn(), Turn::Send);
        assert_eq!(list.get(key).unwrap().link.dare.score, score, "the series rolled back");
        self.sequels.push((key.dare, who(after.friend()).unwrap(), round(player, after).unwrap()));
        self.reach(if key.dare == dare.id { "a code by itself" } else { "a code with a reply" });
        self.send(player, key, true);
    }

    fn step(&mut self) {
        let player = self.random.random_range(0..4);
        match self.random.random_range(0..20) {
            0 => {
                let mut dare = self.new_dare(player);
                dare.attempt = Some(self.attempt(dare.id.challenge)).filter(|it| !it.is_empty());
                let key = self.lists[player].write(&dare, Name::NONE);
                self.send(player, key, true);
            }
            1..11 if !self.posts.is_empty() => {
                let post = self.random.random_range(0..self.posts.len());
                self.open(player, post.max(self.posts.len().saturating_sub(1 + post % 9)));
                self.open(player, post);
            }
            11..14 => {
                if let Some(open) = self.pick(player, &[Turn::Play]) {
                    self.play(player, open.key());
                }
            }
            14..16 => {
                if let Some(unsent) = self.pick(player, &[Turn::Reply, Turn::Send, Turn::Theirs]) {
                    self.send(player, unsent.key(), true);
                }
            }
            16..19 => {
                if let Some(finished) = self.pick(player, &[Turn::Reply, Turn::Done]) {
                    self.counter(player, &finished);
                }
            }
            _ => {
                let played = self.pick(player, &[Turn::Done]).filter(|it| it.side == Side::Friend);
                if let Some(dare) = played.and_then(|it| it.link.passed_on()) {
                    let dare = Dare { sender: Name::new(NAMES[player]), ..dare };
                    let key = self.lists[player].write(&dare, Name::NONE);
                    self.reach("a forwarded code");
                    self.send(player, key, true);
                }
            }
        }
    }

    fn open_what_is_addressed(&mut self, first: usize) {
        for post in first..self.posts.len() {
            if let Some(player) = self.posts[post].meant_for {
                self.open(player, post);
            }
        }
    }

    /// The first round of its series.
    fn series(&self, round: Round) -> Round {
        let earlier = self.sequels.iter().find(|&&(dare, friend, _)| (dare, friend) == round);
        earlier.map_or(round, |&(.., earlier)| self.series(earlier))
    }

    fn counterpart(&self, player: usize, exchange: &Exchange) -> Option<&Exchange> {
        let friend = who(exchange.friend())?;
        self.lists[friend]
            .iter()
            .find(|it| it.side != exchange.side && round(friend, it) == round(player, exchange))
    }

    /// Whoever waits for a friend waits for someone who knows that it is their turn.
    fn check_turns(&self) {
        for (player, exchange) in self.exchanges().filter(|(_, it)| !it.friend().is_empty()) {
            let theirs = self.counterpart(player, exchange).map(Exchange::turn);
            let is_agreed = match exchange.turn() {
                Turn::Theirs => matches!(theirs, Some(Turn::Play | Turn::Reply)),
                Turn::Done => theirs == Some(Turn::Done),
                Turn::Play | Turn::Reply => theirs != Some(Turn::Done),
                Turn::Send => theirs.is_none(),
            };
            assert!(is_agreed, "{:?} against {theirs:?} in {exchange:?}", exchange.turn());
        }
    }

    fn check_scores(&self) {
        for (player, exchange) in self.exchanges().filter(|(_, it)| !it.friend().is_empty()) {
            assert_eq!(exchange.turn(), Turn::Done);
            let series = |player, it| round(player, it).map(|round| self.series(round));
            let own_part = |owner: usize| {
                let parts = self.lists[owner].iter();
                let parts = parts.filter(|it| series(owner, it) == series(player, exchange));
                let costs = parts.filter_map(|it| Some(it.attempts()[0]?.cost(it.challenge())));
                let costs = Vec::from_iter(costs.map(|cost| cost as u32));
                PlayerScore { codes: costs.len() as u32, tries: costs.iter().sum() }
            };
            let other = own_part(who(exchange.friend()).unwrap());
            assert_eq!(self.lists[player].score(exchange), Score { own: own_part(player), other });
        }
    }

    fn exchanges(&self) -> impl Iterator<Item = (usize, &Exchange)> {
        (0..4).flat_map(|player| self.lists[player].iter().map(move |it| (player, it)))
    }

    fn finish_everything(&mut self) {
        loop {
            let due = self.exchanges().find(|(_, it)| it.turn() < Turn::Theirs);
            let Some((player, key, turn)) = due.map(|(player, it)| (player, it.key(), it.turn()))
            else {
                return;
            };
            let first = self.posts.len();
            if turn == Turn::Play {
                self.play(player, key)
            } else {
                self.send(player, key, false)
            }
            self.open_what_is_addressed(first);
        }
    }
}

#[test]
fn all_agree_on_every_score_and_on_whose_turn_it_is() {
    let mut reached = BTreeMap::new();
    for seed in 0..60 {
        println!("seed {seed}");
        let ((lists, posts, sequels), random) =
            (Default::default(), ChaCha8Rng::seed_from_u64(seed));
        let mut chat = Chat { lists, posts, sequels, random, reached };
        (0..160).for_each(|_| chat.step());
        chat.open_what_is_addressed(0);
        chat.check_turns();
        chat.finish_everything();
        chat.check_turns();
        chat.check_scores();
        reached = chat.reached;
    }
    assert!(reached.len() == 6 && reached.values().all(|&times| times > 50), "{reached:?}");
}
