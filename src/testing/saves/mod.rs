//! Tests of saving that need thousands of runs, so they leave out input, picture and sound.

mod device;
mod failures;
mod merging;
