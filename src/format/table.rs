//! A table from hashed keys to values: packed to a few bits a key in a file, and spread out for speed in memory.
//!
//! A stored key keeps some *spare* bits more than it takes to tell the table's keys apart. With 11, one unseen key in
//! two thousand, at most, is taken for a stored one.

pub use super::bits::BitReader;
#[cfg(feature = "train")]
pub use super::bits::BitWriter;
use serde::{Deserialize, Serialize};
use wide::u32x4;

/// A table as it is stored: the gaps between its sorted keys in Rice's code, each followed by its value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Packed {
    key_bits: u8,
    count: u32,
    #[serde(with = "serde_bytes")]
    data: Vec<u8>,
}

impl Packed {
    /// How many bits of each key to keep, in a table of `count` keys with so many bits to spare.
    #[cfg(feature = "train")]
    pub fn key_bits_for(count: usize, spare_bits: u8) -> u8 {
        (count.max(1 << 10).next_power_of_two().ilog2() as u8 + spare_bits).min(32)
    }

    /// Packs entries. Of those whose keys agree in their first `key_bits` bits, the earliest is kept.
    #[cfg(feature = "train")]
    pub fn new<V>(key_bits: u8, mut entries: Vec<(u32, V)>, mut write: impl FnMut(&mut BitWriter, &V)) -> Self {
        let shift = 32 - key_bits;
        entries.sort_by_key(|(key, _)| key >> shift);
        entries.dedup_by_key(|(key, _)| *key >> shift);
        let mut packed = Self { key_bits, count: entries.len() as u32, data: Vec::new() };
        let (mut writer, mut previous) = (BitWriter::default(), 0);
        for (key, value) in &entries {
            writer.rice((key >> shift) - previous, packed.low_bits());
            write(&mut writer, value);
            previous = key >> shift;
        }
        packed.data = writer.finish();
        packed
    }

    /// How many bits of each key are kept.
    pub fn key_bits(&self) -> u8 {
        self.key_bits
    }

    /// How many bytes it takes.
    pub fn size(&self) -> usize {
        self.data.len()
    }

    /// Visits the keys in order. `read` takes each one's value from the stream. Gives nothing if the table is damaged.
    pub fn read(&self, mut read: impl FnMut(u32, &mut BitReader) -> Option<()>) -> Option<()> {
        let (mut reader, mut key) = (BitReader::new(&self.data), 0u64);
        for _ in 0..self.count {
            let shift = 32u8.checked_sub(self.key_bits)?;
            key += u64::from(reader.rice(self.low_bits())?) << shift;
            read(u32::try_from(key).ok()?, &mut reader)?;
        }
        reader.is_within_data().then_some(())
    }

    /// The table for looking up, with a value other than 0 from `read` for each key. Nothing if it is damaged.
    pub fn unpack(&self, mut read: impl FnMut(&mut BitReader) -> Option<u32>) -> Option<KeyTable> {
        let count = self.count as usize;
        if count > self.data.len() || self.key_bits > 32 {
            return None;
        }
        let homes = count / 2 + 1;
        let mask = !u32::MAX.checked_shr(self.key_bits.into()).unwrap_or(0);
        let mut table = KeyTable { mask, homes: homes as u64, buckets: vec![EMPTY; homes + 1] };
        let mut slot = 0;
        self.read(|key, reader| {
            slot = slot.max(table.home(key) * BUCKET);
            if slot / BUCKET + 1 == table.buckets.len() {
                table.buckets.push(EMPTY);
            }
            let bucket = &mut table.buckets[slot / BUCKET];
            (bucket.keys[slot % BUCKET], bucket.values[slot % BUCKET]) = (key, read(reader)?);
            slot += 1;
            Some(())
        })?;
        Some(table)
    }

    fn low_bits(&self) -> u32 {
        u32::from(self.key_bits).saturating_sub(self.count.max(1).ilog2() + 1)
    }
}

/// How many keys are compared at once.
const BUCKET: usize = 4;
const EMPTY: Bucket = Bucket { keys: [u32::MAX; BUCKET], values: [0; BUCKET] };

#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
struct Bucket {
    keys: [u32; BUCKET],
    values: [u32; BUCKET],
}

/// A table for looking up. Its keys are in order, each in its home bucket or just after, and the last is empty.
#[derive(Clone, Debug)]
pub struct KeyTable {
    mask: u32,
    homes: u64,
    buckets: Vec<Bucket>,
}

impl KeyTable {
    /// The value of a key, or 0. It does not branch on whether the key is there, which no processor could foresee.
    #[inline(always)]
    pub fn get(&self, key: u32) -> u32 {
        let key = key & self.mask;
        let mut index = self.home(key);
        while self.buckets[index].keys[BUCKET - 1] < key {
            index += 1;
        }
        let Bucket { keys, values } = &self.buckets[index];
        let place =
            u32x4::from_array(*keys).simd_eq(u32x4::from_array([key, key, key, key])).to_bitmask().trailing_zeros()
                as usize;
        values[place % BUCKET] & u32::from(place < BUCKET).wrapping_neg()
    }

    #[inline(always)]
    fn home(&self, key: u32) -> usize {
        ((u64::from(key) * self.homes) >> 32) as usize
    }
}

/// A bit for each of a table's keys, which turns most other keys away without a read of the far larger table.
#[derive(Clone, Debug)]
pub struct BloomFilter {
    mask: u32,
    words: Vec<u32>,
}

impl BloomFilter {
    /// The filter of a table.
    pub fn of(table: &KeyTable) -> Self {
        let mut filter = Self { mask: table.mask, words: vec![0; table.buckets.len()] };
        for &key in table.buckets.iter().flat_map(|bucket| &bucket.keys) {
            let (word, bit) = filter.place(key);
            filter.words[word] |= bit;
        }
        filter
    }

    /// Whether the table may hold a key.
    #[inline(always)]
    pub fn passes(&self, key: u32) -> bool {
        let (word, bit) = self.place(key);
        self.words[word] & bit != 0
    }

    #[inline(always)]
    fn place(&self, key: u32) -> (usize, u32) {
        let place = u64::from(key & self.mask) * self.words.len() as u64;
        ((place >> 32) as usize, 1 << (place as u32 >> 27))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(128))]

        #[test]
        fn every_key_gives_its_value_and_no_other_key_gives_any(
            entries in prop::collection::btree_map(prop_oneof![any::<u32>(), Just(0), Just(u32::MAX)], 1u32..1 << 28, 0..60),
            other: u32,
        ) {
            let packed = Packed::new(32, entries.clone().into_iter().collect(), |writer, &value| writer.gamma(value));
            let table = packed.unpack(|reader| reader.gamma()).unwrap();
            for key in entries.keys().chain([&other]) {
                prop_assert_eq!(table.get(*key), entries.get(key).copied().unwrap_or(0));
            }
            prop_assert!(entries.keys().all(|&key| BloomFilter::of(&table).passes(key)));
        }

        #[test]
        fn a_damaged_table_is_refused_or_safe(key_bits in 0u8..40, count in 0u32..30, data: Vec<u8>, key: u32) {
            if let Some(table) = (Packed { key_bits, count, data }).unpack(|_| Some(1)) {
                prop_assert!(table.get(key) <= 1);
            }
        }
    }
}
