//! Three devices with two tabs each play at random, with imports, kills, failed reads and writes,
//! lost contexts, damaged bytes and clocks that jump. `docs/saves.md` lists what must always hold.

use std::collections::{BTreeMap, BTreeSet};

use code_breaker_history::{Entry, HeistRun, Played, page};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    earned::{Earned, shown, stars},
    random_play::{make_a_move, open_something},
    tab::Tab,
};
use crate::{
    app::{Damage, Level, Notice, PlatformReply, SaveProblem},
    features::{Action, ModeId, Shareable, for_tests::Kind},
    play::{Game, History, Outcome},
    save::export::Export,
};

const SEEDS: std::ops::Range<u64> = 0..10;
const STEPS: usize = 220;

struct Device {
    tabs: [Tab; 2],
    /// What each tab has shown since it was opened.
    shown: [Earned; 2],
    /// What was shown at a moment when saving worked.
    saved: Earned,
    /// The codes that were on screen, and those that had a hint, at such a moment.
    seen: BTreeSet<String>,
    helped: BTreeSet<String>,
}

struct Household {
    devices: Vec<Device>,
    random: ChaCha8Rng,
    /// Whether progress links go round as well as files.
    has_links: bool,
    /// The codes that were ever opened and then ended or left, on any device.
    maybe_seen: BTreeSet<String>,
    /// The ids of all matches that were begun for the statistics.
    counted: BTreeSet<u64>,
    /// How often each thing happened, to show that the run reached it.
    reached: BTreeMap<String, usize>,
}

/// Tells a code that can be opened again from every other, without asking the game's own names.
fn label(game: &Game) -> Option<String> {
    let (state, code) = (&game.state, game.state.secret_code());
    Some(match game.kind() {
        Kind::Daily(day) | Kind::LateDay(day) | Kind::PastDay(day) => {
            format!("{day} {:?}", game.level)
        }
        // On the smallest board, two deals may happen to have the same rows.
        Kind::Rated(it) if it.deal.number_on_path().is_none() => format!("deal {}", it.deal.id),
        Kind::Puzzle(_)
        | Kind::DailyPuzzle(_)
        | Kind::Heist(_)
        | Kind::HeistPractice(..)
        | Kind::Lock(_)
        | Kind::Rated(_)
            if game.has_given_rows() =>
        {
            format!("{:?}", &state.clues()[..state.rules().tries() - 1])
        }
        Kind::Solo { seeded: true } | Kind::Custom => {
            format!("{:?} {:?} {code:?}", state.rules(), game.seed?)
        }
        Kind::Dared(id) => format!("{id:?}"),
        _ => return None,
    })
}

fn heist_figures(run: HeistRun) -> impl PartialEq {
    (run.day, run.days_late(), run.solved(), run.misses_at(), run.hints_at(), run.was_seen())
}

fn lines_of(tab: &mut Tab) -> BTreeMap<String, Option<Entry>> {
    let (file, mut lines) = (Export::read(&tab.export().unwrap()).unwrap(), BTreeMap::new());
    page::read(&file.entries, |line, entry| _ = lines.insert(line.to_owned(), entry));
    lines
}

impl Household {
    fn new(seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let device = |_| {
            let first = Tab::new(random.random());
            let tabs = [first.another(random.random()), first];
            let (shown, saved, seen, helped) = Default::default();
            Device { tabs, shown, saved, seen, helped }
        };
        let (devices, (maybe_seen, counted, reached)) =
            ((0..3).map(device).collect(), Default::default());
        Self { devices, random, has_links: seed % 3 == 2, maybe_seen, counted, reached }
    }

    fn reach(&mut self, what: &str) {
        *self.reached.entry(what.into()).or_default() += 1;
    }

    fn step(&mut self) {
        let (device, tab) = (self.random.random_range(0..3), self.random.random_range(0..2));
        let (seed, event) = (self.random.random(), self.random.random_range(0..100));
        let Device { tabs, shown, .. } = &mut self.devices[device];
        match event {
            0..7 if self.has_links => self.follow_a_link(device, tab),
            0..10 => self.import(device, tab),
            10..16 => {
                // The kill comes in the middle of a move.
                self.fail(device, usize::MAX);
                self.play(device, tab);
                let Device { tabs, shown, .. } = &mut self.devices[device];
                tabs[tab].disk().failing = 0..0;
                (tabs[tab], shown[tab]) = (tabs[tab].another(seed), Earned::default());
            }
            16..22 if tabs[tab].problem() == Some(SaveProblem::Unreadable) => {
                (tabs[tab], shown[tab]) = (tabs[tab].another(seed), Earned::default());
            }
            // Hidden, as phones do it, so that the tab has not looked at the store for a while.
            16..22 => {
                let fails_reads = !tabs[tab].disk().fails_only_writes;
                if fails_reads {
                    tabs[tab].disk().failing = 0..0;
                }
                tabs[tab] = tabs[tab].after_a_lost_context(seed);
            }
            22..26 => {
                let length = *[1, 2, 8, 300].choose(&mut self.random).unwrap();
                self.fail(device, length);
            }
            26..30 => tabs[tab].disk().failing = 0..0,
            30..32 => self.damage(device),
            32..38 => {
                let days = *[1, 1, 1, -1, 365].choose(&mut self.random).unwrap();
                let today = tabs[tab].today();
                let days = if today.year() > 2027 || (today.year(), today.month()) == (2027, 12) {
                    -365
                } else {
                    days
                };
                for tab in tabs {
                    let mut clock = tab.clock();
                    (clock.today, clock.now) = (today.plus_days(days).unwrap(), seed >> 24);
                }
            }
            _ => self.play(device, tab),
        }
        self.check_nothing_is_taken(device, tab);
    }

