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
    /// A coin's face. As a fill it shines from the top left.
    Coin,
    /// A coin's rim. As a fill it is a coin's shiny side.
    CoinEdge,
    /// Text on a coin.
    CoinInk,
    /// Right, paired or winning.
    Good,
    /// Wrong or losing.
    Bad,
    /// Rock at the surface.
    Rock,
    /// Lava. As a fill it glows at the top.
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
    [0x1F5FC4, 0x8FBAFF],
    [0xB81F66, 0xFF9AC6],
    [0x13705F, 0x55D0B4],
    [0x7A45B8, 0xC6A4FF],
    [0xB4450E, 0xFF9D66],
    [0x5E6414, 0xC5CE5A],
];
/// The players' blue and raspberry come last, since they mean a player wherever they can.
const HUES: [[u32; 2]; 8] = [
    [0x855F00, 0xE9BD4A],
    [0xAB420E, 0xFF9D66],
    [0x0F7068, 0x55D0C2],
    [0x6A48B8, 0xBCA4FF],
    [0x457015, 0xA2D162],
    [0x8F3599, 0xEA9BF2],
    [0x1F5FC4, 0x8FBAFF],
    [0xB03060, 0xFF93B8],
];
const HEAT: [[u32; 2]; 3] = [[0xFCEFB4, 0x3B3478], [0xE2683C, 0xC9504F], [0x45186B, 0xFCE58C]];

impl Theme {
    /// The literal colour of a role.
    pub fn rgb(self, color: Color) -> Rgb {
        let pick = |pair: [u32; 2]| Rgb(pair[usize::from(self.dark)]);
        let surface = pick([0xFFFFFF, 0x1D2350]);
        let wash = |role| surface.towards(self.rgb(role), if self.strong { 0.2 } else { 0.15 });
        let ramp = |stops: [Rgb; 3], place: u8| {
            let half = usize::from(place / 128);
            stops[half].towards(stops[half + 1], f32::from(place % 128) / 127.0)
        };
        match color {
            Color::Surface => surface,
            Color::Panel => pick([0xF5F1E7, 0x2E345D]),
            Color::Ink => pick([0x1B2140, 0xF5F6FF]),
            Color::Muted if self.strong => pick([0x363C58, 0xDFE3FA]),
            Color::Muted => pick([0x545A7A, 0xC2C9F0]),
            Color::Line if self.strong => pick([0x7C7665, 0x959CC8]),
            Color::Line => pick([0xDDD6C4, 0x4C5488]),
            Color::Source => pick([0xE2EBFB, 0x364178]),
            Color::Focus => pick([0xB27C08, 0xFFCF4D]),
            Color::FocusFill if self.strong => pick([0xFFE38A, 0x554A30]),
            Color::FocusFill => pick([0xFFF0BF, 0x4D4740]),
            Color::FocusWash if self.strong => pick([0xFFF0BE, 0x3C3B50]),
            Color::FocusWash => pick([0xFFFAE8, 0x313253]),
            Color::Coin => Rgb(0xFFCF4D),
            Color::CoinEdge => Rgb(0xB9820F),
            Color::CoinInk => Rgb(0x452D00),
            Color::Good => pick([0x17703A, 0x6FD695]),
            Color::Bad => pick([0xB42323, 0xFFA3A3]),
            Color::Rock => pick([0xD9C3A0, 0x8A7660]),
            Color::Lava => pick([0xFF7A1A, 0xF2701A]),
            Color::Player(player) => pick(PLAYERS[player.index() % PLAYERS.len()]),
            Color::PlayerWash(player) => wash(Color::Player(player)),
            Color::Hue(index) => pick(HUES[usize::from(index) % HUES.len()]),
            Color::HueWash(index) => wash(Color::Hue(index)),
            Color::Heat(place) => ramp(HEAT.map(pick), place),
            Color::Balance(place) => {
                ramp([pick(PLAYERS[1]), pick([0xEFEBE0, 0x3A4170]), pick(PLAYERS[0])], place)
            }
            Color::Exact(rgb) => rgb,
        }
    }
}
