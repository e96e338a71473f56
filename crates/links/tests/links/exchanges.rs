use std::{cmp::Ordering, collections::HashMap};

use code_breaker_links::{
    Arrival, Dare, DareLink, Delivery, Exchange, Exchanges, Key, Name, PlayerScore, Score, Turn,
};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::{challenge, dare, reply, rows};

struct Player {
    name: Name,
    list: Exchanges,
}

impl Player {
    fn new(name: &str) -> Self {
        Self { name: Name::new(name), list: Exchanges::default() }
    }

    fn ana() -> Self {
        let mut ana = Self::new("Ana");
        let key = ana.list.write(&dare(), Name::default());
        ana.send(key);
        ana
    }

    fn open(&mut self, link: &DareLink) -> Arrival {
        self.list.receive(&DareLink::find(&link.query()).unwrap())
    }

    fn play(&mut self, key: Key, guesses: &str) {
        let random = self.name.as_str().bytes().fold(0, |sum, byte| sum << 8 | u64::from(byte));
        self.list.settle(|dare| dare.id == key.dare, &rows(guesses), random);
    }

    fn answer(&mut self, link: &DareLink, guesses: &str) -> (Key, DareLink) {
        let Arrival::ToPlay(key) = self.open(link) else { panic!("nothing to play") };
        self.play(key, guesses);
        self.list.write_reply(key, self.name);
        (key, self.send(key))
    }

    fn send(&mut self, key: Key) -> DareLink {
        self.list.note_delivery(key, Delivery::Sent);
        self.list.carrier(key).unwrap().link.clone()
    }

    fn score(&self, key: Key) -> Score {
        self.list.score(self.list.get(key).unwrap())
    }

    fn counter(&mut self, after: Key, code: &str) -> DareLink {
        let key = self.list.counter(after, &Dare::new(challenge(code), 77, self.name));
        self.send(key)
    }

    fn turns(&self) -> Vec<(String, Turn)> {
        self.list.listed().iter().map(|it| (it.friend().to_string(), it.turn())).collect()
    }
}

fn turns(expected: &[(&str, Turn)]) -> Vec<(String, Turn)> {
    expected.iter().map(|&(name, turn)| (name.to_owned(), turn)).collect()
}

#[test]
fn a_series_goes_back_and_forth_with_one_score() {
    let (mut ana, mut ben) = (Player::ana(), Player::new("Ben"));
    let (first, _) = ben.answer(&dare().into(), "1234 5566 2565 2526");
    let link = ben.counter(first, "6113");
    assert_eq!(ben.turns(), turns(&[("Ana", Turn::Theirs), ("Ana", Turn::Done)]));

    assert!(matches!(ana.open(&link), Arrival::Answered(_)));
    assert_eq!(ana.turns(), turns(&[("Ben", Turn::Play), ("Ben", Turn::Done)]));
    let second = ana.list.listed()[0].key();
    ana.play(second, "1111 6113");
    assert_eq!(ana.score(second).standing(), None);
    let link = ana.counter(second, "4444");

    assert!(matches!(ben.open(&link), Arrival::Answered(_)));
    let third = ben.list.listed()[0].key();
    ben.play(third, "1111");
    let score = ben.score(third);
    assert_eq!(score.own, PlayerScore { codes: 2, tries: 4 + 11 });
    assert_eq!(score.other, PlayerScore { codes: 2, tries: 3 + 2 });
    assert_eq!(score.standing(), Some(Ordering::Greater));
}

#[test]
fn a_sender_can_go_on_when_no_code_came_back() {
    let (mut ana, mut ben) = (Player::ana(), Player::new("Ben"));
    let Arrival::Answered(key) = ana.open(&ben.answer(&dare().into(), "1234 2526").1) else {
        panic!("not a reply")
    };
    let link = ana.counter(key, "3333");
    assert_eq!(ana.turns()[0], ("Ben".to_owned(), Turn::Theirs));
    let (key, _) = ben.answer(&link, "3333");
    assert_eq!(ben.score(key).own, PlayerScore { codes: 2, tries: 3 });
}

