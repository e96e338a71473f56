//! The few short sounds that everything else is built from.

use super::{
    SAMPLE_RATE,
    synth::{Noise, Wave, cycles},
};

/// The pitch of the tuned samples. It is high because a short sample played slowly is a long one.
pub const PITCH: f32 = 1046.5;
const PAD_PERIOD: usize = 256;
pub const PAD_PITCH: f32 = SAMPLE_RATE as f32 / PAD_PERIOD as f32;

pub const SLIDE_SECONDS: f32 = 0.07;
pub const STRAIN_SECONDS: f32 = 0.3;
pub const AIR_SECONDS: f32 = 0.2;
const LOOP_SECONDS: f32 = 0.72;

/// Each has partials above 500 Hz, since a phone's speaker gives little below that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Sample {
    /// Brass touching brass: a pawl on its ratchet, or a peg's rim.
    Click,
    /// Tuned: enamel on a hollow block.
    Knock,
    /// The door's body, with no note to it.
    Thud,
    /// Steel running in its guide.
    Slide,
    /// Steel meeting its stop.
    Bolt,
    /// Tuned, small and dry.
    Tick,
    /// Tuned, like a celesta.
    Bell,
    /// A bolt that sticks and slips.
    Strain,
    /// The whole door ringing.
    Latch,
    /// What a heavy door pushes aside.
    Air,
    /// Tuned, and slow to speak.
    Glow,
    /// The ambience's steady tone, for looping.
    Pad,
    // The sounds of places. Each is looped several times slower, so that it can be short.
    /// One gust, or one wave.
    Wind,
    /// Four beats of an engine.
    Chuff,
    /// Tuned: water in a cave, or chimes.
    Drops,
    Bubbles,
    /// A cricket.
    Chirp,
    /// Embers, or loose stones.
    Crackle,
    /// Tuned: two bars in three time.
    Waltz,
}

