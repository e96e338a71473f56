//! The Journey's map, and the page of each vault.

use code_breaker_core::journey::{Condition, Contents, Lock, Vault};
use code_breaker_history::Progress;

use super::{
    JourneyAction,
    lock::{lock_of, rival},
    prize, wording,
};
use crate::features::{coach, prelude::*};

/// How many stops show at once, unless a wide window has room for all. The two halves of the map overlap.
const STOPS: usize = 5;

/// Until it is finished or skipped, or the player has gone on without it.
pub fn offers_lesson(pages: &Pages) -> bool {
    !pages.settings.has_learned && pages.history.progress().passed(Lock::all()) == 0
}

/// The one that was left with work in it, else the next.
pub fn current_lock(pages: &Pages) -> Option<Lock> {
    let (progress, kept) = (pages.history.progress(), pages.shown.matches.kept(ModeId::Lock));
    let begun = kept.filter(|it| it.has_work()).and_then(lock_of);
    begun.filter(|&lock| progress.stars(lock).is_none()).or_else(|| progress.next_lock())
}

fn play(lock: Lock) -> Button {
    Button::new(wording::lock(lock), Setup::Lock(lock)).primary()
}

pub fn map(pages: &Pages, turned_to: Option<usize>) -> Page {
    let (progress, has_lesson) = (pages.history.progress(), offers_lesson(pages));
    let next = current_lock(pages).filter(|_| !has_lesson);
    let own = usize::from(!has_lesson && next.is_none_or(|it| it.vault().number() >= STOPS));
    let half = turned_to.unwrap_or(own);
    let lesson = has_lesson.then(|| {
        let button = guide_button(pages.settings.level).primary();
        Stop::new(button.clone(), button.picture, true)
    });
    let mut stops =
        Vec::from_iter(lesson.into_iter().chain(Vault::all().map(|it| stop(it, next, progress))));
    let is_whole = pages.viewport.rect.width() >= 1100.0 * pages.viewport.text_scale
        && pages.viewport.rect.height() >= 620.0;
    let shown = if is_whole { stops.len() } else { STOPS };
    let first = half * (stops.len() - shown);
    let (stars, all) =
        (progress.total(Lock::all()), Vault::all().map(wording::most_stars).sum::<usize>());
    // A low window gives the bar's room to the map, and has the total in its title.
    let is_low = pages.viewport.is_low() && !pages.viewport.is_portrait();
    let title = if is_low && stars > 0 { t!("journey-with-stars", stars) } else { t!("journey") };
    let blocks = vec![
        match is_low {
            true => Block::Flow(Vec::new()),
            false => Block::progress(stars as f32 / all as f32, t!("stars-in-all", stars, all)),
        },
        Block::trail(stops.drain(first..first + shown).collect()),
        Block::row(
            [
                Button::new(t!("treasures"), Panel::Treasures).lead(Icon::Gem),
                Button {
                    spoken: Some(t!("endless")),
                    ..Button::new(t!("endless-short"), Panel::Endless)
                }
                .lead(Icon::Again),
                Button {
                    spoken: Some(t!("path")),
                    ..Button::new(t!("path-short"), Panel::Path(None))
                }
                .lead(Icon::Flag),
                Button::new(t!("practise"), Panel::Practice).lead(Icon::Bulb),
                Button::new(t!("print"), Panel::Print).lead(Icon::Printer),
            ]
            .map(|it| {
                if is_whole || (is_low && pages.viewport.text_scale == 1.0) {
                    it
                } else {
                    Button { icon: it.lead, captioned: true, ..it }
                }
            })
            .into(),
        ),
    ];
    let turn = |text: Phrase, icon: Icon, id: &'static str| Button {
        preferred: half != own,
        ..Button::new(text, Panel::Journey(Some(1 - half).filter(|&to| to != own)))
            .icon(icon)
            .id(id)
    };
    let tools = vec![match half {
        0 => turn(t!("later-vaults"), Icon::Forward, "next"),
        _ => turn(t!("earlier-vaults"), Icon::Back, "previous"),
    }];
    let page = Page::new(title, Emblem::Gem, blocks);
    if is_whole {
        return Page { width: 1240.0, ..page };
    }
    Page { tall: true, ..page.with_tools(tools) }
}

fn stop(vault: Vault, next: Option<Lock>, progress: &Progress) -> Stop {
    let name = coach::technique_name(wording::technique(vault));
    let button = Button {
        spoken: Some(wording::vault_spoken(vault, progress)),
        ..Button::new(name, Panel::Vault(vault))
    };
    let treasure = progress.has_opened(vault).then(|| Drawing::Treasure(prize::of(vault).0));
    let (next, stars) = (next.filter(|lock| lock.vault() == vault), progress.total(vault.locks()));
    Stop {
        caption: Some(wording::vault(vault)),
        stars: (stars > 0).then_some((stars, wording::most_stars(vault))),
        bolts: (progress.passed(vault.locks()), vault.lock_count()),
        sign: Some((
            Drawing::Technique(wording::technique(vault)),
            Finish::ALL[(vault.number() - 1) % 4],
        )),
        go: next.map(play),
        ..Stop::new(button, treasure, next.is_some())
    }
}

pub fn vault(pages: &Pages, vault: Vault) -> Page {
    let (progress, technique) = (pages.history.progress(), wording::technique(vault));
    let is_new = |&lock: &Lock| progress.can_play(lock) && progress.stars(lock).is_none();
    let next = vault.locks().find(is_new);
    let (treasure, outfit) = wording::prize(vault);
    let holds = t!("vault-holds", is_open = progress.has_opened(vault), treasure, outfit);
    let left = vec![
        Block::featured(Drawing::Treasure(prize::of(vault).0), Tint::Orange, holds),
        Block::featured(
            Drawing::Technique(technique),
            Tint::Purple,
            coach::technique_tip(technique),
        ),
    ];
    let count = vault.locks().filter(|&lock| !progress.can_play(lock)).count();
    let shut = (count > 0).then(|| t!("locks-shut", count));
    let thumbnails = vault.locks().map(|lock| thumbnail(lock, next, progress)).collect();
    let mut right = vec![Block::heading(wording::vault(vault)), Block::gallery(5, thumbnails)];
    match next {
        Some(lock) => {
            right.extend(shut.map(Block::spoken));
            right.push(Block::row(vec![play(lock), skip_button(lock)]));
        }
        None => right.extend(shut.map(Block::note)),
    }
    let page = Page::new(
        coach::technique_name(technique),
        Emblem::Key,
        vec![Block::Columns { left, right, share: 0.46 }],
    );
    let shut_door = (!progress.has_opened(vault)).then(|| progress.passed(vault.locks()));
    Page { emblem: Drawing::Technique(technique), shut_door, ..page }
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
    let twist = match (rival(lock), lock.contents()) {
        (Some(rival), _) => Some(Drawing::Face(rival, Mood::Friendly)),
        (_, Contents::Finale(_, Condition::FewTries)) => Some(Drawing::Emblem(Emblem::Hourglass)),
        (_, Contents::Finale(..)) => Some(Drawing::Emblem(Emblem::Magnifier)),
        (_, Contents::Riddle(_)) => None,
    };
    Thumbnail {
        show: Show::Lock { stars: stars.unwrap_or(0), twist },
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
