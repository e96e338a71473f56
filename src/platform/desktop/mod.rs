mod audio;
mod clipboard;
mod dialog;
mod failure;
mod files;
mod flags;
mod gamepads;
mod graphics;
mod lettering;
mod mixer;
mod renderer;
mod speech;
mod store;
mod store_file;
mod system;
mod tree;
mod unwind;
mod voice;

use std::{
    ffi::OsString,
    io::{Write, stderr, stdout},
    panic::{AssertUnwindSafe, catch_unwind},
};

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::settings::{RenderCreation, WgpuSettings},
    window::{PrimaryWindow, WindowMode, WindowResizeConstraints},
    winit::WinitPlugin,
};
use code_breaker_messages::Language;

pub use self::dialog::FileDialog;
use self::{
    flags::{Flags, Request},
    store::FileStore,
};
use crate::{
    input::HasFocus,
    prelude::*,
    save::OpenedSave,
    ui::{lettering::Lettering, words::Languages},
};

/// Plays the game with the flags of this process.
pub fn run() -> AppExit {
    // A closed pipe is no reason to panic, so nothing here uses `println!`.
    let flags = match flags::parse(std::env::args_os().skip(1)) {
        Ok(Request::Play(flags)) => *flags,
        Ok(Request::Print(text)) => {
            _ = writeln!(stdout(), "{text}");
            return AppExit::Success;
        }
        Err(problem) => {
            _ = writeln!(stderr(), "code-breaker: {problem}\nTry code-breaker --help.");
            return AppExit::from_code(2);
        }
    };
    // Already now, for the advice if no window can be opened.
    let system_language = Language::best_of(sys_locale::get_locales());
    flags.launch.language.unwrap_or(system_language).enter();
    let window = Window {
        title: words::GAME_NAME.into(),
        name: Some("code-breaker".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: 240.0,
            min_height: 240.0,
            ..default()
        },
        ..default()
    };
    let (mut app, insert_save) = (App::new(), open_save(&flags));
    app.add_plugins(LogPlugin { level: Level::ERROR, ..default() })
        .add_plugins(graphics::plugins(window))
        .insert_resource(Languages::on_system(system_language))
        .add_plugins((
            audio::plugin,
            gamepads::plugin,
            voice::plugin,
            game(flags),
            clipboard::plugin,
        ))
        .insert_resource(FileDialog::of_the_system())
        .add_systems(First, system::follow_clock);
    insert_save(&mut app);
    #[cfg(windows)]
    app.add_systems(Update, system::show_icon.run_if(run_once));
    // The engine ends with an error when the graphics device is lost.
    let problem = match catch_unwind(AssertUnwindSafe(|| app.run())) {
        Ok(AppExit::Success) => return AppExit::Success,
        Ok(AppExit::Error(_)) => t!("graphics-lost"),
        Err(_) => t!("crashed"),
    };
    failure::tell(&problem, &problem);
    AppExit::error()
}

/// The whole game without a window, a graphics adapter or devices. Panics on bad flags.
pub fn windowless_app(flags: impl IntoIterator<Item = OsString>) -> App {
    app_without_window(flags, WgpuSettings { backends: None, ..default() }.into())
}

/// The same with the system's software renderer, for a test that gives the camera a texture.
pub fn offscreen_app(flags: impl IntoIterator<Item = OsString>) -> App {
    // A device each: this build of wgpu mixes up the error scopes of threads that share one.
    let backends = Some(wgpu::Backends::PRIMARY);
    let settings = WgpuSettings { backends, force_fallback_adapter: true, ..default() };
    app_without_window(flags, settings.into())
}

fn app_without_window(
    flags: impl IntoIterator<Item = OsString>,
    render_creation: RenderCreation,
) -> App {
    let flags = match flags::parse(flags) {
        Ok(Request::Play(flags)) => flags,
        Ok(Request::Print(_)) => panic!("these flags start no game"),
        Err(problem) => panic!("{problem}"),
    };
    let insert_save = open_save(&flags);
    let engine = renderer::plugins(Window::default())
        .set(renderer::render_plugin(render_creation))
        .disable::<WinitPlugin>()
        .disable::<bevy::gilrs::GilrsPlugin>();
    let mut app = App::new();
    app.add_plugins(engine).add_plugins(game(*flags));
    insert_save(&mut app);
    app.finish();
    app.cleanup();
    app
}

/// Begins to read the save. The result waits for it, and gives it to the game.
fn open_save(flags: &Flags) -> impl FnOnce(&mut App) + use<> {
    let store = FileStore::new(flags.data_dir.clone());
    let reading = std::thread::spawn(|| OpenedSave::of(store));
    |app| reading.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause)).insert_into(app)
}

fn game(flags: Flags) -> impl Fn(&mut App) + Send + Sync {
    move |app| {
        app.insert_resource(flags.launch.clone())
            .insert_resource(Abilities {
                quit: true,
                fullscreen: true,
                sheet: false,
                voice: None,
                file_drop: true,
                persistence: Persistence::Lasting,
                site: Abilities::site_of_build(),
            })
            .insert_resource(system::clock())
            .insert_resource(Lettering::new(lettering::draw))
            .add_systems(First, follow_focus)
            .add_plugins(files::plugin(flags.data_dir.clone(), flags.import.clone()))
            .add_systems(Startup, open_link(flags.progress.clone()))
            .add_plugins((
                crate::game_plugin,
                dialog::plugin,
                speech::plugin(flags.narrate),
                tree::plugin,
            ))
            .add_systems(
                Update,
                follow_fullscreen.run_if(resource_changed::<Settings>).in_set(FrameSet::Output),
            );
    }
}

fn follow_fullscreen(
    settings: Res<Settings>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let mode = if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn follow_focus(window: Single<&Window, With<PrimaryWindow>>, mut has_focus: ResMut<HasFocus>) {
    has_focus.0 = window.focused;
}

fn open_link(link: Option<String>) -> impl Fn(MessageWriter<PlatformReply>) {
    move |mut replies| _ = replies.write_batch(link.clone().map(PlatformReply::Link))
}
