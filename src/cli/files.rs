//! Reads and writes the files that commands are given, and names them in errors.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::Model;
use crate::tagger::example::Example;
use crate::tagger::lists::WordList;
use crate::train::corpus;
use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// A text file in UTF-8, or in whatever its byte order mark says.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = read(path)?;
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_damaged, "{} is not UTF-8 text; save it as UTF-8", path.display());
    Ok(text.into_owned())
}

pub fn read_model(path: &Path) -> Result<Model> {
    Model::from_bytes(&read(path)?).with_context(|| path.display().to_string())
}

pub fn read_examples(path: &Path) -> Result<Vec<Example>> {
    Ok(corpus::read_examples(&path.display().to_string(), &read(path)?)?)
}

/// All that is in a folder, in order of name.
pub fn entries_of(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.with_context(|| format!("cannot read the folder {}", folder.display()))?;
    paths.sort();
    Ok(paths)
}

/// The files of a folder with this extension, in order of name.
pub fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut paths = entries_of(folder)?;
    let is_hidden = |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    paths
        .retain(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)) && !is_hidden(path));
    Ok(paths)
}

/// A list from a file named `<LABEL>-<name>.txt`, with one entry a line.
pub fn read_list(path: &Path) -> Result<WordList> {
    let (stem, text) = (path.file_stem().unwrap_or_default().to_string_lossy(), read_text(path)?);
    let (label, name) = stem.split_once('-').unwrap_or((&stem, ""));
    let entries = text.split(['\n', '\r']).map(str::trim).filter(|entry| !entry.is_empty()).map(String::from);
    Ok(WordList { label: label.into(), name: name.into(), entries: entries.collect() })
}

fn read_lists(folder: &Path) -> Result<Vec<WordList>> {
    let lists: Vec<WordList> = files_in(folder, "txt")?.iter().map(|path| read_list(path)).collect::<Result<_>>()?;
    ensure!(!lists.is_empty(), "{} has no lists; name them like PER-first.txt", folder.display());
    Ok(lists)
}

/// Refuses an output that is one of the inputs.
pub fn protect<'a>(output: &Path, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
    let mut inputs = inputs.into_iter().filter_map(|input| input.canonicalize().ok());
    let is_input = output.canonicalize().is_ok_and(|output| inputs.any(|input| input == output));
    ensure!(!is_input, "writing {} would replace an input", output.display());
    Ok(())
}

/// The lists that `--lists` names, if it is given.
pub fn read_language_lists(folder: Option<&Path>, lang: &str) -> Result<Vec<WordList>> {
    folder.map_or(Ok(Vec::new()), |folder| read_lists(&folder.join(lang)))
}

/// Where a command writes. A plain file takes the place of the one at its path only once it is whole, and keeps its
/// permissions. A link, a pipe or a device is written through.
pub struct Output {
    path: PathBuf,
    draft: Option<NamedTempFile>,
}

impl Output {
    /// Fails at once where a plain file could not be written later.
    pub fn new(path: &Path) -> Result<Self> {
        ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
        let draft = match path.symlink_metadata() {
            Ok(existing) if !existing.is_file() => Ok(None),
            existing => draft_beside(path, existing.ok().map(|existing| existing.permissions())).map(Some),
        };
        // The error itself would name the draft.
        let draft = draft.map_err(|error| io::Error::from(error.kind()));
        Ok(Self { path: path.into(), draft: draft.with_context(|| format!("cannot write {}", path.display()))? })
    }

    pub fn write(self, bytes: &[u8]) -> Result<()> {
        let written = match self.draft {
            Some(mut draft) => draft.write_all(bytes).and_then(|()| Ok(draft.persist(&self.path).map(drop)?)),
            None => fs::write(&self.path, bytes),
        };
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }
}

/// An empty file in the same folder, with the permissions of any new file unless some are given.
fn draft_beside(path: &Path, permissions: Option<fs::Permissions>) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let Some(permissions) = permissions else {
        return tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path));
    };
    let draft = NamedTempFile::new_in(folder)?;
    draft.as_file().set_permissions(permissions)?;
    Ok(draft)
}
