//! The heist of a day. Every number here decides what a date means, and golden tests pin them.

use std::ops::RangeInclusive;

use super::{Catalogue, Dice, Puzzle, TwistedPuzzle, work};
use crate::{Date, Job, Rules, Shape, Twist, solver::Meter};

/// Slots, pieces, whether they repeat, and the least work.
type Plan = (usize, usize, bool, u32);

/// From Monday to Sunday, the locks of the twists in their order.
const WEEK: [[Plan; 4]; 7] = [
    [(3, 5, true, 36), (3, 5, true, 45), (3, 5, true, 58), (3, 5, true, 86)],
    [(3, 5, true, 44), (4, 4, true, 56), (4, 4, true, 70), (4, 4, true, 100)],
    [(4, 4, true, 54), (4, 4, true, 70), (4, 5, true, 88), (4, 4, true, 120)],
    [(4, 5, false, 66), (4, 5, true, 86), (4, 6, false, 106), (4, 5, true, 138)],
    [(4, 5, true, 80), (4, 6, true, 102), (4, 6, true, 126), (4, 5, true, 160)],
    [(4, 5, true, 96), (4, 6, true, 120), (5, 5, true, 148), (4, 6, true, 182)],
    [(4, 6, true, 122), (5, 5, true, 150), (5, 6, true, 184), (5, 5, true, 225)],
];
/// A lock's work is at most so many hundredths of its least, which is under the next lock's.
const MOST_WORK: u32 = 120;
/// The [`Meter`] units of drawing a puzzle's random codes.
const DRAW: usize = 2048;

/// About how long each of those days takes a good player.
const MINUTES: [u8; 7] = [4, 5, 7, 8, 10, 12, 15];

/// Five locks, the same for everyone and in every release.
#[derive(Clone, Debug, PartialEq)]
pub struct Heist {
    /// In the order of play, which is that of their work.
    pub locks: Vec<HeistLock>,
}

/// One lock of a [`Heist`].
#[derive(Clone, Debug, PartialEq)]
pub struct HeistLock {
    /// `None` for the plain one, which is the [puzzle of the day](Puzzle::of_day).
    pub twist: Option<Twist>,
    /// Its rows.
    pub puzzle: TwistedPuzzle,
    /// The size of its proof, in about the seconds that a good player needs.
    pub work: u32,
}

impl Heist {
    /// How many locks one has.
    pub const LOCKS: usize = Twist::ALL.len() + 1;

    /// One lock for each twist, in the order of [`Twist::ALL`], and the plain one where it fits.
    pub fn of_day(date: Date) -> Job<Self> {
        Job::new(async move {
            let (meter, mut locks) = (&mut Meter::default(), Vec::new());
            for twist in Self::order(place_of_plain(date, meter).await) {
                locks.push(HeistLock::make(date, twist, meter).await);
            }
            Self { locks }
        })
    }

    /// The place of its plain lock, from 0, and its first lock. The others need not be made yet.
    pub fn opening(date: Date) -> Job<(usize, HeistLock)> {
        Job::new(async move {
            let meter = &mut Meter::default();
            let place = place_of_plain(date, meter).await;
            (place, HeistLock::make(date, Self::order(place)[0], meter).await)
        })
    }

    /// The twist of each lock, where the plain one has this place.
    pub fn order(place_of_plain: usize) -> [Option<Twist>; Self::LOCKS] {
        let mut twists = Twist::ALL.into_iter();
        std::array::from_fn(|place| if place == place_of_plain { None } else { twists.next() })
    }

    /// About how long that day's takes a good player.
    pub fn minutes(date: Date) -> u8 {
        MINUTES[usize::from(date.weekday())]
    }
}

impl HeistLock {
    /// That day's lock with this twist, or its plain one.
    pub fn of_day(date: Date, twist: Option<Twist>) -> Job<Self> {
        Job::new(async move { Self::make(date, twist, &mut Meter::default()).await })
    }

    async fn make(date: Date, twist: Option<Twist>, meter: &mut Meter) -> Self {
        let (puzzle, work) = match twist {
            Some(twist) => twisted(date, twist, meter).await,
            None => plain(date, meter).await,
        };
        Self { twist, puzzle, work }
    }
}

/// After every twisted lock of at most its work. The plan settles that for all but one.
async fn place_of_plain(date: Date, meter: &mut Meter) -> usize {
    let (_, work) = plain(date, meter).await;
    for twist in Twist::ALL {
        let (_, planned) = plan(date, twist);
        if work < *planned.start()
            || work < *planned.end() && work < twisted(date, twist, meter).await.1
        {
            return twist as usize;
        }
    }
    Twist::ALL.len()
}

fn plan(date: Date, twist: Twist) -> (Rules, RangeInclusive<u32>) {
    let (positions, pieces, repeats, least) = WEEK[usize::from(date.weekday())][twist as usize];
    let rules =
        Shape { positions, pieces, repeats }.rules(1).expect("the plan's boards have codes");
    (rules, least..=least * MOST_WORK / 100)
}

async fn plain(date: Date, meter: &mut Meter) -> (TwistedPuzzle, u32) {
    let daily = Puzzle::of_day(date).done().await;
    let guesses = daily.clues().iter().map(|clue| clue.guess).collect();
    let puzzle = TwistedPuzzle::plain(Shape::of(daily.rules()), daily.solution(), guesses)
        .expect("a puzzle's rows are true");
    let work = work::of(&puzzle, &Catalogue::new(daily.rules(), meter).await, meter).await;
    (puzzle, work.expect("it is graded by the same reasons"))
}

/// The first that is drawn with the planned work.
async fn twisted(date: Date, twist: Twist, meter: &mut Meter) -> (TwistedPuzzle, u32) {
    let (rules, planned) = plan(date, twist);
    let (catalogue, dice) = (Catalogue::new(rules, meter).await, &mut Dice::for_heist(date, twist));
    loop {
        meter.spend(DRAW).await;
        if let Some(puzzle) = TwistedPuzzle::draw(rules, &[twist], &catalogue, dice, meter).await
            && shows_its_twist(&puzzle, twist)
            && let Some(work) = work::of(&puzzle, &catalogue, meter).await
            && planned.contains(&work)
        {
            return (puzzle, work);
        }
    }
}

/// At least half of its rows have the twist. A lie puts them all in doubt, and a row that scored
/// nothing would show it up at a glance.
fn shows_its_twist(puzzle: &TwistedPuzzle, twist: Twist) -> bool {
    let rows = &puzzle.shown().rows;
    match twist {
        Twist::Liar => rows.iter().all(|row| row.answer().total() != Some(0)),
        _ => 2 * rows.iter().filter(|row| row.plain().is_none()).count() >= rows.len(),
    }
}
