//! The colours, which are data in `assets/themes/`.

use std::sync::LazyLock;

use bevy_egui::egui::{Color32, Rgba};
use code_breaker_core::Piece;
use derive_more::From;
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use strum::VariantArray;

use super::Place;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ThemeName {
    #[default]
    Dark,
    Light,
    HighContrast,
}

impl ThemeName {
    pub const ALL: [Self; 3] = [Self::Dark, Self::Light, Self::HighContrast];
}

/// The metal of the safe and its door.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Finish {
    #[default]
    Steel,
    Copper,
    Jade,
    Plum,
    Onyx,
}

impl Finish {
    pub const ALL: [Self; 5] = [Self::Steel, Self::Copper, Self::Jade, Self::Plum, Self::Onyx];
}

/// What the safe is made of. A place colours all around it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, From)]
pub enum Metal {
    Finish(Finish),
    Place(Place),
}

impl Default for Metal {
    fn default() -> Self {
        Finish::default().into()
    }
}

impl Metal {
    pub fn all() -> impl Iterator<Item = Self> {
        Finish::ALL.map(Self::from).into_iter().chain(Place::VARIANTS.iter().map(|&it| it.into()))
    }
}

/// All that the colours depend on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Palette(pub ThemeName, pub Metal);

impl Palette {
    pub fn colours(self) -> &'static Theme {
        static THEMES: LazyLock<[Vec<Theme>; 3]> = LazyLock::new(|| {
            [
                include_str!("../../assets/themes/dark.ron"),
                include_str!("../../assets/themes/light.ron"),
                include_str!("../../assets/themes/high-contrast.ron"),
            ]
            .map(|text| {
                let theme: Theme = ron::from_str(text).expect("the built-in themes are valid");
                Metal::all().map(|metal| theme.clone().made_of(metal)).collect()
            })
        });
        &THEMES[self.0 as usize][match self.1 {
            Metal::Finish(finish) => finish as usize,
            Metal::Place(place) => Finish::ALL.len() + place as usize,
        }]
    }
}

#[derive(Clone, Deserialize)]
pub struct Theme {
    #[serde(deserialize_with = "colour")]
    pub background: Color32,
    /// The lighter middle of the background.
    #[serde(deserialize_with = "colour")]
    pub glow: Color32,
    #[serde(deserialize_with = "colour")]
    pub panel: Color32,
    /// The top of a plate, and the bottom of a button.
    #[serde(deserialize_with = "colour")]
    pub raised: Color32,
    /// The top of a button, and the middle of a drum.
    #[serde(deserialize_with = "colour")]
    pub key: Color32,
    #[serde(deserialize_with = "colours")]
    finishes: Vec<Color32>,
    /// The chosen one of those.
    #[serde(skip)]
    pub steel: Color32,
    #[serde(skip)]
    pub place: Option<Place>,
    /// The light on the lower edge of a recess.
    #[serde(deserialize_with = "colour")]
    pub lip: Color32,
    /// What tints the rays on the wall.
    #[serde(deserialize_with = "colour")]
    pub ray: Color32,
    /// Whether everything has one colour, with no light or shade.
    pub is_flat: bool,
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
    /// What a hint rules out, and the clue that a supposition breaks.
    #[serde(deserialize_with = "colour")]
    pub wrong: Color32,
    /// Brass as a surface.
    #[serde(deserialize_with = "colour")]
    pub lock: Color32,
    /// Brass as text or a line.
    #[serde(deserialize_with = "colour")]
    pub accent: Color32,
    #[serde(deserialize_with = "colours")]
    pieces: Vec<Color32>,
}

impl Theme {
    fn made_of(mut self, metal: Metal) -> Self {
        let place = match metal {
            Metal::Finish(finish) => return Self { steel: self.finishes[finish as usize], ..self },
            Metal::Place(place) => place,
        };
        let (is_day, metal) = (self.is_day(), place.metal());
        // Pale metal would be garish at full strength.
        let strength = if is_day { 0.45 } else { 0.85 };
        let tint = |colour: &mut Color32, hue| *colour = tinted(*colour, hue, strength);
        self.steel = if is_day || self.is_flat { self.finishes[0] } else { metal };
        tint(&mut self.steel, metal);
        if !self.is_flat {
            let Self { panel, raised, key, hole, edge, lip, .. } = &mut self;
            [panel, raised, key, hole, edge, lip].into_iter().for_each(|it| tint(it, metal));
            let [sky, _] = place.sky(is_day);
            [&mut self.background, &mut self.glow]
                .into_iter()
                .for_each(|it| *it = tinted(*it, sky, 1.0));
        }
        Self { place: Some(place), ..self }
    }

    pub fn is_day(&self) -> bool {
        self.rim.is_opaque() && !self.is_flat
    }

    /// The place to draw around the board. High contrast has none.
    pub fn scenery(&self) -> Option<Place> {
        self.place.filter(|_| !self.is_flat)
    }

    pub fn piece(&self, piece: Piece) -> Color32 {
        self.pieces[piece.index() % self.pieces.len()]
    }

    /// The darkest enamel under a peg's symbol.
    #[cfg(test)]
    fn shaded(&self, piece: Piece) -> Color32 {
        self.piece(piece).lerp_to_gamma(Color32::BLACK, 0.1)
    }

