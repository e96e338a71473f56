//! Runs the programs in `tests/long`, which `cargo test` leaves out unless they are named.

use anyhow::{Result, ensure};

use crate::{
    packages::{self, Need},
    process::Run,
    project::Project,
};

pub fn run(project: &Project, name: &str, needs: &[&[Need]], arguments: &[String]) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "`{name}` only runs on Linux");
    packages::ensure(&[&[packages::COMPILER, packages::DESKTOP], needs].concat())?;
    project.cargo("test --package code-breaker --test").args([name, "--"]).args(arguments).run()
}
