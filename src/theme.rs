//! The colours, which are data in `assets/themes/`.

use std::sync::LazyLock;

use bevy_egui::egui::Color32;
use code_breaker_core::Piece;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ThemeName {
    #[default]
    Dark,
    Light,
    HighContrast,
}

impl ThemeName {
    pub const ALL: [Self; 3] = [Self::Dark, Self::Light, Self::HighContrast];

    pub(crate) fn colours(self) -> &'static Theme {
        static THEMES: LazyLock<[Theme; 3]> = LazyLock::new(|| {
            [
                include_str!("../assets/themes/dark.ron"),
                include_str!("../assets/themes/light.ron"),
                include_str!("../assets/themes/high-contrast.ron"),
            ]
            .map(|text| ron::from_str(text).expect("the built-in themes are valid"))
        });
        &THEMES[self as usize]
    }
}

#[derive(Deserialize)]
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
    /// Around pegs and buttons. Transparent where their own colour sets them off.
    #[serde(deserialize_with = "colour")]
    pub rim: Color32,
    #[serde(deserialize_with = "colour")]
    pub hole: Color32,
    #[serde(deserialize_with = "colour")]
    pub shadow: Color32,
    /// What dims the screen behind a panel.
    #[serde(deserialize_with = "colour")]
    pub scrim: Color32,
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
    /// Brass as a surface.
    #[serde(deserialize_with = "colour")]
    pub lock: Color32,
    /// Brass as text or a line.
    #[serde(deserialize_with = "colour")]
    pub accent: Color32,
    #[serde(deserialize_with = "piece_colours")]
    pieces: Vec<Color32>,
}

impl Theme {
    pub fn piece(&self, piece: Piece) -> Color32 {
        self.pieces[piece.index() % self.pieces.len()]
    }

    /// The darkest part of a peg's face.
    pub fn shaded(&self, piece: Piece) -> Color32 {
        self.piece(piece).lerp_to_gamma(self.ink, 0.05)
    }

    /// A button's colour, lighter under the pointer or the focus.
    pub fn lit(&self, colour: Color32, lit: bool) -> Color32 {
        let amount = if colour.intensity() > 0.6 { 0.22 } else { 0.09 };
        if lit { colour.lerp_to_gamma(Color32::WHITE, amount) } else { colour }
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

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Rgba;

    use super::*;

    /// The contrast ratio of WCAG 2.
    fn contrast(one: Color32, other: Color32) -> f32 {
        let [a, b] = [one, other]
            .map(Rgba::from)
            .map(|it| 0.2126 * it.r() + 0.7152 * it.g() + 0.0722 * it.b() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_has_a_contrast_of_4_5_on_every_surface() {
        assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
        for name in ThemeName::ALL {
            let theme = name.colours();
            let surfaces = [
                theme.background,
                theme.glow,
                theme.panel,
                theme.raised,
                theme.hole,
                theme.lit(theme.raised, true),
            ];
            let plain = [theme.text, theme.soft_text, theme.accent]
                .into_iter()
                .flat_map(|ink| surfaces.map(|surface| (ink, surface)));
            let bright =
                [theme.exact, theme.misplaced, theme.lock].map(|surface| (theme.ink, surface));
            for (ink, surface) in plain.chain(bright) {
                assert!(contrast(ink, surface) >= 4.5, "{name:?}: {ink:?} on {surface:?}");
            }
        }
    }

    #[test]
    fn symbols_and_the_edges_of_pegs_have_a_contrast_of_3() {
        for name in ThemeName::ALL {
            let theme = name.colours();
            assert_eq!(theme.pieces.len(), Piece::KINDS);
            for piece in (0..Piece::KINDS).filter_map(Piece::new) {
                assert!(contrast(theme.ink, theme.shaded(piece)) >= 3.0, "{name:?}: {piece:?}");
                let edge = if theme.rim.is_opaque() { theme.rim } else { theme.shaded(piece) };
                for surface in [theme.background, theme.panel, theme.raised] {
                    assert!(contrast(edge, surface) >= 3.0, "{name:?}: {piece:?} on {surface:?}");
                }
            }
        }
    }
}
