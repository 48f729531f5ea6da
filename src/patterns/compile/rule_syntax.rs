//! Parses the right-hand side of a rule.

use std::iter::Peekable;

use super::Refusal;
use super::source::{Source, number};
use crate::patterns::grammar::{Action, Step};

const MAX_NESTING: usize = 16;

#[derive(Clone)]
pub(super) enum Node {
    /// A step whose kind, if it needs one, is still a name or a `"regular expression"`. A name may also be a rule's.
    Step(Step, Option<String>),
    Sequence(Vec<Node>),
    Choice(Vec<Node>),
}

const ANY: Step = Step {
    action: Action::Take,
    kind: 0,
    negated: false,
    field: 0,
    least: i16::MIN,
    most: i16::MAX,
    fewest_digits: 0,
    most_digits: u8::MAX,
};

pub(super) fn parse(text: &str, source: &mut Source) -> Refusal<Node> {
    let is_separator = |character: char| character.is_whitespace() || "()|?~".contains(character);
    let mut tokens = split_outside_quotes(text, is_separator).into_iter().peekable();
    let node = choice(&mut tokens, source, 0)?;
    if tokens.next().is_some() { Err("a ) has no (".into()) } else { Ok(node) }
}

/// The pieces between separators, and the separators that are not spaces.
fn split_outside_quotes(text: &str, is_separator: impl Fn(char) -> bool) -> Vec<&str> {
    let (mut tokens, mut start, mut in_quotes) = (Vec::new(), 0, false);
    for (index, character) in text.char_indices() {
        in_quotes ^= character == '"';
        if !in_quotes && is_separator(character) {
            let end = index + character.len_utf8();
            tokens.extend([&text[start..index], text[index..end].trim()]);
            start = end;
        }
    }
    tokens.push(&text[start..]);
    tokens.retain(|token| !token.is_empty());
    tokens
}

fn choice<'a>(
    tokens: &mut Peekable<impl Iterator<Item = &'a str>>,
    source: &mut Source,
    depth: usize,
) -> Refusal<Node> {
    let (mut alternatives, mut sequence) = (Vec::new(), Vec::new());
    while let Some(token) = tokens.next_if(|&token| token != ")") {
        match token {
            "|" => alternatives.push(Node::Sequence(std::mem::take(&mut sequence))),
            "?" if tokens.peek() != Some(&"?") => {
                let optional = sequence.pop().ok_or("a ? follows nothing")?;
                sequence.push(Node::Choice(vec![optional, Node::Sequence(Vec::new())]));
            }
            "?" => {}
            "(" if depth == MAX_NESTING => return Err(format!("brackets are nested more than {MAX_NESTING} deep")),
            "(" => {
                sequence.push(choice(tokens, source, depth + 1)?);
                tokens.next().ok_or("a ( has no )")?;
            }
            _ => sequence.push(part(token, source)?),
        }
    }
    alternatives.push(Node::Sequence(sequence));
    Ok(Node::Choice(alternatives))
}

fn part(token: &str, source: &mut Source) -> Refusal<Node> {
    if let Some(setting) = token.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) {
        let (name, value) = setting.split_once('=').unwrap_or((setting, "1"));
        return Ok(Node::Step(
            Step { action: Action::Set, field: source.field(name)?, least: source.value(name, value, 0)?, ..ANY },
            None,
        ));
    }
    let test = token.strip_prefix('!').unwrap_or(token);
    let action = match test.chars().next() {
        Some('~') => Action::Glued,
        Some('_') => return Ok(Node::Step(Step { action: Action::Glued, negated: true, ..ANY }, None)),
        Some('/') => return Ok(Node::Step(Step { action: Action::End, ..ANY }, None)),
        Some('*') => return Ok(Node::Step(Step { action: Action::Word, ..ANY }, None)),
        Some('\\') => return Ok(Node::Step(Step { action: Action::Start, ..ANY }, None)),
        Some('%') => Action::Capital,
        Some('^') => Action::StartsWord,
        Some('<') => Action::After,
        Some('>') => Action::Before,
        Some('=') => Action::Within,
        Some('@') => Action::Cue,
        _ => return atom(token, source),
    };
    let step = Step { action, negated: test != token, ..ANY };
    let names = match &test[1..] {
        "" if matches!(action, Action::Glued | Action::StartsWord | Action::Capital) => {
            return Ok(Node::Step(step, None));
        }
        names => split_outside_quotes(names, |character| character == ',').into_iter().filter(|&name| name != ","),
    };
    // `>a,b` asks for either, and `!>a,b` for neither.
    let steps = names.map(|name| Node::Step(step, Some(name.into()))).collect();
    Ok(if step.negated { Node::Sequence(steps) } else { Node::Choice(steps) })
}

/// Reads `field:name[least-most]`, where only the name is needed, or `field:least-most` for a run of digits.
fn atom(token: &str, source: &mut Source) -> Refusal<Node> {
    let (mut step, mut name) = (ANY, token);
    if let Some((role, rest)) = token.split_once(':').filter(|_| !token.starts_with('"')) {
        (step.field, name) = (source.field(role)?, rest);
    }
    let is_digits = name.starts_with(|first: char| first.is_ascii_digit());
    let (name, bounds) = match name.strip_suffix(']').and_then(|rest| rest.split_once('[')) {
        _ if is_digits => ("digits", Some(name)),
        Some((name, bounds)) => (name, Some(bounds)),
        None => (name, None),
    };
    if let Some(bounds) = bounds {
        let (least, most) = bounds.split_once('-').filter(|(least, _)| !least.is_empty()).unwrap_or((bounds, bounds));
        (step.least, step.most) = (number(least, 0)?, number(most, 0)?);
        if is_digits {
            (step.fewest_digits, step.most_digits) = (least.len() as u8, most.len().max(2) as u8);
        }
    }
    Ok(Node::Step(step, Some(name.into())))
}
