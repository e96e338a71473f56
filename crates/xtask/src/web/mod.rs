//! `cargo xtask web`: the game as a static site.

mod messages;
mod order;
mod server;
mod site;
mod size;
mod toolchain;
mod wasm_opt;

use std::{env, fs, path::PathBuf, process::Command};

use anyhow::{Context, Result};
use cargo_metadata::Message;

use self::toolchain::TARGET;
pub use self::{
    server::serve,
    toolchain::{CONDA_RUST, Toolchain},
};
use crate::{
    files::{read_folder, remove_folder, write_folder},
    icon, licences,
    process::{Run, step},
    project::Project,
};

const WASM: &str = "game_bg.wasm";
const PREVIEW: &str = "preview.png";
const PAGE_FONT: &str = "page.ttf";
/// For a browser tab, an iPhone's home screen, and the two sizes that a manifest must have.
const ICON_SIZES: [u32; 4] = [64, 180, 192, 512];

/// Builds the site, checks its size and returns its folder.
pub fn build(project: &Project, toolchain: &Toolchain, shrinks: bool) -> Result<PathBuf> {
    let wasm_opt = shrinks.then(wasm_opt::ensure).transpose().unwrap_or_else(|error| {
        eprintln!("warning: going on without wasm-opt: {error:#}");
        None
    });
    let wasm_bindgen = toolchain.ensure_wasm_bindgen()?;
    step("Web build", || toolchain.cargo(project, "build")?.args(["--bin", "code-breaker"]).run())?;

    let target = toolchain.target_folder();
    let bound = target.join("bound");
    remove_folder(&bound)?;
    step("wasm-bindgen", || {
        Command::new(wasm_bindgen)
            .args(["--target", "web", "--out-name", "game", "--no-typescript"])
            .args(["--remove-name-section", "--remove-producers-section", "--out-dir"])
            .args([&bound, &target.join(TARGET).join("web/code-breaker.wasm")])
            .run()
    })?;
    if let Some(program) = &wasm_opt {
        wasm_opt::shrink(program, &bound.join(WASM))?;
    }

    let mut files = read_folder(&project.root.join("assets/web"))?;
    files.extend(read_folder(&bound)?);
    let ordered =
        step("Ordering the functions", || order::alike_together(&fs::read(bound.join(WASM))?))?;
    files.insert(WASM.into(), ordered);
    for size in ICON_SIZES {
        files.insert(format!("icon-{size}.png"), icon::png(size)?);
    }
    files.extend(messages::files());
    files.insert(PREVIEW.into(), icon::preview_png()?);
    files.insert(PAGE_FONT.into(), page_font(project, toolchain)?);
    files.extend(licences::files(project, &toolchain.metadata, TARGET, &["code-breaker"])?);
    let site = site::arrange(files, &env::var("CODE_BREAKER_SITE").unwrap_or_default())?;

    let folder = project.root.join("dist/web");
    write_folder(&folder, &site)?;
    eprintln!("The site is in {}", folder.display());
    size::check(&site)?;
    Ok(folder)
}

/// The game's build script cuts it. Asked again, Cargo builds nothing and says where it is.
fn page_font(project: &Project, toolchain: &Toolchain) -> Result<Vec<u8>> {
    let mut cargo = toolchain.cargo(project, "build")?;
    let output = cargo.args(["--bin", "code-breaker", "--message-format", "json"]).read()?;
    let font = Message::parse_stream(output.as_bytes()).find_map(|message| match message {
        Ok(Message::BuildScriptExecuted(script)) => fs::read(script.out_dir.join(PAGE_FONT)).ok(),
        _ => None,
    });
    font.with_context(|| format!("no build script made {PAGE_FONT}"))
}
