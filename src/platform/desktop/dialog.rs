//! The system's dialog for picking a file to import. The game goes on while it is open.

use std::{
    path::{Path, PathBuf},
    pin::Pin,
    sync::Arc,
    task::{self, Context, Poll, Wake},
};

use bevy::{ecs::system::NonSendMarker, prelude::*, window::PrimaryWindow, winit::WINIT_WINDOWS};

use super::files::{self, Folder};
use crate::{prelude::*, ui::Device};

/// The picked file, or none if the player cancelled or the system has no dialog.
type Answer = Pin<Box<dyn Future<Output = Option<PathBuf>> + Send>>;

/// Opens a dialog on a folder, with a title, over a window. A game without this resource opens none.
#[derive(Resource)]
pub struct FileDialog(pub Box<dyn Fn(&Path, &str, Entity) -> Answer + Send + Sync>);

impl FileDialog {
    pub(super) fn of_the_system() -> Self {
        Self(Box::new(|folder, title, window| {
            // No filter, since a save is known by its contents, whatever it is called.
            let mut dialog = rfd::AsyncFileDialog::new().set_title(title);
            // zenity does not start in a folder that is missing.
            if folder.is_dir() {
                dialog = dialog.set_directory(folder);
            }
            let picked = WINIT_WINDOWS.with_borrow(|windows| match windows.get_window(window) {
                Some(parent) => dialog.set_parent(&**parent).pick_file(),
                None => dialog.pick_file(),
            });
            Box::pin(async { picked.await.map(PathBuf::from) })
        }))
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, ask.run_if(resource_exists::<FileDialog>).in_set(FrameSet::Output));
}

fn ask(
    mut requests: MessageReader<PlatformRequest>,
    dialog: Res<FileDialog>,
    folder: Res<Folder>,
    controls: Res<Controls>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    waker: Option<Res<Waker>>,
    mut open: Local<Option<Answer>>,
    mut replies: MessageWriter<PlatformReply>,
    // macOS opens a dialog only from the main thread.
    _: NonSendMarker,
) {
    let is_asked = requests.read().filter(|it| **it == PlatformRequest::Choose).count() > 0;
    // A gamepad could not even close it.
    if is_asked && open.is_none() && controls.device() != Device::Gamepad {
        let (entity, window) = *window;
        *open = Some(dialog.0(&folder.0, &window.title, entity));
    }
    let Some(answer) = open.as_mut() else { return };
    let waker = waker.map_or(task::Waker::noop().clone(), |it| Arc::new(it.clone()).into());
    if let Poll::Ready(picked) = answer.as_mut().poll(&mut Context::from_waker(&waker)) {
        *open = None;
        replies.write_batch(picked.map(|path| files::open(&path)));
    }
}

impl Wake for Waker {
    fn wake(self: Arc<Self>) {
        Waker::wake(&self);
    }
}
