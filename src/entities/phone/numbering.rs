//! What phone numbers each region has, and how they are written in E.164.

use super::plans::PLANS;
use crate::entities::setting::Region;

/// One region's numbering plan, reduced from libphonenumber's.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    /// None for the codes of satellite and freephone services.
    pub region: Option<Region>,
    pub calling_code: &'static str,
    /// What is dialled before a national number from inside the region: mostly `0`.
    pub national_prefix: &'static str,
    /// For each first digit, a bit for each length that a national number can have, and two about the prefix.
    pub lengths: [u16; 10],
}

/// Set among a digit's lengths if its numbers are not written without the national prefix.
pub(super) const NEEDS_PREFIX: u16 = 1;
/// Set instead if only its long numbers are: a short one without the prefix is local, and lacks its area code.
pub(super) const SHORT_NEEDS_PREFIX: u16 = 2;
const LONG_NUMBER: usize = 9;
/// The most digits in a short code.
const SHORT_CODE: usize = 6;

impl Plan {
    fn lengths_of(&self, national: &[u8]) -> u16 {
        national.first().and_then(|digit| self.lengths.get(usize::from(digit & 15))).copied().unwrap_or_default()
    }

    fn has(&self, national: &[u8]) -> bool {
        (2..16).contains(&national.len()) && self.lengths_of(national) >> national.len() & 1 == 1
    }

    fn without_prefix<'a>(&self, digits: &'a [u8]) -> Option<&'a [u8]> {
        let rest = digits.strip_prefix(self.national_prefix.as_bytes())?;
        // Belarus writes a 0 after its prefix, 8.
        let without_zero = rest.strip_prefix(b"0").filter(|_| self.national_prefix == "8");
        Some(without_zero.unwrap_or(rest)).filter(|national| self.has(national))
    }

    /// The national number in digits that start with the calling code. Many keep the prefix: `+44 (0)20`.
    fn read_international<'a>(&self, digits: &'a [u8]) -> Option<&'a [u8]> {
        let rest = digits.strip_prefix(self.calling_code.as_bytes())?;
        self.without_prefix(rest).or_else(|| self.has(rest).then_some(rest))
    }

    /// The national number in digits as they are dialled inside the region, or as its people write them.
    fn read_national<'a>(&self, digits: &'a [u8]) -> Option<&'a [u8]> {
        let needs_prefix = if digits.len() < LONG_NUMBER { NEEDS_PREFIX | SHORT_NEEDS_PREFIX } else { NEEDS_PREFIX };
        let is_whole = self.has(digits) && self.lengths_of(digits) & needs_prefix == 0;
        self.without_prefix(digits)
            .or(is_whole.then_some(digits))
            .or_else(|| self.read_international(digits).filter(|national| national.len() >= 8))
    }
}

/// The plan and the national number of some digits, if they can be a whole phone number.
pub(super) fn read<'a>(digits: &'a [u8], has_plus: bool, region: Option<Region>) -> Option<(&'static Plan, &'a [u8])> {
    let international = |digits: &'a [u8]| PLANS.iter().find_map(|plan| Some((plan, plan.read_international(digits)?)));
    if has_plus {
        return international(digits);
    }
    let home = PLANS.iter().find(|plan| region.is_some() && plan.region == region);
    // Not every region dials abroad with `00`, but people everywhere write it.
    let exit_codes: &[&[u8]] = match home.map(|plan| plan.calling_code.as_bytes()) {
        Some(b"1") => &[b"011", b"00"],
        Some(b"61") => &[b"0011", b"00"],
        _ => &[b"00"],
    };
    exit_codes
        .iter()
        .find_map(|code| international(digits.strip_prefix(*code)?))
        .or_else(|| Some((home?, home?.read_national(digits)?)))
}

/// A number in E.164, or a short code's digits.
pub(super) fn canonical(digits: &[u8], has_plus: bool, region: Region) -> Option<String> {
    let is_short = !has_plus && (3..=SHORT_CODE).contains(&digits.len()) && digits[0] != b'0';
    let text = |digits| str::from_utf8(digits).unwrap_or_default();
    match read(digits, has_plus, Some(region)) {
        // Whole numbers are this short only in places too small to have a national prefix.
        Some((plan, national)) if !is_short || plan.national_prefix.is_empty() => {
            Some(["+", plan.calling_code, text(national)].concat())
        }
        _ if is_short => Some(text(digits).into()),
        _ if !has_plus && region.code() == "AR" => argentine_mobile(text(digits)),
        _ => None,
    }
}

/// Argentina dials a mobile with `15` after the area code, which from abroad is a `9` before it.
fn argentine_mobile(digits: &str) -> Option<String> {
    let national = Some(digits.strip_prefix('0').unwrap_or(digits)).filter(|national| national.len() == 12)?;
    let area = (2..=4).find(|&length| national.get(length..length + 2) == Some("15"))?;
    Some(["+549", national.get(..area)?, national.get(area + 2..)?].concat())
}
