//! `cargo xtask dist`: the archives of a release.

mod archive;
mod layout;
mod linux;
mod macos;
pub mod windows;

use std::{env::consts, path::Path};

use anyhow::{Context, Result};

use self::layout::{Contents, System};
use crate::{
    files::{read, read_folder, write},
    licences, packages,
    process::{Run, step},
    project::{Project, flags_that_hide_local_paths},
    task::Halves,
    web,
};

const PROGRAMS: [&str; 2] = ["code-breaker", "code-breaker-cli"];
const RELEASE: &str = concat!("code-breaker-", env!("CARGO_PKG_VERSION"));

pub fn run(project: &Project, halves: Halves) -> Result<()> {
    if halves.desktop() {
        packages::ensure(&[packages::COMPILER, packages::DESKTOP])?;
        desktop(project)?;
    }
    if halves.web() {
        packages::ensure(&[packages::COMPILER])?;
        let site = web::build(project, &web::Toolchain::ensure(project)?, true)?;
        // Game portals want `index.html` at the top.
        save(project, &format!("{RELEASE}-web.zip"), &archive::zip(&read_folder(&site)?)?)?;
    }
    Ok(())
}

/// For the system that it runs on.
fn desktop(project: &Project) -> Result<()> {
    let system = System::named(consts::OS)
        .with_context(|| format!("there is no archive for {}", consts::OS))?;
    let target = project.command("rustc", "--print host-tuple").read()?;
    let sysroot = project.command("rustc", "--print sysroot").read()?;
    let metadata = project.metadata(&target)?;
    // Its own folder, since its flags would make cargo rebuild what the benchmarks use.
    let folder = metadata.target_folder().join("dist");
    let mut flags = flags_that_hide_local_paths(Path::new(&sysroot), &folder)?;
    if system == System::Windows {
        // Or players would need Microsoft's C runtime installed.
        flags.push_str("\x1f-Ctarget-feature=+crt-static");
    }
    let build = |program: &str| {
        step(&format!("Release build of {program}"), || {
            let mut cargo = project.cargo("build --release --locked --package");
            cargo
                .arg(program)
                .env("CARGO_TARGET_DIR", &folder)
                .env("CARGO_ENCODED_RUSTFLAGS", &flags)
                .run()
        })?;
        read(&folder.join("release").join(format!("{program}{}", consts::EXE_SUFFIX)))
    };
    let game = build(PROGRAMS[0])?;
    let contents = Contents {
        game: if system == System::Windows { windows::with_icon(game)? } else { game },
        cli: build(PROGRAMS[1])?,
        licences: licences::files(project, &metadata, &target, &PROGRAMS)?,
    };

    let name = format!("{RELEASE}-{}-{}", consts::OS, consts::ARCH);
    let mut files = layout::arrange(system, contents)?;
    if system == System::MacOs {
        files = macos::seal(&files, &folder.join("sealed"), "codesign".as_ref())?;
    }
    let files = files.into_iter().map(|(path, bytes)| (format!("{name}/{path}"), bytes)).collect();
    match system {
        System::Windows => save(project, &format!("{name}.zip"), &archive::zip(&files)?),
        System::Linux | System::MacOs => {
            let is_program =
                |path: &str| PROGRAMS.iter().any(|it| path.rsplit('/').next() == Some(it));
            save(project, &format!("{name}.tar.gz"), &archive::tar_gz(&files, is_program)?)
        }
    }
}

fn save(project: &Project, name: &str, bytes: &[u8]) -> Result<()> {
    let path = project.root.join("dist").join(name);
    write(&path, bytes)?;
    eprintln!("Wrote {} ({} bytes)", path.display(), bytes.len());
    Ok(())
}
