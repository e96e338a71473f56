//! Texts for a chat. None gives a code away.

use std::iter::{repeat, repeat_n};

use code_breaker_core::{
    Answer, Challenge, Phase, Rules, Shape, ShownAnswer, ShownClues, notation::link_value,
};
use code_breaker_history::HeistRun;
use code_breaker_links::DareLink;

use crate::{
    features::{heist, prelude::*},
    ui::words::{Dot, about, tagged},
};

/// A message, in its parts.
#[derive(Default)]
pub struct ShareText {
    /// The result, in lines that are no sentences.
    result: Vec<Phrase>,
    /// What it asks of the friend.
    pub call: Option<Phrase>,
    /// A code that the player built.
    pub built: Option<Challenge>,
    /// Without a site it is only a query, for pasting.
    pub link: Option<String>,
    pub is_for_pasting: bool,
    pub is_reply: bool,
    /// Whether it carries the player's name.
    pub is_signed: bool,
}

impl ShareText {
    /// `own` is the sender's finished match, if the link is about one.
    pub fn of_link(link: &DareLink, own: Option<&Game>, site: Option<&str>) -> Self {
        let (challenge, to_beat) = (link.challenge(), link.dare.attempt.as_ref());
        let own = own.filter(|_| link.next().is_none());
        let strict = challenge.is_strict();
        let call = match (own, link.reply.is_some(), to_beat) {
            (None, false, _) => t!("share-challenge", strict),
            (None, true, _) => t!("share-counter", strict),
            (Some(_), true, _) => t!("share-reply"),
            (_, _, Some(rows)) if rows.won_in(challenge).is_some() => t!("share-beat"),
            (_, _, Some(_)) => t!("share-crack"),
            (_, _, None) => t!("share-try"),
        };
        // A result has the twist in its title.
        let twist = challenge.twist().filter(|_| own.is_none());
        let twist = twist.map(|it| t!("share-twist", twist = words::twist_name(it)));
        Self {
            result: own.map(result).unwrap_or_default(),
            call: Some(sentences([call].into_iter().chain(twist))),
            built: own.is_none().then_some(challenge),
            is_reply: link.reply.is_some(),
            is_signed: true,
            ..Self::leading_to(Some(link.query()), site)
        }
    }

    pub fn of_puzzle(game: &Game, site: Option<&str>) -> Self {
        let query = game.mode().query(game);
        let call = query.as_ref().map(|_| t!("share-solve"));
        Self { result: result(game), call, ..Self::leading_to(query, site) }
    }

    pub fn of_heist(run: HeistRun, site: Option<&str>) -> Self {
        let query = heist::wording::query(run.day);
        Self { result: heist::wording::shared(run), ..Self::leading_to(Some(query), site) }
    }

    pub fn of_clues(game: &Game, site: Option<&str>) -> Self {
        let rows = query_of_rows(game.state.rules(), game.state.shown());
        let digits = if game.style == PieceStyle::Digits { "&digits=1" } else { "" };
        let query = format!("{rows}{digits}");
        Self { call: Some(t!("share-clues")), ..Self::leading_to(Some(query), site) }
    }

    /// In the fragment, which a browser does not send to the host.
    pub fn of_progress(value: &str, site: Option<&str>) -> Self {
        let link = site.map_or(value.to_owned(), |site| format!("{site}#{value}"));
        let (call, is_for_pasting) = (Some(t!("share-progress")), site.is_none());
        Self { call, link: Some(link), is_for_pasting, ..Self::default() }
    }

    /// To be pasted into the copy of the game that knows what it answers.
    pub fn of_stray(link: &DareLink, site: Option<&str>) -> Self {
        Self { is_for_pasting: true, ..Self::leading_to(Some(link.query()), site) }
    }

    fn leading_to(query: Option<String>, site: Option<&str>) -> Self {
        let is_for_pasting = query.is_some() && site.is_none();
        let link = match (site, query) {
            (Some(site), Some(query)) => Some(format!("{site}?{query}")),
            (site, query) => query.or(site.map(str::to_owned)),
        };
        Self { link, is_for_pasting, ..Self::default() }
    }

    /// All of it.
    pub fn text(&self) -> Phrase {
        let code = self.built.map(|challenge| challenge.to_string().into());
        let advice = self.is_for_pasting.then(|| t!("share-paste"));
        let rest = [self.call.clone(), code, advice, self.link.clone().map(Phrase::from)];
        lines(self.result.iter().cloned().chain(rest.into_iter().flatten()))
    }

    /// The result and the call, as they are shown and as they are spoken.
    pub fn preview(&self) -> (Phrase, Phrase) {
        let (result, call) = (self.result.iter().cloned(), self.call.clone());
        (
            lines(result.clone().chain(call.clone())),
            sentences(result.map(spoken::label).chain(call)),
        )
    }
}

/// The board comes last, since chat apps cut a `_` off the end of a link.
pub fn query_of_rows(rules: Rules, rows: &ShownClues) -> String {
    format!("clues={}&board={}", link_value(rows), Shape::of(rules))
}

fn lines(lines: impl Iterator<Item = Phrase>) -> Phrase {
    Phrase::join(lines, &Phrase::fixed("\n"))
}

fn result(game: &Game) -> Vec<Phrase> {
    let (state, tries) = (&game.state, game.state.clues().len());
    let title = tagged(game, about(game, game.description().words.shared));
    let ending = match state.phase() {
        Phase::Won if game.has_given_rows() => t!("ending-solved"),
        Phase::Won => t!("ending-cracked", tries),
        Phase::GaveUp => {
            t!("ending-gave-up", tries = if game.own_tries() == 0 { 0 } else { tries })
        }
        _ => t!("result-held"),
    };
    let help = match game.was_seen {
        true => Some(t!("share-seen")),
        false => game.takes_help().then(|| t!("share-help", helped = game.helped)),
    };
    // Given rows are nobody's tries. The true answers would tell a friend more than they get to see.
    let played = state.shown().rows.iter().filter(|_| !game.has_given_rows());
    let rows = played.map(|clue| dots(clue.answer(), clue.slots()).into());
    let head = [t!("share-title", title), commas([ending].into_iter().chain(help))];
    head.into_iter().chain(rows).collect()
}

/// A sign for each slot. What the clue does not tell is a question mark.
fn dots(shown: ShownAnswer, slots: usize) -> String {
    let [right, near, blank] = Dot::ALL.map(Dot::letter);
    let (scored, rest) = match shown {
        ShownAnswer::Whole(Answer { exact, misplaced }) => {
            ([(right, exact), (near, misplaced)], blank)
        }
        ShownAnswer::Rusted(exact) => ([(right, exact), (near, 0)], '?'),
        ShownAnswer::Total(total) => ([(right, 0), ('?', total)], blank),
    };
    let scored = scored.into_iter().flat_map(|(sign, count)| repeat_n(sign, count.into()));
    scored.chain(repeat(rest)).take(slots).collect()
}
