//! One number in every lane. `wide`'s own `splat` is a loop, which a build for size does not unroll.

use bytemuck::cast;
use wide::{f32x16, i16x16, u32x4, u32x8};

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
