//! Numbers in as few bits as they need, lowest bit first.

/// How many bits one read from memory is sure to give.
const PEEKED_BITS: u32 = 57;

/// Reads what a `BitWriter` wrote. Past the end it reads zeros, so ask [`BitReader::is_within_data`] at last.
#[derive(Debug)]
pub struct BitReader<'a> {
    data: &'a [u8],
    position: usize,
}

impl<'a> BitReader<'a> {
    /// A reader at the first bit.
    pub fn new(data: &'a [u8]) -> Self {
        Self { data, position: 0 }
    }

    /// A number of at most 32 bits.
    #[inline(always)]
    pub fn bits(&mut self, count: u32) -> u32 {
        let value = self.peek() & ((1 << count) - 1);
        self.position += count as usize;
        value as u32
    }

    /// A number from 1 to under 2²⁹, in Elias's gamma code.
    #[inline(always)]
    pub fn gamma(&mut self) -> Option<u32> {
        let word = self.peek();
        let length = word.trailing_zeros();
        if 2 * length >= PEEKED_BITS {
            return None;
        }
        self.position += 2 * length as usize + 1;
        Some(1 << length | (word >> (length + 1)) as u32 & ((1 << length) - 1))
    }

    /// A number in Rice's code: its high part in unary, then its `low_bits`, which are under 32.
    #[inline(always)]
    pub fn rice(&mut self, low_bits: u32) -> Option<u32> {
        let mut high = 0u32;
        while self.is_within_data() {
            let zeros = (self.peek() as u32).trailing_zeros();
            (high, self.position) = (high.checked_add(zeros)?, self.position + zeros as usize);
            if zeros < u32::BITS {
                self.position += 1;
                return high.checked_mul(1 << low_bits)?.checked_add(self.bits(low_bits));
            }
        }
        None
    }

    /// Whether all that was read was there.
    #[inline(always)]
    pub fn is_within_data(&self) -> bool {
        self.position.div_ceil(8) <= self.data.len()
    }

    #[inline(always)]
    fn peek(&self) -> u64 {
        let rest = self.data.get(self.position / 8..).unwrap_or_default();
        rest.first_chunk().map_or_else(|| last_bytes(rest), |&bytes| u64::from_le_bytes(bytes)) >> (self.position % 8)
    }
}

#[cold]
fn last_bytes(rest: &[u8]) -> u64 {
    rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
}

/// Writes numbers for a [`BitReader`].
#[cfg(feature = "train")]
#[derive(Debug, Default)]
pub struct BitWriter {
    data: Vec<u8>,
    pending: u64,
    pending_bits: u32,
}

#[cfg(feature = "train")]
impl BitWriter {
    /// The lowest `count` bits of a number.
    pub fn bits(&mut self, value: u32, count: u32) {
        self.pending |= (u64::from(value) & ((1 << count) - 1)) << self.pending_bits;
        self.pending_bits += count;
        while self.pending_bits >= 8 {
            self.data.push(self.pending as u8);
            (self.pending, self.pending_bits) = (self.pending >> 8, self.pending_bits - 8);
        }
    }

    /// See [`BitReader::gamma`].
    pub fn gamma(&mut self, value: u32) {
        self.zeros(value.ilog2());
        self.bits(value, value.ilog2());
    }

    /// See [`BitReader::rice`].
    pub fn rice(&mut self, value: u32, low_bits: u32) {
        self.zeros(value >> low_bits);
        self.bits(value, low_bits);
    }

    /// The bytes written.
    pub fn finish(mut self) -> Vec<u8> {
        self.bits(0, 7);
        self.data
    }

    fn zeros(&mut self, count: u32) {
        (0..count).for_each(|_| self.bits(0, 1));
        self.bits(1, 1);
    }
}
