//! spaCy's IOB files: a sentence on each line, and each token as `word|tag` or `word|part of speech|tag`.

use super::draft::{Draft, Entry, excerpt};
use super::plain;
use super::tokens::{self, Mark};

/// How many lines decide whether a file is of this kind.
const SAMPLE: usize = 100;

pub(super) fn recognises(text: &str) -> bool {
    let sample: Vec<bool> = read(text).take(SAMPLE).map(|(_, draft)| draft.is_ok()).collect();
    2 * sample.iter().filter(|&&is_read| is_read).count() > sample.len()
}

pub(super) fn read(text: &str) -> impl Iterator<Item = Entry> {
    let lines = plain::numbered_lines(text).filter(|(_, line)| !line.trim().is_empty());
    lines.map(|(number, line)| (number, sentence(line)))
}

fn sentence(line: &str) -> Result<Draft, String> {
    let tagged = line.split_whitespace().map(|token| {
        let (rest, tag) = token.rsplit_once('|').unwrap_or_default();
        let word = rest.rsplit_once('|').map(|(word, _)| word).filter(|word| !word.is_empty()).unwrap_or(rest);
        // A digit after a bar is likelier a cell of a table.
        if word.is_empty() || tag == "0" || Mark::of(tag).is_bare() {
            return Err(format!("{} is not a word with its tag, such as Sara|B-PER", excerpt(token)));
        }
        Ok((word, Mark::of(tag)))
    });
    Ok(tokens::draft(&tagged.collect::<Result<Vec<_>, _>>()?, None, " "))
}
