//! A record as its file spelled it, before its offsets are trusted.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Annotation, Extra, Record};
use crate::tagger::example::Span;
use crate::text::offsets::{CodePoints, Cursor, Offset, Utf16};

/// What the offsets of a file count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum OffsetUnit {
    /// Characters, as Python counts them.
    #[serde(rename = "code-points")]
    CodePoints,
    /// As JavaScript counts: an emoji is two.
    #[serde(rename = "utf-16")]
    #[cfg_attr(feature = "cli", value(name = "utf-16"))]
    Utf16,
}

impl OffsetUnit {
    pub(super) fn other(self) -> Self {
        match self {
            Self::CodePoints => Self::Utf16,
            Self::Utf16 => Self::CodePoints,
        }
    }
}

/// What a reader made of one record, or why it could not, and on which line.
pub(super) type Entry = (usize, Result<Draft, String>);

#[derive(Debug, Default)]
pub(super) struct DraftSpan {
    pub start: usize,
    pub end: usize,
    pub label: String,
    /// The span's text, where the file repeats it.
    pub quote: Option<String>,
    pub extra: Extra,
    /// Its line, where that is not its record's.
    pub line: Option<usize>,
}

#[derive(Debug, Default)]
pub(super) struct Draft {
    /// All but the annotations.
    pub record: Record,
    pub spans: Vec<DraftSpan>,
    /// What the offsets count, where tools that write the format differ. Otherwise they count code points.
    pub likely_unit: Option<OffsetUnit>,
    /// Whether it is just a text, with not even an empty list of spans.
    pub is_plain: bool,
}

/// What is wrong with a span, and the span's own line.
pub(super) type SpanFault = (Option<usize>, String);

impl Record {
    /// A record with spans that count in `unit`, each with its other fields, or why they do not fit its text.
    pub fn with_spans(
        self,
        spans: impl IntoIterator<Item = (Range<usize>, String, Extra)>,
        unit: OffsetUnit,
    ) -> Result<Self, String> {
        let spans = spans.into_iter().map(|(Range { start, end }, label, extra)| DraftSpan {
            start,
            end,
            label,
            extra,
            ..DraftSpan::default()
        });
        let draft = Draft { record: self, spans: spans.collect(), ..Draft::default() };
        draft.settle(Some(unit)).map(|(record, _)| record).map_err(|(_, fault)| fault)
    }
}

impl Draft {
    pub fn plain(text: &str, extra: Extra) -> Self {
        Self { record: Record { text: text.into(), extra, ..Record::default() }, is_plain: true, ..Self::default() }
    }

    /// The record, and the unit that was assumed if nothing told it and the other would give other spans.
    pub fn settle(mut self, chosen: Option<OffsetUnit>) -> Result<(Record, Option<OffsetUnit>), SpanFault> {
        self.spans.sort_by_key(|span| (span.start, span.end));
        self.spans.dedup_by(|a, b| (a.start, a.end, &a.label) == (b.start, b.end, &b.label));
        let unit = chosen.or(self.likely_unit).unwrap_or(OffsetUnit::CodePoints);
        let is_quoted = self.spans.iter().any(|span| span.quote.is_some());
        let mut assumed = None;
        let spans = match self.locate(unit) {
            Err(error) if chosen.is_none() && (is_quoted || self.likely_unit.is_some()) => {
                self.locate(unit.other()).map_err(|_| error)?
            }
            Ok(spans) if chosen.is_none() && self.likely_unit.is_some() => {
                assumed = self.locate(unit.other()).is_ok_and(|other| other != spans).then_some(unit);
                spans
            }
            spans => spans?,
        };
        let annotations =
            spans.into_iter().zip(self.spans).map(|(span, draft)| Annotation { span, extra: draft.extra });
        Ok((Record { annotations: annotations.collect(), ..self.record }, assumed))
    }

    fn locate(&self, unit: OffsetUnit) -> Result<Vec<Span>, SpanFault> {
        match unit {
            OffsetUnit::CodePoints => self.locate_by::<CodePoints>(),
            OffsetUnit::Utf16 => self.locate_by::<Utf16>(),
        }
    }

    fn locate_by<O: Offset>(&self) -> Result<Vec<Span>, SpanFault> {
        let text = &self.record.text;
        let mut cursor = Cursor::<O>::new(text);
        let mut previous_end = 0;
        let locate = |DraftSpan { start, end, label, quote, line, .. }: &DraftSpan| {
            let fault = |fault: &str| Err((*line, format!("the span {start}–{end} ({label}) {fault}")));
            if label.trim().is_empty() {
                return Err((*line, format!("the span {start}–{end} has no label")));
            } else if start >= end {
                return fault("must end after it starts");
            } else if *start < std::mem::replace(&mut previous_end, *end) {
                return fault("overlaps the one before it");
            }
            let length = || Cursor::<O>::new(text).offset(text.len()).count();
            let bytes = (*end <= text.len()).then(|| (cursor.byte(O::new(*start)), cursor.byte(O::new(*end))));
            let bytes = match bytes {
                Some((Some(start), Some(end))) => start..end,
                _ if *end > length() => return fault(&format!("is outside its text, which is {} long", length())),
                _ => return fault("cuts a character in half"),
            };
            let found = &text[bytes.clone()];
            match quote {
                Some(quote) if !is_same_text(found, quote) => {
                    fault(&format!("covers {}, not {}", excerpt(found), excerpt(quote)))
                }
                _ => Ok(Span { bytes, label: label.clone() }),
            }
        };
        self.spans.iter().map(locate).collect()
    }
}

/// Tools collapse the spaces of a quote, and Label Studio spells its line breaks as `\n`.
fn is_same_text(found: &str, quote: &str) -> bool {
    let has_words_of = |quote: &str| found.split_whitespace().eq(quote.split_whitespace());
    has_words_of(quote) || has_words_of(&quote.replace("\\n", "\n"))
}

/// The start of a text, in quotes, for a message.
pub(super) fn excerpt(text: &str) -> String {
    let end = text.floor_char_boundary(60);
    format!("{:?}{}", &text[..end], if end < text.len() { "…" } else { "" })
}
