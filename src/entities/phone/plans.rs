//! Reads the table of numbering plans that `scripts/phone-plans.mjs` writes.

use crate::entities::setting::Region;
use std::sync::LazyLock;

use super::numbering::{NEEDS_PREFIX, Plan, SHORT_NEEDS_PREFIX};

const TABLE: &str = include_str!("plans.txt");

pub(super) static PLANS: LazyLock<Vec<Plan>> =
    LazyLock::new(|| TABLE.lines().filter(|line| !line.starts_with('#')).filter_map(plan).collect());

fn plan(line: &'static str) -> Option<Plan> {
    let mut columns = line.split(' ').map(|column| column.trim_matches('-'));
    let region = Region::parse(columns.next()?).ok();
    let (calling_code, national_prefix) = (columns.next()?, columns.next()?);
    let lengths: Vec<u16> = columns.map(length_bits).collect();
    Some(Plan { region, calling_code, national_prefix, lengths: lengths.try_into().ok()? })
}

fn length_bits(column: &str) -> u16 {
    let lengths =
        column.trim_end_matches(['*', '^']).split(',').filter_map(|length| 1u16.checked_shl(length.parse().ok()?));
    let prefix = match column.chars().last() {
        Some('*') => NEEDS_PREFIX,
        Some('^') => SHORT_NEEDS_PREFIX,
        _ => 0,
    };
    lengths.sum::<u16>() | prefix
}

#[test]
fn every_row_is_read_and_every_region_is_known() {
    let rows = || TABLE.lines().filter(|line| !line.starts_with('#'));
    assert_eq!(PLANS.len(), rows().count());
    assert_eq!(
        PLANS.iter().filter(|plan| plan.region.is_none()).count(),
        rows().filter(|row| row.starts_with('-')).count()
    );
}