#[test]
fn two_friends_reply_to_one_dare_and_see_each_other() {
    let (mut ana, mut ben, mut cy) = (Player::ana(), Player::new("Ben"), Player::new("Cyd"));
    let (_, from_ben) = ben.answer(&dare().into(), "1234 2526");
    let (_, from_cy) = cy.answer(&dare().into(), "2526");
    for link in [&from_ben, &from_cy, &from_ben] {
        assert!(matches!(ana.open(link), Arrival::Answered(_)));
    }
    assert_eq!(ana.turns(), turns(&[("Cyd", Turn::Done), ("Ben", Turn::Done)]));

    let Arrival::Played(key) = cy.open(&from_ben) else { panic!("Cyd has played that code") };
    let attempts = cy.list.get(key).unwrap().attempts().map(|it| it.unwrap().guesses.len());
    assert_eq!(attempts, [1, 2]);
}

#[test]
fn a_link_opened_again_gives_no_second_go() {
    let (mut ana, mut ben) = (Player::ana(), Player::new("Ben"));
    let (key, link) = ben.answer(&dare().into(), "1234 2526");
    let bare = DareLink::from(Dare::bare(challenge("2526")));
    for again in [&dare().into(), &bare] {
        assert_eq!(ben.open(again), Arrival::Played(key));
        assert!(matches!(ana.open(again), Arrival::Own(_)));
    }
    assert_eq!(ben.open(&link), Arrival::Own(key));
    assert_eq!(ben.list.get(key).unwrap().link, link);
    assert_eq!((ana.turns().len(), ben.turns().len()), (1, 1));
}

#[test]
fn a_reply_to_the_typed_challenge_finds_its_dare() {
    let (mut ana, mut ben) = (Player::ana(), Player::new("Ben"));
    let (_, link) = ben.answer(&Dare::bare(challenge("2526")).into(), "1234 2526");
    let Arrival::Answered(key) = ana.open(&link) else { panic!("not a reply") };
    assert_eq!(ana.score(key).standing(), Some(Ordering::Greater));

    let Arrival::Played(key) = ben.open(&dare().into()) else { panic!("Ben knows the code") };
    assert_eq!(ben.list.get(key).unwrap().attempts()[0], Some(&rows("1234 2526")));
}

#[test]
fn an_older_reply_does_not_take_the_next_code_away() {
    let mut ana = Player::ana();
    let mut older = reply();
    older.reply.as_mut().unwrap().next = None;
    ana.open(&reply());
    let Arrival::Answered(key) = ana.open(&older) else { panic!("not a reply") };
    let series = ana.list.series_of(ana.list.get(key).unwrap());
    assert_eq!(Vec::from_iter(series.map(Exchange::turn)), [Turn::Play, Turn::Done]);
}

#[test]
fn a_reply_to_an_unknown_dare_waits_to_be_claimed() {
    let mut ana = Player::new("Ana");
    assert_eq!(ana.open(&reply()), Arrival::Stray);
    assert!(ana.list.is_empty());
    ana.list.claim(&reply());
    assert_eq!(ana.turns(), turns(&[("Ben", Turn::Play), ("Ben", Turn::Done)]));
}

#[test]
fn two_first_dares_with_one_challenge_are_both_played() {
    let mut ben = Player::new("Ben");
    ben.answer(&dare().into(), "2526");
    let twin = Dare::new(challenge("2526"), 43, Name::new("Cyd"));
    assert!(matches!(ben.open(&twin.into()), Arrival::ToPlay(_)));
}

#[test]
fn every_dare_is_kept_and_opening_one_again_moves_nothing() {
    let mut ben = Player::new("Ben");
    let link = |number| Dare::new(challenge("1234"), number, Name::default()).into();
    (1..=130).chain([7]).for_each(|number| _ = ben.open(&link(number)));
    let numbers: Vec<_> = ben.list.listed().iter().map(|it| it.key().dare.number).collect();
    assert_eq!(numbers, (1..=130).rev().collect::<Vec<_>>());
}

