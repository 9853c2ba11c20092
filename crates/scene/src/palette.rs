//! An author's own colours, laid over a theme.

use perfect_play_solver::Player;

use crate::{Color, Form, Rect, Rgb, Scene, Theme};

/// WCAG's least contrast for text.
const READABLE: f32 = 4.5;
const BLACK: Rgb = Rgb(0x000000);
const WHITE: Rgb = Rgb(0xFFFFFF);

/// The colours that an author has chosen. Where one is `None`, the theme's stays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Palette {
    /// Each player's colour.
    pub players: [Option<Rgb>; Player::MOST],
    /// Behind everything.
    pub background: Option<Rgb>,
    /// Text and outlines.
    pub ink: Option<Rgb>,
    /// What is in play.
    pub accent: Option<Rgb>,
}

impl Palette {
    /// `theme`, made light or dark to suit the author's background, or else their ink.
    pub fn suit(&self, theme: Theme) -> Theme {
        let by_ink = self.ink.map(|ink| !ink.is_dark());
        Theme { dark: self.background.map(Rgb::is_dark).or(by_ink).unwrap_or(theme.dark), ..theme }
    }

    /// The literal colour of a role.
    pub fn rgb(&self, color: Color, theme: Theme) -> Rgb {
        let surface = || self.rgb(Color::Surface, theme);
        let tint = |role, share| surface().towards(self.rgb(role, theme), share);
        let has_greys = self.background.is_some() || self.ink.is_some();
        let own = match color {
            Color::Surface => self.background,
            Color::Ink => self.ink,
            Color::Focus => self.accent,
            Color::Player(player) => self.players[player.index()],
            Color::Panel if has_greys => Some(tint(Color::Ink, 0.05)),
            Color::Source if has_greys => Some(tint(Color::Ink, 0.1)),
            Color::Line if has_greys => Some(tint(Color::Ink, 0.25)),
            Color::Muted if has_greys => Some(tint(Color::Ink, 0.72).readable_on(surface())),
            Color::FocusFill => self.accent.map(|_| tint(Color::Focus, 0.35)),
            Color::FocusWash => self.accent.map(|_| tint(Color::Focus, 0.14)),
            Color::PlayerWash(player) if has_greys || self.players[player.index()].is_some() => {
                Some(tint(Color::Player(player), 0.15))
            }
            Color::HueWash(hue) if has_greys => Some(tint(Color::Hue(hue), 0.15)),
            Color::Balance(place) if self.players[..2].iter().any(Option::is_some) => {
                let even = theme.rgb(Color::Balance(128));
                let leader = if place < 128 { Player::SECOND } else { Player::FIRST };
                let share = f32::from(place.abs_diff(128)) / 128.0;
                Some(even.towards(self.rgb(Color::Player(leader), theme), share))
            }
            _ => None,
        };
        own.unwrap_or_else(|| theme.rgb(color))
    }

    /// The colour of text in a role, changed just enough to be read on the background.
    pub fn text_rgb(&self, color: Color, theme: Theme) -> Rgb {
        self.rgb(color, theme).readable_on(self.rgb(Color::Surface, theme))
    }

