//! Vectors of bytes on each instruction set, and the choice between them at run time.
//!
//! Vector instructions are unsafe to call because the processor may lack them. The vector types
//! are private to this module, and [`Unit::run`] uses one only if [`Unit::available`] found its
//! instructions. Loads and stores go through `transmute` between arrays of plain bytes and vectors
//! of the same size, so no pointer is involved.
#![allow(unsafe_code, reason = "vector instructions, as explained above")]

use std::array;

/// A byte for each guess of a block.
pub(super) type Bytes = [u8; 32];

/// Arithmetic wraps, and a comparison gives 255 for true.
pub(super) trait Lanes: Copy {
    /// How many vectors make a [`Bytes`].
    const PER_ROW: usize;
    fn load(row: &Bytes, part: usize) -> Self;
    fn store(self, row: &mut Bytes, part: usize);
    fn repeat(word: u32) -> Self;
    /// `table[lane]` for lanes below 16, and 0 for lanes from 128. Others are not allowed.
    fn look_up(self, table: &[u8; 16]) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    /// Compares as signed bytes.
    fn exceeds(self, other: Self) -> Self;
    fn high_nibbles(self) -> Self;
    /// A bit for each lane of a comparison.
    fn bits(self) -> u32;

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self::repeat(u32::from_ne_bytes([byte; 4]))
    }

    #[inline(always)]
    fn low_nibbles(self) -> Self {
        self.and(Self::splat(15))
    }
}

/// Code that is compiled once for each instruction set and board length. It must inline all that
/// it calls, or those calls lose the instruction set.
pub(super) trait Kernel {
    type Output;
    fn run<V: Lanes, const POSITIONS: usize>(self) -> Self::Output;
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Unit(InstructionSet);

#[derive(Clone, Copy, Debug)]
enum InstructionSet {
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Ssse3,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon,
    #[cfg(target_arch = "wasm32")]
    Simd128,
    Portable,
}

impl Unit {
    /// Fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        [
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx2").then_some(InstructionSet::Avx2),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("ssse3").then_some(InstructionSet::Ssse3),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Some(InstructionSet::Neon),
            #[cfg(target_arch = "wasm32")]
            Some(InstructionSet::Simd128),
            Some(InstructionSet::Portable),
        ]
        .into_iter()
        .flatten()
        .map(Self)
    }

    pub fn fastest() -> Self {
        Self::available().next().unwrap_or(Self(InstructionSet::Portable))
    }

    #[inline]
    pub fn run<K: Kernel>(self, positions: usize, kernel: K) -> K::Output {
        match self.0 {
            // SAFETY: `available` detected AVX2.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => unsafe { x86::with_avx2(positions, kernel) },
            // SAFETY: `available` detected SSSE3.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Ssse3 => unsafe { x86::with_ssse3(positions, kernel) },
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            InstructionSet::Neon => for_length::<arm::Neon, K>(positions, kernel),
            #[cfg(target_arch = "wasm32")]
            InstructionSet::Simd128 => wasm::with_simd128(positions, kernel),
            InstructionSet::Portable => for_length::<Portable, K>(positions, kernel),
        }
    }
}

#[inline(always)]
fn for_length<V: Lanes, K: Kernel>(positions: usize, kernel: K) -> K::Output {
    match positions {
        3 => kernel.run::<V, 3>(),
        4 => kernel.run::<V, 4>(),
        5 => kernel.run::<V, 5>(),
        _ => kernel.run::<V, 6>(),
    }
}

