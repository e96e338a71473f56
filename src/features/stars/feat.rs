//! The remark under a win.

#[cfg(test)]
mod tests;

use code_breaker_core::{Answer, Luck, Piece, Quality, Verdict};

use crate::features::{
    prelude::*,
    review::critique::{is_mistake, is_own},
};

/// A win among this many codes is the story of its match, and a best guess among them is no accident.
const LONG_SHOT: usize = 10;
/// A shorter match does not show a habit.
const LONG_ENOUGH: usize = 4;

/// Something true of this win and not of every other. Rows are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    SeenBefore,
    OnlyCode,
    LastTry,
    KnewAtOnce,
    /// With how many codes still fitted.
    FoundEarly(usize),
    /// The hint's opening was the code.
    HintsLuck,
    /// Every guess was great from this row on, which is the first or follows a mistake.
    GreatFrom(usize),
    AllFitted,
    /// The code was worked out though no earlier try held this piece of it.
    Untested(Piece),
    /// The try before the win had only this many in the right place.
    Leap(u8),
    /// Each try had more in the right place than the last.
    Climb,
    /// A great guess that could not be the code.
    Probe(usize),
    /// The solver knew no better guess, and there were many codes to choose among.
    Unbeaten(usize),
    /// Its clue left more codes than most would have.
    Unlucky(usize),
    /// The first try had this piece in its slot, and so did every other.
    Anchor(Piece),
    /// All its pieces scored.
    EveryPiece(usize),
    /// None did.
    Blank {
        row: usize,
        ruled_out: usize,
    },
    Cut {
        row: usize,
        before: usize,
        after: usize,
    },
}

impl Feat {
    /// Where several are true, the guesses pick one, so that a way of playing does not always get
    /// the same. `None` until the match has its `verdicts`.
    pub fn of(game: &Game, verdicts: &[Verdict]) -> Option<Self> {
        if game.was_seen {
            return Some(Self::SeenBefore);
        }
        if game.has_given_rows() {
            return Some(Self::OnlyCode);
        }
        let (last, earlier) = verdicts.split_last()?;
        let codes = last.played.codes;
        if is_own(game, earlier.len()) && (earlier.is_empty() || codes >= LONG_SHOT) {
            return Some(Self::FoundEarly(codes));
        }
        if earlier.is_empty() {
            return Some(Self::HintsLuck);
        }
        if verdicts.len() == game.state.rules().tries() {
            return Some(Self::LastTry);
        }
        let mut feats = [of_the_player(game, last, earlier), of_the_clues(game, earlier)].concat();
        // Every match has one, so it only makes up the numbers.
        if feats.len() < 2 {
            feats.extend(deepest_cut(game, earlier));
        }
        let pieces = verdicts.iter().flat_map(|it| it.played.guess.pieces());
        let draw: usize = pieces.map(|piece| piece.index()).sum();
        draw.checked_rem(feats.len()).map(|it| feats[it])
    }
}

/// What the hint or an automatic help may have done is no merit.
fn of_the_player(game: &Game, last: &Verdict, earlier: &[Verdict]) -> Vec<Feat> {
    let (codes, tries) = (last.played.codes, earlier.len() + 1);
    let early = (codes > 1 && is_own(game, earlier.len())).then_some(Feat::FoundEarly(codes));
    if game.helped {
        return Vec::from_iter(early);
    }
    let is_great = |it: &Verdict| it.quality() == Quality::Best;
    let from = earlier.iter().rposition(|it| !is_great(it)).map_or(0, |row| row + 1);
    let is_a_run =
        is_great(last) && tries - from >= 3 && (from == 0 || is_mistake(&earlier[from - 1]));
    let knew = codes == 1 && earlier.iter().all(|it| it.played.codes > 1);
    let all_fitted = tries >= LONG_ENOUGH && earlier.iter().all(|it| it.played.is_possible);
    let is_untested =
        |piece: &&Piece| earlier.iter().all(|it| !it.played.guess.pieces().contains(piece));
    let untested = last.played.guess.pieces().iter().find(is_untested).filter(|_| codes == 1);
    let exact = game.state.clues()[earlier.len() - 1].answer.exact;
    let leapt = usize::from(exact) + 3 <= game.state.rules().positions()
        && earlier.last().is_some_and(|it| !is_mistake(it));
    let is_unbeaten = |it: &Verdict| it.cost() == 0.0 && it.played.codes >= LONG_SHOT;
    let feats = [
        early,
        knew.then_some(Feat::KnewAtOnce),
        is_a_run.then_some(Feat::GreatFrom(from)),
        all_fitted.then_some(Feat::AllFitted),
        untested.map(|&piece| Feat::Untested(piece)),
        leapt.then_some(Feat::Leap(exact)),
        earlier.iter().rposition(is_unbeaten).filter(|&row| row > 0).map(Feat::Unbeaten),
        earlier.iter().rposition(|it| is_great(it) && !it.played.is_possible).map(Feat::Probe),
    ];
    feats.into_iter().flatten().collect()
}

fn of_the_clues(game: &Game, earlier: &[Verdict]) -> Vec<Feat> {
    let (clues, slots) = (game.state.clues(), game.state.rules().positions());
    let scored = |row: usize| {
        let Answer { exact, misplaced } = clues[row].answer;
        usize::from(exact + misplaced)
    };
    let blank = cuts(earlier).find(|&(row, before, after)| scored(row) == 0 && before > after + 1);
    let climbs = clues.windows(2).all(|it| it[0].answer.exact < it[1].answer.exact);
    let opening = clues[0].guess.pieces();
    let stays = |&slot: &usize| clues.iter().all(|it| it.guess.pieces()[slot] == opening[slot]);
    let anchor = (0..slots)
        .find(stays)
        .filter(|_| clues.len() >= LONG_ENOUGH && !game.helped && game.shifty_seed().is_none());
    // The shifty codemaker leaves nothing to luck.
    let is_unlucky = |it: &Verdict| it.luck == Luck::Unlucky && game.shifty_seed().is_none();
    let feats = [
        (climbs && clues.len() >= LONG_ENOUGH).then_some(Feat::Climb),
        anchor.map(|slot| Feat::Anchor(opening[slot])),
        earlier.iter().position(is_unlucky).map(Feat::Unlucky),
        (0..earlier.len()).find(|&row| scored(row) == slots).map(Feat::EveryPiece),
        blank.map(|(row, before, after)| Feat::Blank { row, ruled_out: before - after }),
    ];
    feats.into_iter().flatten().collect()
}

/// The rows that ruled a code out, each with the codes before and after it.
fn cuts(verdicts: &[Verdict]) -> impl Iterator<Item = (usize, usize, usize)> {
    let all = verdicts.iter().enumerate().map(|(row, it)| (row, it.played.codes, it.codes_after));
    all.filter(|(_, before, after)| before > after)
}

fn deepest_cut(game: &Game, earlier: &[Verdict]) -> Option<Feat> {
    let (row, before, after) = cuts(earlier)
        .max_by_key(|&(row, before, after)| (is_own(game, row), row > 0, 100 * before / after))?;
    Some(Feat::Cut { row, before, after })
}
