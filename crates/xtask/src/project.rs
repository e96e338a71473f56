//! Where the project's files are.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::process::{Run, find_on_path};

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
        let mut cargo = self.cargo("metadata --format-version 1 --filter-platform");
        Ok(Metadata(serde_json::from_str(&cargo.arg(platform).read()?)?))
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
pub struct Metadata(Value);

impl Metadata {
    pub fn target_folder(&self) -> Result<&Path> {
        self.0["target_directory"].as_str().map(Path::new).context("cargo has no target folder")
    }

    /// Any one version of it, unless `version` says which.
    pub fn package(&self, name: &str, version: Option<&str>) -> Result<Package> {
        let mut packages = self.0["packages"].as_array().into_iter().flatten();
        let found = packages
            .find(|it| it["name"] == name && version.is_none_or(|version| it["version"] == version))
            .with_context(|| format!("{name} is not in Cargo.lock"))?;
        let field = |field: &str| found[field].as_str().unwrap_or_default().to_owned();
        Ok(Package {
            version: field("version"),
            folder: PathBuf::from(field("manifest_path")).with_file_name(""),
            licence: field("license"),
            repository: field("repository"),
            is_ours: found["source"].is_null(),
        })
    }
}

pub struct Package {
    pub version: String,
    pub folder: PathBuf,
    /// An SPDX expression.
    pub licence: String,
    pub repository: String,
    pub is_ours: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_package_is_found_by_its_whole_name() {
        let metadata = Metadata(serde_json::json!({ "packages": [
            { "name": "wasm-bindgen-futures", "version": "0.4.1", "manifest_path": "a/Cargo.toml" },
            { "name": "wasm-bindgen", "version": "0.2.9", "manifest_path": "b/Cargo.toml" },
        ]}));
        assert_eq!(metadata.package("wasm-bindgen", None).unwrap().version, "0.2.9");
        assert_eq!(metadata.package("wasm-bindgen", Some("0.2.9")).unwrap().folder, Path::new("b"));
        assert!(metadata.package("wasm", None).is_err());
        assert!(metadata.package("wasm-bindgen", Some("0.4.1")).is_err());
    }
}
