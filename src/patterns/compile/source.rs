//! Reads a pattern file, with the shared grammar and whatever the file includes.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::value::{Error as NameError, StrDeserializer};

use super::expressions::{Expression, Meaning};
use super::rule_syntax::{self, Node};
use super::{Refusal, shipped};
use crate::entities::calendar::DateTime;
use crate::entities::setting::Region;
use crate::patterns::atoms::{Kind, kind};
use crate::patterns::field::Field;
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
pub(super) struct Source {
    pub words: Vec<Expression>,
    pub cues: Vec<Expression>,
    pub endings: Vec<Expression>,
    /// By the text before their `=`.
    pub rules: BTreeMap<String, Vec<Alternative>>,
    pub kinds: BTreeMap<String, Kind>,
    pub almanac: Vec<(String, Vec<i32>)>,
    pub region: Option<Region>,
    pub verb_last: bool,
    abbreviations: BTreeMap<String, String>,
    included: Vec<String>,
}

impl Source {
    pub fn read(lang: &str, text: &str) -> Refusal<Self> {
        let mut source =
            Self { kinds: kind::NAMES.map(String::from).into_iter().zip(1..).collect(), ..Self::default() };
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
                self.rules
                    .entry(name)
                    .or_default()
                    .push(Alternative { body: rule_syntax::parse(body)?, place: place.into() });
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
            ["region", code] => self.region = Some(Region::parse(code).map_err(|error| error.to_string())?),
            ["verb-last"] => self.verb_last = true,
            ["kinds", ref names @ ..] => names.iter().try_for_each(|name| self.kind(name).map(drop))?,
            ["holiday", name, ref days @ ..] => {
                let days = days.iter().map(|day| {
                    DateTime::parse(day)
                        .map(|day| day.date.parts())
                        .map(|(year, month, day)| year * 10_000 + month * 100 + day)
                });
                self.almanac.push((name.into(), days.collect::<Result<_, _>>().map_err(|error| error.to_string())?));
            }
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
                ("in", code) => sense
                    .fields
                    .push((Field::In, Region::parse(code).map_err(|error| error.to_string())?.number() as i16)),
                ("almanac", name) => {
                    let index = self
                        .almanac
                        .iter()
                        .position(|(known, _)| known == name)
                        .ok_or_else(|| format!("there is no holiday called {name}"))?;
                    sense.fields.push((Field::Almanac, index as i16));
                }
                (name, value) => sense.fields.push((field(name)?, number(value, index)?)),
            }
        }
        Ok(Meaning::Is(sense))
    }

    /// Replaces each `$name` that a `let` defined. Longer names go first, so that `$ten` leaves `$tens` alone.
    fn spell_out(&self, text: &str) -> String {
        self.abbreviations.iter().rev().fold(text.into(), |text, (name, full)| text.replace(name, full))
    }
}

pub(super) fn field(name: &str) -> Refusal<Field> {
    Field::deserialize(StrDeserializer::<NameError>::new(name)).map_err(|_| format!("there is no field called {name}"))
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
