//! The hash behind every stored key. Changing it changes the model format.

/// The hash of some bytes (FNV-1a). Pass it through [`join`] before cutting it short.
#[inline]
pub fn bytes(bytes: &[u8]) -> u64 {
    bytes.iter().copied().fold(EMPTY, extend)
}

/// The hash of no bytes.
pub const EMPTY: u64 = 0xcbf2_9ce4_8422_2325;

/// The hash of some bytes and one more.
#[inline(always)]
pub fn extend(hash: u64, byte: u8) -> u64 {
    (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
}

/// The hash of an ordered pair. Its top bits are its best.
#[inline]
pub fn join(first: u64, second: u64) -> u64 {
    (first.rotate_left(27).wrapping_add(0x2545_f491_4f6c_dd1d) ^ second).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// The 32 bits of a joined hash that tables are keyed by.
#[inline]
pub fn key(joined: u64) -> u32 {
    (joined >> 32) as u32
}
