//! The clipboard. It is kept open, because on Linux what was copied lasts only as long as it does.

use bevy::prelude::*;

use crate::app::{FrameSet, PlatformReply, PlatformRequest};

pub fn plugin(app: &mut App) {
    app.init_non_send::<Clipboard>().add_systems(Update, serve.in_set(FrameSet::Output));
    #[cfg(target_os = "linux")]
    wayland::open(app);
}

enum Clipboard {
    /// Opened when it is first needed.
    System(Option<arboard::Clipboard>),
    /// With the connection, which must outlast it.
    #[cfg(target_os = "linux")]
    Wayland {
        clipboard: smithay_clipboard::Clipboard,
        _display: winit::event_loop::OwnedDisplayHandle,
    },
}

impl Default for Clipboard {
    fn default() -> Self {
        Self::System(None)
    }
}

impl Clipboard {
    fn copy(&mut self, text: &str) -> bool {
        match self {
            Self::System(it) => opened(it).is_some_and(|it| it.set_text(text).is_ok()),
            #[cfg(target_os = "linux")]
            Self::Wayland { clipboard, .. } => {
                clipboard.store(text);
                true
            }
        }
    }

    fn paste(&mut self) -> Option<String> {
        match self {
            Self::System(it) => opened(it)?.get_text().ok(),
            #[cfg(target_os = "linux")]
            Self::Wayland { clipboard, .. } => clipboard.load().ok(),
        }
    }
}

fn opened(clipboard: &mut Option<arboard::Clipboard>) -> Option<&mut arboard::Clipboard> {
    *clipboard = clipboard.take().or_else(|| arboard::Clipboard::new().ok());
    clipboard.as_mut()
}

fn serve(
    mut requests: MessageReader<PlatformRequest>,
    mut clipboard: NonSendMut<Clipboard>,
    mut replies: MessageWriter<PlatformReply>,
) {
    replies.write_batch(requests.read().filter_map(|request| match request {
        PlatformRequest::Copy(text) => Some(PlatformReply::Copied(clipboard.copy(text))),
        PlatformRequest::Paste => Some(PlatformReply::Pasted(clipboard.paste())),
        _ => None,
    }));
}

/// Through the window's own connection, which every compositor allows. Some refuse X11's clipboard
/// to a native window, and GNOME lacks the protocol that clipboard managers use.
#[cfg(target_os = "linux")]
mod wayland {
    use bevy::{prelude::*, winit::DisplayHandleWrapper};
    use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

    use super::Clipboard;
    use crate::app::Abilities;

    pub fn open(app: &mut App) {
        let display = app.world().resource::<DisplayHandleWrapper>().0.clone();
        let Ok(RawDisplayHandle::Wayland(raw)) = display.display_handle().map(Into::into) else {
            return;
        };
        #[expect(unsafe_code, reason = "the pointer is valid for as long as `display` is kept")]
        let clipboard = unsafe { smithay_clipboard::Clipboard::new(raw.display.as_ptr()) };
        app.insert_non_send(Clipboard::Wayland { clipboard, _display: display });
        // winit takes no dropped file there.
        app.world_mut().resource_mut::<Abilities>().file_drop = false;
    }
}
