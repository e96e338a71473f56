//! `cargo xtask wine`: links the game for Windows with MinGW, and has `tests/long/wine.rs` play it.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::{
    dist::windows,
    files::{read, write},
    long_checks, packages,
    process::{Run, find_on_path, step},
    project::{Project, tool_cache},
    web::CONDA_RUST,
};

const TARGET: &str = "x86_64-pc-windows-gnu";

/// Rust's programs need this one function of a library that Wine 8 lacks.
const RANDOM_BYTES: &str = "int SystemFunction036(void *, unsigned long);\n\
    __declspec(dllexport) int ProcessPrng(void *to, unsigned long long length) {\n\
        return SystemFunction036(to, length);\n\
    }\n";

pub fn run(project: &Project) -> Result<()> {
    packages::ensure(&[packages::COMPILER, packages::WINE])?;
    let folder = project.metadata(TARGET)?.target_folder().join("wine");
    let mut cargo = match project.command("rustup", "target add").arg(TARGET).run() {
        Ok(()) => project.cargo("build"),
        Err(_) => cargo_that_builds_its_own_library(project)?,
    };
    // Unoptimised, it builds in half the time and still plays.
    cargo.args([
        "--locked",
        "--package",
        "code-breaker",
        "--bin",
        "code-breaker",
        "--target",
        TARGET,
    ]);
    cargo.env("CARGO_TARGET_DIR", &folder).env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
    step("Windows build", || cargo.env("CARGO_PROFILE_DEV_STRIP", "true").run())?;

    let (built, game) =
        (folder.join(TARGET).join("debug/code-breaker.exe"), folder.join("code-breaker.exe"));
    write(&game, &windows::with_icon(read(&built)?)?)?;
    write(&folder.join("random.c"), RANDOM_BYTES.as_bytes())?;
    Command::new("x86_64-w64-mingw32-gcc")
        .args(["-shared", "-o", "bcryptprimitives.dll", "random.c", "-ladvapi32"])
        .current_dir(&folder)
        .run()?;
    long_checks::run(project, "wine", &[packages::WINDOW_TESTS], &[game.display().to_string()])
}

/// conda-forge has Rust's sources, but no standard library for this target.
fn cargo_that_builds_its_own_library(project: &Project) -> Result<Command> {
    let sysroot = tool_cache()?.join("windows-toolchain");
    let start_up = sysroot.join("lib/rustlib").join(TARGET).join("lib");
    if !start_up.join("rsend.o").is_file() {
        Command::new(
            find_on_path("micromamba")
                .context("add Rust's Windows target, or install micromamba")?,
        )
        .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
        .arg(&sysroot)
        .args(["rust", "rust-src"].map(|it| format!("{it}={CONDA_RUST}")))
        .run()?;
        for name in ["rsbegin", "rsend"] {
            compile_start_up(&sysroot, name, start_up.join(format!("{name}.o")))?;
        }
    }
    let mut cargo = Command::new(sysroot.join("bin/cargo"));
    cargo.current_dir(&project.root).env("RUSTC", sysroot.join("bin/rustc"));
    cargo.env("RUSTC_BOOTSTRAP", "1").args(["build", "-Zbuild-std"]);
    Ok(cargo)
}

/// Cargo builds the library, but not the two objects that every program is linked between.
fn compile_start_up(sysroot: &Path, name: &str, object: PathBuf) -> Result<()> {
    write(&object, &[])?;
    Command::new(sysroot.join("bin/rustc"))
        .env("RUSTC_BOOTSTRAP", "1")
        .args(["--target", TARGET, "--emit=obj", "-o"])
        .arg(object)
        .arg(sysroot.join(format!("lib/rustlib/src/rust/library/rtstartup/{name}.rs")))
        .run()
}
