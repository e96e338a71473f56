//! What comes out of the mixer, which is what is heard.

use std::sync::mpsc::{Sender, channel};

use code_breaker_core::{Answer, Piece};
use strum::VariantArray;

use super::*;
use crate::{
    app::timing::Count,
    output::{Cue, Sample},
};

struct Speaker(Sender<Order>, Mixer);

impl Speaker {
    fn new() -> Self {
        let (sender, orders) = channel();
        Self(sender, Mixer::new(orders))
    }

    fn send(&self, order: impl Into<Order>) {
        self.0.send(order.into()).unwrap();
    }

    fn hear(&mut self, seconds: f32) -> Vec<f32> {
        self.1.by_ref().take(index(seconds)).collect()
    }
}

fn index(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

fn sound(cue: Cue, take: u32) -> Sound {
    Sound { cue, delay: 0.0, gain: 1.0, take, interrupts: false }
}

fn heard(sound: Sound, seconds: f32) -> Vec<f32> {
    let mut speaker = Speaker::new();
    speaker.send(sound);
    speaker.hear(seconds)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The largest step from one sample to the next. A click is a large one.
fn steepest(samples: &[f32]) -> f32 {
    samples.windows(2).fold(0.0, |most, pair| most.max((pair[1] - pair[0]).abs()))
}

fn place(index: usize) -> Cue {
    Cue::Place(Piece::new(index).unwrap())
}

fn count(exact: u8, misplaced: u8) -> Count {
    Count { answer: Answer { exact, misplaced }, slots: 6 }
}

#[test]
fn every_sample_begins_and_ends_in_silence_or_loops_without_a_seam() {
    for &sample in Sample::VARIANTS {
        let wave = sample.synthesise();
        let (first, last) = (wave[0], wave[wave.len() - 1]);
        if sample == Sample::Pad {
            assert!((first - last).abs() <= steepest(&wave));
        } else {
            assert_eq!((first, last), (0.0, 0.0), "{sample:?}");
        }
        assert!((wave.iter().sum::<f32>() / wave.len() as f32).abs() < 0.002, "{sample:?} has DC");
    }
}

#[test]
fn every_cue_is_heard_has_headroom_and_ends() {
    use Cue::*;
    let checks = [(0, 0), (6, 0), (0, 6), (2, 2)].map(|(a, b)| Check(count(a, b)));
    let small = [Lift, PlaceUnseen, Clear, Shuffle, Pin, Refuse, Tap];
    let large = [Drums(6), Lock, Wheel, Unlatch, Swing, Win, Lose];
    let twists = code_breaker_core::Twist::ALL.into_iter().flat_map(|it| [Twist(it), Reveal(it)]);
    for cue in (0..10).map(place).chain(checks).chain(small).chain(large).chain(twists) {
        for take in 0..4 {
            let samples = heard(sound(cue, take), 5.0);
            let peak = peak(&samples);
            assert!((0.05..0.75).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(samples.ends_with(&[0.0; BLOCK]), "{cue:?}");
        }
    }
}

#[test]
fn each_piece_has_its_own_rising_note_and_no_two_takes_are_the_same() {
    let crossings = |piece, take| {
        let samples = heard(sound(place(piece), take), 0.2);
        samples[index(0.1)..].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    };
    assert!((0..10).map(|piece| crossings(piece, 0)).is_sorted_by(|a, b| a < b));
    let take = |take| heard(sound(place(0), take), 0.1);
    for number in 1..20 {
        assert!(take(number) == take(number) && take(number) != take(number - 1));
        assert!(crossings(0, number).abs_diff(crossings(0, 0)) <= 1);
    }
}

#[test]
fn each_point_sounds_as_it_is_counted() {
    for count in [count(2, 3), count(6, 0)] {
        let samples = heard(sound(Cue::Check(count), 0), 2.0);
        for point in 0..count.answer.exact + count.answer.misplaced {
            let (at, span) = (BLOCK + index(count.at(point)), index(0.015));
            assert!(rms(&samples[at..at + span]) > 1.5 * rms(&samples[at - span..at]), "{point}");
        }
    }
}

#[test]
fn an_interruption_stops_what_sounds_and_what_was_to_come() {
    let mut speaker = Speaker::new();
    speaker.send(sound(Cue::Win, 0));
    speaker.send(Sound { delay: 1.0, ..sound(Cue::Unlatch, 1) });
    let before = speaker.hear(0.2);
    speaker.send(Sound { interrupts: true, gain: 0.0, ..sound(Cue::Tap, 2) });
    assert!(steepest(&speaker.hear(0.2)) <= steepest(&before));
    assert_eq!(peak(&speaker.hear(2.0)), 0.0);
}

#[test]
fn the_ambience_is_quiet_and_smooth_and_grows_with_each_voice() {
    let levels = (1..=6).map(|voices| {
        let mut speaker = Speaker::new();
        speaker.send(Ambience { voices, gain: 1.0, place: None });
        let samples = speaker.hear(Ambience::HOLD);
        assert!(peak(&samples) < 0.12 && steepest(&samples) < 0.012, "{voices}");
        rms(&samples)
    });
    assert!([0.005].into_iter().chain(levels).is_sorted_by(|a, b| a < b));
}

#[test]
fn the_ambience_fades_by_itself_comes_back_and_stops_when_told() {
    let (mut speaker, ambience) = (Speaker::new(), Ambience { voices: 2, gain: 1.0, place: None });
    for _ in 0..2 {
        speaker.send(ambience);
        assert!(rms(&speaker.hear(Ambience::HOLD)[index(Ambience::HOLD - 1.0)..]) > 0.005);
    }
    speaker.hear(Ambience::FADE * 8.0);
    assert_eq!(peak(&speaker.hear(1.0)), 0.0);
    speaker.send(ambience);
    assert!(rms(&speaker.hear(3.0)) > 0.005);
    speaker.send(Ambience::default());
    speaker.hear(2.0);
    assert_eq!(peak(&speaker.hear(1.0)), 0.0);
}

#[test]
fn each_place_is_quiet_takes_over_from_the_last_and_stops_when_told() {
    let mut speaker = Speaker::new();
    for &place in crate::app::Place::VARIANTS {
        let ambience = Ambience { voices: 1, gain: 1.0, place: Some(place) };
        speaker.send(ambience);
        let samples = speaker.hear(2.0);
        assert!(peak(&samples) < 0.15 && rms(&samples) > 0.005, "{place:?}");
        let mut playing = speaker.1.loops.iter().zip(ambience.loops());
        assert!(playing.all(|(voice, note)| voice.is_like(&Voice::looping(note))), "{place:?}");
    }
    speaker.send(Ambience::default());
    speaker.hear(6.0);
    assert_eq!(peak(&speaker.hear(1.0)), 0.0);
}

#[test]
fn many_sounds_at_once_stay_under_the_ceiling() {
    let (mut speaker, mut loudest) = (Speaker::new(), 0.0_f32);
    for _ in 0..20 {
        (0..8).for_each(|take| speaker.send(sound(Cue::Clear, take)));
        loudest = loudest.max(peak(&speaker.hear(0.02)));
    }
    assert!((0.8..CEILING + 0.001).contains(&loudest), "{loudest}");
}
