//! Data sets as Hugging Face keeps them: a list of tokens, and beside it a list of tags, often as numbers.

use serde_json::Value;

use super::column::{self, Column, Table};
use super::draft::Draft;
use super::json::{Fields, whole_number};
use super::tokens::{self, Mark};

const TOKEN_FIELDS: [&str; 2] = ["tokens", "words"];
/// Names of the field with the entities' tags, the likeliest first.
const TAG_FIELDS: &str = "ner_tags ner_tags_str ner ner_labels tags labels";

pub(super) fn recognises(record: &Value) -> bool {
    record.as_object().is_some_and(|fields| fields.iter().any(|(name, value)| holds_tags(record, name, value)))
}

fn tokens_of(record: &Value) -> Option<&Vec<Value>> {
    TOKEN_FIELDS.iter().find_map(|name| record[name].as_array().filter(|tokens| tokens.iter().all(Value::is_string)))
}

/// Whether a field has a name or a number for each token.
fn holds_tags(record: &Value, name: &str, value: &Value) -> bool {
    let (Some(tokens), Some(tags)) = (tokens_of(record), value.as_array()) else { return false };
    let is_tag = |tag: &Value| tag.is_string() || tag.is_number();
    !TOKEN_FIELDS.contains(&name) && !tags.is_empty() && tags.len() == tokens.len() && tags.iter().all(is_tag)
}

/// How the tags of one file are read.
pub(super) struct Tagging {
    pub fields: Table,
    /// Whether they are numbers.
    pub is_numbered: bool,
    names: Option<Vec<String>>,
    /// Whether each odd number begins an entity, and the next number goes on with it, as in most data sets.
    is_paired: bool,
}

impl Tagging {
    /// `names` are those of the numbers, where the user has given them.
    pub fn of(sample: &[Value], chosen: Option<&Column>, names: Option<Vec<String>>) -> Result<Self, String> {
        let fields = column::fields_where(sample, holds_tags);
        let last = fields.len().checked_sub(1).ok_or("it has no list of \"tokens\" with a list of tags beside it")?;
        let likeliest = column::find(&fields, TAG_FIELDS).unwrap_or(last);
        let fields = Table::new(fields, chosen, likeliest)?;
        let rows = || sample.iter().filter_map(|record| record[fields.name()].as_array());
        let is_paired = rows().all(|tags| {
            let numbers = || tags.iter().map(|tag| whole_number(tag).unwrap_or(0));
            let mut steps = [0].into_iter().chain(numbers()).zip(numbers());
            steps.all(|(before, tag)| tag == 0 || tag % 2 == 1 || before == tag || before == tag - 1)
        });
        Ok(Self { is_numbered: rows().flatten().any(|tag| whole_number(tag).is_some()), fields, names, is_paired })
    }

    pub fn read(&self, record: Value) -> Result<Draft, String> {
        let mut fields = Fields::of(record, "a record")?;
        let tags: Vec<Value> = fields.required(self.fields.name())?;
        let token_field = TOKEN_FIELDS.into_iter().find(|name| fields.0.contains_key(*name));
        let words: Vec<String> = fields.required(token_field.unwrap_or(TOKEN_FIELDS[0]))?;
        if words.len() != tags.len() {
            return Err(format!("it has {} tokens, and {} tags", words.len(), tags.len()));
        }
        let tags: Vec<String> = tags.iter().map(|tag| self.name_of(tag)).collect::<Result<_, _>>()?;
        let tagged: Vec<_> = words.iter().zip(&tags).map(|(word, tag)| (word.as_str(), Mark::of(tag))).collect();
        let raw = fields.0.shift_remove("text");
        let mut draft = tokens::draft(&tagged, raw.as_ref().and_then(Value::as_str), " ");
        // Other tags would mean nothing without their tokens.
        fields.0.retain(|name, _| !self.fields.columns.contains(name));
        draft.record.extra = fields.0;
        Ok(draft)
    }

    fn name_of(&self, tag: &Value) -> Result<String, String> {
        match (tag, whole_number(tag), &self.names) {
            (Value::String(name), None, _) => Ok(name.clone()),
            (_, None, _) => Err(format!("{tag} is no tag: this text is not labelled")),
            (_, Some(number), Some(names)) => {
                let fault = || format!("the tag {number} has no name, since only {} were given", names.len());
                names.get(number).cloned().ok_or_else(fault)
            }
            (_, Some(0), None) => Ok("O".into()),
            (_, Some(number), None) if !self.is_paired => Ok(format!("TAG_{number}")),
            (_, Some(number), None) if number % 2 == 1 => Ok(format!("B-TAG_{number}")),
            (_, Some(number), None) => Ok(format!("I-TAG_{}", number - 1)),
        }
    }
}
