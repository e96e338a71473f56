//! What `tests/`, `benches/` and `fuzz/` drive and watch. Not a stable interface.

mod probes;

pub use self::probes::{read_export, read_record};
pub use crate::{
    board::Peg,
    errand::{Errand, Outcome},
    level::Level,
    narration::Line,
    platform::windowless_app,
    play::{Effort, History, Launch, Screen, Session, Today},
    rest::Awake,
    rumble::Rumble,
    settings::Settings,
    sound::{Cue, Sound},
    step::Step,
    ui::{Control, Controls, Viewport},
};
