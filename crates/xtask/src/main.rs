//! Sets up, builds, runs, tests and packs Code Breaker. `cargo xtask help` lists the commands.

mod checks;
mod dist;
mod files;
mod icon;
mod licences;
mod node;
mod packages;
mod process;
mod project;
mod task;
mod web;

use std::{env, process::ExitCode};

use anyhow::Result;

use crate::{process::Run, project::Project, task::Task};

fn main() -> ExitCode {
    match Task::parse(env::args_os().skip(1).collect()).and_then(perform) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn perform(task: Task) -> Result<()> {
    let project = Project::locate()?;
    match task {
        Task::Help => println!("{}", task::USAGE),
        Task::Play { game_flags } => {
            packages::ensure(&[packages::COMPILER, packages::DESKTOP])?;
            eprintln!(
                "Building the game. The first build compiles the engine, which takes a while."
            );
            // Not in the project's folder, so that a relative `--data-dir` means what was typed.
            project
                .cargo("run --package code-breaker --manifest-path")
                .arg(project.root.join("Cargo.toml"))
                .current_dir(env::current_dir()?)
                .arg("--")
                .args(game_flags)
                .run()?;
        }
        Task::Web { wasm_opt, serve_on } => {
            packages::ensure(&[packages::COMPILER])?;
            let site = web::build(&project, &web::Toolchain::ensure(&project)?, wasm_opt)?;
            if let Some(port) = serve_on {
                web::serve(&site, port)?;
            }
        }
        Task::Test(halves) => checks::run(&project, halves)?,
        Task::Dist(halves) => dist::run(&project, halves)?,
    }
    Ok(())
}
