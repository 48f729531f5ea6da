//! The word lists and the clusters of a recipe.

use std::collections::{BTreeMap, HashSet};
use std::num::NonZeroU8;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::cli::files;
use crate::tagger::lists::{Clusters, WordList};

/// The files that some paths stand for. Each is a list, or a folder of them.
pub fn files_of(paths: impl Iterator<Item = PathBuf>) -> Result<Vec<PathBuf>> {
    let files = paths.map(|path| if path.is_dir() { files::files_in(&path, "txt") } else { Ok(vec![path]) });
    Ok(files.collect::<Result<Vec<_>>>()?.concat())
}

/// Lists of one name become one, so that what one language's texts teach of it holds for another's entries too.
pub fn read(paths: &[PathBuf]) -> Result<Vec<WordList>> {
    let mut named: BTreeMap<(String, String), Vec<Vec<String>>> = BTreeMap::new();
    for path in paths {
        let WordList { label, name, entries } = files::read_list(path)?;
        named.entry((label, name)).or_default().push(entries);
    }
    Ok(named.into_iter().map(|((label, name), lists)| WordList { label, name, entries: interleaved(lists) }).collect())
}

/// The first entry of each list, then the second of each, and so on, without repeats.
fn interleaved(lists: Vec<Vec<String>>) -> Vec<String> {
    let mut ranked: Vec<(usize, String)> = lists.into_iter().flat_map(|list| list.into_iter().enumerate()).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    let mut seen = HashSet::new();
    ranked.into_iter().map(|(_, entry)| entry).filter(|entry| seen.insert(entry.to_lowercase())).collect()
}

/// Reads a file with a line for each cluster: its number, from 1 to 255, and then its words.
pub fn read_clusters(path: &Path) -> Result<Clusters> {
    let (text, mut words) = (files::read_text(path)?, Vec::new());
    for (number, rest) in text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' ')) {
        let cluster: NonZeroU8 =
            number.parse().with_context(|| format!("{}: \"{number}\" is not a cluster's number", path.display()))?;
        words.extend(rest.split(' ').map(|word| (word, cluster)));
    }
    Ok(Clusters::new(words.into_iter()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn joined_lists_keep_the_commonest_first() {
        let lists = [vec!["Lund", "Cebu", "Ayr"], vec!["cebu", "Pune"]];
        let lists = lists.map(|list| list.into_iter().map(String::from).collect());
        assert_eq!(super::interleaved(lists.into()), ["Lund", "cebu", "Pune", "Ayr"]);
    }
}
