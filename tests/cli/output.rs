//! What `--out` does to whatever is at its path.

use std::fs;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::process::Command;

use crate::Folder;

const CONVERT: &str = "convert test.jsonl --to jsonl";

#[test]
fn a_private_file_stays_private_and_a_link_stays_a_link() {
    let folder = Folder::new();
    let (private, link) = (folder.0.path().join("private"), folder.0.path().join("link"));
    folder.write("private", "");
    fs::set_permissions(&private, fs::Permissions::from_mode(0o600)).unwrap();
    symlink("private", &link).unwrap();
    for name in ["private", "link"] {
        folder.write("private", "old");
        folder.output(&format!("{CONVERT} --out {name}"));
        assert_eq!(folder.read("private"), folder.output(CONVERT));
        assert_eq!(private.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
    assert!(link.is_symlink());
}

#[test]
fn a_pipe_is_written_through() {
    let folder = Folder::new();
    let pipe = folder.0.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let path = pipe.clone();
    let reader = std::thread::spawn(|| fs::read_to_string(path).unwrap());
    folder.output(&format!("{CONVERT} --out pipe"));
    assert!(pipe.metadata().unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), folder.output(CONVERT));
}

#[test]
fn no_model_is_written_for_a_language_that_is_named_in_full() {
    let folder = Folder::new();
    assert!(folder.error("train train.jsonl --lang english --out model").contains("such as en"));
    assert!(!folder.0.path().join("model").exists());
}
