//! Export and import: of a file, or of a progress link.

pub mod pages;
mod warning;
mod wording;

use bevy::prelude::*;
use code_breaker_core::Date;
use code_breaker_history::StoreFailure;
use code_breaker_links::LinkError;

use super::prelude::*;
use crate::save::{Changes, SaveData, export::Export, link};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TransferAction {
    Export,
    Choose,
    /// One of the files that were found.
    Open(usize),
    /// Which match to keep, where this device and the file each have one with work in it.
    Prefer {
        mode: ModeId,
        the_files: bool,
    },
    Import {
        with_settings: bool,
    },
}

impl TransferAction {
    pub fn id(self) -> ControlId {
        match self {
            Self::Export => "export".into(),
            Self::Choose => "import".into(),
            Self::Open(index) => ("file", index + 1).into(),
            Self::Prefer { mode, the_files } => ControlId::word(
                if the_files { "take" } else { "keep" },
                mode.key().unwrap_or("match"),
            ),
            Self::Import { with_settings: true } => "import-all".into(),
            Self::Import { with_settings: false } => "import-matches".into(),
        }
    }
}

#[derive(Resource, Default)]
pub struct Importing {
    /// The folder that was searched for exports, and their names.
    pub found: Option<(String, Vec<String>)>,
    opened: Option<Export>,
    /// Whether that came from a link.
    pub is_link: bool,
    pub changes: Changes,
    /// The conflicts in which the player chose the file's match.
    pub given_up: Vec<ModeId>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Importing>()
        .add_systems(PreUpdate, warning::warn.in_set(FrameSet::Follow))
        .add_systems(Update, preview.after(FrameSet::Prepare).before(FrameSet::Save));
}

pub fn act(
    In(action): In<TransferAction>,
    mut data: SaveData,
    mut importing: ResMut<Importing>,
    clock: Res<Clock>,
    mut requests: MessageWriter<PlatformRequest>,
    mut happened: MessageWriter<Happened>,
    mut actions: MessageWriter<Action>,
) {
    happened.write(Happened::Navigated);
    match action {
        TransferAction::Export if data.saving.knows_the_whole_save() => {
            let name = format!("code-breaker-save-{}.ron", clock.today);
            requests.write(PlatformRequest::Save { name, bytes: data.export().write().into() });
        }
        TransferAction::Export => _ = data.notices.write(Notice::ExportNotRead),
        TransferAction::Choose => _ = requests.write(PlatformRequest::Choose),
        TransferAction::Open(index) => {
            let name = importing.found.as_ref().and_then(|(_, names)| names.get(index));
            requests.write_batch(name.cloned().map(PlatformRequest::Open));
        }
        TransferAction::Prefer { mode, the_files } => {
            importing.given_up.retain(|&it| it != mode);
            importing.given_up.extend(the_files.then_some(mode));
            importing.update(&data, clock.today);
        }
        TransferAction::Import { with_settings } => {
            let Some(file) = &importing.opened else { return };
            // After a failure the page stays, so that one press tries again.
            if let Err(cause) = data.import(file, with_settings, &importing.given_up) {
                let has_no_room = cause == StoreFailure::NoRoom;
                data.notices.write(Notice::ImportNotStored { has_no_room });
                return;
            }
            importing.opened = None;
            data.notices.write(Notice::Imported);
            // The match on screen may be another now, and the home screen offers what came in.
            actions.write(Action::Leave);
        }
    }
}

fn preview(
    mut replies: MessageReader<PlatformReply>,
    mut data: SaveData,
    mut importing: ResMut<Importing>,
    panels: Res<State<Panels>>,
    clock: Res<Clock>,
    mut actions: MessageWriter<Action>,
) {
    // Another tab may play on while the preview is open.
    let mut is_due = panels.last() == Some(&Panel::Import)
        && (data.history.is_changed() || data.matches.is_changed());
    for reply in replies.read() {
        let opened = match reply {
            PlatformReply::Found { folder, names } => {
                importing.found = Some((folder.clone(), names.clone()));
                continue;
            }
            PlatformReply::Opened(Ok(bytes)) => Export::read(bytes).map_err(Notice::FileRefused),
            PlatformReply::Opened(Err(cause)) => Err(Notice::FileUnreadable(*cause)),
            PlatformReply::Link(text) | PlatformReply::Pasted(Some(text)) => match link::read(text)
            {
                Err(LinkError::Missing) => continue,
                read => read.map_err(|problem| Notice::BadDare(problem, false)),
            },
            _ => continue,
        };
        match opened {
            Ok(file)
                if is_a_bookmark(reply)
                    && data.changes(&file, &[], clock.today).gains == default() => {}
            Ok(file) if data.saving.knows_the_whole_save() => {
                importing.is_link = !matches!(reply, PlatformReply::Opened(_));
                (importing.opened, importing.given_up, is_due) = (Some(file), Vec::new(), true);
                actions.write(Action::Open(Panel::Import));
            }
            Ok(_) => _ = data.notices.write(Notice::ImportNotRead),
            Err(notice) => _ = data.notices.write(notice),
        }
    }
    if is_due {
        importing.update(&data, clock.today);
    }
}

/// The page keeps a link in its own address, so a bookmark brings one at every visit.
fn is_a_bookmark(reply: &PlatformReply) -> bool {
    matches!(reply, PlatformReply::Link(text) if text.starts_with("#own-"))
}

impl Importing {
    fn update(&mut self, data: &SaveData, today: Date) {
        if let Some(file) = &self.opened {
            self.changes = data.changes(file, &self.given_up, today);
        }
    }
}
