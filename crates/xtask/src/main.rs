//! Sets up, builds, runs, tests and packs Code Breaker. `cargo xtask help` lists the commands.

mod checks;
mod dist;
mod files;
mod icon;
mod licences;
mod long_checks;
mod node;
mod packages;
mod process;
mod project;
mod screens;
mod task;
mod web;
mod wine;

use std::{env, process::ExitCode};

use anyhow::Result;
use clap::Parser;

use crate::{process::Run, project::Project, task::Task};

fn main() -> ExitCode {
    let help = (env::args_os().len() == 1).then(|| "help".into());
    let task = match Task::try_parse_from(env::args_os().chain(help)) {
        Ok(task) => task,
        Err(error) => {
            let _ = error.print();
            return if error.use_stderr() { ExitCode::FAILURE } else { ExitCode::SUCCESS };
        }
    };
    match perform(task) {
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
        Task::Web { serve, port, no_wasm_opt } => {
            packages::ensure(&[packages::COMPILER])?;
            let site = web::build(&project, &web::Toolchain::ensure(&project)?, !no_wasm_opt)?;
            if let Some(port) = port.or(serve.then_some(task::DEFAULT_PORT)) {
                web::serve(&site, port)?;
            }
        }
        Task::Test(halves) => checks::run(&project, halves)?,
        Task::Dist(halves) => dist::run(&project, halves)?,
        Task::Soak { actions, seed } => {
            long_checks::run(&project, "soak", &[], &[actions.to_string(), seed.to_string()])?;
        }
        Task::Kills => long_checks::run(&project, "kills", &[packages::WINDOW_TESTS], &[])?,
        Task::Wine => wine::run(&project)?,
        Task::Capture => {
            long_checks::run(&project, "capture", &[packages::WINDOW_TESTS, packages::FILM], &[])?;
        }
        Task::Sheet(sheet) => screens::run(&project, "sheet::make", &sheet.flags())?,
        Task::Goldens => screens::run(&project, "goldens::renew", "")?,
    }
    Ok(())
}
