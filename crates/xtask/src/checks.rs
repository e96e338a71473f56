//! `cargo xtask test`: every check, the quick ones first.

use std::{fs, panic, thread};

use anyhow::{Context, Result, bail};

use crate::{
    node::{self, Node},
    packages,
    process::{Run, step},
    project::Project,
    task::Halves,
    web,
};

/// Apart, since xtask's dependencies would add features to the engine's, and rebuild it.
const PACKAGES: [&str; 2] = ["--package xtask", "--workspace --exclude xtask"];

pub fn run(project: &Project, halves: Halves) -> Result<()> {
    let (desktop, web) = (halves.desktop(), halves.web());
    step("All checks", || {
        let node = step("Set-up", || {
            set_up(project, desktop, web)?;
            web.then(|| Node::set_up(project)).transpose()
        })?;
        step("Formatting", || project.cargo("fmt --all --check").run())?;
        if let Some(node) = &node {
            step("Script lints and types", || node.script(project, "lint").run())?;
        }
        // Side by side, since each half leaves a core idle while it links or waits for a window.
        thread::scope(|scope| {
            let web = scope.spawn(|| node.map_or(Ok(()), |node| check_web(project, &node)));
            let desktop = if desktop { check_desktop(project) } else { Ok(()) };
            match (desktop, web.join().unwrap_or_else(|cause| panic::resume_unwind(cause))) {
                (Err(desktop), Err(web)) => bail!("{desktop:#}\nand {web:#}"),
                (desktop, web) => desktop.and(web),
            }
        })
    })
}

fn set_up(project: &Project, desktop: bool, web: bool) -> Result<()> {
    let mut needs = vec![packages::COMPILER];
    if desktop {
        needs.extend([packages::DESKTOP, packages::WINDOW_TESTS, packages::DESKTOP_TESTS]);
    }
    if web {
        needs.extend([packages::BROWSER_TESTS, packages::WINDOW_TESTS, packages::OTHER_BROWSERS]);
    }
    packages::ensure(&needs)?;
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !project.cargo(subcommand).arg("--version").succeeds() {
            project.command("rustup", "component add").arg(component).run()?;
        }
    }
    Ok(())
}

fn check_desktop(project: &Project) -> Result<()> {
    let for_all_packages = |subcommand: &str, options: &str| {
        PACKAGES.into_iter().try_for_each(|packages| {
            project.cargo(&format!("{subcommand} --locked {packages} {options}")).run()
        })
    };
    step("Clippy", || {
        for_all_packages("clippy", "--all-targets -- -D warnings")?;
        // Alone, as it is installed, it gets no features from the game's dependencies.
        project.cargo("clippy --locked --package code-breaker-cli -- -D warnings").run()?;
        // `--all-targets` leaves out the tests that only run when they are named.
        project.cargo(&format!("clippy --locked {} --test * -- -D warnings", PACKAGES[1])).run()
    })?;
    step("Desktop build", || for_all_packages("test", "--no-run"))?;
    step("Rust tests", || for_all_packages("test", "--no-fail-fast"))
}

fn check_web(project: &Project, node: &Node) -> Result<()> {
    let toolchain = web::Toolchain::ensure(project)?;
    step("Clippy for the web", || {
        toolchain.cargo(project, "clippy")?.args(["--locked", "--", "-D", "warnings"]).run()
    })?;
    web::build(project, &toolchain, true)?;
    step("Browser tests", || {
        let folder = project.root.join(node::FOLDER);
        let mut files: Vec<_> = fs::read_dir(&folder)
            .with_context(|| format!("cannot read {}", folder.display()))?
            .flatten()
            .map(|entry| entry.path())
            .filter(|path| path.to_string_lossy().ends_with(".test.js"))
            .collect();
        files.sort();
        // One file at a time, since the software renderer already uses every core.
        node.command(project, "--test --test-concurrency=1 --test-reporter=spec").args(files).run()
    })
}
