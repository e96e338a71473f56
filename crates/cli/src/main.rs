//! Code Breaker's scoring, solver and printed sheets, from a terminal.

mod arguments;
mod commands;
mod failure;
mod notation;
mod puzzle;
mod search;
mod sheets;

use std::{
    env,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use failure::Failure;

fn main() -> ExitCode {
    let result = arguments::parse(env::args_os().skip(1)).and_then(commands::run);
    match result.and_then(|text| print(&text)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            report(&format!("error: {failure}"));
            failure.exit_code()
        }
    }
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

/// Unlike `eprintln!`, does not panic if standard error is closed.
fn report(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
