//! What is said of a dare, from its arrival to the score.

use std::cmp::Ordering;

use code_breaker_core::{Challenge, Rules};
use code_breaker_links::{Attempt, Delivery, Exchange, Name, Side, Turn};

use crate::{
    features::prelude::*,
    ui::words::{Badge, board, dotted},
};

pub const PRIMER_STEPS: usize = 4;

/// It only ever begins a sentence or stands alone.
pub fn friend(name: Name) -> Phrase {
    if name.is_empty() { t!("a-friend") } else { name.to_string().into() }
}

pub fn dares_you(exchange: &Exchange) -> Phrase {
    t!("dares-you", friend = friend(exchange.friend()))
}

/// What there is to beat.
pub fn goal(exchange: &Exchange) -> Phrase {
    let challenge = exchange.challenge();
    match exchange.attempts()[1].map(|rows| (rows.won_in(challenge), rows.helped)) {
        None => t!("goal-built", tries = challenge.rules().tries()),
        Some((None, _)) => t!("goal-held"),
        Some((Some(tries), helped)) => t!("goal-beat", tries, helped),
    }
}

/// The same in few words, to stand over the board.
pub fn header(exchange: &Exchange) -> Option<Phrase> {
    let name = Some(exchange.friend()).filter(|name| !name.is_empty()).map(|it| it.to_string());
    match (exchange.attempts()[1].and_then(|rows| rows.won_in(exchange.challenge())), name) {
        (Some(tries), _) => Some(t!("header-to-beat", friend = friend(exchange.friend()), tries)),
        (None, name) => name.map(|friend| t!("header-dare", friend)),
    }
}

pub fn primer_step(step: usize, rules: Rules) -> Phrase {
    match step {
        0 => t!("primer-code", slots = rules.positions(), tries = rules.tries()),
        1 => t!("primer-guess"),
        2 => t!("primer-exact", clue = Badge::Exact.with(1)),
        _ => t!("primer-misplaced", clue = Badge::Misplaced.with(1)),
    }
}

/// All its steps at once, for a listener.
pub fn primer(rules: Rules) -> Phrase {
    t!("primer-spoken", slots = rules.positions(), tries = rules.tries())
}

/// What the narration says as its match opens.
pub fn invitation(exchange: &Exchange, history: &History, has_primer: bool) -> Vec<Phrase> {
    let dare = sentences([spoken::label(dares_you(exchange)), goal(exchange)]);
    let primer = has_primer.then(|| primer(exchange.challenge().rules()));
    [dare].into_iter().chain(score(exchange, history)).chain(primer).collect()
}

/// Who did better at this code, once both have played it. `Less` is this player.
pub fn comparison(exchange: &Exchange) -> Option<Ordering> {
    let [own, other] = exchange.attempts().map(|rows| Some(rows?.cost(exchange.challenge())));
    Some(own?.cmp(&other?))
}

/// How a finished match compares with the friend's.
pub fn against_friend(game: &Game, history: &History) -> Option<Phrase> {
    history.exchange_of(game).filter(|it| !game.was_seen && comparison(it).is_some()).map(verdict)
}

/// How this code went, in one sentence.
pub fn verdict(exchange: &Exchange) -> Phrase {
    let friend = friend(exchange.friend());
    match exchange.attempts().map(|rows| rows.map(|it| it.won_in(exchange.challenge()))) {
        _ if exchange.turn() == Turn::Send => t!("verdict-unsent"),
        _ if exchange.turn() == Turn::Theirs => t!("verdict-waiting"),
        [Some(Some(own)), Some(Some(other))] => match own.cmp(&other) {
            Ordering::Less => t!("verdict-won", own, other),
            Ordering::Greater => t!("verdict-lost", friend, own, other),
            Ordering::Equal => t!("verdict-tie", tries = own),
        },
        [Some(Some(_)), Some(None)] => t!("verdict-only-you"),
        [Some(None), Some(Some(_))] => t!("verdict-only-friend", friend),
        [Some(None), Some(None)] => t!("verdict-neither"),
        [Some(Some(tries)), None] => t!("verdict-you-cracked", tries),
        [Some(None), None] => t!("verdict-theirs-held"),
        [None, Some(Some(tries))] => t!("verdict-friend-cracked", friend, tries),
        [None, Some(None)] => t!("verdict-yours-held"),
        [None, None] => goal(exchange),
    }
}

