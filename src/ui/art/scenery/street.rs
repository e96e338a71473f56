//! The street outside the bank of a heist.

use super::Layer::{self, *};

#[rustfmt::skip]
pub const STREET: &[Layer] = &[
    Stars,
    Glow(0xd8d0ff, 20.0, &[(78, -26)]),
    Dots(0xf6f1d8, 6.5, &[(78, -26)]),
    Shade(0x2c3470, 0x3e3a80, "M-100 30V-16H-88V-28H-76V-8H-6V-20H6V-32L11-38L16-32V-10H28V-18H44V-4H54V-14H68V0H84V-12H100V30Z"),
    Shade(0x1c2252, 0x141838, "M-100 30V-2H-82V30ZM-8 30V-4H12V6H22V-6H40V8H58V-2H76V10H88V2H100V30Z"),
    Copies(&[(-94, 4, 100, 0), (-2, 2, 100, 0), (28, 0, 100, 0), (64, 4, 100, 0), (-4, 14, 100, 0), (92, 8, 80, 0), (46, 14, 80, 0)], &[
        Fill(0xffd77a, "M0 0H2.4V3H0ZM5 0H7.4V3H5ZM0 6H2.4V9H0Z"),
    ]),
    Shade(0x8a90c0, 0x4a4e86, "M-74 26V-2H-14V26Z"),
    Shade(0xd4d8f4, 0x8a90c0, "M-78-2L-44-17L-10-2V1H-78ZM-78 24H-10V27H-7V30H-81V27H-78Z"),
    Dots(0xe9b75a, 3.4, &[(-44, -6)]),
    Fill(0x151a30, "M-44.9-8H-43.1V-4H-44.9Z"),
    Glow(0xffc45c, 18.0, &[(-44, 17)]),
    Shade(0xfff0b8, 0xe9a83a, "M-50 24V12Q-44 4-38 12V24Z"),
    Copies(&[(-70, 0, 100, 0), (-58, 0, 100, 0), (-30, 0, 100, 0), (-18, 0, 100, 0)], &[
        Shade(0xe6e8fa, 0x9aa0cc, "M-3 1H3V3H2V22H3V24H-3V22H-2V3H-3Z"),
    ]),
    Shade(0x2a2e52, 0x14162c, "M-100 30H100V40H-100Z"),
    Line(0x6a70a4, 0.8, "M-100 30H100"),
    Line(0xd8c890, 0.8, "M-92 36H-80M-66 36H-54M-40 36H-28M-14 36H-2M12 36H24M38 36H50M64 36H76M90 36H99"),
];
