//! An author's colours, for the sentence and the controls.

use perfect_play_figure::Player;
use perfect_play_figure::scene::{Color, Palette, Rgb, Theme};

/// The variables of `controls.css` that `palette` changes.
pub fn variables(palette: &Palette, theme: Theme) -> Vec<(String, String)> {
    let mut variables = Vec::new();
    if *palette == Palette::default() {
        return variables;
    }
    let mut set = |name: &str, rgb: Rgb| variables.push((format!("--{name}"), rgb.hex()));
    for player in Player::all(Player::MOST) {
        set(&format!("player-{}", player.number()), palette.text_rgb(Color::Player(player), theme));
    }
    if palette.background.is_some() || palette.ink.is_some() {
        let (surface, ink) =
            (palette.rgb(Color::Surface, theme), palette.text_rgb(Color::Ink, theme));
        set("surface", surface);
        set("ink", ink);
        set("muted", palette.text_rgb(Color::Muted, theme));
        set("well", surface.towards(ink, 0.1));
        set("line", surface.towards(ink, 0.22));
        set("edge", surface.towards(ink, 0.6));
    }
    if let Some(accent) = palette.accent {
        set("accent", palette.text_rgb(Color::Focus, theme));
        set("gold", accent);
        set("gold-edge", accent.towards(Rgb(0x000000), 0.25));
        set("gold-ink", accent.plain_ink());
    }
    variables
}
