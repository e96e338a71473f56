//! Turns a plan into steps that say no more, and assume no more, than they must.

use std::cmp::Reverse;

use super::{
    Fact, Reason, Step,
    argument::Argument,
    claims::{COPIES, Claims, FIRST_COPIES, PLACES, next_copies},
    measure::Table,
    naming,
    plan::{MAX_STEPS, REPLAY},
    suppose::Refutation,
};
use crate::solver::Meter;

/// Steps towards some news.
pub(super) struct Route {
    pub steps: Vec<Step>,
    /// Whether the news needs further steps.
    pub falls_short: bool,
    pub effort: u32,
    /// On the whole way, also beyond these steps.
    pub suppositions: usize,
    news: u32,
}

impl Route {
    /// The lowest is the best.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.falls_short, self.effort, Reverse(self.news))
    }
}

/// What is worth telling for its own sake: in, out, at a position, or a piece's exact count.
pub(super) fn major(known: Claims) -> Claims {
    Claims { yes: COPIES | PLACES, no: FIRST_COPIES | next_copies(known.yes) }
}

struct Draft {
    argument: Argument,
    tells: Claims,
    /// What is known once it is told.
    known: Claims,
    given: Vec<Fact>,
}

pub(super) async fn write_up(
    table: &Table,
    shown: &[Step],
    plan: &[Argument],
    goal: Claims,
    meter: &mut Meter,
) -> Option<Route> {
    let mut premises: Vec<(Fact, usize)> = (shown.iter())
        .flat_map(|step| step.facts.iter().map(|&fact| (fact, step.rests_on.len())))
        .collect();
    let start = table.knowing(Claims::of_facts(premises.iter().map(|it| &it.0)));
    let mut drafts: Vec<Draft> = Vec::new();
    for argument in plan {
        let known = drafts.last().map_or(start, |draft| draft.known);
        drafts.extend(draft(table, argument, known, meter).await);
    }
    let news = drafts.last()?.known & goal;

    // Backwards, since a step only tells a loose limit if a later one uses it.
    let mut wanted = goal;
    let shown_count = premises.len();
    for index in (0..drafts.len()).rev() {
        premises.truncate(shown_count);
        let earlier = drafts[..index].iter().flat_map(|draft| draft.tells.facts());
        premises.extend(earlier.map(|fact| (fact, 1)));
        let draft = &mut drafts[index];
        if !news.is_empty() {
            let worthwhile = wanted | major(draft.known) | Claims::no(PLACES);
            draft.tells = draft.tells & worthwhile;
        }
        draft.given = fewest_premises(table, draft, premises.clone(), meter).await;
        wanted |= Claims::of_facts(&draft.given);
    }

    let mut steps: Vec<Step> = Vec::new();
    let mut effort = 0;
    for Draft { argument, tells, given, .. } in drafts.into_iter().filter(|it| !it.tells.is_empty())
    {
        let known = table.knowing(Claims::of_facts(&given));
        let (reason, rows) = naming::name(table, &argument, known)?;
        let sources = given.iter().filter_map(|fact| {
            shown.iter().chain(&steps).find(|earlier| earlier.facts.contains(fact))
        });
        let mut rests_on: Vec<_> =
            sources.flat_map(|it| &it.rests_on).chain(&rows).copied().collect();
        rests_on.sort_unstable();
        rests_on.dedup();
        // A supposition is already much to hold in mind.
        let per_premise = if matches!(argument, Argument::Suppose(_)) { 4 } else { 2 };
        effort += argument.effort() + (per_premise * given.len() + rests_on.len()) as u32;
        steps.push(Step { reason, rows, given, facts: tells.facts().collect(), rests_on });
    }
    let falls_short = news.is_empty() || steps.len() > MAX_STEPS;
    let suppositions =
        steps.iter().filter(|it| matches!(it.reason, Reason::Suppose { .. })).count();
    steps.truncate(MAX_STEPS);
    (!steps.is_empty()).then_some(Route {
        steps,
        falls_short,
        effort,
        suppositions,
        news: news.count(),
    })
}

/// The argument in its plainest form for a player who knows this much.
async fn draft(
    table: &Table,
    argument: &Argument,
    known: Claims,
    meter: &mut Meter,
) -> Option<Draft> {
    let forced = argument.forced(table, known);
    if forced.is_empty() {
        return None;
    }
    let argument = match *argument {
        Argument::Count(it, side) => Argument::Count(it, side.telling(forced)),
        Argument::Suppose(ref chain) if !chain.is_tight(table, known) => {
            let (measures, chains) = (table.simple_measures(), chain.links.len() + 1);
            let found = Refutation::find(table, &measures, known, chain.supposed, chains, meter);
            Argument::Suppose(found.await?)
        }
        _ => argument.clone(),
    };
    let tells = without_the_obvious(forced, known);
    Some(Draft { argument, tells, known: (known | forced).completed(), given: Vec::new() })
}

/// Leaves out the claims that others among them imply.
pub(super) fn without_the_obvious(forced: Claims, known: Claims) -> Claims {
    let obvious = (known | Claims { no: forced.no & COPIES, ..forced }).completed().no & PLACES;
    forced.without_looser_limits() - Claims::no(obvious)
}

/// Each premise comes with the number of rows under it.
async fn fewest_premises(
    table: &Table,
    draft: &Draft,
    mut premises: Vec<(Fact, usize)>,
    meter: &mut Meter,
) -> Vec<Fact> {
    // The last are dropped first, which keeps those that are easiest to hold in mind.
    premises.sort_by_key(|&(fact, rows)| match fact {
        Fact::Out(_) | Fact::In(_) => (0, rows),
        Fact::At { .. } => (1, rows),
        Fact::AtLeast { .. } | Fact::AtMost { .. } => (2, rows),
        Fact::NotAt { .. } => (3, rows),
    });
    let mut given: Vec<_> = premises.into_iter().map(|(fact, _)| fact).collect();
    let mut all = Claims::of_facts(&given);
    for index in (0..given.len()).rev() {
        let fewer = all - Claims::of_fact(given[index]);
        let known = table.knowing(fewer);
        let still_follows = match &draft.argument {
            Argument::Suppose(chain) => chain.clash(table, known).is_some(),
            count => count.forced(table, known).contains(draft.tells),
        };
        if still_follows || given[..index].contains(&given[index]) {
            given.remove(index);
        }
        if still_follows {
            all = fewer;
        }
        meter.spend(REPLAY).await;
    }
    given
}
