use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;

use super::*;
use crate::tagger::example::Span;
use crate::text::Segmentation;

const WRITTEN: [Format; 7] =
    [Format::Jsonl, Format::Conll, Format::Doccano, Format::LabelStudio, Format::Prodigy, Format::Spacy, Format::Brat];
const PIECES: &[&str] = &[
    "Ana",
    "Åsa",
    "민지",
    "😀",
    "👨‍👩‍👧",
    "e\u{301}",
    " ",
    "  ",
    "\r\n",
    "\n",
    "\t",
    "\"",
    "\\n",
    "#",
    "# ",
    ",",
    "O",
    "0",
    "{",
    "\u{a0}",
];

/// Most are names that some format has a use for.
const FIELDS: &[&str] = &["meta", "text", "spans", "label", "labels", "confirmed", "tokens", "answer", "other_fields"];

fn record() -> impl Strategy<Value = Record> {
    let piece =
        (prop::collection::vec(select(PIECES), 1..4), select(&["", "", "PER", "creative-work"][..]), any::<bool>());
    (prop::collection::vec(piece, 0..6), any::<[bool; 3]>(), select(FIELDS)).prop_map(
        |(pieces, [confirmed, is_partial, has_extra], field)| {
            let extra =
                |wanted: bool, name: &str| Extra::from_iter(wanted.then(|| (name.into(), json!({ "a": [1, "😀"] }))));
            let labels = is_partial.then(|| vec!["PER".into()]);
            let mut record = Record { confirmed, labels, extra: extra(has_extra, field), ..Record::default() };
            for (words, label, has_extra) in pieces {
                let start = record.text.len();
                record.text.extend(words);
                let span = Span { bytes: start..record.text.len(), label: label.into() };
                record
                    .annotations
                    .extend((!label.is_empty()).then(|| Annotation { span, extra: extra(has_extra, "value") }));
            }
            record
        },
    )
}

fn records() -> impl Strategy<Value = Vec<Record>> {
    prop::collection::vec(record(), 1..4)
}

/// The records without what a format has no place for.
fn held_by(format: Format, mut records: Vec<Record>) -> Vec<Record> {
    for record in &mut records {
        if matches!(format, Format::Doccano | Format::Spacy | Format::Brat) {
            record.annotations.iter_mut().for_each(|annotation| annotation.extra.clear());
        }
        if matches!(format, Format::Spacy | Format::Brat) {
            (record.labels, record.extra) = (None, Extra::new());
            record.annotations.retain(|_| record.confirmed);
        }
    }
    records
}

/// All that columns keep: the letters, and those of each span.
fn letters(records: &[Record]) -> Vec<(String, Vec<(String, String)>)> {
    let squeeze = |text: &str| text.split_whitespace().collect::<String>();
    let letters = records.iter().filter(|record| record.confirmed).map(|record| {
        let spans = record.spans().map(|span| (squeeze(&record.text[span.bytes.clone()]), span.label.clone()));
        (squeeze(&record.text), spans.filter(|(text, _)| !text.is_empty()).collect())
    });
    letters.filter(|(text, _)| !text.is_empty()).collect()
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn a_round_trip_loses_nothing_that_the_format_holds(records in records()) {
        for format in WRITTEN.into_iter().filter(|&format| format != Format::Conll) {
            let files = export(&records, format, Segmentation::Words).unwrap();
            let format_of_text = (format == Format::Brat).then_some(format);
            let imported = import(&files, ImportOptions { format: format_of_text, ..ImportOptions::default() }).unwrap();
            prop_assert_eq!(imported.records, held_by(format, records.clone()), "{:?}", format);
        }
    }

    #[test]
    fn columns_lose_only_spacing(records in records(), segmentation in select(&[Segmentation::Words, Segmentation::Syllables][..])) {
        let files = export(&records, Format::Conll, segmentation).unwrap_or_default();
        let back = import(&files, ImportOptions::default()).map(|imported| imported.records).unwrap_or_default();
        prop_assert_eq!(letters(&back), letters(&records));
    }

    #[test]
    fn a_damaged_file_gives_sound_records_or_an_error(
        records in records(),
        written in select(&WRITTEN[..]),
        edits in prop::collection::vec((any::<Index>(), any::<Index>(), 0usize..4, select(&b"\"[]{},:;\t\n 019-\xff"[..])), 1..5),
        column in prop::option::of((0usize..3).prop_map(Column::Place)),
    ) {
        let Ok(mut files) = export(&records, written, Segmentation::Words) else { return Ok(()) };
        for (file, place, length, byte) in edits {
            let bytes = &mut file.get_mut(&mut files).bytes;
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..(start + length).min(bytes.len()), [byte]);
        }
        for format in WRITTEN.into_iter().chain([Format::Csv, Format::HuggingFace, Format::Sentences]).map(Some).chain([None]) {
            let imported = import(&files, ImportOptions { format, column: column.clone(), ..ImportOptions::default() });
            for record in imported.iter().flat_map(|imported| &imported.records) {
                prop_assert!(record.spans().flat_map(|span| [span.bytes.start, span.bytes.end]).is_sorted());
                prop_assert!(record.spans().all(|span| record.text.get(span.bytes.clone()).is_some_and(|text| !text.is_empty())));
            }
        }
    }

    #[test]
    fn sentences_hold_every_letter_once(pieces in prop::collection::vec(select(&["a", "Dr", "민", ".", "?", "”", " ", "\r\n", "\n\n", "3"][..]), 0..20)) {
        let text = pieces.concat();
        let joined: String = sentences(&text).map(|sentence| &text[sentence]).collect();
        prop_assert_eq!(joined.split_whitespace().collect::<String>(), text.split_whitespace().collect::<String>());
    }
}
