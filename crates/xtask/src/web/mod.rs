//! `cargo xtask web`: the game as a static site.

mod icon;
mod server;
mod site;
mod size;
mod toolchain;

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

pub use self::{server::serve, toolchain::Toolchain};
use self::{site::Files, toolchain::TARGET};
use crate::{
    process::{Run, step},
    project::Project,
};

const WASM: &str = "game_bg.wasm";

/// Builds the site, checks its size and returns its folder.
pub fn build(project: &Project, toolchain: &Toolchain, wasm_opt: bool) -> Result<PathBuf> {
    let wasm_bindgen = toolchain.ensure_wasm_bindgen()?;
    step("Web build", || toolchain.cargo(project, "build")?.args(["--bin", "code-breaker"]).run())?;

    let target = toolchain.target_folder()?;
    let bound = target.join("bound");
    remove_folder(&bound)?;
    step("wasm-bindgen", || {
        Command::new(wasm_bindgen)
            .args(["--target", "web", "--out-name", "game", "--no-typescript"])
            .args(["--remove-name-section", "--remove-producers-section", "--out-dir"])
            .args([&bound, &target.join(TARGET).join("web/code-breaker.wasm")])
            .run()
    })?;
    if let Some(program) = toolchain.wasm_opt().filter(|_| wasm_opt) {
        shrink(&program, &bound.join(WASM))?;
    }

    let mut files = read_folder(&project.root.join("assets/web"))?;
    files.extend(read_folder(&bound)?);
    files.extend(icon::files()?);
    let licence = toolchain.metadata.folder_of("damascene-fonts-inter")?;
    files.insert("LICENSE-Inter.txt".into(), read(&licence.join("fonts/LICENSE-Inter.txt"))?);
    let site = site::arrange(files)?;

    let folder = project.root.join("dist/web");
    write_folder(&folder, &site)?;
    eprintln!("The site is in {}", folder.display());
    size::check(&site)?;
    Ok(folder)
}

/// Some wasm-opt releases are too old for what rustc emits, and the game works without it.
fn shrink(wasm_opt: &Path, wasm: &Path) -> Result<()> {
    let shrunk = wasm.with_extension("shrunk");
    let outcome = step("wasm-opt (skip it with --no-wasm-opt)", || {
        Command::new(wasm_opt).arg("-Oz").arg(wasm).arg("--output").arg(&shrunk).run()
    });
    match outcome {
        Ok(()) => fs::rename(&shrunk, wasm)?,
        Err(error) => eprintln!("warning: going on without wasm-opt: {error:#}"),
    }
    Ok(())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        // File managers and editors leave hidden files about, and type declarations never run.
        if name.starts_with('.') || name.ends_with(".d.ts") {
            continue;
        }
        if entry.path().is_dir() {
            let inner = read_folder(&entry.path())?.into_iter();
            files.extend(inner.map(|(path, bytes)| (format!("{name}/{path}"), bytes)));
        } else {
            files.insert(name, read(&entry.path())?);
        }
    }
    Ok(files)
}

fn write_folder(folder: &Path, files: &Files) -> Result<()> {
    remove_folder(folder)?;
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, bytes))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn remove_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot clear {}", folder.display()))?;
    }
    Ok(())
}
