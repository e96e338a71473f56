//! Writes printable sheets to a file.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::Path,
};

use code_breaker_core::Rules;
use code_breaker_print::{PuzzleBatch, blank_boards, heading, puzzle_sheet};

use crate::{
    Failure,
    arguments::{Pdf, PuzzleSeed},
    progress::Reporter,
};

pub fn puzzles(
    first: &PuzzleSeed,
    count: usize,
    site: Option<String>,
    pdf: &Pdf,
) -> Result<String, Failure> {
    check_writable(&pdf.out).map_err(|error| cannot_write(&pdf.out, &error))?;
    let rules = first.rules();
    let mut batch = PuzzleBatch::new(rules, first.kind(), first.seed, count)?.on_site(site);
    let mut reporter = Reporter::new();
    while let Some(job) = batch.next_job() {
        batch.offer(&job.finish()?);
        reporter.update("making puzzles", batch.share_done());
    }
    let mut explained = 0;
    while let Some(job) = batch.next_solution() {
        batch.explain(job.finish());
        explained += 1;
        reporter.update("working them out", f64::from(explained) / count as f64);
    }
    if let Some(number) = batch.first_repeat() {
        let codes = rules.code_count();
        reporter.note(&format!(
            "note: solutions repeat from puzzle {number}, since the board has only {codes} codes"
        ));
    }
    let heading = heading(rules, Some(first.kind()));
    save(&pdf.out, &puzzle_sheet(pdf.paper, &heading, batch.puzzles()))
}

pub fn boards(rules: Rules, pdf: &Pdf) -> Result<String, Failure> {
    save(&pdf.out, &blank_boards(pdf.paper, &heading(rules, None), rules))
}

/// Better to learn this before the work than after it. Changes no file.
fn check_writable(path: &Path) -> io::Result<()> {
    match File::create_new(path) {
        Ok(_) => fs::remove_file(path),
        Err(_) if path.is_file() || path.is_dir() => {
            File::options().write(true).open(path).map(drop)
        }
        // Closing a pipe would end its reader.
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        Err(error) => Err(error),
    }
}

fn save(path: &Path, pdf: &[u8]) -> Result<String, Failure> {
    fs::write(path, pdf).map_err(|error| cannot_write(path, &error))?;
    Ok(format!("wrote {}\n", path.display()))
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::NoResult(format!("cannot write {}: {error}", path.display()))
}
