//! How far a long job has come. It is only ever shown, so no result depends on its rounding.

/// A part of a job whose length can be estimated on its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// Working on the question that was asked.
    #[default]
    Solving,
    /// No code fits, so the clues are being prepared for the search for a conflict.
    ComparingClues,
    /// Looking for a conflict of so many clues.
    Conflict(usize),
}

/// Where a job stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// What it is doing.
    pub stage: Stage,
    /// An estimate of how much of that is done, from 0 to 1.
    pub done: f64,
}

/// The stretch of a stage that the current step stands for. Each step divides its stretch among
/// its own steps, so a search of any depth knows how far it is.
pub(super) struct Stretch {
    pub stage: Stage,
    pub start: f64,
    length: f64,
}

/// What is left of a stretch that is being divided.
pub(super) struct Shares {
    stage: Stage,
    next: f64,
    length_per_weight: f64,
}

impl Default for Stretch {
    fn default() -> Self {
        Self::whole(Stage::default())
    }
}

impl Stretch {
    pub fn whole(stage: Stage) -> Self {
        Self { stage, start: 0.0, length: 1.0 }
    }

    /// Divides it among steps whose weights add up to at most `total`.
    pub fn divide(&self, total: f64) -> Shares {
        Shares { stage: self.stage, next: self.start, length_per_weight: self.length / total }
    }
}

impl Shares {
    /// The stretch of the next step.
    pub fn take(&mut self, weight: f64) -> Stretch {
        let (start, length) = (self.next, weight * self.length_per_weight);
        self.next += length;
        Stretch { stage: self.stage, start, length }
    }
}
