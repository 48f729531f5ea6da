//! CoNLL and IOB columns: a token on each line, and an empty line after each sentence.

use super::draft::{Entry, excerpt};
use super::tokens::{self, Mark};
use super::{Record, plain};
use crate::text::Segmentation;

/// How many rows decide the layout of a file.
const SAMPLE: usize = 5_000;
/// The most columns that a row is searched for tags in.
const MOST_COLUMNS: usize = 32;

/// What a row says of the space after its token, as in CoNLL-U.
const SPACE_AFTER: &str = "SpaceAfter=Yes";
const NO_SPACE_AFTER: &str = "SpaceAfter=No";

/// Which column is which.
struct Layout {
    width: usize,
    token: usize,
    tag: usize,
    /// Whether the tags look like those of entities.
    is_tagged: bool,
    /// Whether entities are tagged `PER` rather than `B-PER`.
    is_bare: bool,
    /// Whether the rows are characters, spaces among them, as in KLUE.
    is_by_character: bool,
    /// Whether a column says which tokens have a space after them.
    has_spacing: bool,
    /// Whether sentences open with a line that names them.
    has_titles: bool,
}

/// Whether a text looks like columns of tokens and entity tags.
pub(super) fn recognises(text: &str) -> bool {
    Layout::of(text, None).is_tagged
}

/// `column` holds the tags. By default it is the first that looks so.
pub(super) fn read(text: &str, column: Option<usize>) -> impl Iterator<Item = Entry> {
    let layout = Layout::of(text, column);
    sentences(text).filter_map(move |lines| layout.read(&lines))
}

/// The confirmed records, as tokens with IOB2 tags. Korean names are cut from their particles, so a column between
/// the two keeps the spacing.
pub(super) fn write(records: &[Record], segmentation: Segmentation) -> String {
    let mut file = String::new();
    for record in records.iter().filter(|record| record.confirmed) {
        let tokens = tokens::of(record, Segmentation::Words);
        let mut tags = vec![("O", ""); tokens.len()];
        for span in record.spans() {
            for (place, index) in tokens::within(&tokens, &span.bytes).enumerate() {
                tags[index] = (if place == 0 { "B-" } else { "I-" }, &span.label);
            }
        }
        for (token, (prefix, label)) in tokens.into_iter().zip(tags) {
            let is_spaced = record.text[token.end..].chars().next().is_none_or(char::is_whitespace);
            let [token, label] = [&record.text[token], label].map(|cell| cell.replace(['\t', '\n', '\r', '\x0c'], " "));
            file.extend([&token, "\t"]);
            if segmentation == Segmentation::Syllables {
                file.extend([if is_spaced { SPACE_AFTER } else { NO_SPACE_AFTER }, "\t"]);
            }
            file.extend([prefix, &label, "\n"]);
        }
        file.push('\n');
    }
    file
}

fn tells_spacing(cell: &str) -> bool {
    cell.contains(SPACE_AFTER) || cell.contains(NO_SPACE_AFTER)
}

/// Whether a letter is Korean, Chinese or Japanese.
fn is_spaceless(letter: char) -> bool {
    matches!(letter, '\u{1100}'..='\u{11ff}' | '\u{3040}'..='\u{d7a3}')
}

/// The runs of lines that are not empty, each line with its number.
fn sentences(text: &str) -> impl Iterator<Item = Vec<(usize, &str)>> {
    let is_break = |&(_, line): &(usize, &str)| line.trim_ascii().is_empty() || line.starts_with("-DOCSTART-");
    let mut lines = plain::numbered_lines(text);
    std::iter::from_fn(move || {
        let sentence: Vec<_> = lines.by_ref().skip_while(is_break).take_while(|line| !is_break(line)).collect();
        (!sentence.is_empty()).then_some(sentence)
    })
}

/// Where a row has tabs, a token may hold spaces, or be one.
fn cells(line: &str) -> Vec<&str> {
    let line = line.trim_ascii_end();
    if line.contains('\t') {
        let mut cells = line.split('\t').map(str::trim_ascii);
        cells.next().into_iter().chain(cells.filter(|cell| !cell.is_empty())).take(MOST_COLUMNS).collect()
    } else {
        line.split_ascii_whitespace().take(MOST_COLUMNS).collect()
    }
}

