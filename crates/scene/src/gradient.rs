//! The colour roles that are painted as gradients.

use crate::{Color, Rgb, Theme};

/// How a role fills a shape, across that shape's box.
pub struct Gradient {
    /// The role's name, for the gradient's id.
    pub name: &'static str,
    /// Where it ends, having started at the top left: right, then down, from 0 to 1.
    pub towards: (f32, f32),
    /// Each colour, with how far along it stands.
    pub stops: Vec<(f32, Rgb)>,
}

/// The roles that have a gradient, each with its name.
pub const PAINTED: [(Color, &str); 3] =
    [(Color::Coin, "coin"), (Color::CoinEdge, "coin-side"), (Color::Lava, "lava")];

/// The name of `color`'s gradient, unless it is flat.
pub fn name(color: Color) -> Option<&'static str> {
    PAINTED.iter().find(|&&(painted, _)| painted == color).map(|&(_, name)| name)
}

/// The gradient of `color`, unless it is flat.
pub fn of(color: Color, theme: Theme) -> Option<Gradient> {
    let name = name(color)?;
    let (towards, stops): (_, &[(f32, u32)]) = match color {
        Color::Coin => ((0.8, 1.0), &[(0.0, 0xFFE592), (1.0, 0xF5B62E)]),
        Color::CoinEdge => ((1.0, 0.0), &[(0.0, 0xC48C16), (0.3, 0xFFD960), (1.0, 0xB57D0E)]),
        _ if theme.dark => ((0.0, 1.0), &[(0.0, 0xFFB938), (0.45, 0xF2701A), (1.0, 0xC42A0C)]),
        _ => ((0.0, 1.0), &[(0.0, 0xFFC93F), (0.45, 0xFF7A1A), (1.0, 0xDE2F0D)]),
    };
    Some(Gradient { name, towards, stops: stops.iter().map(|&(at, rgb)| (at, Rgb(rgb))).collect() })
}
