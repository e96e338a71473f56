//! What the tests, the benchmarks and the fuzzer drive and watch. Not a stable interface.

mod press;
mod probes;
#[cfg(test)]
mod saves;
#[cfg(test)]
pub(crate) mod simulated;

pub use self::{
    press::{activate, reveal, scroll_arrow},
    probes::{read_export, read_link, read_record},
};
pub use crate::{
    app::{
        Abilities, Activity, Clock, FrameBudget, FrameSet, Happened, Level, Panels, Persistence,
        PlatformReply, PlatformRequest, Random, Screen, Settings, ThemeName,
        timing::{Count, opening},
    },
    board::{Peg, Scene},
    features::{
        Action, ModeId, Panel,
        coach::CurrentBeat,
        launch::{Launch, LaunchOption},
    },
    input::HeldCommands,
    output::{Ambience, Cue, Line, Reading, Rumble, Sound, Vibration},
    platform::{FileDialog, offscreen_app, windowless_app},
    play::{Game, History, MatchEditor, Matches, OpenReview},
    ui::{
        Control, Controls, Viewport,
        words::{Inline, Languages},
    },
};