impl Layout {
    fn of(text: &str, column: Option<usize>) -> Self {
        let (mut rows, mut sentence_count, mut titled) = (Vec::new(), 0, 0);
        let (mut is_numbered, mut widths) = (true, [0; MOST_COLUMNS + 1]);
        for lines in sentences(text) {
            let ends_in_tag = |line: &str| line.rsplit_once('\t').is_some_and(|(_, tag)| !Mark::of(tag).is_bare());
            let lines = lines.iter().filter(|(_, line)| !line.starts_with('#') || ends_in_tag(line));
            let sentence: Vec<_> = lines.take(SAMPLE).map(|(_, line)| cells(line)).collect();
            let Some(first) = sentence.first() else { continue };
            sentence_count += 1;
            titled += usize::from(first.len() == 1);
            is_numbered &= first[0].starts_with(['0', '1']);
            rows.extend(sentence);
            if rows.len() >= SAMPLE {
                break;
            }
        }
        rows.iter().for_each(|row| widths[row.len()] += 1);
        let width = (2..=MOST_COLUMNS).rev().max_by_key(|&width| widths[width]).unwrap_or(2);
        let all = rows.len();
        rows.retain(|row| row.len() == width);

        let count = |column: usize, test: fn(&str) -> bool| {
            rows.iter().filter(|row| row.get(column).is_some_and(|cell| test(cell))).count()
        };
        let has_index = is_numbered && 2 * count(0, |cell| cell.parse::<u32>().is_ok()) > rows.len();
        let token = usize::from(width > 2 && has_index && count(1, tells_spacing) == 0);
        let holds_tags = |column| 3 * count(column, |cell| !Mark::of(cell).is_bare()) >= rows.len().max(1);
        let holds_phrases = |column| count(column, |cell| cell == "B-NP" || cell == "I-NP") > 0;
        let found = (token + 1..width).find(|&column| holds_tags(column) && !holds_phrases(column));
        let tag = column.or(found).unwrap_or(width - 1);
        Self {
            width,
            token,
            tag,
            is_tagged: found.is_some()
                && 2 * rows.len() >= all
                && 2 * count(token, |cell| cell.contains(' ')) <= rows.len(),
            is_bare: count(tag, |cell| Mark::of(cell).is_bare())
                > count(tag, |cell| matches!(Mark::of(cell), Mark::Prefixed { .. })),
            is_by_character: count(token, |cell| cell.chars().count() > 1) == 0
                && count(token, |cell| cell.is_empty() || cell.contains(is_spaceless)) > 0,
            has_spacing: rows.iter().flatten().any(|cell| tells_spacing(cell)),
            has_titles: titled > 1 && 2 * titled > sentence_count,
        }
    }

    /// A line that starts with `#` is a row only if it has the shape of one.
    fn is_comment(&self, line: &str, cells: &[&str]) -> bool {
        let Some(rest) = line.strip_prefix('#') else { return false };
        let is_spaced = rest.trim_start_matches('#').starts_with(' ');
        let is_tagged = cells.get(self.tag).is_some_and(|tag| !is_spaced || !Mark::of(tag).is_bare());
        cells.len() != self.width || !is_tagged || (is_spaced && (line.contains(" = ") || cells[0].contains(' ')))
    }

    fn read(&self, lines: &[(usize, &str)]) -> Option<Entry> {
        let (mut tokens, mut raw, mut first_line) = (Vec::new(), None, None);
        let mut spaced = String::new();
        for &(number, line) in lines {
            let cells = cells(line);
            if self.is_comment(line, &cells) || (self.has_titles && tokens.is_empty() && cells.len() == 1) {
                raw = line.strip_prefix("# text = ").or(raw);
                continue;
            }
            first_line.get_or_insert(number);
            match self.row(&cells) {
                Ok(token) => {
                    let is_joined = cells.iter().skip(self.token + 1).any(|cell| cell.contains(NO_SPACE_AFTER));
                    spaced.extend([token.0, if is_joined { "" } else { " " }]);
                    tokens.push(token);
                }
                Err(fault) => return Some((number, Err(fault))),
            }
        }
        let raw = raw.or(self.has_spacing.then(|| spaced.trim_end()));
        Some((first_line?, Ok(tokens::draft(&tokens, raw, if self.is_by_character { "" } else { " " }))))
    }

    fn row<'a>(&self, cells: &[&'a str]) -> Result<(&'a str, Mark<'a>), String> {
        let tag = match *cells {
            // Files that only write a label beside each name leave other rows empty, too.
            [_] if self.is_bare => "O",
            _ if cells.len() > self.width && self.tag + 1 == self.width => {
                return Err(format!("this row has {} columns, and the others have {}", cells.len(), self.width));
            }
            _ => cells.get(self.tag).ok_or_else(|| format!("this row has no tag in column {}", self.tag + 1))?,
        };
        let mark = Mark::of(tag);
        if !self.is_bare && mark.is_bare() {
            return Err(format!("{} is not a tag such as O, B-PER or I-PER", excerpt(tag)));
        }
        let token = cells.get(self.token).copied().unwrap_or_default();
        Ok((if token.is_empty() && self.is_by_character { " " } else { token }, mark))
    }
}
