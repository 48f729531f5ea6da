//! Splats and conversions. In a wasm build for size, `wide`'s own go lane by lane.

use bytemuck::cast;
use wide::{f32x16, i16x8, i16x16, u32x4, u32x8};

#[inline(always)]
pub(super) fn all_u32(value: u32) -> u32x8 {
    let half = u32x4::from_array([value, value, value, value]);
    cast([half, half])
}

#[inline(always)]
pub(super) fn all_i16(value: i16) -> i16x16 {
    cast(all_u32(u32::from(value.cast_unsigned()) * 0x1_0001))
}

#[inline(always)]
pub(super) fn all_f32(value: f32) -> f32x16 {
    let half = all_u32(value.to_bits());
    cast([half, half])
}

/// Sixteen small numbers. Each of eight lanes has one of the first eight in its low byte, and one of the rest above.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ByteLanes(i16x8);

impl ByteLanes {
    /// Sets a number that is still zero.
    #[inline(always)]
    pub fn set(&mut self, lane: usize, value: i8) {
        self.0.as_mut_array()[lane % 8] |= i16::from(value.cast_unsigned()) << (lane & 8);
    }

    #[inline(always)]
    pub fn widen(self) -> i16x16 {
        cast([self.0 << 8 >> 8, self.0 >> 8])
    }
}