    /// A button's colour, lighter under the pointer or the focus.
    pub fn lit(&self, colour: Color32, lit: bool) -> Color32 {
        let amount = if colour.intensity() > 0.6 { 0.22 } else { 0.03 };
        if lit { colour.lerp_to_gamma(Color32::WHITE, amount) } else { colour }
    }
}

fn luminance(colour: Rgba) -> f32 {
    0.2126 * colour.r() + 0.7152 * colour.g() + 0.0722 * colour.b()
}

/// In another hue and exactly as bright, so that all on it keeps its contrast.
fn tinted(colour: Color32, hue: Color32, strength: f32) -> Color32 {
    let (colour, hue) = (Rgba::from(colour), Rgba::from(hue));
    let pure = hue * hue.r().max(hue.g()).max(hue.b()).recip();
    let (wanted, most) = (luminance(colour), luminance(pure));
    let white = ((wanted - most) / (1.0 - most)).max(0.0);
    let hue = pure * (wanted / most).min(1.0) * (1.0 - white) + Rgba::WHITE * white;
    let mixed = hue * strength + colour * (1.0 - strength);
    Rgba::from_rgb(mixed.r(), mixed.g(), mixed.b()).into()
}

/// The colour of an illustrated card, which is the same in every theme.
#[derive(Clone, Copy)]
pub enum Tint {
    Green,
    Orange,
    Purple,
    Blue,
    Pink,
}

impl Tint {
    /// At its upper left and its lower right.
    pub fn colours(self) -> [Color32; 2] {
        let colours = match self {
            Self::Green => [(0x1c, 0x6a, 0x58), (0x14, 0x32, 0x46)],
            Self::Orange => [(0x8a, 0x4a, 0x22), (0x3a, 0x20, 0x36)],
            Self::Purple => [(0x5a, 0x3f, 0xa8), (0x22, 0x1e, 0x52)],
            Self::Blue => [(0x22, 0x5a, 0xa2), (0x17, 0x23, 0x52)],
            Self::Pink => [(0x9c, 0x34, 0x58), (0x38, 0x1a, 0x3e)],
        };
        colours.map(|(red, green, blue)| Color32::from_rgb(red, green, blue))
    }
}

/// The letters on a card.
pub const ON_TINT: Color32 = Color32::from_rgb(0xf9, 0xf5, 0xea);

fn from_hex<E: Error>(hex: String) -> Result<Color32, E> {
    Color32::from_hex(&hex).map_err(|_| E::custom(format!("{hex} is not a colour")))
}

fn colour<'de, D: Deserializer<'de>>(source: D) -> Result<Color32, D::Error> {
    from_hex(String::deserialize(source)?)
}

fn colours<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Color32>, D::Error> {
    Vec::<String>::deserialize(source)?.into_iter().map(from_hex).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn palettes() -> impl Iterator<Item = Palette> {
        ThemeName::ALL.into_iter().flat_map(|it| Metal::all().map(move |metal| Palette(it, metal)))
    }

    /// The contrast ratio of WCAG 2.
    fn contrast(one: Color32, other: Color32) -> f32 {
        let [a, b] = [one, other].map(|it| luminance(it.into()) + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_has_a_contrast_of_4_5_on_every_surface() {
        assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
        for name in palettes() {
            let theme = name.colours();
            let surfaces = [
                theme.background,
                theme.glow,
                theme.panel,
                theme.raised,
                theme.hole,
                theme.lit(theme.key, true),
            ];
            let plain = [theme.text, theme.soft_text, theme.accent]
                .into_iter()
                .flat_map(|ink| surfaces.map(|surface| (ink, surface)));
            let bright = [theme.exact, theme.misplaced, theme.wrong, theme.lock]
                .map(|surface| (theme.ink, surface));
            for (ink, surface) in plain.chain(bright) {
                assert!(contrast(ink, surface) >= 4.5, "{name:?}: {ink:?} on {surface:?}");
            }
        }
    }

    #[test]
    fn a_title_has_a_contrast_of_3_on_every_metal() {
        for name in palettes() {
            let theme = name.colours();
            assert!(contrast(theme.accent, theme.steel) >= 3.0, "{name:?}");
        }
    }

    #[test]
    fn the_letters_on_a_card_have_a_contrast_of_4_5() {
        for colour in [Tint::Green, Tint::Orange, Tint::Purple, Tint::Blue, Tint::Pink]
            .map(Tint::colours)
            .as_flattened()
        {
            assert!(
                contrast(ON_TINT, colour.lerp_to_gamma(Color32::WHITE, 0.06)) >= 4.5,
                "{colour:?}"
            );
        }
    }

    #[test]
    fn symbols_and_the_edges_of_pegs_have_a_contrast_of_3() {
        for name in palettes() {
            let theme = name.colours();
            assert_eq!(theme.pieces.len(), Piece::KINDS);
            for piece in (0..Piece::KINDS).filter_map(Piece::new) {
                assert!(contrast(theme.ink, theme.shaded(piece)) >= 3.0, "{name:?}: {piece:?}");
                // Without a rim, the edge is the brass setting.
                let edge = if theme.rim.is_opaque() { theme.rim } else { theme.lock };
                for surface in [theme.background, theme.panel, theme.raised] {
                    assert!(contrast(edge, surface) >= 3.0, "{name:?}: {piece:?} on {surface:?}");
                }
            }
        }
    }
}
