//! System packages: what is needed, what is missing, and installing it on Debian and Ubuntu.

use std::{
    env, fs,
    io::{self, BufRead, IsTerminal},
    process::Command,
};

use anyhow::{Context, Result, ensure};

use crate::process::{Run, find_on_path};
use Probe::{Browser, Font, Headers, Library, OneOf, Program, VulkanDriver};

pub struct Need {
    what: &'static str,
    debian_package: &'static str,
    probe: Probe,
}

/// How to see that a need is met, however the software was installed.
enum Probe {
    Program(&'static str),
    /// A pkg-config module.
    Headers(&'static str),
    /// A shared library that the game opens at run time.
    Library(&'static str),
    /// A driver whose manifest's name starts like this.
    VulkanDriver(&'static str),
    /// The name of a font's file.
    Font(&'static str),
    Browser,
    /// Any one of these programs.
    OneOf(&'static [&'static str]),
}

const fn need(what: &'static str, debian_package: &'static str, probe: Probe) -> Need {
    Need { what, debian_package, probe }
}

pub const COMPILER: &[Need] = &[need("a C compiler", "build-essential", Program("cc"))];

pub const DESKTOP: &[Need] = &[
    need("pkg-config", "pkg-config", Program("pkg-config")),
    need("ALSA headers", "libasound2-dev", Headers("alsa")),
    need("udev headers", "libudev-dev", Headers("libudev")),
    need("Wayland headers", "libwayland-dev", Headers("wayland-client")),
    need("xkbcommon headers", "libxkbcommon-dev", Headers("xkbcommon")),
    need("xkbcommon for X11", "libxkbcommon-x11-0", Library("libxkbcommon-x11.so.0")),
    need("the X11 XCB library", "libx11-xcb1", Library("libX11-xcb.so.1")),
    need("the X11 cursor library", "libxcursor1", Library("libXcursor.so.1")),
    need("the X11 input library", "libxi6", Library("libXi.so.6")),
    need("the Vulkan loader", "libvulkan1", Library("libvulkan.so.1")),
    need("a Vulkan driver", "mesa-vulkan-drivers", VulkanDriver("")),
];

pub const SOFTWARE_RENDERER: Need =
    need("Mesa's software Vulkan driver", "mesa-vulkan-drivers", VulkanDriver("lvp"));

pub const WINDOW_TESTS: &[Need] = &[
    need("Xvfb", "xvfb", Program("Xvfb")),
    need("xdotool", "xdotool", Program("xdotool")),
    SOFTWARE_RENDERER,
    need("EGL, for the test of OpenGL", "libegl1", Library("libEGL.so.1")),
    need("Mesa's EGL driver", "libegl-mesa0", Library("libEGL_mesa.so.0")),
];

pub const DESKTOP_TESTS: &[Need] = &[
    need("fonts with Hebrew and Arabic", "fonts-dejavu-core", Font("DejaVuSans.ttf")),
    need("Weston", "weston", Program("weston")),
    need("wl-clipboard", "wl-clipboard", Program("wl-paste")),
    need("AppStream's validator", "appstream", Program("appstreamcli")),
    need("the desktop entry's validator", "desktop-file-utils", Program("desktop-file-validate")),
];

pub const OTHER_BROWSERS: &[Need] = &[
    need("Firefox", "firefox-esr", OneOf(&["firefox-esr", "firefox"])),
    need("WebKit's MiniBrowser", "webkit2gtk-driver", Program("WebKitWebDriver")),
    need("Mesa's OpenGL drivers", "libgl1-mesa-dri", Library("libGLX_mesa.so.0")),
];

pub const WINE: &[Need] = &[
    need("MinGW's compiler", "gcc-mingw-w64-x86-64-win32", Program("x86_64-w64-mingw32-gcc")),
    need("Wine", "wine", Program("wine")),
    need("Wine for 64 bits", "wine64", Program("wine")),
];

pub const FILM: &[Need] = &[need("ffmpeg", "ffmpeg", Program("ffmpeg"))];

pub const BROWSER_TESTS: &[Need] = &[
    need("Node.js", "nodejs", Program("node")),
    need("npm", "npm", Program("npm")),
    need("Chromium (on PATH, or named by the CHROMIUM variable)", "chromium", Browser),
];

/// The same names as in tests/web/support/browser.js.
const BROWSERS: [&str; 3] = ["chromium", "chromium-browser", "google-chrome"];

impl Probe {
    fn passes(&self) -> bool {
        match *self {
            Browser => {
                env::var_os("CHROMIUM").is_some()
                    || BROWSERS.into_iter().any(|name| find_on_path(name).is_some())
            }
            Program(name @ ("node" | "npm")) => find_on_path(name).is_some(),
            // Windows and macOS bring the rest with the system and with Rust's own installer.
            _ if !cfg!(target_os = "linux") => true,
            Program(name) => find_on_path(name).is_some(),
            OneOf(names) => names.iter().any(|name| find_on_path(name).is_some()),
            Headers(module) => Command::new("pkg-config").args(["--exists", module]).succeeds(),
            // Without ldconfig there is no telling, and so no reason to complain.
            Library(file) => Command::new("/sbin/ldconfig")
                .arg("-p")
                .read()
                .map_or(true, |libraries| libraries.contains(file)),
            Font(file) => Command::new("fc-list").read().is_ok_and(|fonts| fonts.contains(file)),
            VulkanDriver(prefix) => ["/usr/share/vulkan/icd.d", "/etc/vulkan/icd.d"]
                .into_iter()
                .flat_map(fs::read_dir)
                .flatten()
                .flatten()
                .any(|manifest| manifest.file_name().to_string_lossy().starts_with(prefix)),
        }
    }

    /// Whether the game may well work without it: on Wayland, say, or through OpenGL.
    fn has_alternatives(&self) -> bool {
        matches!(self, Library(_) | VulkanDriver(_))
    }
}

/// Installs whatever is missing, or fails with a list of it.
pub fn ensure(groups: &[&[Need]]) -> Result<()> {
    let missing: Vec<_> = groups.iter().copied().flatten().filter(|n| !n.probe.passes()).collect();
    if missing.is_empty() {
        return Ok(());
    }
    eprintln!("These are missing:");
    for need in &missing {
        eprintln!("  {} (Debian's {})", need.what, need.debian_package);
    }
    if is_like_debian(&fs::read_to_string("/etc/os-release").unwrap_or_default()) {
        let is_root = Command::new("id").arg("-u").read().is_ok_and(|user| user == "0");
        let is_at_terminal = io::stdin().is_terminal() && io::stderr().is_terminal();
        if may_install(is_root, is_at_terminal, io::stdin().lock()) {
            return install(&missing, is_root);
        }
    }
    ensure!(
        missing.iter().all(|need| need.probe.has_alternatives()),
        "install them with this system's package manager, then run the command again"
    );
    eprintln!("Trying without them. Install them if the game's window does not open.");
    Ok(())
}

/// Asks before sudo, if there is someone to ask. Only a yes counts.
fn may_install(is_root: bool, is_at_terminal: bool, mut keyboard: impl BufRead) -> bool {
    if is_root || !is_at_terminal {
        return true;
    }
    eprint!("Install them with `sudo apt-get`? [y/N] ");
    let mut answer = String::new();
    keyboard.read_line(&mut answer).is_ok() && matches!(&*answer.trim().to_lowercase(), "y" | "yes")
}

fn install(missing: &[&Need], is_root: bool) -> Result<()> {
    let mut packages: Vec<_> = missing.iter().map(|need| need.debian_package).collect();
    packages.sort_unstable();
    packages.dedup();
    let by_hand = format!("as root, run: apt-get install {}", packages.join(" "));
    eprintln!("Installing them with apt-get.");
    // One unreachable source fails the update, though the others may have all that is needed.
    if let Err(error) = apt_get(is_root).arg("update").run() {
        eprintln!("warning: {error:#}");
    }
    apt_get(is_root)
        .args(["install", "--yes", "--no-install-recommends"])
        .args(packages)
        .run()
        .context(by_hand)
}

fn apt_get(is_root: bool) -> Command {
    let mut command = Command::new(if is_root { "env" } else { "sudo" });
    if !is_root {
        command.arg("env");
    }
    command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet"]);
    command
}

fn is_like_debian(os_release: &str) -> bool {
    os_release
        .lines()
        .filter_map(|line| line.strip_prefix("ID=").or(line.strip_prefix("ID_LIKE=")))
        .flat_map(|names| names.trim_matches('"').split(' '))
        .any(|name| matches!(name, "debian" | "ubuntu"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn debian_and_its_descendants_are_recognised() {
        assert!(is_like_debian("NAME=\"Debian GNU/Linux\"\nID=debian\n"));
        assert!(is_like_debian("ID=linuxmint\nID_LIKE=\"ubuntu debian\"\n"));
        assert!(!is_like_debian("ID=fedora\nVARIANT_ID=debian\n"));
        assert!(!is_like_debian(""));
    }

    #[test]
    fn sudo_needs_a_yes_from_whoever_is_at_the_terminal() {
        for (typed, is_yes) in
            [("y\n", true), (" Yes\r\n", true), ("n\n", false), ("\n", false), ("", false)]
        {
            assert_eq!(may_install(false, true, typed.as_bytes()), is_yes, "{typed:?}");
        }
        assert!(may_install(true, true, &b"n\n"[..]), "root needs no sudo");
        assert!(may_install(false, false, &b"n\n"[..]), "a script cannot answer");
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn probes_tell_present_from_absent() {
        assert!(Program("sh").passes());
        assert!(!Program("no-such-program").passes());
        assert!(!Headers("no-such-module").passes());
        assert!(!VulkanDriver("no-such-driver").passes());
    }
}
