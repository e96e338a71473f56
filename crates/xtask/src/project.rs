//! Where the project's files are.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use cargo_metadata::{MetadataCommand, Package};

use crate::process::find_on_path;

pub struct Project {
    pub root: PathBuf,
}

impl Project {
    pub fn locate() -> Result<Self> {
        // Read at run time, because two checkouts may share one target folder and so this binary.
        let xtask = env::var_os("CARGO_MANIFEST_DIR").context("start this with `cargo xtask`")?;
        let root = Path::new(&xtask).ancestors().nth(2).context("xtask is not in crates/")?;
        Ok(Self { root: root.to_owned() })
    }

    /// A program to run in the project's folder, with arguments that contain no spaces.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(find_on_path(program).unwrap_or_else(|| program.into()));
        command.args(arguments.split_whitespace()).current_dir(&self.root);
        command
    }

    pub fn cargo(&self, arguments: &str) -> Command {
        self.command("cargo", arguments)
    }

    /// The locked dependencies of the build for one platform.
    pub fn metadata(&self, platform: &str) -> Result<Metadata> {
        let mut cargo = MetadataCommand::new();
        cargo
            .current_dir(&self.root)
            .other_options(["--filter-platform", platform].map(String::from));
        Ok(Metadata(cargo.verbose(true).exec()?))
    }
}

/// The folder for installed tools, which all checkouts share.
pub fn tool_cache() -> Result<PathBuf> {
    let folders = directories::BaseDirs::new().context("cannot find the home folder")?;
    Ok(folders.cache_dir().join("code-breaker"))
}

/// For `CARGO_ENCODED_RUSTFLAGS`. Panic messages carry source paths; the project's own are relative.
pub fn flags_that_hide_local_paths(sysroot: &Path, target_folder: &Path) -> Result<String> {
    let cargo_home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")))
        .context("cannot find cargo's home folder")?;
    let folders = [(&*cargo_home, "cargo"), (sysroot, "rust"), (target_folder, "target")];
    Ok(folders
        .map(|(from, to)| format!("--remap-path-prefix={}={to}", from.display()))
        .join("\x1f"))
}

/// The output of `cargo metadata`.
pub struct Metadata(cargo_metadata::Metadata);

impl Metadata {
    pub fn target_folder(&self) -> &Path {
        self.0.target_directory.as_std_path()
    }

    /// Any one version of it, unless `version` says which.
    pub fn package(&self, name: &str, version: Option<&str>) -> Result<&Package> {
        let mut named = self.0.packages.iter().filter(|package| package.name == name);
        named
            .find(|package| version.is_none_or(|version| package.version.to_string() == version))
            .with_context(|| format!("{name} is not in Cargo.lock"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_package_is_found_by_its_whole_name_and_version() {
        let metadata = Metadata(MetadataCommand::new().no_deps().exec().unwrap());
        let version = env!("CARGO_PKG_VERSION");
        assert_eq!(metadata.package("code-breaker", None).unwrap().name, "code-breaker");
        assert_eq!(metadata.package("xtask", Some(version)).unwrap().name, "xtask");
        assert!(metadata.package("code", None).is_err());
        assert!(metadata.package("xtask", Some("0.0.0")).is_err());
    }
}
