//! Finds or installs a Rust compiler for the web, and the tools that finish its output.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::{
    process::{Run, find_on_path, step},
    project::{Metadata, Project, flags_that_hide_local_paths, tool_cache},
};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// A release for which conda-forge has both the compiler and the standard library for the web.
pub const CONDA_RUST: &str = "1.96.0";

pub struct Toolchain {
    sysroot: PathBuf,
    pub(super) metadata: Metadata,
}

impl Toolchain {
    /// Prefers the user's own Rust, and falls back on conda-forge's if rustup cannot help.
    pub fn ensure(project: &Project) -> Result<Self> {
        let own = PathBuf::from(project.command("rustc", "--print sysroot").read()?);
        let conda = tool_cache()?.join("wasm-toolchain");
        let ready = [&own, &conda].into_iter().find(|sysroot| has_target(sysroot)).cloned();
        let sysroot = match ready {
            Some(ready) => ready,
            None => step("Installing Rust for the web", || {
                let Err(error) = project.command("rustup", "target add").arg(TARGET).run() else {
                    return Ok(own);
                };
                eprintln!("{error:#}. Trying conda-forge instead.");
                let packages =
                    [format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")];
                install_from_conda(&conda, &packages, &format!("add Rust's {TARGET} target"))?;
                Ok(conda)
            })?,
        };
        Ok(Self { sysroot, metadata: project.metadata(TARGET)? })
    }

    /// Apart from the desktop's, since the compiler may differ and neither should lock the other.
    pub(super) fn target_folder(&self) -> PathBuf {
        self.metadata.target_folder().join("web")
    }

    /// A cargo command on the game, for the web.
    pub fn cargo(&self, project: &Project, subcommand: &str) -> Result<Command> {
        let programs = self.sysroot.join("bin");
        let inherited = env::var_os("PATH").unwrap_or_default();
        let path = [programs.clone()].into_iter().chain(env::split_paths(&inherited));
        // Called directly, since cargo would prefer rustup's clippy to the one beside it.
        let program = if subcommand == "clippy" { "cargo-clippy" } else { "cargo" };
        let mut command = Command::new(programs.join(program));
        command
            .current_dir(&project.root)
            .env_remove("CARGO")
            .env("PATH", env::join_paths(path)?)
            .env("CARGO_TARGET_DIR", self.target_folder())
            .env(
                "CARGO_ENCODED_RUSTFLAGS",
                flags_that_hide_local_paths(&self.sysroot, &self.target_folder())?,
            )
            .args([
                subcommand,
                "--package",
                "code-breaker",
                "--profile",
                "web",
                "--target",
                TARGET,
            ]);
        Ok(command)
    }

    /// The tool only reads output of exactly its own version of the wasm-bindgen crate.
    pub(super) fn ensure_wasm_bindgen(&self) -> Result<PathBuf> {
        let version = &*self.metadata.package("wasm-bindgen", None)?.version.to_string();
        let root = tool_cache()?.join(format!("wasm-bindgen-{version}"));
        let own = root.join(format!("bin/wasm-bindgen{}", env::consts::EXE_SUFFIX));
        let has_version = |program: &PathBuf| {
            let answer = Command::new(program).arg("--version").read();
            answer.is_ok_and(|answer| answer.split(' ').nth(1) == Some(version))
        };
        let mut candidates = [own.clone()].into_iter().chain(find_on_path("wasm-bindgen"));
        if let Some(installed) = candidates.find(has_version) {
            return Ok(installed);
        }
        step("Installing wasm-bindgen", || {
            // Unoptimised, it builds minutes sooner and runs only seconds longer.
            Command::new("cargo")
                .args([
                    "install",
                    "wasm-bindgen-cli",
                    "--bin",
                    "wasm-bindgen",
                    "--debug",
                    "--force",
                ])
                .arg(format!("--version=={version}"))
                .arg("--root")
                .arg(&root)
                .env("CARGO_PROFILE_DEV_DEBUG", "false")
                .env_remove("CARGO_TARGET_DIR")
                .run()
        })?;
        Ok(own)
    }
}

fn has_target(sysroot: &Path) -> bool {
    sysroot.join("lib/rustlib").join(TARGET).join("lib").is_dir()
}

pub(super) fn install_from_conda(
    prefix: &Path,
    packages: &[String],
    other_way: &str,
) -> Result<()> {
    let micromamba = find_on_path("micromamba").with_context(|| {
        format!("{other_way}, or install micromamba, and run the command again")
    })?;
    Command::new(micromamba)
        .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
        .arg(prefix)
        .args(packages)
        .run()
}
