//! A labelled text with all that its file said of it.

use serde_json::{Map, Value};

use crate::tagger::example::{Example, Span};
use crate::text::offsets::{Cursor, Offset};

/// Fields that mean nothing here, kept so that they can be written back.
pub type Extra = Map<String, Value>;

/// A span, and whatever else its file said of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotation {
    /// Where and what it is.
    pub span: Span,
    /// Its other fields, such as `value`.
    pub extra: Extra,
}

impl Annotation {
    /// Whether careful readers dispute it, so that it counts neither way.
    pub fn is_optional(&self) -> bool {
        self.extra.get("optional") == Some(&Value::Bool(true))
    }
}

/// An example as a file holds it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The text, untouched.
    pub text: String,
    /// In order, not overlapping, and on character boundaries.
    pub annotations: Vec<Annotation>,
    /// The labels that were looked for, if not all.
    pub labels: Option<Vec<String>>,
    /// Whether a person has checked it. Plain text, predictions and rejected tasks are not confirmed.
    pub confirmed: bool,
    /// Its other fields, such as `id`.
    pub extra: Extra,
}

impl Record {
    /// Its spans, optional ones too.
    pub fn spans(&self) -> impl Iterator<Item = &Span> {
        self.annotations.iter().map(|annotation| &annotation.span)
    }

    /// Each annotation, with its start and end as `O` counts.
    pub fn located<O: Offset>(&self) -> impl Iterator<Item = (usize, usize, &Annotation)> {
        let mut cursor = Cursor::<O>::new(&self.text);
        self.annotations.iter().map(move |annotation| {
            let bytes = &annotation.span.bytes;
            (cursor.offset(bytes.start).count(), cursor.offset(bytes.end).count(), annotation)
        })
    }

    /// The example, and apart from it the optional spans.
    pub fn into_example(self) -> (Example, Vec<Span>) {
        let (optional, required) = self.annotations.into_iter().partition(Annotation::is_optional);
        let spans = |annotations: Vec<Annotation>| annotations.into_iter().map(|annotation| annotation.span).collect();
        (Example { text: self.text, spans: spans(required), labels: self.labels }, spans(optional))
    }
}
