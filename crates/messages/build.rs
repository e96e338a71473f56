//! Joins each language's Fluent files, so that a new folder is a new language. For the web, only
//! English is built in.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    // `cargo package` packs what the link leads to. A checkout on Windows may lack the link.
    let locales = if Path::new("locales").is_dir() { "locales" } else { "../../assets/locales" };
    println!("cargo::rerun-if-changed={locales}");
    let is_for_the_web = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|it| it == "wasm32");
    let mut languages = Vec::new();
    for folder in sorted(Path::new(locales))?.into_iter().filter(|path| path.is_dir()) {
        let mut source = String::new();
        for file in sorted(&folder)?.iter().filter(|it| it.extension() == Some("ftl".as_ref())) {
            let text = fs::read_to_string(file)?;
            let lines =
                text.trim_start_matches('\u{feff}').lines().filter(|line| !line.starts_with('#'));
            source.extend(lines.flat_map(|line| [line, "\n"]));
        }
        let tag = folder.file_name().unwrap_or_default().display().to_string();
        let name = source.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name = name.unwrap_or(&tag).trim().to_owned();
        let source = (tag == "en" || !is_for_the_web).then_some(source);
        languages.push((tag, name, source));
    }
    languages.sort_by_key(|(tag, ..)| tag != "en");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("sources.rs"), format!("&{languages:?}"))
}

fn sorted(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
