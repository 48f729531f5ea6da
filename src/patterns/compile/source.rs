//! Reads a pattern file, with the shared grammar and whatever the file includes.

use std::collections::BTreeMap;

use super::expressions::{Expression, Meaning};
use super::rule_syntax::{self, Node};
use super::{Literal, Refusal, Schema, intern, shipped};
use crate::patterns::FieldId;
use crate::patterns::atoms::{DIGITS, Kind, PAUSE};
use crate::patterns::lexicon::Sense;

#[derive(Clone, Copy)]
enum Section {
    Head,
    Atoms,
    Cues,
    Endings,
    Rules,
}

/// One line of a rule, and where it stands.
pub(super) struct Alternative {
    pub body: Node,
    pub place: String,
}

#[derive(Default)]
pub(super) struct Source<'a> {
    /// Files of cues alone have none, and so no fields.
    pub schema: Option<&'a Schema>,
    pub words: Vec<Expression>,
    pub cues: Vec<Expression>,
    pub endings: Vec<Expression>,
    /// By the text before their `=`.
    pub rules: BTreeMap<String, Vec<Alternative>>,
    pub kinds: BTreeMap<String, Kind>,
    pub fields: Vec<String>,
    pub texts: Vec<String>,
    pub region: Option<[u8; 2]>,
    pub verb_last: bool,
    abbreviations: BTreeMap<String, String>,
    /// Values that have a name, for a field to be given by that name.
    named_values: BTreeMap<String, String>,
    included: Vec<String>,
}

impl<'a> Source<'a> {
    pub fn read(schema: &'a Schema, lang: &str, text: &str) -> Refusal<Self> {
        let kinds = [("digits".into(), DIGITS), ("pause".into(), PAUSE)].into();
        let mut source = Self { schema: Some(schema), kinds, fields: vec![String::new()], ..Self::default() };
        source.include("grammar")?;
        source.read_file(lang, text)?;
        Ok(source)
    }

    /// The cues of files that stand apart from the grammar, and have kinds of their own.
    pub fn read_cues(files: &[(String, String)], kinds: &str) -> Refusal<Vec<Expression>> {
        let mut source = Self { kinds: kinds.split(' ').map(String::from).zip(0..).collect(), ..Self::default() };
        files.iter().try_for_each(|(name, text)| source.read_file(name, text))?;
        Ok(source.cues)
    }

    /// The kind with this name, which gets the next number if it is new.
    pub fn kind(&mut self, name: &str) -> Refusal<Kind> {
        let kind = self.kinds.get(name).copied().or_else(|| Kind::try_from(self.kinds.len() + 1).ok());
        let kind =
            kind.ok_or_else(|| format!("{name} is one kind of atom more than the {} that there can be", Kind::MAX))?;
        self.kinds.insert(name.into(), kind);
        Ok(kind)
    }

    /// The field with this name, which gets the next number if it is new.
    pub fn field(&mut self, name: &str) -> Refusal<FieldId> {
        if !self.schema.is_some_and(|schema| (schema.has_field)(name)) {
            return Err(format!("there is no field called {name}"));
        }
        Ok(intern(&mut self.fields, name.into()) as FieldId)
    }

    /// A value as a field holds it. A number that ends with `..` counts up by `index`.
    pub fn value(&mut self, field: &str, value: &str, index: i16) -> Refusal<i16> {
        let Some(schema) = self.schema.filter(|_| value.starts_with(char::is_alphabetic)) else {
            return number(value, index);
        };
        Ok(match (schema.read)(field, self.named_values.get(value).map_or(value, String::as_str))? {
            Literal::Number(number) => number,
            Literal::Text(text) => intern(&mut self.texts, text) as i16,
        })
    }

    fn include(&mut self, name: &str) -> Refusal<()> {
        let text = shipped(name).ok_or_else(|| format!("there is no shipped pattern file called {name}"))?;
        if self.included.iter().any(|known| known == name) {
            return Ok(());
        }
        self.included.push(name.into());
        self.read_file(name, text)
    }

