//! EMAIL and URL. An address is one unit, which the cutting of a text has already recognised.

use super::{EntityType, Finding};
use crate::patterns::{Certainty, Context};
use crate::text::UnitKind;

pub const EMAILS: Addresses = Addresses { label: "EMAIL", kind: UnitKind::Email };
pub const URLS: Addresses = Addresses { label: "URL", kind: UnitKind::Url };

#[derive(Debug)]
pub struct Addresses {
    label: &'static str,
    kind: UnitKind,
}

impl EntityType for Addresses {
    fn label(&self) -> &'static str {
        self.label
    }

    fn needs_no_examples(&self) -> bool {
        true
    }

    fn find(&self, context: Context, start: usize) -> Option<Finding> {
        (context.units[start].kind == self.kind)
            .then_some(Finding { end: start + 1, certainty: Some(Certainty::Certain) })
    }
}
