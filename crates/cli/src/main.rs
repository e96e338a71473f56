//! Code Breaker's scoring, solver and printed sheets, from a terminal.

mod arguments;
mod board;
mod commands;
mod failure;
mod progress;
mod search;
mod sheets;
mod values;

use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use arguments::Command;
use failure::Failure;

fn main() -> ExitCode {
    let command = Command::from_command_line().unwrap_or_else(|error| error.exit());
    match commands::run(command).and_then(|text| print(&text)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            // Unlike `eprintln!`, does not panic if standard error is closed.
            let _ = writeln!(io::stderr(), "error: {failure}");
            failure.exit_code()
        }
    }
}

/// What the user should know beside the result.
fn note(text: &str) {
    let _ = writeln!(io::stderr(), "note: {text}");
}

/// A reader that closes the pipe has all that it wants.
fn print(text: &str) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::NoResult(format!("cannot write the result: {error}")))
        }
        _ => Ok(()),
    }
}
