//! `cargo bench -p code-breaker-core --bench heist`: the time to make the locks of a year.

mod slices;

use code_breaker_core::{Date, Heist, HeistLock, Job, Twist};
use slices::Slices;

const WEEKS: i32 = 52;

fn report<T>(name: &str, weekday: i32, start: impl Fn(Date) -> Job<T>) {
    let monday = Date::new(2031, 1, 6).expect("it is a date");
    let time = |date| {
        let mut slices = Slices::default();
        (0..2).for_each(|_| _ = slices.time(start(date)));
        (slices.total(), slices.longest())
    };
    let dates = (0..WEEKS).filter_map(|week| monday.plus_days(7 * week + weekday));
    let (mut totals, longest): (Vec<_>, Vec<_>) = dates.map(time).unzip();
    totals.sort_unstable();
    let (median, worst) = (totals[totals.len() / 2], totals[totals.len() - 1]);
    let longest = longest.into_iter().max().unwrap_or_default();
    println!("{name}: median {median:.1?}, worst {worst:.1?}, longest slice {longest:.2?}");
}

fn main() {
    for (name, weekday) in [("Monday", 0), ("Sunday", 6)] {
        report(&format!("{name}, the first lock"), weekday, Heist::opening);
        report(&format!("{name}, the liar"), weekday, |date| {
            HeistLock::of_day(date, Some(Twist::Liar))
        });
        report(&format!("{name}, all five"), weekday, Heist::of_day);
    }
}