#[test]
fn joining_is_the_same_in_any_order_and_keeps_a_win_and_the_last_name() {
    let mut random = ChaCha8Rng::seed_from_u64(16);
    let joined = |states: &[Exchange]| {
        let mut all: HashMap<Key, Exchange> = HashMap::new();
        for state in states {
            all.entry(state.key()).or_insert(state.clone()).join(state.clone());
        }
        Exchanges::of(all.into_values())
    };
    for _ in 0..100 {
        let mut all = Vec::new();
        for _ in 0..3 {
            let (mut device, mut states) = (Player::new("Ben"), Vec::new());
            for _ in 0..8 {
                let dare = Dare::new(challenge("2526"), random.random_range(0..4), device.name);
                let guesses = "1111 ".repeat(random.random_range(0..3));
                let name = Name::new(["Ben", "B", "Benjamin"][random.random_range(0..3)]);
                match (device.open(&dare.into()), random.random_range(0..4)) {
                    (Arrival::ToPlay(key), 0) => device.play(key, &format!("{guesses} 2526")),
                    (Arrival::ToPlay(key), 1) => device.play(key, &guesses),
                    (Arrival::Played(key), 0) => _ = device.counter(key, "6113"),
                    (Arrival::Played(key), _) => device.list.write_reply(key, name),
                    _ => {}
                }
                states.extend(device.list.iter().cloned());
                assert_eq!(joined(&states), device.list);
            }
            all.extend(states);
        }
        let list = joined(&all);
        let is_won = |it: &Exchange| it.attempts()[0].and_then(|rows| rows.won_in(it.challenge()));
        for won in all.iter().filter(|it| is_won(it).is_some() && it.key().dare.number > 0) {
            assert!(is_won(list.get(won.key()).unwrap()).is_some());
        }
        all.shuffle(&mut random);
        assert_eq!(joined(&all), list);
    }
}

#[test]
fn a_series_of_version_1_is_found_from_its_scores_and_goes_on_from_its_newest() {
    let of_version_1 = |mut link: DareLink| {
        link.dare.series = None;
        link
    };
    let (mut ana, mut ben) = (Player::ana(), Player::new("Ben"));
    let Arrival::Answered(first) = ana.open(&ben.answer(&dare().into(), "1234 2526").1) else {
        panic!("not a reply")
    };
    let mut latest = first;
    for code in ["1111", "2222"] {
        let score = ana.score(latest);
        let dare = Dare { score, ..Dare::new(challenge(code), 5, ana.name) };
        ana.list.write(&dare, ben.name);
        let reply = of_version_1(ben.answer(&dare.into(), code).1);
        let Arrival::Answered(key) = ana.open(&reply) else { panic!("not a reply") };
        latest = key;
    }
    let link = ana.counter(first, "3333");
    assert_eq!(link.dare.score.other, PlayerScore { codes: 3, tries: 4 });
    let (key, _) = ben.answer(&link, "3333");
    assert_eq!(ben.list.series_of(ben.list.get(key).unwrap()).count(), 4);
}

#[test]
fn a_third_person_gets_the_new_code_and_a_series_of_their_own() {
    let (mut ana, mut ben, mut cy) = (Player::ana(), Player::new("Ben"), Player::new("Cyd"));
    let (key, _) = ben.answer(&dare().into(), "1234 2526");
    let now_crack_mine = ben.counter(key, "6113");
    assert_eq!(cy.open(&now_crack_mine), Arrival::Stray);
    cy.list.overhear(&now_crack_mine);
    let (key, reply) = cy.answer(&now_crack_mine.next().unwrap().into(), "6113");
    assert_eq!((key.dare.challenge, reply.dare.sender), (challenge("6113"), ben.name));

    let Arrival::Answered(key) = ben.open(&reply) else { panic!("not a reply") };
    assert_eq!(
        ben.score(key),
        Score { other: PlayerScore { codes: 1, tries: 1 }, ..Score::default() }
    );
    let expected = [("Cyd", Turn::Done), ("Ana", Turn::Theirs), ("Ana", Turn::Done)];
    assert_eq!(ben.turns(), turns(&expected));
    ana.open(&now_crack_mine);
    assert_eq!(ana.turns()[0], ("Ben".to_owned(), Turn::Play));
}

#[test]
fn a_code_that_a_friend_answers_from_two_saves_counts_once() {
    let (mut ana, mut ben) = (Player::ana(), Player::new("Ben"));
    let Arrival::Answered(first) = ana.open(&ben.answer(&dare().into(), "2526").1) else {
        panic!("not a reply")
    };
    let (_, mut reply) = ben.answer(&ana.counter(first, "3333"), "3333");
    for number in [5, 6] {
        reply.reply.as_mut().unwrap().number = number;
        ana.open(&reply);
    }
    assert_eq!(ana.score(first).other, PlayerScore { codes: 2, tries: 2 });
}