    /// Gives `scene` these colours, and keeps its text readable.
    pub fn paint(&self, scene: &mut Scene, theme: Theme) {
        if *self == Self::default() {
            return;
        }
        // A role that the author left alone keeps its gradient.
        let literal = |color: Color| match self.rgb(color, theme) {
            rgb if rgb == theme.rgb(color) => color,
            rgb => Color::Exact(rgb),
        };
        let mut grounds: Vec<(Rect, Rgb)> = Vec::new();
        for shape in &mut scene.shapes {
            shape.stroke = shape.stroke.map(literal);
            let Some(fill) = shape.fill else { continue };
            let (bounds, is_text) = (shape.form.bounds(), matches!(shape.form, Form::Text { .. }));
            let ground = || grounds.iter().rfind(|(area, _)| area.contains(bounds.center()));
            shape.fill = Some(match fill {
                Color::Surface => {
                    ground().map_or(literal(fill), |(_, ground)| Color::Exact(ground.plain_ink()))
                }
                Color::Player(_) | Color::Focus | Color::Ink if is_text => {
                    Color::Exact(self.text_rgb(fill, theme))
                }
                _ => literal(fill),
            });
            if matches!(fill, Color::Player(_)) && !is_text && shape.opacity > 0.6 {
                grounds.push((bounds, self.rgb(fill, theme)));
            }
        }
        if let Some(raster) = &mut scene.raster {
            raster.palette.iter_mut().for_each(|color| *color = literal(*color));
        }
    }
}

impl Rgb {
    /// Reads `#rgb` or `#rrggbb`, with or without the `#`.
    pub fn from_hex(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').unwrap_or(text).chars().map(|digit| digit.to_digit(16));
        match digits.collect::<Option<Vec<u32>>>()? {
            digits if digits.len() == 3 => {
                Some(digits.iter().fold(0, |rgb, digit| (rgb << 8) | (digit * 0x11)))
            }
            digits if digits.len() == 6 => {
                Some(digits.iter().fold(0, |rgb, digit| (rgb << 4) | digit))
            }
            _ => None,
        }
        .map(Self)
    }

    /// WCAG's contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let (one, other) = (self.luminance() + 0.05, other.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    /// Black or white, whichever reads better on this colour.
    pub fn plain_ink(self) -> Self {
        if self.is_dark() { WHITE } else { BLACK }
    }

    fn readable_on(self, ground: Self) -> Self {
        let mut shades =
            (0..=20u8).map(|step| self.towards(ground.plain_ink(), f32::from(step) / 20.0));
        shades.find(|shade| shade.contrast(ground) >= READABLE).unwrap_or(ground.plain_ink())
    }

    fn is_dark(self) -> bool {
        self.contrast(WHITE) > self.contrast(BLACK)
    }

    fn luminance(self) -> f32 {
        let [red, green, blue] = self.channels().map(|channel| match f32::from(channel) / 255.0 {
            share if share <= 0.04045 => share / 12.92,
            share => ((share + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Font, Key, Point};
    use perfect_play_solver::SplitMix64;

    #[test]
    fn text_on_and_in_any_players_colour_can_be_read() {
        let mut random = SplitMix64::new(1);
        for _ in 0..500 {
            let mut any = || Some(Rgb(random.below(1 << 24) as u32));
            let palette = Palette { players: [any(); 6], background: any(), ..Palette::default() };
            let (theme, player) = (palette.suit(Theme::default()), Color::Player(Player::FIRST));
            let mut scene = Scene::default();
            let lease = Rect::new(0.0, 0.0, 80.0, 30.0);
            scene.rect(Key::new("lease"), lease, 0.0).fill(player);
            scene
                .text(Key::new("on"), lease.center(), "2 km", Font::new(14.0))
                .fill(Color::Surface);
            scene.text(Key::new("in"), Point::new(40.0, 60.0), "Ada", Font::new(14.0)).fill(player);
            palette.paint(&mut scene, theme);
            let [lease, on, name] = [0, 1, 2].map(|at| theme.rgb(scene.shapes[at].fill.unwrap()));
            assert_eq!(Some(lease), palette.players[0]);
            assert!(on.contrast(lease) >= READABLE, "{palette:?}");
            assert!(name.contrast(palette.background.unwrap()) >= READABLE, "{palette:?}");
        }
    }

    #[test]
    fn reads_short_and_long_hex_colours() {
        let read = ["#f80", "FF8800", "#ff88", "red"].map(Rgb::from_hex);
        assert_eq!(read, [Some(Rgb(0xFF8800)), Some(Rgb(0xFF8800)), None, None]);
    }
}
