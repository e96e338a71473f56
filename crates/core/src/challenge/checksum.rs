//! A Reed-Solomon check over the field of 32 elements, one element a character.
//! Two texts that pass differ in at least five characters.

use super::{CHARACTER_BITS, DATA_LENGTH, Values};

pub const LENGTH: usize = 4;

/// t⁵ + t² + 1, which defines the field.
const MODULUS: u8 = 0b10_0101;
/// (x + 2)(x + 4)(x + 8)(x + 16), highest power first, without its leading 1.
const GENERATOR: [u8; LENGTH] = [30, 6, 9, 17];

pub fn append(data: [u8; DATA_LENGTH]) -> Values {
    let mut values = Values::default();
    values[..DATA_LENGTH].copy_from_slice(&data);
    values[DATA_LENGTH..].copy_from_slice(&remainder(&data));
    values
}

pub fn holds(values: &Values) -> bool {
    let (data, check) = values.split_at(DATA_LENGTH);
    remainder(data) == check
}

fn remainder(data: &[u8]) -> [u8; LENGTH] {
    // Without the leading 1, a text of zeros would pass.
    [1].iter().chain(data).fold([0; LENGTH], |rest, value| {
        let quotient = rest[0] ^ value;
        std::array::from_fn(|index| {
            rest.get(index + 1).unwrap_or(&0) ^ multiply(quotient, GENERATOR[index])
        })
    })
}

fn multiply(left: u8, right: u8) -> u8 {
    (0..CHARACTER_BITS).rev().fold(0, |product, bit| {
        let doubled = product << 1;
        let reduced = if doubled >> CHARACTER_BITS == 1 { doubled ^ MODULUS } else { doubled };
        if right >> bit & 1 == 1 { reduced ^ left } else { reduced }
    })
}