impl Sample {
    /// Mono samples that peak at 1.
    pub fn synthesise(self) -> Vec<f32> {
        let wave = Wave::default();
        let wave = match self {
            Self::Click => wave.rub(0.0..0.012, 0.05, 3400.0..2200.0, 1.2).ring(
                0.0,
                0.0004,
                &[(1180.0, 0.6, 0.007), (2140.0, 1.0, 0.006), (3370.0, 0.5, 0.005)],
            ),
            Self::Knock => wave.ring(
                0.0,
                0.001,
                &[
                    (PITCH, 1.0, 0.034),
                    (PITCH * 0.5, 0.25, 0.007),
                    (PITCH * 2.0, 0.3, 0.02),
                    (PITCH * 3.93, 0.22, 0.008),
                ],
            ),
            Self::Thud => wave.rub(0.0..0.04, 0.05, 1100.0..500.0, 1.6).ring(
                0.0,
                0.002,
                &[(196.0, 0.8, 0.03), (437.0, 0.7, 0.024), (701.0, 0.7, 0.02), (1090.0, 0.3, 0.01)],
            ),
            Self::Slide => wave.rub(0.0..SLIDE_SECONDS, 0.75, 1100.0..2100.0, 1.0),
            Self::Bolt => wave.rub(0.0..0.025, 0.04, 2600.0..1200.0, 1.3).ring(
                0.0,
                0.0008,
                &[
                    (164.0, 0.6, 0.028),
                    (349.0, 0.7, 0.03),
                    (613.0, 1.0, 0.028),
                    (1127.0, 0.7, 0.022),
                    (1790.0, 0.4, 0.03),
                    (2840.0, 0.2, 0.016),
                ],
            ),
            Self::Tick => wave.ring(0.0, 0.001, &[(PITCH, 1.0, 0.02), (PITCH * 2.7, 0.3, 0.008)]),
            Self::Bell => wave.ring(
                0.0,
                0.002,
                &[
                    (PITCH, 1.0, 0.14),
                    (PITCH * 2.003, 0.22, 0.07),
                    (PITCH * 3.0, 0.07, 0.035),
                    (PITCH * 4.18, 0.07, 0.016),
                ],
            ),
            Self::Strain => strain(),
            Self::Latch => wave.rub(0.0..0.04, 0.03, 3000.0..900.0, 2.0).ring(
                0.0,
                0.0008,
                &[
                    (164.0, 1.0, 0.07),
                    (294.0, 0.7, 0.05),
                    (523.0, 0.6, 0.06),
                    (1046.0, 0.8, 0.04),
                    (1222.0, 0.7, 0.05),
                    (1894.0, 0.6, 0.035),
                    (2980.0, 0.35, 0.025),
                    (4420.0, 0.15, 0.012),
                ],
            ),
            Self::Air => wave.rub(0.0..AIR_SECONDS, 0.4, 1400.0..3800.0, 1.0),
            Self::Glow => wave.ring(0.0, 0.2, &[(PITCH, 1.0, 0.11), (PITCH * 2.0, 0.4, 0.07)]),
            Self::Wind => wave.rub(0.0..0.5, 0.4, 3000.0..6000.0, 1.0),
            Self::Chuff => {
                [1.0, 0.4, 0.65, 0.4].into_iter().zip(0_u8..).fold(wave, |wave, (height, beat)| {
                    let at = 0.075 * f32::from(beat);
                    wave.rub(at..at + 0.075, 0.15, 3600.0..2200.0, height)
                })
            }
            Self::Drops => struck(&[(0, 4.0), (19, 6.0), (27, 5.0), (52, 4.5), (63, 3.0)], 0.018),
            Self::Bubbles => {
                let bubbles =
                    [(0, 3.0), (2, 3.7), (3, 4.6), (21, 3.4), (23, 4.1), (25, 4.9), (26, 5.8)];
                struck(&bubbles, 0.003)
            }
            Self::Chirp => struck(&[(0, 7.5), (2, 7.5), (4, 7.5), (22, 7.5), (24, 7.5)], 0.002),
            Self::Crackle => {
                let snaps =
                    [(0, 7.0), (7, 4.3), (9, 8.1), (24, 5.2), (37, 6.4), (38, 3.9), (55, 7.7)];
                struck(&snaps, 0.0005)
            }
            Self::Waltz => {
                let bars = [(0, 1.0), (12, 2.5), (12, 3.0), (24, 2.5), (24, 3.0)];
                let next = [(36, 1.5), (48, 2.25), (48, 3.0), (60, 3.0), (60, 4.0)];
                struck(&[bars, next].concat(), 0.017)
            }
            Self::Pad => return cycles(PAD_PERIOD, 16, &[1.0, 0.45, 0.3, 0.15, 0.06]),
        };
        wave.finish()
    }
}

/// One loop of small things that ring, each at its hundredth of a second and multiple of [`PITCH`].
fn struck(strikes: &[(u8, f32)], decay: f32) -> Wave {
    let silence = Wave::silence(LOOP_SECONDS);
    strikes.iter().fold(silence, |wave, &(at, pitch)| {
        wave.ring(f32::from(at) / 100.0, 0.0006, &[(PITCH * pitch, 1.0, decay)])
    })
}

/// Tiny slips that come faster, higher and harder until the bolt gives.
fn strain() -> Wave {
    const SLIPS: u8 = 17;
    let mut noise = Noise::seeded(0);
    (0..SLIPS).fold(Wave::default(), |wave, slip| {
        let done = (f32::from(slip) + 0.2 + 0.2 * noise.draw()) / f32::from(SLIPS);
        let (pitch, height) = (1.0 + 0.22 * done, 0.35 + 0.65 * done);
        let partials = [(410.0, 0.7), (690.0, 1.0), (1240.0, 0.45)]
            .map(|(hertz, share)| (hertz * pitch, share * height, 0.006));
        wave.ring(STRAIN_SECONDS * done * (1.4 - 0.45 * done), 0.001, &partials)
    })
}
