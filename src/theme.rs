//! The colours, which are data in `assets/themes/`.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use code_breaker_core::Piece;
use serde::{Deserialize, Deserializer, de::Error};

/// How many pieces have a colour, a symbol and a name.
pub const PIECES: usize = 8;

#[derive(Resource, Deserialize)]
pub struct Theme {
    #[serde(deserialize_with = "colour")]
    pub background: Color32,
    /// The lighter middle of the background.
    #[serde(deserialize_with = "colour")]
    pub glow: Color32,
    #[serde(deserialize_with = "colour")]
    pub panel: Color32,
    /// Buttons and the current row.
    #[serde(deserialize_with = "colour")]
    pub raised: Color32,
    #[serde(deserialize_with = "colour")]
    pub edge: Color32,
    #[serde(deserialize_with = "colour")]
    pub hole: Color32,
    #[serde(deserialize_with = "colour")]
    pub shadow: Color32,
    #[serde(deserialize_with = "colour")]
    pub text: Color32,
    #[serde(deserialize_with = "colour")]
    pub soft_text: Color32,
    /// Symbols and text on bright colours.
    #[serde(deserialize_with = "colour")]
    pub ink: Color32,
    #[serde(deserialize_with = "colour")]
    pub exact: Color32,
    #[serde(deserialize_with = "colour")]
    pub misplaced: Color32,
    #[serde(deserialize_with = "colour")]
    pub lock: Color32,
    #[serde(deserialize_with = "piece_colours")]
    pieces: Vec<Color32>,
}

impl Default for Theme {
    fn default() -> Self {
        ron::from_str(include_str!("../assets/themes/dark.ron"))
            .expect("the built-in theme is valid")
    }
}

impl Theme {
    pub fn piece(&self, piece: Piece) -> Color32 {
        self.pieces[piece.index() % self.pieces.len()]
    }
}

fn from_hex<E: Error>(hex: String) -> Result<Color32, E> {
    Color32::from_hex(&hex).map_err(|_| E::custom(format!("{hex} is not a colour")))
}

fn colour<'de, D: Deserializer<'de>>(source: D) -> Result<Color32, D::Error> {
    from_hex(String::deserialize(source)?)
}

fn piece_colours<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Color32>, D::Error> {
    Vec::<String>::deserialize(source)?.into_iter().map(from_hex).collect()
}