    fn fail(&mut self, device: usize, operations: usize) {
        let mut disk = self.devices[device].tabs[0].disk();
        (disk.fails_only_writes, disk.stores_failed_writes) =
            (self.random.random_bool(0.6), self.random.random_bool(0.2));
        let first = disk.operations
            + self.random.random_range(0..if disk.fails_only_writes { 6 } else { 150 });
        disk.failing = first..first.saturating_add(if disk.fails_only_writes {
            operations.min(1 << 20)
        } else {
            operations
        });
    }

    /// Whether the tab has read the store just now, and has written all that it did.
    fn is_in_step(&self, device: usize, tab: usize) -> bool {
        let tab = &self.devices[device].tabs[tab];
        let disk = tab.disk();
        tab.problem().is_none()
            && (disk.fails_only_writes
                || disk.failing.is_empty()
                || disk.failing.end.saturating_add(100) < disk.operations)
    }

    /// Property 1.
    fn check_nothing_is_taken(&mut self, device: usize, tab: usize) {
        self.devices[device].tabs[tab].frame();
        let is_in_step = self.is_in_step(device, tab);
        let Device { tabs, shown, saved, .. } = &mut self.devices[device];
        let now = Earned::of(&tabs[tab]);
        assert_eq!(now.lost_since(&shown[tab]), [""; 0], "taken from the tab");
        shown[tab] = now;
        if is_in_step {
            assert_eq!(shown[tab].lost_since(saved), [""; 0], "taken from the device");
            saved.raise_to(&shown[tab]);
        }
    }

    fn play(&mut self, device: usize, index: usize) {
        let tab = &mut self.devices[device].tabs[index];
        if tab.game().is_none() || self.random.random_bool(0.8) {
            open_something(tab, &mut self.random);
        }
        for _ in 0..self.random.random_range(1..4) {
            let was_in_step = self.is_in_step(device, index);
            let tab = &mut self.devices[device].tabs[index];
            tab.frame();
            let Some(before) = tab.game().cloned() else { break };
            make_a_move(tab, &mut self.random);
            let after = tab.game().cloned().filter(|it| it.id == before.id);
            self.reach(&format!("{:?}", before.mode_id()));
            self.counted
                .extend((before.kind() == Kind::Solo { seeded: false }).then_some(before.id));
            let Some(game) = after else { break };
            if !before.state.is_over() && game.state.is_over() {
                self.check_the_result(device, index, &game, was_in_step);
            }
            self.maybe_seen
                .extend(label(&game).filter(|_| game.state.is_over() || game.own_tries() > 0));
            if self.is_in_step(device, index) {
                let Device { seen, helped, .. } = &mut self.devices[device];
                seen.extend(label(&game).filter(|_| game.state.is_over()));
                helped.extend(game.helped.then(|| label(&game).unwrap_or(game.id.to_string())));
            }
        }
    }

    /// Property 4, for stars and shared texts.
    fn check_the_result(&mut self, device: usize, index: usize, game: &Game, was_in_step: bool) {
        let is_in_step = was_in_step && self.is_in_step(device, index);
        let Device { tabs, seen, helped, .. } = &mut self.devices[device];
        let name = label(game).unwrap_or(game.id.to_string());
        let is_known = game.kind() == Kind::Retry || (is_in_step && seen.contains(&name));
        let had_help = is_in_step && helped.contains(&name);
        let text = (game.state.is_over() && game.mode_id() != ModeId::Guide)
            .then(|| tabs[index].share())
            .flatten()
            .unwrap_or_default();
        let stars = game.stars(Some(100)).map_or(0, |it| it.count());
        if let Kind::Rated(rated) = game.kind() {
            let attempt = tabs[index].history().attempt_at(rated.deal);
            let is_clean = stars == 3 && !had_help;
            assert!(game.was_seen || attempt.is_some_and(|it| is_clean || !it.is_solved));
            *self.reached.entry("a rated attempt".into()).or_default() += 1;
        }
        if is_known {
            let opens = matches!(game.kind(), Kind::Lock(_) | Kind::Puzzle(_));
            assert!(stars <= opens.into(), "{stars} stars at {name}");
            assert!(text.contains("already seen") && !text.contains("beat"), "{text}");
            self.reach("a seen code");
        } else if game.was_seen {
            assert!(self.maybe_seen.contains(&name), "{name} was never seen");
        } else if had_help {
            assert!(stars < 3 && !text.contains("without help"), "{text}");
            self.reach("a helped result");
        }
        if text.contains("Cracked in") {
            assert!(
                text.contains(&format!("Cracked in {} tr", game.state.clues().len())),
                "{text}"
            );
            assert!(game.outcome() == Some(Outcome::Win) || game.computer().is_some());
        }
    }