/// The running score, once the series is longer than one code.
pub fn score(exchange: &Exchange, history: &History) -> Option<Phrase> {
    let score = history.exchanges().score(exchange);
    let is_long =
        exchange.link.dare.continues_a_series() || score.own.codes.max(score.other.codes) > 1;
    let friend = friend(exchange.friend());
    let (own, other) = (score.own.tries, score.other.tries);
    is_long.then(|| match score.standing() {
        Some(Ordering::Less) => t!("dares-you-lead", own, other),
        Some(Ordering::Greater) => t!("dares-friend-leads", friend, own, other),
        Some(Ordering::Equal) => t!("dares-level", tries = own),
        None => t!(
            "dares-uneven",
            friend,
            own,
            other,
            own_codes = score.own.codes,
            other_codes = score.other.codes
        ),
    })
}

/// What stands over a player's rows.
pub fn ending(rows: &Attempt, challenge: Challenge) -> Phrase {
    let ending = match rows.won_in(challenge) {
        Some(tries) => t!("column-tries", tries),
        None if rows.guesses.len() == challenge.rules().tries() => t!("result-out-of-tries"),
        None => t!("ending-gave-up", tries = 0),
    };
    commas([ending].into_iter().chain(rows.helped.then(|| t!("share-help", helped = true))))
}

/// An exchange in a list: whose turn it is, and what it is about.
pub fn listed(exchange: &Exchange) -> (Phrase, Phrase) {
    let (name, challenge) = (exchange.friend(), exchange.challenge());
    let level = BoardRules::of_challenge(challenge).level();
    let level = challenge.twist().map_or_else(|| board(level), words::twist_name);
    let what = match exchange.link.dare.day {
        Some(day) => t!("listed-day", level, date = calendar::date(day)),
        None => level,
    };
    let own_tries = exchange.attempts()[0].and_then(|rows| rows.won_in(challenge));
    let to_whom = || if name.is_empty() { t!("your-dare") } else { friend(name) };
    let (title, state) = match (exchange.turn(), own_tries) {
        (Turn::Play, _) => (dares_you(exchange), t!("listed-play")),
        (Turn::Reply, _) => (friend(name), t!("listed-reply")),
        (Turn::Send, _) => (to_whom(), t!("listed-unsent")),
        (Turn::Theirs, _) if exchange.delivery == Delivery::Copied => {
            (to_whom(), t!("listed-copied"))
        }
        (Turn::Theirs, Some(tries)) if name.is_empty() => {
            (to_whom(), t!("listed-unanswered", tries))
        }
        (Turn::Theirs, _) => (to_whom(), t!("listed-theirs")),
        (Turn::Done, _) => (friend(name), outcome(exchange)),
    };
    (title, dotted([state, what]))
}

fn outcome(exchange: &Exchange) -> Phrase {
    let is_cracked = |rows: &Attempt| rows.won_in(exchange.challenge()).is_some();
    match comparison(exchange) {
        Some(Ordering::Less) => t!("listed-won"),
        Some(Ordering::Greater) => t!("listed-lost"),
        Some(Ordering::Equal) => t!("listed-tie"),
        None => t!(
            "listed-built",
            own = exchange.side == Side::Sender,
            cracked = exchange.attempts().into_iter().flatten().any(is_cracked)
        ),
    }
}

pub fn typed_aloud(typed: &str, length: usize) -> Phrase {
    let progress = t!("keypad-progress", count = typed.chars().count(), length);
    sentences([progress].into_iter().chain(typed.chars().map(Phrase::from)))
}
