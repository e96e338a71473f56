//! Where each vault of the Journey stands.

use bevy::prelude::Resource;
use bevy_egui::egui::Color32;
use code_breaker_core::journey::Vault;
use strum::{IntoStaticStr, VariantArray};

use crate::ui::art::rgb;

/// In the order of the vaults. Its name in the messages is the variant's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Place {
    Fair,
    Castle,
    Lighthouse,
    Jungle,
    Mine,
    IcePalace,
    Pyramids,
    Volcano,
    Wreck,
    Train,
    Garden,
    Ball,
    Moon,
}

/// The place whose colours, door and sound the screen has. Elsewhere the safe has the player's finish.
#[derive(Resource, Default, PartialEq)]
pub struct ShownPlace(pub Option<Place>);

/// For each place: its metal, and its sky at the top and at the horizon, by night and then by day.
const COLOURS: [[u32; 5]; Vault::COUNT] = [
    [0x8a2f4e, 0x2a1048, 0xe0645c, 0x8fd0f8, 0xffe2c8],
    [0x484e60, 0x10162e, 0x56689c, 0x9cc0ec, 0xeef2fa],
    [0x1c4a8c, 0x081a44, 0x3a78c0, 0x7cc4f8, 0xe4f4ff],
    [0x2a5a22, 0x08281a, 0x5aa83c, 0xa8e4c0, 0xf0fac0],
    [0x5c3c22, 0x1e1008, 0x6a4020, 0xc8a078, 0xecd0a0],
    [0x2c5c7c, 0x0a1c3c, 0x2c78a8, 0xa4dcf8, 0xf0fbff],
    [0x74521a, 0x3a1c3c, 0xf09440, 0x8ccaf0, 0xfff0c0],
    [0x4c2420, 0x16060a, 0xb02c14, 0xd8b4ac, 0xffc890],
    [0x1a5c58, 0x04242e, 0x148088, 0x9cecec, 0x58c4cc],
    [0x342e7c, 0x0c0a30, 0x6a54b8, 0xb4b8f8, 0xfce8f0],
    [0x743c68, 0x2c1c4c, 0xe890b0, 0xb8e0f8, 0xffe4ee],
    [0x701c30, 0x2c0814, 0x8c2038, 0xf4d0c8, 0xf0b4a8],
    [0x2c2a3a, 0x05040e, 0x2c1c5c, 0xb0a8dc, 0xe4dcf8],
];

impl Place {
    pub fn of(vault: Vault) -> Self {
        Self::VARIANTS[vault.number() - 1]
    }

    /// Of its safe and its door, by night.
    pub fn metal(self) -> Color32 {
        rgb(COLOURS[self as usize][0])
    }

    /// At the top, and at the horizon.
    pub fn sky(self, is_day: bool) -> [Color32; 2] {
        [1, 2].map(|index| rgb(COLOURS[self as usize][index + 2 * usize::from(is_day)]))
    }
}
