//! Writes printable sheets to a file.

use std::{fs, path::PathBuf};

use code_breaker_core::Rules;
use code_breaker_print::{Paper, blank_boards};

use crate::{Failure, notation};

/// What every sheet needs.
pub struct Order {
    pub rules: Rules,
    pub paper: Paper,
    pub out: PathBuf,
}

pub fn boards(order: &Order) -> Result<String, Failure> {
    order.save(&blank_boards(order.paper, &order.board_name(), order.rules))
}

impl Order {
    fn board_name(&self) -> String {
        let is_this = |name: &&str| notation::level(&name.to_lowercase()).ok() == Some(self.rules);
        match ["Easy", "Medium", "Hard"].into_iter().find(is_this) {
            Some(level) => level.to_owned(),
            None => {
                format!("{} positions, {} pieces", self.rules.positions(), self.rules.piece_count())
            }
        }
    }

    fn save(&self, pdf: &[u8]) -> Result<String, Failure> {
        let path = self.out.display();
        fs::write(&self.out, pdf)
            .map_err(|error| Failure::NoResult(format!("cannot write {path}: {error}")))?;
        Ok(format!("wrote {path}\n"))
    }
}
