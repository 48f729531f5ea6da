//! The real command line, as users run it.

mod corpus;
mod experiments;
mod learners;
mod tag;
mod train;

use std::fs;
use std::process::{Command, Output};

use tempfile::TempDir;

/// A folder with `train.jsonl`, `test.jsonl` and `words.conllu`, in which commands run.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("train.jsonl", &corpus::jsonl(0..200));
        folder.write("test.jsonl", &corpus::jsonl(200..280));
        folder.write("words.conllu", &corpus::conllu(300..400));
        folder
    }

    fn write(&self, name: &str, content: &str) {
        fs::write(self.0.path().join(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn run(&self, line: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_whowhen"));
        command.args(line.split(' ')).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE").output().unwrap()
    }

    /// What a command that succeeds prints.
    fn output(&self, line: &str) -> String {
        let Output { status, stdout, stderr } = self.run(line);
        assert!(status.success(), "{line}: {}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    /// The error of a command that fails.
    fn error(&self, line: &str) -> String {
        let Output { status, stderr, .. } = self.run(line);
        assert_eq!(status.code(), Some(1), "{line}");
        String::from_utf8(stderr).unwrap()
    }
}
