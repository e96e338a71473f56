//! The Journey's map, and the page of each vault.

use code_breaker_core::journey::{Condition, Contents, Lock, Topic, Vault};
use code_breaker_history::Progress;

use super::{
    JourneyAction,
    lock::{is_last, lock_of, rival},
    prize, wording,
};
use crate::features::prelude::*;

/// Until it is finished or skipped, or the player has gone on without it.
pub fn offers_lesson(pages: &Pages) -> bool {
    !pages.settings.has_learned && pages.history.progress().passed(Lock::all()) == 0
}

/// The one that was left with work in it, else the next.
pub fn current_lock(history: &History, matches: &Matches) -> Option<Lock> {
    let (progress, kept) = (history.progress(), matches.kept(ModeId::Lock));
    let begun = kept.filter(|it| it.has_work()).and_then(lock_of);
    begun.filter(|&lock| progress.stars(lock).is_none()).or_else(|| progress.next_lock())
}

fn play(lock: Lock) -> Button {
    Button::new(wording::lock(lock), Setup::Lock(lock)).primary()
}

fn sign(vault: Vault) -> Drawing {
    match vault.topic() {
        Topic::Technique(technique) => Drawing::Technique(technique),
        Topic::Twist(twist) => Drawing::Twist(twist),
        Topic::Mixture => Drawing::Emblem(Emblem::Jigsaw),
    }
}

/// How many of its door's bolts are drawn back, and how many there are.
fn bolts(vault: Vault, progress: &Progress) -> (usize, usize) {
    (progress.passed(vault.locks()), vault.lock_count())
}

pub fn map(pages: &Pages) -> Page {
    let (progress, has_lesson) = (pages.history.progress(), offers_lesson(pages));
    let current = current_lock(&pages.history, &pages.shown.matches);
    let next = current.filter(|_| !has_lesson);
    let lesson = has_lesson.then(|| guide_button().primary());
    let has_ended = Vault::all().next_back().is_some_and(|last| progress.has_opened(last));
    let ending = has_ended.then(|| {
        let button = Button::new(t!("see-the-ending"), JourneyAction::Ending);
        let button = button.picture(Drawing::Emblem(Emblem::Cup));
        if next.is_none() { button.primary() } else { button }
    });
    let alone = |button| Block::buttons(vec![button]);
    let way = Block::map(Vault::all().map(|it| destination(it, next, progress)).collect());
    let blocks = lesson.map(alone).into_iter().chain([way]).chain(ending.map(alone)).collect();

    let (stars, all) = (progress.total(Lock::all()), wording::ALL_STARS);
    // A low window gives the bar's room to the map, and has the total in its title.
    let is_low = pages.viewport.is_low() && !pages.viewport.is_portrait();
    let title = if is_low && stars > 0 { t!("journey-with-stars", stars) } else { t!("journey") };
    let total = t!("stars-in-all", stars, all);
    let treasures = Button::new(t!("treasures"), Panel::Treasures).lead(Icon::Gem);
    let footer = vec![
        match is_low {
            true => Block::spoken(spoken::label(total)),
            false => Block::progress(stars as f32 / all as f32, total),
        },
        Block::row(vec![treasures]),
    ];
    let shut_door = current.map(|lock| bolts(lock.vault(), progress));
    let width = if is_low { 430.0 } else { 520.0 };
    Page { tall: true, width, footer, shut_door, ..Page::new(title, Emblem::Gem, blocks) }
}

fn destination(vault: Vault, next: Option<Lock>, progress: &Progress) -> Destination {
    let button = Button::new(wording::place(vault), Panel::Vault(vault));
    Destination {
        place: Place::of(vault),
        button: Button { spoken: Some(wording::vault_spoken(vault, progress)), ..button },
        caption: wording::caption(vault),
        sign: sign(vault),
        stars: (progress.total(vault.locks()), wording::most_stars(vault)),
        bolts: bolts(vault, progress),
        treasure: progress.has_opened(vault).then(|| prize::of(vault).0),
        is_reached: vault.locks().any(|lock| progress.can_play(lock)),
        go: next.filter(|lock| lock.vault() == vault).map(play),
    }
}

pub fn vault(pages: &Pages, vault: Vault) -> Page {
    let progress = pages.history.progress();
    let is_new = |&lock: &Lock| progress.can_play(lock) && progress.stars(lock).is_none();
    let (next, is_open) = (vault.locks().find(is_new), progress.has_opened(vault));
    let left = vec![
        Block::vista(Place::of(vault), prize::of(vault).0),
        Block::note(t!("vault-holds", is_open, prize = wording::prize(vault))),
        Block::heading(wording::caption(vault)),
        Block::signed(sign(vault), wording::tip(vault)),
    ];
    let count = vault.locks().filter(|&lock| !progress.can_play(lock)).count();
    let shut = (count > 0).then(|| t!("locks-shut", count));
    let thumbnails = vault.locks().map(|lock| thumbnail(lock, next, progress)).collect();
    let mut right = vec![Block::gallery(vault.lock_count() / 2, thumbnails)];
    right.extend(progress.offers_last_lock(vault).then(|| Block::note(t!("last-lock-open"))));
    match next {
        Some(lock) => {
            right.extend(shut.map(Block::spoken));
            right.push(Block::row(vec![play(lock), skip_button(lock)]));
        }
        None => right.extend(shut.map(Block::note)),
    }
    let blocks = vec![Block::Columns { left, right, share: 0.46 }];
    let page = Page::new(wording::place(vault), Emblem::Key, blocks);
    Page { emblem: sign(vault), shut_door: (!is_open).then(|| bolts(vault, progress)), ..page }
}

fn thumbnail(lock: Lock, next: Option<Lock>, progress: &Progress) -> Thumbnail {
    let stars = progress.stars(lock);
    let button = progress.can_play(lock).then(|| Button {
        spoken: Some(wording::lock_spoken(lock, stars)),
        look: match stars {
            Some(1..) => Look::Earned,
            _ if next == Some(lock) => Look::Primary,
            _ => Look::Plain,
        },
        ..Button::new(lock.place().to_string(), Setup::Lock(lock)).id(("lock", lock.place()))
    });
    let sign = match (rival(lock), lock.contents()) {
        (Some(rival), _) => Some(Drawing::Face(rival, Mood::Friendly)),
        (_, Contents::Finale(_, Condition::FewTries)) => Some(Drawing::Emblem(Emblem::Hourglass)),
        (_, &Contents::Finale(_, Condition::Twisted(twist))) => Some(Drawing::Twist(twist)),
        (_, Contents::Finale(..)) => Some(Drawing::Emblem(Emblem::Magnifier)),
        (_, Contents::Riddle(_)) => is_last(lock).then_some(Drawing::Emblem(Emblem::Key)),
    };
    Thumbnail {
        show: Show::Lock { stars: stars.unwrap_or(0), sign },
        name: lock.place().to_string().into(),
        button,
    }
}

pub fn ask_skip(old: &Game, lock: Lock) -> Page {
    let skip = Button::new(t!("skip-lock"), JourneyAction::SkipAnyway(lock));
    question(t!("ask-skip"), words::replacing_loses(old, false), old.mode_id(), skip)
}

pub fn skip_button(lock: Lock) -> Button {
    Button::new(t!("skip-lock"), JourneyAction::Skip(lock))
}

pub fn last_lock_button(vault: Vault) -> Button {
    Button::new(t!("last-lock"), Setup::Lock(vault.finale())).id("last-lock").lead(Icon::Forward)
}
