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

/// The output of `cargo metadata`.
pub struct Metadata(Value);

impl Metadata {
    pub fn target_folder(&self) -> Result<&Path> {
        self.0["target_directory"].as_str().map(Path::new).context("cargo has no target folder")
    }

    pub fn version_of(&self, package: &str) -> Result<&str> {
        self.field_of(package, "version")
    }

    pub fn folder_of(&self, package: &str) -> Result<&Path> {
        let manifest = Path::new(self.field_of(package, "manifest_path")?);
        manifest.parent().with_context(|| format!("{package} has no folder"))
    }

    fn field_of(&self, package: &str, field: &str) -> Result<&str> {
        let mut packages = self.0["packages"].as_array().into_iter().flatten();
        let found = packages.find(|candidate| candidate["name"] == package);
        found
            .and_then(|found| found[field].as_str())
            .with_context(|| format!("{package} is not in Cargo.lock"))
    }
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
        assert_eq!(metadata.version_of("wasm-bindgen").unwrap(), "0.2.9");
        assert_eq!(metadata.folder_of("wasm-bindgen").unwrap(), Path::new("b"));
        assert!(metadata.version_of("wasm").is_err());
    }
}
