//! The real command line, as users run it.

mod convert_and_eval;
mod corpus;
mod experiments;
mod learners;
#[cfg(unix)]
mod output;
mod tag;
mod train;
mod triage;

use std::fs;
use std::process::Command;

use tempfile::TempDir;

/// A folder in which commands run.
struct Folder(TempDir);

impl Folder {
    /// One with `train.jsonl`, `test.jsonl` and `words.conllu`.
    fn new() -> Self {
        Self::with(&[
            ("train.jsonl", &corpus::jsonl(0..200)),
            ("test.jsonl", &corpus::jsonl(200..280)),
            ("words.conllu", &corpus::conllu(300..400)),
        ])
    }

    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, content)| folder.write(name, content));
        folder
    }

    fn write(&self, name: &str, content: &str) {
        fs::write(self.0.path().join(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Whether a command succeeded, its output, and its messages. It must not panic or misread its options.
    fn run(&self, line: &str) -> (bool, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_whowhen"));
        let output =
            command.args(line.split(' ')).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE").output().unwrap();
        let messages = String::from_utf8(output.stderr).unwrap();
        assert!(matches!(output.status.code(), Some(0 | 1)), "{line}: {messages}");
        (output.status.success(), String::from_utf8(output.stdout).unwrap(), messages)
    }

    /// What a command that succeeds prints.
    fn output(&self, line: &str) -> String {
        let (succeeded, output, messages) = self.run(line);
        assert!(succeeded, "{line}: {messages}");
        output
    }

    /// The error of a command that fails.
    fn error(&self, line: &str) -> String {
        let (succeeded, _, messages) = self.run(line);
        assert!(!succeeded, "{line}");
        messages
    }
}

fn records(jsonl: &str) -> Vec<serde_json::Value> {
    jsonl.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