    /// Property 4, for the preview.
    fn import(&mut self, device: usize, index: usize) {
        let (from, tab) =
            ((device + self.random.random_range(1..3)) % 3, self.random.random_range(0..2));
        let Some(file) = self.devices[from].tabs[tab].export() else { return };
        let is_all_there = self.is_in_step(from, tab);
        let tab = &mut self.devices[device].tabs[index];
        tab.frame();
        let before = tab.history().clone();
        let was_in_step = self.is_in_step(device, index);
        let tab = &mut self.devices[device].tabs[index];
        let Some(preview) = tab.import(&file, self.random.random()) else { return };
        let after = tab.history().clone();
        if !was_in_step || !self.is_in_step(device, index) {
            return;
        }
        let gains = preview.gains;
        let new_days = after.days().all().filter(|it| !before.days().all().any(|old| old == *it));
        let is_shorter =
            Level::ALL.iter().any(|&it| after.totals(it).streak < before.totals(it).streak);
        let finished = |history: &History| {
            let listed = history.kept().filter_map(|number| history.past_match(number));
            let others = listed.filter(|it| !matches!(it.played, Played::Counted { .. })).count();
            others + Level::ALL.iter().map(|&it| history.totals(it).played as usize).sum::<usize>()
        };
        assert_eq!(gains.matches, finished(&after) - finished(&before));
        let results = |it: &History| Vec::from_iter(it.heists().results().map(heist_figures));
        let new_heists = results(&after).into_iter().filter(|it| !results(&before).contains(it));
        assert_eq!(gains.days, new_days.count() + new_heists.count());
        // A third star may come of a review that ends in the same frames.
        assert!((0..=1).contains(&(stars(&after) - stars(&before) - gains.stars)));
        assert!(gains.shortens_a_streak || !is_shorter);
        self.reach("an import");
        if is_all_there {
            let seen = self.devices[from].seen.clone();
            self.devices[device].seen.extend(seen);
        }
    }

    /// Property 1, across two devices.
    fn follow_a_link(&mut self, device: usize, index: usize) {
        let from = &mut self.devices[(device + self.random.random_range(1..3)) % 3].tabs[index];
        let link = from.copy(Shareable::Progress).unwrap();
        let mut earned = Earned::of(from);
        from.act(Action::Back);
        let tab = &mut self.devices[device].tabs[index];
        if tab.take_in(PlatformReply::Link(link), false).is_some() {
            earned.forget_past_matches();
            assert_eq!(Earned::of(tab).lost_since(&earned), [""; 0], "left out of the link");
            self.reach("a link");
        }
    }

    /// Property 3.
    fn damage(&mut self, device: usize) {
        let (seed, Device { tabs, shown, saved, seen, helped }) =
            (self.random.random(), &mut self.devices[device]);
        tabs[0].disk().failing = 0..0;
        let mut whole = tabs[0].another(seed);
        let (lines, records) = (lines_of(&mut whole), whole.disk().records.clone());
        let keys = Vec::from_iter(records.keys().filter(|key| !key.contains("damaged")));
        let key = *keys.choose(&mut self.random).unwrap();
        let (text, at) = (&records[key], self.random.random_range(0..records[key].len()));
        let wrong = if &text[at..=at] == "7" { "!" } else { "7" };
        whole.disk().records.get_mut(key).unwrap().replace_range(at..=at, wrong);
        let is_hit = |line: &&String| {
            text.match_indices(*line)
                .any(|(start, _)| (start - 1..=start + line.len()).contains(&at))
        };
        let hit = lines.keys().find(is_hit).filter(|_| key.starts_with("entries-"));

        let mut opened = whole.another(seed + 1);
        let told = opened
            .notices
            .iter()
            .find_map(|it| if let Notice::Damaged(it) = it { Some(*it) } else { None });
        let (Damage { history, games, has_settings }, left) =
            (told.unwrap_or_default(), lines_of(&mut opened));
        assert!(lines.keys().all(|line| left.contains_key(line) || Some(line) == hit));
        let was_a_match = hit.is_some_and(|it| match &lines[it] {
            Some(Entry::Ended(it)) => it.is_listed(),
            // A link brings a match without its rows.
            other => matches!(other, Some(Entry::Counted(_))),
        });
        assert_eq!(
            (history.known.total(), history.known.matches),
            (hit.is_some().into(), was_a_match.into())
        );
        let is_set_aside =
            opened.disk().records.iter().any(|(it, _)| {
                it.starts_with(&format!("{key}-damaged")) && !records.contains_key(it)
            });
        assert_eq!(games + usize::from(has_settings), usize::from(is_set_aside));
        assert!(!history.has_unknown && opened.problem().is_none());
        for game in
            whole.matches().by_recency().into_iter().filter(|it| it.mode_id().key() != Some(key))
        {
            assert_eq!(
                opened.matches().kept(game.mode_id()).map(|it| &it.state),
                Some(&game.state)
            );
        }
        *tabs = [opened.another(seed + 2), opened];
        (*shown, *saved, *seen, *helped) = Default::default();
        self.reach(if hit.is_some() { "a damaged entry" } else { "other damage" });
    }

