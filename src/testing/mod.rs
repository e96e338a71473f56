//! What the tests, the benchmarks and the fuzzer drive and watch. Not a stable interface.

mod press;
mod probes;
#[cfg(test)]
mod saves;

pub use self::{
    press::{activate, reveal, scroll_arrow},
    probes::{read_export, read_link, read_record},
};
pub use crate::{
    action::Action,
    board::Peg,
    clock::Clock,
    frame::FrameSet,
    happened::Happened,
    history::History,
    idle::Activity,
    input::HeldCommands,
    jobs::FrameBudget,
    launch::{Launch, LaunchOption},
    level::Level,
    modes::Game,
    narration::{Line, Reading},
    navigation::Screen,
    navigation::{Panel, Panels},
    platform::{FileDialog, offscreen_app, windowless_app},
    play::{Matches, OpenReview},
    random::Random,
    request::{Abilities, Persistence, PlatformReply, PlatformRequest},
    rumble::{Rumble, Vibration},
    settings::Settings,
    sound::{Ambience, Cue, Sound},
    theme::ThemeName,
    timing::{Count, opening},
    ui::{Control, Controls, Viewport},
    words::{Inline, Languages, coach::CurrentBeat},
};
