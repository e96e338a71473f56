use std::{fmt, process::ExitCode};

use code_breaker_core::{PuzzleError, SolveError};

#[derive(Debug)]
pub enum Failure {
    /// The command line is wrong.
    Usage(String),
    /// The command makes sense, but has no result.
    NoResult(String),
}

impl Failure {
    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(match self {
            Self::Usage(_) => 2,
            Self::NoResult(_) => 1,
        })
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Usage(message) | Self::NoResult(message)) = self;
        f.write_str(message)
    }
}

impl From<PuzzleError> for Failure {
    fn from(error: PuzzleError) -> Self {
        Self::Usage(error.to_string())
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::TooLarge { .. } => {
                Self::NoResult(format!("too large for `optimal`: {error}; use `best` instead"))
            }
            _ => Self::NoResult(error.to_string()),
        }
    }
}