    fn read_file(&mut self, name: &str, text: &str) -> Refusal<()> {
        let mut section = Section::Head;
        for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim)) {
            let place = format!("{name} patterns, line {number}");
            match line {
                "[atoms]" => section = Section::Atoms,
                "[cues]" => section = Section::Cues,
                "[endings]" => section = Section::Endings,
                "[rules]" => section = Section::Rules,
                _ if line.is_empty() || line.starts_with('#') => {}
                _ => self.read_line(section, line, &place).map_err(|cause| format!("{place}: {cause}"))?,
            }
        }
        Ok(())
    }

    fn read_line(&mut self, section: Section, line: &str, place: &str) -> Refusal<()> {
        if let Some((name, text)) = line.strip_prefix("let ").and_then(|rest| rest.split_once('=')) {
            let text = self.spell_out(text.trim());
            self.abbreviations.insert(format!("${}", name.trim()), text);
            return Ok(());
        }
        let expressions = match section {
            Section::Head => return self.read_directive(line),
            Section::Rules => {
                let (name, body) = line.split_once('=').ok_or("a rule is written as name = parts")?;
                let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
                let body = rule_syntax::parse(body, self)?;
                self.rules.entry(name).or_default().push(Alternative { body, place: place.into() });
                return Ok(());
            }
            _ => self.read_atom(line)?,
        };
        match section {
            Section::Cues => self.cues.extend(expressions),
            Section::Endings => self.endings.extend(expressions),
            _ => self.words.extend(expressions),
        }
        Ok(())
    }

    fn read_directive(&mut self, line: &str) -> Refusal<()> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["include", name] => self.include(name)?,
            ["region", code] => self.region = Some(self.value("region", code, 0)?.to_be_bytes()),
            ["verb-last"] => self.verb_last = true,
            ["kinds", ref names @ ..] => names.iter().try_for_each(|name| self.kind(name).map(drop))?,
            ["holiday", name, ref days @ ..] => _ = self.named_values.insert(name.into(), days.join(" ")),
            _ => {
                return Err(
                    "expected include, region, verb-last, kinds, holiday, let, or a section such as [atoms]".into()
                );
            }
        }
        Ok(())
    }

    /// Reads `kind field=value… : regex`. A series, `<a;b;c>`, gives an atom for each, counting up from `value..`.
    fn read_atom(&mut self, line: &str) -> Refusal<Vec<Expression>> {
        let (head, regex) =
            line.split_once(" : ").ok_or("an atom is written as kind field=value : regular expression")?;
        let regex = self.spell_out(regex.trim());
        let (before, series, after) =
            match regex.split_once('<').and_then(|(before, rest)| Some((before, rest.split_once('>')?))) {
                Some((before, (series, after))) if head.contains("..") => (before, series, after),
                _ if head.contains("..") => {
                    return Err("a value that counts up needs a series, such as <one;two;three>".into());
                }
                _ => ("", regex.as_str(), ""),
            };
        let items = if head.contains("..") { series.split(';').collect() } else { vec![series] };
        let expression = |(index, item): (i16, &str)| {
            Expression::new(&format!("{before}(?:{}){after}", item.trim()), self.meaning(head, index)?)
        };
        (0..).zip(items).map(expression).collect()
    }

    fn meaning(&mut self, head: &str, index: i16) -> Refusal<Meaning> {
        let (name, settings) = match head.split_whitespace().collect::<Vec<_>>()[..] {
            ["not"] => return Ok(Meaning::IsNot(None)),
            ["not", name] => {
                return Ok(Meaning::IsNot(Some(
                    *self.kinds.get(name).ok_or_else(|| format!("there is no kind called {name}"))?,
                )));
            }
            [name, ref settings @ ..] => (name, settings.to_vec()),
            [] => return Err("the atom has no kind".into()),
        };
        let mut sense = Sense { kind: self.kind(name)?, number: 0, fields: Vec::new() };
        for setting in settings {
            match setting.split_once('=').unwrap_or((setting, "1")) {
                ("n", value) => sense.number = number(value, index)?,
                (name, value) => sense.fields.push((self.field(name)?, self.value(name, value, index)?)),
            }
        }
        Ok(Meaning::Is(sense))
    }

    /// Replaces each `$name` that a `let` defined. Longer names go first, so that `$ten` leaves `$tens` alone.
    fn spell_out(&self, text: &str) -> String {
        self.abbreviations.iter().rev().fold(text.into(), |text, (name, full)| text.replace(name, full))
    }
}

/// A whole number, which counts up through a series if it ends with `..`.
pub(super) fn number(text: &str, index: i16) -> Refusal<i16> {
    let (digits, added) = text.strip_suffix("..").map_or((text, 0), |digits| (digits, index));
    digits
        .parse::<i16>()
        .ok()
        .and_then(|first| first.checked_add(added))
        .ok_or_else(|| format!("{text} is not a whole number up to 32767"))
}
