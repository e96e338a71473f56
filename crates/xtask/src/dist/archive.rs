//! Packs files, with nothing of the user who packed them.

use std::{
    io::{Cursor, Write},
    time::SystemTime,
};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::files::Files;

pub fn tar_gz(files: &Files, is_program: impl Fn(&str) -> bool) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    for (path, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if is_program(path) { 0o755 } else { 0o644 });
        header.set_mtime(SystemTime::UNIX_EPOCH.elapsed()?.as_secs());
        header.set_uid(0);
        header.set_gid(0);
        archive.append_data(&mut header, path, &bytes[..])?;
    }
    Ok(archive.into_inner()?.finish()?)
}

/// Dated now, since a host that went by a fixed date would call each new `index.html` unchanged.
pub fn zip(files: &Files) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    for (path, bytes) in files {
        archive.start_file(path, options.unix_permissions(0o644))?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use super::*;

    fn files() -> Files {
        [("bin/game", "run"), ("index.html", "read")]
            .map(|(path, text)| (path.into(), text.into()))
            .into()
    }

    #[test]
    fn only_programs_are_executable() {
        let packed = tar_gz(&files(), |path| path.starts_with("bin/")).unwrap();
        let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(&packed[..]));
        let entries = archive.entries().unwrap().map(Result::unwrap);
        let found: Vec<_> =
            entries.map(|it| (it.header().mode().unwrap(), read_to_string(it).unwrap())).collect();
        assert_eq!(found, [(0o755, "run".into()), (0o644, "read".into())]);
    }

    #[test]
    fn a_zip_keeps_paths_and_contents_and_has_a_real_date() {
        let mut archive = zip::ZipArchive::new(Cursor::new(zip(&files()).unwrap())).unwrap();
        assert_eq!(read_to_string(archive.by_name("bin/game").unwrap()).unwrap(), "run");
        assert!(archive.by_name("index.html").unwrap().last_modified().unwrap().year() > 1980);
    }
}
