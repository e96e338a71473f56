//! How the screens are to look, as the flags of `cargo xtask sheet`.

use bevy::math::UVec2;
use code_breaker::testing::ThemeName;
use lexopt::{Arg::Long, Error, Parser, ValueExt};

const THEMES: [(&str, ThemeName); 3] = [
    ("dark", ThemeName::Dark),
    ("light", ThemeName::Light),
    ("high-contrast", ThemeName::HighContrast),
];

pub struct Options {
    pub size: UVec2,
    pub ratio: u32,
    pub theme: ThemeName,
    pub text_percent: u8,
    pub language: Option<String>,
    pub only: Vec<String>,
    pub frames: Option<usize>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            size: UVec2::new(360, 640),
            ratio: 1,
            theme: ThemeName::Dark,
            text_percent: 100,
            language: None,
            only: Vec::new(),
            frames: None,
        }
    }
}

impl Options {
    pub fn parse(flags: &str) -> Result<Self, Error> {
        let (mut parser, mut options) =
            (Parser::from_args(flags.split_whitespace()), Self::default());
        while let Some(flag) = parser.next()? {
            match flag {
                Long("size") => options.size = parser.value()?.parse_with(size)?,
                Long("ratio") => options.ratio = parser.value()?.parse_with(within(1, 4))?,
                Long("theme") => options.theme = parser.value()?.parse_with(theme)?,
                Long("text") => {
                    options.text_percent = parser.value()?.parse_with(within(100, 200))? as u8;
                }
                Long("lang") => options.language = Some(parser.value()?.string()?),
                Long("only") => {
                    options.only.extend(parser.value()?.string()?.split(',').map(String::from));
                }
                Long("frames") => {
                    options.frames = Some(parser.value()?.parse_with(within(1, 300))? as usize);
                }
                _ => return Err(flag.unexpected()),
            }
        }
        Ok(options)
    }

    pub fn pixels(&self) -> UVec2 {
        self.size * self.ratio
    }

    /// For file names, as in `360x640-dark-100`.
    pub fn name(&self) -> String {
        let (theme, _) = THEMES.iter().find(|(_, it)| *it == self.theme).unwrap();
        let ratio = if self.ratio > 1 { format!("@{}", self.ratio) } else { String::new() };
        let language = self.language.as_ref().map(|tag| format!("-{tag}")).unwrap_or_default();
        format!("{}x{}{ratio}-{theme}-{}{language}", self.size.x, self.size.y, self.text_percent)
    }
}

fn within(least: u32, most: u32) -> impl Fn(&str) -> Result<u32, String> {
    move |text| {
        let number = text.parse().ok().filter(|it| (least..=most).contains(it));
        number.ok_or(format!("give a number from {least} to {most}"))
    }
}

fn size(text: &str) -> Result<UVec2, String> {
    let (width, height) = text.split_once('x').ok_or("give a size such as 360x640")?;
    let side = within(240, 4096);
    Ok(UVec2::new(side(width)?, side(height)?))
}

fn theme(text: &str) -> Result<ThemeName, &'static str> {
    let found = THEMES.iter().find(|(name, _)| *name == text);
    found.map(|&(_, theme)| theme).ok_or("give dark, light or high-contrast")
}
