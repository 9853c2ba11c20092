//! Colour roles, and the literal colours that a theme gives them.

use super::geometry::mix;
use perfect_play_solver::Player;

/// What a colour means. The same thing has the same role in the board, the table and the formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    /// The figure's background, and text on a `Player`, `Hue`, `Good` or `Bad` fill.
    Surface,
    /// The background of a side panel, such as code.
    Panel,
    /// Text, and the outline of what a step reads.
    Ink,
    /// Text and lines that recede.
    Muted,
    /// Outlines of what is not in play. Too faint for text.
    Line,
    /// The fill of what a step reads.
    Source,
    /// The outline of what is in play.
    Focus,
    /// The fill of what is in play.
    FocusFill,
    /// A faint backdrop that ties together what is in play.
    FocusWash,
    /// A coin's face.
    Coin,
    /// A coin's rim.
    CoinEdge,
    /// Text on a coin.
    CoinInk,
    /// Right, paired or winning.
    Good,
    /// Wrong or losing.
    Bad,
    /// Rock at the surface.
    Rock,
    /// Lava. As a fill it rises from the bottom into [`Color::Rock`].
    Lava,
    /// A player's own colour, dark enough for text.
    Player(Player),
    /// A light fill in a player's colour.
    PlayerWash(Player),
    /// One of eight colours that tell like things apart, dark enough for text. They repeat.
    Hue(u8),
    /// A light fill in the same hue.
    HueWash(u8),
    /// A place on the scale from least (0) to most (255).
    Heat(u8),
    /// A place on the scale from the second player's colour (0), through even, to the first's (255).
    Balance(u8),
    /// A literal colour, such as a tween passes through.
    Exact(Rgb),
}

/// A literal colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

impl Rgb {
    /// Red, green and blue.
    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The colour `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let pairs = self.channels().into_iter().zip(other.channels());
        Self(pairs.fold(0, |rgb, (a, b)| rgb << 8 | (mix(a.into(), b.into(), share) + 0.5) as u32))
    }

    /// As CSS and SVG write it.
    pub fn hex(self) -> String {
        format!("#{:06x}", self.0)
    }
}

/// Which literal colours the roles get.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Theme {
    /// Light on dark.
    pub dark: bool,
    /// Stronger greys and fills, for projectors and forced colours.
    pub strong: bool,
}

// Each entry is the light theme's colour, then the dark one's.
const PLAYERS: [[u32; 2]; Player::MOST] = [
    [0x1F5FC4, 0x7FB0FF],
    [0xB4450E, 0xFF9D66],
    [0x13705F, 0x55D0B4],
    [0x7A45B8, 0xC6A4FF],
    [0xB02A6B, 0xFF93C2],
    [0x5E6414, 0xC5CE5A],
];
const HUES: [[u32; 2]; 8] = [
    [0x855F00, 0xE9BD4A],
    [0xB03060, 0xFF93B8],
    [0x0F7068, 0x55D0C2],
    [0x6A48B8, 0xBCA4FF],
    [0x1F5FC4, 0x7FB0FF],
    [0xAB420E, 0xFF9D66],
    [0x457015, 0xA2D162],
    [0x8F3599, 0xEA9BF2],
];
const HEAT: [[u32; 2]; 3] = [[0xFCEFB4, 0x2F2A5C], [0xE2683C, 0xC9504F], [0x45186B, 0xFCE58C]];

impl Theme {
    /// The literal colour of a role.
    pub fn rgb(self, color: Color) -> Rgb {
        let pick = |pair: [u32; 2]| Rgb(pair[usize::from(self.dark)]);
        let surface = pick([0xFFFFFF, 0x1B1F2A]);
        let wash = |role| surface.towards(self.rgb(role), if self.strong { 0.2 } else { 0.15 });
        let ramp = |stops: [Rgb; 3], place: u8| {
            let half = usize::from(place / 128);
            stops[half].towards(stops[half + 1], f32::from(place % 128) / 127.0)
        };
        match color {
            Color::Surface => surface,
            Color::Panel => pick([0xF6F5F0, 0x242937]),
            Color::Ink => pick([0x1D2230, 0xEEF0F5]),
            Color::Muted if self.strong => pick([0x363C4C, 0xD3D7E2]),
            Color::Muted => pick([0x596072, 0xA9B0C2]),
            Color::Line if self.strong => pick([0x77746A, 0x8C94A8]),
            Color::Line => pick([0xD3CFC3, 0x485064]),
            Color::Source => pick([0xE6EAF3, 0x363E54]),
            Color::Focus => pick([0xA87A08, 0xE9BD4A]),
            Color::FocusFill if self.strong => pick([0xFFE38A, 0x4A3C14]),
            Color::FocusFill => pick([0xFFEFBB, 0x463B1A]),
            Color::FocusWash if self.strong => pick([0xFFF0BE, 0x383220]),
            Color::FocusWash => pick([0xFFF8E1, 0x2D2B24]),
            Color::Coin => pick([0xF6D471, 0xE9C45C]),
            Color::CoinEdge => pick([0xB0820F, 0x9A7210]),
            Color::CoinInk => Rgb(0x1D2230),
            Color::Good => pick([0x17703A, 0x6FD695]),
            Color::Bad => pick([0xB42323, 0xFF9191]),
            Color::Rock => pick([0xEDE5D5, 0x33302F]),
            Color::Lava => pick([0xF2935C, 0xA8481C]),
            Color::Player(player) => pick(PLAYERS[player.index() % PLAYERS.len()]),
            Color::PlayerWash(player) => wash(Color::Player(player)),
            Color::Hue(index) => pick(HUES[usize::from(index) % HUES.len()]),
            Color::HueWash(index) => wash(Color::Hue(index)),
            Color::Heat(place) => ramp(HEAT.map(pick), place),
            Color::Balance(place) => {
                ramp([pick(PLAYERS[1]), pick([0xECEAE3, 0x3A4050]), pick(PLAYERS[0])], place)
            }
            Color::Exact(rgb) => rgb,
        }
    }
}
