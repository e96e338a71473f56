//! Runs the web checks in a Node.js that is new enough for ESLint and Playwright.

use std::process::Command;

use anyhow::Result;

use crate::{process::Run, project::Project};

/// Holds `package.json`, the settings of the lints, and the browser tests.
pub const FOLDER: &str = "tests/web";

const OLDEST: (u32, u32) = (20, 19);

/// For systems such as Debian 12, whose own is older. npm keeps it in its cache.
const IN_NEWER_NODE: &str = "exec --yes --package=node@22 -- node";

pub struct Node {
    is_too_old: bool,
}

impl Node {
    /// Installs the locked npm packages.
    pub fn set_up(project: &Project) -> Result<Self> {
        let version = project.command("node", "--version").read()?;
        let is_too_old = is_too_old(&version);
        if is_too_old {
            eprintln!(
                "Node.js {version} is too old for the checks, so npm will fetch a newer one."
            );
        }
        in_folder(project, "npm", "ci --no-audit --no-fund --loglevel=error").run()?;
        Ok(Self { is_too_old })
    }

    pub fn command(&self, project: &Project, arguments: &str) -> Command {
        if self.is_too_old {
            in_folder(project, "npm", &format!("{IN_NEWER_NODE} {arguments}"))
        } else {
            in_folder(project, "node", arguments)
        }
    }

    /// A script from package.json.
    pub fn script(&self, project: &Project, name: &str) -> Command {
        if self.is_too_old {
            self.command(project, &format!("--run {name}"))
        } else {
            in_folder(project, "npm", &format!("run --silent {name}"))
        }
    }
}

fn in_folder(project: &Project, program: &str, arguments: &str) -> Command {
    let mut command = project.command(program, arguments);
    command.current_dir(project.root.join(FOLDER));
    command
}

fn is_too_old(version: &str) -> bool {
    let mut numbers = version.trim_start_matches('v').split('.').map_while(|n| n.parse().ok());
    numbers.next().zip(numbers.next()).is_none_or(|version| version < OLDEST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_compare_as_numbers() {
        for version in ["v18.20.4", "v20.9.0", "v8.30.0", ""] {
            assert!(is_too_old(version), "{version}");
        }
        for version in ["v20.19.0", "v22.1.0", "v100.0.0"] {
            assert!(!is_too_old(version), "{version}");
        }
    }
}
