//! Lists what ships from `models/`, so that a new language needs only its folder and its model there.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The source of `src/shipped.rs`.
fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=models");
    let models = Path::new("models");
    let order = fs::read_to_string(models.join("order.txt"))?;
    let mut folders = names_in(models, |path| path.join("patterns.txt").is_file())?;
    folders.sort_by_key(|folder| order.lines().position(|listed| listed == folder).unwrap_or(usize::MAX));
    let having = |suffix: &str| -> Vec<(String, String)> {
        let files = folders.iter().map(|folder| (folder.clone(), format!("{folder}{suffix}")));
        files.filter(|(_, file)| models.join(file).is_file()).collect()
    };
    let common = names_in(&models.join("patterns"), |path| path.extension().is_some_and(|found| found == "txt"))?;
    let common = common.iter().map(|file| (file.trim_end_matches(".txt").to_owned(), format!("patterns/{file}")));
    let languages: Vec<String> = having(".model").into_iter().map(|(lang, _)| lang).collect();
    let source = [
        format!("pub const LANGUAGES: [&str; {}] = {languages:?};", languages.len()),
        table("MODELS", "[u8]", "include_bytes", having(".model")),
        table("PATTERN_FILES", "str", "include_str", common.chain(having("/patterns.txt")).collect()),
        table("PROFILE_CUES", "str", "include_str", having("/profile.txt")),
    ];
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("shipped.rs"), source.join("\n"))
}

/// The names of the entries of a folder that are wanted, in order.
fn names_in(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> io::Result<Vec<String>> {
    let entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    let wanted = entries.iter().filter(|entry| is_wanted(&entry.path()));
    let mut names: Vec<String> = wanted.map(|entry| entry.file_name().to_string_lossy().into()).collect();
    names.sort();
    Ok(names)
}

/// A constant with the content of each of some files in `models/`, by name.
fn table(constant: &str, content: &str, include: &str, files: Vec<(String, String)>) -> String {
    let row = |(name, file): &(String, String)| {
        format!("({name:?}, {include}!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/models/\", {file:?})))")
    };
    format!(
        "pub const {constant}: &[(&str, &{content})] = &[{}];",
        files.iter().map(row).collect::<Vec<_>>().join(", ")
    )
}
