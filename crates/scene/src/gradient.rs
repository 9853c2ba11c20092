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
pub const PAINTED: [(Color, &str); 1] = [(Color::Lava, "lava")];

/// The name of `color`'s gradient, unless it is flat.
pub fn name(color: Color) -> Option<&'static str> {
    PAINTED.iter().find(|&&(painted, _)| painted == color).map(|&(_, name)| name)
}

/// The gradient of `color`, unless it is flat.
pub fn of(color: Color, theme: Theme) -> Option<Gradient> {
    let name = name(color)?;
    let heated = |heat| theme.rgb(Color::Rock).towards(theme.rgb(Color::Lava), heat);
    let stops = vec![(0.0, heated(0.0)), (0.55, heated(0.25)), (1.0, heated(1.0))];
    Some(Gradient { name, towards: (0.0, 1.0), stops })
}
