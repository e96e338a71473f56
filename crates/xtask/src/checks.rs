//! `cargo xtask test`: every check, the quick ones first.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::{
    packages,
    process::{Run, step},
    project::Project,
    web,
};

/// Never `--workspace`: xtask's dependencies would add features to the engine's, and rebuild it.
const GAME: &str = "--package code-breaker --package code-breaker-core";
const XTASK: &str = "--package xtask";

/// Playwright and ESLint refuse anything older.
const OLDEST_NODE: u32 = 20;

pub fn run(project: &Project, desktop: bool, web: bool) -> Result<()> {
    step("All checks", || {
        step("Set-up", || set_up(project, desktop, web))?;
        step("Formatting", || project.cargo("fmt --all --check").run())?;
        if web {
            step("Script lints and types", || project.command("npm", "run --silent lint").run())?;
        }
        if desktop {
            check_desktop(project)?;
        }
        if web {
            check_web(project)?;
        }
        Ok(())
    })
}

fn set_up(project: &Project, desktop: bool, web: bool) -> Result<()> {
    let mut needs = vec![packages::COMPILER];
    if desktop {
        needs.extend([packages::DESKTOP, packages::WINDOW_TESTS]);
    }
    if web {
        needs.push(packages::BROWSER_TESTS);
    }
    packages::ensure(&needs)?;
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !project.cargo(subcommand).arg("--version").succeeds() {
            project.command("rustup", "component add").arg(component).run()?;
        }
    }
    if web {
        let version = project.command("node", "--print parseInt(process.versions.node)").read()?;
        ensure!(
            version.parse::<u32>().is_ok_and(|major| major >= OLDEST_NODE),
            "the browser tests need Node.js {OLDEST_NODE} or later, and this is {version}"
        );
        project.command("npm", "ci --no-audit --no-fund").run()?;
    }
    Ok(())
}

fn check_desktop(project: &Project) -> Result<()> {
    let for_all_packages = |subcommand: &str, options: &str| {
        [XTASK, GAME].into_iter().try_for_each(|packages| {
            project.cargo(&format!("{subcommand} --locked {packages} {options}")).run()
        })
    };
    step("Clippy", || for_all_packages("clippy", "--all-targets -- -D warnings"))?;
    step("Desktop build", || for_all_packages("test", "--no-run"))?;
    step("Rust tests", || for_all_packages("test", "--no-fail-fast"))
}

fn check_web(project: &Project) -> Result<()> {
    let toolchain = web::Toolchain::ensure(project)?;
    step("Clippy for the web", || {
        toolchain.cargo(project, "clippy")?.args(["--locked", "--", "-D", "warnings"]).run()
    })?;
    web::build(project, &toolchain, false)?;
    step("Browser tests", || {
        let folder = project.root.join("tests/web");
        let mut files: Vec<_> = fs::read_dir(&folder)
            .with_context(|| format!("cannot read {}", folder.display()))?
            .flatten()
            .map(|entry| entry.path())
            .filter(|path| path.to_string_lossy().ends_with(".test.js"))
            .collect();
        files.sort();
        // One file at a time, since the software renderer already uses every core.
        project
            .command("node", "--test --test-concurrency=1 --test-reporter=spec")
            .args(files)
            .run()
    })
}