/// Defines a vector type from its instructions.
macro_rules! lanes {
    (
        $name:ident($vector:ty, $width:literal),
        repeat: |$word:ident| $repeat:expr,
        look_up: |$index:ident, $table:ident| $look_up:expr,
        high_nibbles: |$bytes:ident| $high_nibbles:expr,
        bits: |$mask:ident| $bits:expr,
        $($method:ident: $instruction:expr,)*
    ) => {
        #[derive(Clone, Copy)]
        pub(super) struct $name($vector);

        // SAFETY, for every block: see the top of this module.
        #[allow(unused_unsafe, reason = "some instruction sets are safe to call")]
        #[allow(clippy::useless_transmute, reason = "the portable vector is already an array")]
        impl Lanes for $name {
            const PER_ROW: usize = 32 / $width;

            #[inline(always)]
            fn load(row: &Bytes, part: usize) -> Self {
                let bytes = row.as_chunks::<$width>().0[part];
                Self(unsafe { std::mem::transmute::<[u8; $width], $vector>(bytes) })
            }
            #[inline(always)]
            fn store(self, row: &mut Bytes, part: usize) {
                row.as_chunks_mut::<$width>().0[part] =
                    unsafe { std::mem::transmute::<$vector, [u8; $width]>(self.0) };
            }
            #[inline(always)]
            fn repeat($word: u32) -> Self {
                Self(unsafe { $repeat })
            }
            #[inline(always)]
            fn look_up(self, $table: &[u8; 16]) -> Self {
                let $index = self.0;
                Self(unsafe { $look_up })
            }
            #[inline(always)]
            fn high_nibbles(self) -> Self {
                let $bytes = self.0;
                Self(unsafe { $high_nibbles })
            }
            #[inline(always)]
            fn bits(self) -> u32 {
                let $mask = self.0;
                unsafe { $bits }
            }
            $(
                #[inline(always)]
                fn $method(self, other: Self) -> Self {
                    Self(unsafe { $instruction(self.0, other.0) })
                }
            )*
        }
    };
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::{arch::x86_64::*, mem::transmute};

    use super::{Bytes, Kernel, Lanes, for_length};

    lanes! {
        Avx2(__m256i, 32),
        repeat: |word| _mm256_set1_epi32(word as i32),
        look_up: |index, table| {
            let table = _mm256_broadcastsi128_si256(transmute::<[u8; 16], __m128i>(*table));
            _mm256_shuffle_epi8(table, index)
        },
        high_nibbles: |bytes| _mm256_and_si256(_mm256_srli_epi16::<4>(bytes), _mm256_set1_epi8(15)),
        bits: |mask| _mm256_movemask_epi8(mask) as u32,
        add: _mm256_add_epi8,
        sub: _mm256_sub_epi8,
        and: _mm256_and_si256,
        or: _mm256_or_si256,
        max: _mm256_max_epu8,
        equals: _mm256_cmpeq_epi8,
        exceeds: _mm256_cmpgt_epi8,
    }

    lanes! {
        Ssse3(__m128i, 16),
        repeat: |word| _mm_set1_epi32(word as i32),
        look_up: |index, table| _mm_shuffle_epi8(transmute::<[u8; 16], __m128i>(*table), index),
        high_nibbles: |bytes| _mm_and_si128(_mm_srli_epi16::<4>(bytes), _mm_set1_epi8(15)),
        bits: |mask| _mm_movemask_epi8(mask) as u32,
        add: _mm_add_epi8,
        sub: _mm_sub_epi8,
        and: _mm_and_si128,
        or: _mm_or_si128,
        max: _mm_max_epu8,
        equals: _mm_cmpeq_epi8,
        exceeds: _mm_cmpgt_epi8,
    }

    #[target_feature(enable = "avx2")]
    pub(super) fn with_avx2<K: Kernel>(positions: usize, kernel: K) -> K::Output {
        for_length::<Avx2, K>(positions, kernel)
    }

    #[target_feature(enable = "ssse3")]
    pub(super) fn with_ssse3<K: Kernel>(positions: usize, kernel: K) -> K::Output {
        for_length::<Ssse3, K>(positions, kernel)
    }
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod arm {
    use std::{arch::aarch64::*, mem::transmute};

    use super::{Bytes, Lanes};

    lanes! {
        Neon(uint8x16_t, 16),
        repeat: |word| vreinterpretq_u8_u32(vdupq_n_u32(word)),
        look_up: |index, table| vqtbl1q_u8(transmute::<[u8; 16], uint8x16_t>(*table), index),
        high_nibbles: |bytes| vshrq_n_u8::<4>(bytes),
        bits: |mask| {
            let bits = vandq_u8(mask, vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201)));
            u32::from(vaddv_u8(vget_low_u8(bits))) | u32::from(vaddv_u8(vget_high_u8(bits))) << 8
        },
        add: vaddq_u8,
        sub: vsubq_u8,
        and: vandq_u8,
        or: vorrq_u8,
        max: vmaxq_u8,
        equals: vceqq_u8,
        exceeds: |a, b| vcgtq_s8(vreinterpretq_s8_u8(a), vreinterpretq_s8_u8(b)),
    }
}

#[cfg(target_arch = "wasm32")]
mod wasm {
    use std::{arch::wasm32::*, mem::transmute};

    use super::{Bytes, Kernel, Lanes, for_length};

    lanes! {
        Simd128(v128, 16),
        repeat: |word| u32x4_splat(word),
        look_up: |index, table| u8x16_swizzle(transmute::<[u8; 16], v128>(*table), index),
        high_nibbles: |bytes| u8x16_shr(bytes, 4),
        bits: |mask| u8x16_bitmask(mask).into(),
        add: u8x16_add,
        sub: u8x16_sub,
        and: v128_and,
        or: v128_or,
        max: u8x16_max,
        equals: u8x16_eq,
        exceeds: i8x16_gt,
    }

    /// A browser without these instructions refuses the whole module, so there is none to detect.
    #[target_feature(enable = "simd128")]
    pub(super) fn with_simd128<K: Kernel>(positions: usize, kernel: K) -> K::Output {
        for_length::<Simd128, K>(positions, kernel)
    }
}

#[inline(always)]
fn bytewise(operation: impl Fn(u8, u8) -> u8) -> impl Fn([u8; 16], [u8; 16]) -> [u8; 16] {
    move |a, b| array::from_fn(|lane| operation(a[lane], b[lane]))
}

lanes! {
    Portable([u8; 16], 16),
    repeat: |word| array::from_fn(|lane| word.to_ne_bytes()[lane % 4]),
    look_up: |index, table| index.map(|index| table.get(usize::from(index)).copied().unwrap_or(0)),
    high_nibbles: |bytes| bytes.map(|byte| byte >> 4),
    bits: |mask| mask.iter().rev().fold(0, |bits, lane| bits << 1 | u32::from(lane >> 7)),
    add: bytewise(u8::wrapping_add),
    sub: bytewise(u8::wrapping_sub),
    and: bytewise(|a, b| a & b),
    or: bytewise(|a, b| a | b),
    max: bytewise(u8::max),
    equals: bytewise(|a, b| if a == b { 255 } else { 0 }),
    exceeds: bytewise(|a, b| if a as i8 > b as i8 { 255 } else { 0 }),
}
