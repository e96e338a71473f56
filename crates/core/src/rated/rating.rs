//! An Elo rating, whose steps get smaller as more is known of the player.

use serde::{Deserialize, Serialize};

use super::Twists;
use crate::Twist;

/// The points that make the odds of a solve ten times better, as in chess.
const TENFOLD: f64 = 400.0;
/// The odds of solving a puzzle whose difficulty is the rating.
const ODDS: f64 = 3.0;
/// How far from the rating a new player's level may be, as a standard deviation.
const FIRST_DOUBT: u16 = 400;
/// The same, for a player who has solved many. It leaves room to learn.
const LEAST_DOUBT: u16 = 80;
/// Where each of [`Twist::ALL`] joins the stream.
const READY: [u16; 4] = [1100, 1200, 1300, 1450];

/// All that is known of a player after some attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating {
    /// The difficulty of the puzzles that they solve three times in four.
    pub points: u16,
    doubt: u16,
    /// Those of the puzzles that they have tried.
    pub met: Twists,
}

impl Default for Rating {
    fn default() -> Self {
        Self { points: 900, doubt: FIRST_DOUBT, met: Twists::default() }
    }
}

impl Rating {
    pub const LEAST: u16 = 500;
    pub const MOST: u16 = 2400;

    /// A solve always gains, and a miss always loses, except at the two ends.
    pub fn after(self, difficulty: u16, twists: Twists, is_solved: bool) -> Self {
        let (doubt, slope) = (f64::from(self.doubt), std::f64::consts::LN_10 / TENFOLD);
        // The less sure the rating is, the less it says about this puzzle. This is Glicko's rule.
        let slope = slope / (1.0 + 0.3 * (slope * doubt) * (slope * doubt)).sqrt();
        let odds = ODDS * exp(slope * (f64::from(self.points) - f64::from(difficulty)));
        let chance = odds / (1.0 + odds);
        // A solve only shows a floor, so the steps stay large until a miss has shown a ceiling.
        let (surprise, weight) = if is_solved { (1.0 - chance, 0.5) } else { (chance, 2.0) };
        let evidence = weight * slope * slope * chance * (1.0 - chance);
        let variance = 1.0 / (1.0 / (doubt * doubt) + evidence);
        let step = (variance * slope * surprise).ceil() as u16;
        let points = match is_solved {
            true => self.points.saturating_add(step),
            false => self.points.saturating_sub(step),
        };
        Self {
            points: points.clamp(Self::LEAST, Self::MOST),
            doubt: (variance.sqrt() as u16).max(LEAST_DOUBT),
            met: self.met.iter().chain(twists.iter()).collect(),
        }
    }

    /// The points at which a twist joins the stream.
    pub fn needed_for(twist: Twist) -> u16 {
        READY[twist as usize]
    }

    /// Whether attempts could have led to it.
    pub fn is_possible(self) -> bool {
        (Self::LEAST..=Self::MOST).contains(&self.points)
            && (LEAST_DOUBT..=FIRST_DOUBT).contains(&self.doubt)
    }
}

/// Plain arithmetic gives every device the same rating, which `f64::exp` does not promise.
fn exp(power: f64) -> f64 {
    (0..10).fold(1.0 + power / 1024.0, |it, _| it * it)
}
