//! Seals the app. Unsealed, macOS calls it damaged and offers no way to open it.

use std::{ffi::OsStr, path::Path, process::Command};

use anyhow::Result;

use crate::{
    files::{Files, read_folder, write_folder},
    process::Run,
};

/// The signature is ad hoc, which needs no certificate.
pub fn seal(files: &Files, folder: &Path, codesign: &OsStr) -> Result<Files> {
    write_folder(folder, files)?;
    for options in [&["--force", "--sign", "-"][..], &["--verify", "--strict"]] {
        Command::new(codesign).args(options).arg(folder.join("Code Breaker.app")).run()?;
    }
    read_folder(folder)
}

#[cfg(all(test, unix))]
mod tests {
    use std::{fs, os::unix::fs::PermissionsExt};

    use super::*;

    #[test]
    fn what_codesign_writes_is_packed_and_its_failure_stops_the_packing() {
        let folder = tempfile::tempdir().unwrap();
        let (stand_in, app) = (folder.path().join("codesign"), folder.path().join("app"));
        fs::write(&stand_in, "#!/bin/sh\nfor app; do :; done\necho $1 >> \"$app/Contents/seal\"")
            .unwrap();
        fs::set_permissions(&stand_in, fs::Permissions::from_mode(0o755)).unwrap();
        let files = Files::from([("Code Breaker.app/Contents/Info.plist".into(), b"about".into())]);
        let sealed = seal(&files, &app, stand_in.as_os_str()).unwrap();
        assert_eq!(sealed["Code Breaker.app/Contents/seal"], b"--force\n--verify\n");
        assert!(sealed.len() == 2 && seal(&files, &app, "false".as_ref()).is_err());
    }
}
