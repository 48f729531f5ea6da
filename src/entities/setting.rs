//! When and where a message was sent, which is what its values are worked out from.

use serde::{Deserialize, Serialize};

use crate::entities::calendar::DateTime;
use crate::{Error, Result};

/// The time and the place of a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    /// The local time at which it was sent.
    pub now: DateTime,
    /// Decides how phone numbers are dialled, and whether `3/4` is in March or April.
    pub region: Region,
}

/// A country or territory, by its two-letter code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Region([u8; 2]);

/// Every region with telephones, and the few of ISO 3166 without.
const REGIONS: &str = "\
    ACADAEAFAGAIALAMAOAQARASATAUAWAXAZBABBBDBEBFBGBHBIBJBLBMBNBOBQBRBSBTBVBWBYBZCACCCDCFCGCHCICKCLCMCNCOCRCUCVCWCXCYCZ\
    DEDJDKDMDODZECEEEGEHERESETFIFJFKFMFOFRGAGBGDGEGFGGGHGIGLGMGNGPGQGRGSGTGUGWGYHKHMHNHRHTHUIDIEILIMINIOIQIRISITJEJMJO\
    JPKEKGKHKIKMKNKPKRKWKYKZLALBLCLILKLRLSLTLULVLYMAMCMDMEMFMGMHMKMLMMMNMOMPMQMRMSMTMUMVMWMXMYMZNANCNENFNGNINLNONPNRNU\
    NZOMPAPEPFPGPHPKPLPMPNPRPSPTPWPYQARERORSRURWSASBSCSDSESGSHSISJSKSLSMSNSOSRSSSTSVSXSYSZTATCTDTFTGTHTJTKTLTMTNTOTRTT\
    TVTWTZUAUGUMUSUYUZVAVCVEVGVIVNVUWFWSXKYEYTZAZMZW";

impl Region {
    /// The United States, where nothing tells of any other region.
    pub const US: Self = Self(*b"US");

    /// Reads a code such as `GB`, in either letter case. `UK` is taken for `GB`.
    pub fn parse(code: &str) -> Result<Self> {
        let region = match *code.trim().as_bytes() {
            [b'U' | b'u', b'K' | b'k'] => Self(*b"GB"),
            [first, second] => Self([first.to_ascii_uppercase(), second.to_ascii_uppercase()]),
            _ => Self([0; 2]),
        };
        if region.is_among(REGIONS) {
            return Ok(region);
        }
        Err(Error::BadRegion(["\"", code, "\" is not a two-letter country code such as GB or US"].concat()))
    }

    /// The code, in capitals.
    pub fn code(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }

    /// The code as one number, as pattern tables hold it.
    pub(crate) fn number(self) -> i16 {
        i16::from_be_bytes(self.0)
    }

    /// The region with a code that was checked when it was stored.
    pub(crate) fn from_code(code: [u8; 2]) -> Self {
        Self(code)
    }

    /// Whether `1.250` is over a thousand here.
    pub(crate) fn groups_digits_with_dots(self) -> bool {
        self.is_among("ARATBEBRCLCOCZDEDKESFIFRGRHUIDISITKRNLNOPLPTRORUSETRVN")
    }

    /// Whether `3/4` is the 4th of March here.
    pub(crate) fn puts_month_before_day(self) -> bool {
        self.is_among("USPHCAPRGUVIASMPUMFMMHPWKRKPJPCNTWHULTMN")
    }

    /// Whether `27-03-10` can be a day in 2027 here.
    pub(crate) fn may_put_year_first(self) -> bool {
        self.is_among("SEKRKPJPCNTWHULTMN")
    }

    fn is_among(self, codes: &str) -> bool {
        codes.as_bytes().as_chunks().0.contains(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regions_are_read_as_people_write_them() {
        for (written, code) in [("SE", "SE"), (" kr", "KR"), ("uk", "GB"), ("ZW", "ZW")] {
            assert_eq!(Region::parse(written).unwrap().code(), code);
        }
    }

    #[test]
    fn anything_else_is_refused_by_name() {
        for written in ["", "USA", "EN", "ZZ", "é"] {
            assert!(Region::parse(written).unwrap_err().to_string().contains(&format!("\"{written}\"")));
        }
    }
}