    /// Property 2.
    fn check_all_agree(&mut self) {
        let mut all = Earned::default();
        for Device { tabs, saved, .. } in &mut self.devices {
            all.raise_to(saved);
            tabs[0].disk().failing = 0..0;
            for tab in tabs {
                if tab.problem() == Some(SaveProblem::Unreadable) {
                    *tab = tab.another(self.random.random());
                }
                tab.act(Action::Leave);
            }
        }
        // Reviews, bests and answers to dares are news too, so the files go round until none has any.
        let is_quiet = (0..6).any(|_| {
            let mut files = BTreeSet::new();
            for device in 0..3 {
                let file = self.devices[(device + 2) % 3].tabs[0].export().unwrap();
                files.insert(Export::read(&file).unwrap().entries);
                let tabs = &mut self.devices[device].tabs;
                tabs[1].import(&file, self.random.random()).unwrap();
                tabs.iter_mut().rev().for_each(Tab::settle);
            }
            files.len() == 1
        });
        assert!(is_quiet, "imports never stop adding entries");
        let agreed = shown(self.devices[0].tabs[0].history());
        for tab in self.devices.iter_mut().flat_map(|it| &mut it.tabs) {
            tab.frame();
            assert!(shown(tab.history()) == agreed && shown(tab.restarted(0).history()) == agreed);
            assert_eq!(Earned::of(tab).lost_since(&all), [""; 0], "taken by the imports");
        }
        let history = self.devices[0].tabs[0].history();
        let listed = Vec::from_iter(history.kept().filter_map(|number| history.past_match(number)));
        let counted = listed.iter().filter(|it| matches!(it.played, Played::Counted { .. }));
        let ids = BTreeSet::from_iter(counted.map(|it| it.id));
        let played: u32 = Level::ALL.iter().map(|&level| history.totals(level).played).sum();
        // A link outlives the matches that a kill or damage took.
        let most = if self.has_links { self.counted.len() } else { ids.len() };
        assert!(ids.is_subset(&self.counted) && (ids.len()..=most).contains(&(played as usize)));
        assert_eq!(BTreeSet::from_iter(listed.iter().map(|it| it.id)).len(), listed.len());
    }
}

/// `SAVE_SEEDS=8..500` runs others.
#[test]
fn nothing_is_taken_away_devices_agree_damage_stays_small_and_claims_are_true() {
    let seeds = std::env::var("SAVE_SEEDS").map_or(SEEDS, |seeds| {
        let (first, end) = seeds.split_once("..").unwrap();
        first.parse().unwrap()..end.parse().unwrap()
    });
    let mut reached = BTreeMap::<String, usize>::new();
    // In 225, a hinted puzzle is replaced and then imported again.
    for seed in seeds.chain([225]) {
        let mut household = Household::new(seed);
        println!("seed {seed}");
        (0..STEPS).for_each(|_| household.step());
        household.check_all_agree();
        household
            .reached
            .into_iter()
            .for_each(|(what, times)| *reached.entry(what).or_default() += times);
    }
    let modes =
        ModeId::all().filter(|mode| mode.key().is_some() && *mode != ModeId::Daily(Level::Hard));
    let events = [
        "a seen code",
        "a helped result",
        "a rated attempt",
        "an import",
        "a link",
        "a damaged entry",
        "other damage",
    ];
    for what in modes.map(|mode| format!("{mode:?}")).chain(events.map(String::from)) {
        assert!(reached.get(&what) >= Some(&3), "{what} is rare among {reached:?}");
    }
}
