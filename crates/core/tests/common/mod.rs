use code_breaker_core::Rules;

/// Easy, Medium and Hard.
pub fn levels() -> [Rules; 3] {
    [(4, 6, false), (4, 6, true), (5, 8, true)]
        .map(|(positions, pieces, repeats)| Rules::new(positions, pieces, repeats, 10).unwrap())
}
