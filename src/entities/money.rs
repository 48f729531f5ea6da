//! MONEY: an amount of a currency.

use super::{EntityType, Field, Message, Value};
use crate::patterns::Path;

/// How many decimals an amount keeps.
const DECIMALS: u32 = 4;
const ONE: u64 = 10u64.pow(DECIMALS);

/// The value of a MONEY.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoneyValue {
    /// The amount, or the least of a range.
    pub amount: Amount,
    /// The most of a range.
    pub until: Option<Amount>,
    /// Its code in ISO 4217.
    pub currency: String,
}

/// An exact decimal number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Amount(u64);

impl Amount {
    /// It with no grouping, and no zeros at its end: `2450`, `4.5`.
    pub fn decimal(self) -> String {
        let written = format!("{}.{:04}", self.0 / ONE, self.0 % ONE);
        written.trim_end_matches('0').trim_end_matches('.').into()
    }
}

#[derive(Debug)]
pub struct Amounts;

impl EntityType for Amounts {
    fn label(&self) -> &'static str {
        "MONEY"
    }

    fn value(&self, message: &Message, index: usize) -> Option<Value> {
        let mut value = None;
        message.context.parse(
            &message.spans[index].units,
            message.vocabulary.label_of(self.label())?,
            &mut |_, path| {
                value = value.take().or_else(|| read(message, path));
            },
        );
        value.map(Value::Money)
    }
}

fn read<'a>(message: &Message<'a>, path: Path<'a, '_>) -> Option<MoneyValue> {
    let (mut sum, mut least, mut currency, mut is_sound) = (Sum::default(), None, None, true);
    let groups_with_dots = message.setting.region.groups_digits_with_dots();
    message.fillings(path, |field, value, atom| {
        let step = match (field, atom) {
            (Field::Figure, Some(atom)) => {
                figure(message.context.folded(atom.units()), groups_with_dots).and_then(|number| sum.add(number))
            }
            (Field::Amount, _) => u64::try_from(value).ok().and_then(|number| sum.add(number * ONE)),
            (Field::Quarters, _) => u64::try_from(value).ok().and_then(|quarters| sum.add(quarters * ONE / 4)),
            (Field::Scale, _) => sum.scale(value),
            (Field::Currency, _) => message.context.patterns.text(value).map(|code| currency = currency.or(Some(code))),
            (Field::Until, _) => least.replace(std::mem::take(&mut sum)).is_none().then_some(()),
            (Field::Vague, _) => None,
            _ => Some(()),
        };
        is_sound &= step.is_some();
    });
    let (last, currency) = (sum.total().filter(|_| is_sound)?, currency?.into());
    let Some(mut least) = least else { return Some(MoneyValue { amount: last, until: None, currency }) };
    // The ends of `2-3k` share their scale, and those of `500-2k` do not.
    if let ([(first, 0)], [(number, power @ 1..)]) = (&least.parts[..], &sum.parts[..])
        && *first < number / 10u64.pow(power.unsigned_abs())
    {
        least.scale(*power)?;
    }
    Some(MoneyValue { amount: least.total().filter(|&least| least < last)?, until: Some(last), currency })
}

/// The parts of an amount, each with the power of ten that it was last multiplied by.
///
/// A scale multiplies the parts before it that have a smaller one. So `3만 5천` is 30,000 and then 5,000, while
/// `two hundred fifty thousand` is 200 and 50, and then 250,000.
#[derive(Default)]
struct Sum {
    parts: Vec<(u64, i32)>,
}

impl Sum {
    fn add(&mut self, number: u64) -> Option<()> {
        self.parts.push((number, 0));
        Some(())
    }

    /// A negative power is that of a coin, which counts the last part alone.
    fn scale(&mut self, power: i32) -> Option<()> {
        let factor = 10u64.checked_pow(power.unsigned_abs())?;
        let mut number = None;
        while let Some((part, _)) = self.parts.pop_if(|(_, own)| *own < power || power < 0 && number.is_none()) {
            number = Some(part.checked_add(number.unwrap_or(0))?);
        }
        let number = number.unwrap_or(ONE);
        self.parts.push((if power < 0 { number / factor } else { number.checked_mul(factor)? }, power));
        Some(())
    }

    fn total(&self) -> Option<Amount> {
        self.parts.first()?;
        self.parts.iter().try_fold(0u64, |total, &(part, _)| total.checked_add(part)).map(Amount)
    }
}

/// Reads digits with their marks: `1,49,999.50`, `1 249,50`, `10.000`.
fn figure(written: &str, groups_with_dots: bool) -> Option<u64> {
    let (whole, decimals) = match written.rfind(['.', ',']).map(|mark| written.split_at(mark)) {
        Some((whole, rest)) if is_decimal_mark(whole, rest, groups_with_dots) => (whole, &rest[1..]),
        _ => (written, ""),
    };
    let mut digits = whole
        .bytes()
        .filter(u8::is_ascii_digit)
        .chain(decimals.bytes().chain([b'0'; DECIMALS as usize]).take(DECIMALS as usize));
    let number = digits.try_fold(0u64, |number, digit| number.checked_mul(10)?.checked_add(u64::from(digit & 15)));
    number.filter(|_| decimals.trim_end_matches('0').len() <= DECIMALS as usize)
}

/// Whether the last mark of a figure, which `rest` starts with, is its decimal point. Only before three digits can it group.
fn is_decimal_mark(whole: &str, rest: &str, groups_with_dots: bool) -> bool {
    let (mark, other) = if rest.starts_with('.') { ('.', ',') } else { (',', '.') };
    let may_group = rest.len() == 4 && whole != "0" && !whole.contains(other);
    !may_group || mark == '.' && !groups_with_dots && !whole.contains(mark) && rest != ".000"
}
