//! Numbers in as few bits as they need, lowest bit first.

/// Reads what a `BitWriter` wrote. Each read gives nothing past the end.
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
    #[inline]
    pub fn bits(&mut self, count: u32) -> Option<u32> {
        let value = self.peek() & ((1 << count) - 1);
        self.skip(count)?;
        Some(value as u32)
    }

    /// A number from 1, in Elias's gamma code.
    #[inline]
    pub fn gamma(&mut self) -> Option<u32> {
        let length = self.zeros().filter(|&length| length < 32)?;
        Some(1 << length | self.bits(length)?)
    }

    /// A number in Rice's code: its high part in unary, then its `low_bits`, which are under 32.
    #[inline]
    pub fn rice(&mut self, low_bits: u32) -> Option<u32> {
        self.zeros()?.checked_mul(1 << low_bits)?.checked_add(self.bits(low_bits)?)
    }

    /// How many zeros come before the next one.
    #[inline]
    fn zeros(&mut self) -> Option<u32> {
        let mut total = 0u32;
        loop {
            let zeros = (self.peek() as u32).trailing_zeros();
            total = total.checked_add(zeros)?;
            if zeros < 32 {
                return self.skip(zeros + 1).map(|()| total);
            }
            self.skip(32)?;
        }
    }

    #[inline]
    fn peek(&self) -> u64 {
        let rest = &self.data[self.position / 8..];
        let word = match rest.first_chunk() {
            Some(&bytes) => u64::from_le_bytes(bytes),
            None => rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
        };
        word >> (self.position % 8)
    }

    #[inline]
    fn skip(&mut self, count: u32) -> Option<()> {
        let position = self.position + count as usize;
        (position.div_ceil(8) <= self.data.len()).then(|| self.position = position)
    }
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
