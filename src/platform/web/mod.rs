mod backup;
mod gestures;
mod host;
mod language;
mod painter;
mod requests;
mod sound;
mod store;
mod tree;

use bevy::prelude::*;
use wasm_bindgen::closure::Closure;

use self::store::BrowserStore;
use crate::{
    features::launch::Launch,
    input::{HasFocus, Intent, Intents},
    output::{Line, Rumble, Vibration},
    prelude::*,
    save::OpenedSave,
    ui::lettering::{self, Lettering},
};

/// Plays the game in the page's canvas.
pub fn run() -> AppExit {
    std::panic::set_hook(Box::new(|panic| host::crashed(&panic.to_string())));
    let window = Window {
        title: words::GAME_NAME.into(),
        canvas: Some(painter::CANVAS.into()),
        fit_canvas_to_parent: true,
        // Otherwise reload and the browser's other keys would be swallowed.
        prevent_default_event_handling: false,
        // The default size times a phone's pixel ratio can exceed its largest texture.
        resolution: (320, 320).into(),
        ..default()
    };
    let (launch, others) = Launch::from_query(&host::launch_query());
    let has_a_dare = launch.link().is_some_and(|link| link.is_ok());
    // Without the start options, a reload resumes the match.
    if !has_a_dare {
        host::leave_in_address(&others);
    }
    let mut app = App::new();
    app.add_plugins((Engine(window), painter::plugin))
        .insert_resource(launch)
        .insert_resource(Abilities {
            quit: false,
            fullscreen: host::can_fullscreen(),
            sheet: host::can_send(),
            voice: None,
            file_drop: false,
            persistence: Persistence::Lasting,
            site: host::site_address().or_else(Abilities::site_of_build),
        })
        .insert_resource(requests::clock())
        .insert_resource(Lettering::new(draw_text))
        .add_plugins((language::plugin, crate::game_plugin, tree::plugin))
        .add_systems(Last, gestures::offer)
        .add_systems(First, follow_page)
        .add_systems(Startup, let_the_page_wake_the_game)
        .add_systems(
            PreUpdate,
            (requests::listen, read_back_button, follow_reduced_motion).in_set(FrameSet::Listen),
        )
        .add_systems(
            Update,
            (
                requests::run,
                speak,
                sound::play,
                rumble,
                vibrate,
                catch_back_button,
                take_dare_from_address.run_if(move || has_a_dare),
                follow_fullscreen,
                backup::ask_for_lasting_storage,
                backup::keep,
            )
                .in_set(FrameSet::Output),
        );
    OpenedSave::of(BrowserStore::default()).insert_into(&mut app);
    app.run()
}

fn let_the_page_wake_the_game(waker: Res<Waker>) {
    let waker = waker.clone();
    host::on_wake(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
}

fn draw_text(line: &lettering::Line) -> Vec<u8> {
    host::draw_text(
        line.text,
        line.is_bold,
        line.size,
        line.height(),
        line.baseline(),
        line.margin(),
    )
}

fn speak(mut lines: MessageReader<Line>) {
    for line in lines.read() {
        host::narrate(&line.0, line.spoken());
        if line.is_ready() {
            host::ready();
        }
    }
}

fn vibrate(mut vibrations: MessageReader<Vibration>) {
    vibrations.read().for_each(|vibration| host::vibrate(&vibration.0));
}

/// Through the page, because gilrs cannot rumble on the web.
fn rumble(mut rumbles: MessageReader<Rumble>) {
    for rumble in rumbles.read() {
        host::rumble(rumble.strength, rumble.seconds * 1000.0);
    }
}

/// Unmarked, since the browser's preference is no part of the save.
fn follow_reduced_motion(mut settings: ResMut<Settings>) {
    settings.bypass_change_detection().system_reduces_motion = host::prefers_reduced_motion();
}

fn read_back_button(mut intents: ResMut<Intents>, controls: Res<Controls>) {
    for _ in 0..host::take_back_presses() {
        intents.push(controls.device(), Intent::Back);
    }
}

/// The canvas may lack the focus while the page has it, as in a name's field.
fn follow_page(mut has_focus: ResMut<HasFocus>, mut abilities: ResMut<Abilities>) {
    has_focus.0 = host::has_focus();
    abilities.persistence = match host::storage_limit().as_deref() {
        Some("week") => Persistence::ForAWeek,
        Some(_) => Persistence::ForAVisit,
        None => Persistence::Lasting,
    };
}

/// It stays while it is on screen, so that a chat app's "Open in browser" takes it along.
fn take_dare_from_address(shown: Shown, history: Res<History>, mut is_done: Local<bool>) {
    let is_open = |game: &Game| !game.state.is_over() && history.exchange_of(game).is_some();
    let is_shown = matches!(
        shown.panel(),
        Some(Panel::Exchange(_) | Panel::StrayReply | Panel::AskReplace(..))
    );
    *is_done |= !is_shown && !shown.matches.current().is_some_and(is_open);
    // Again and again, since Back returns to entries that still have it.
    if *is_done {
        let (launch, others) = Launch::from_query(&host::launch_query());
        if launch.link().is_some() {
            host::leave_in_address(&others);
        }
    }
}

/// Not while presses of Back are still waiting, or their entries would be put back.
fn catch_back_button(shown: Shown, intents: Res<Intents>, mut last_depth: Local<usize>) {
    let depth = shown.view().depth + usize::from(shown.card() != Card::Closed);
    if intents.is_empty() && depth != std::mem::replace(&mut *last_depth, depth) {
        host::set_back_depth(depth);
        if !matches!(shown.panel(), Some(Panel::Share(_))) {
            host::close_copy_dialog();
        }
    }
}

/// The browser decides whether the page is full screen, so the setting only mirrors it.
fn follow_fullscreen(mut happened: MessageReader<Happened>, mut settings: ResMut<Settings>) {
    let flipped = happened
        .read()
        .filter(|&&it| it == Happened::Changed(Change::Flip(Switch::Fullscreen)))
        .count();
    if flipped > 0 {
        host::set_fullscreen(settings.fullscreen);
    } else if settings.fullscreen != host::is_fullscreen() {
        // Unmarked, or two tabs in different states would each keep saving their own.
        settings.bypass_change_detection().fullscreen ^= true;
    }
}
