//! The one picture that both views draw: the piles, and the pairing table beside them.

mod layout;
mod overview;
mod parts;
mod piles;
mod table;

use super::sentences::labels;
use super::{Piles, read};
use crate::scene::{Color, Font, Key, Rect, Scene, Shapes, Size};
use crate::{Action, Gesture, ViewState};
use layout::Layout;
use perfect_play_solver::Player;
use perfect_play_solver::nim::{Base, Move, Pairing};

/// Coins that a move has parted from a pile, drawn above what is left of it.
#[derive(Clone, Copy)]
pub enum Loose {
    /// In the mover's hand, while the move is worked out.
    Held(Move),
    /// Gone with the last move.
    Taken(Move),
}

/// What to draw. A size is a column of the solver's [`Pairing`], and a row of the drawn table.
pub struct Picture {
    pub piles: Piles,
    pub base: Base,
    /// The pile that sets the scale.
    tallest: u64,
    pub has_table: bool,
    /// Whether whole rounds of `max + 1` are set aside.
    pub shows_remainders: bool,
    /// How many piles are split into substacks.
    pub split: usize,
    /// The smallest size that has been paired up.
    pub paired_from: usize,
    /// The pile in play.
    pub pile: Option<usize>,
    /// The size in play.
    pub size: Option<usize>,
    pub loose: Option<Loose>,
    /// A move that is pointed at.
    pub lifted: Option<Move>,
    /// Whether the table shows what that move would leave.
    pub previews: bool,
    pub marks_wins: bool,
    pub marks_losses: bool,
    /// Whether room is kept for making moves.
    pub in_play: bool,
    /// Whether moves are targets.
    pub playable: bool,
    /// The line under the table, in ever shorter wordings.
    pub footer: Vec<String>,
    /// Answers to choose from, in place of that line.
    pub answers: &'static [&'static str],
}

impl Picture {
    /// The piles, whole, and an empty table.
    pub fn new(piles: &Piles, base: Base, tallest: u64) -> Self {
        Self {
            piles: piles.clone(),
            base,
            tallest,
            has_table: true,
            shows_remainders: false,
            split: 0,
            paired_from: usize::MAX,
            pile: None,
            size: None,
            loose: None,
            lifted: None,
            previews: false,
            marks_wins: false,
            marks_losses: false,
            in_play: false,
            playable: false,
            footer: Vec::new(),
            answers: &[],
        }
    }

    /// Splits every pile and pairs every size.
    pub fn solve(&mut self) {
        (self.shows_remainders, self.split, self.paired_from) = (true, usize::MAX, 0);
        self.footer = labels::unpaired(&self.piles, self.base);
    }

    /// Lifts the coins of the move that has the focus, if one has.
    pub fn point_at(&mut self, state: &ViewState) {
        if let Some(focus) = state.focus.as_ref().filter(|_| self.playable)
            && let Ok((next, _)) = read::legal_move(&self.piles, focus)
        {
            self.lifted = Some(next);
        }
    }

    /// The piles that the table is about.
    pub fn tabled(&self) -> Piles {
        let previewed = self.lifted.filter(|_| self.previews);
        previewed.and_then(|next| self.piles.play(next).ok()).unwrap_or_else(|| self.piles.clone())
    }

    pub fn draw(&self, size: Size, state: &ViewState) -> Scene {
        let (mut scene, layout) = (Scene::new(size), Layout::new(self, size, state));
        self.heading(&mut scene, layout.heading);
        overview::draw(&mut scene, self, &layout);
        let substacks = piles::draw(&mut scene, self, &layout);
        if self.has_table {
            table::draw(&mut scene, self, &layout, &substacks);
        }
        let (player, footer) = (self.player(), self.footer.first());
        scene.description = labels::description(&self.before_holding(), player, footer);
        scene
    }

    pub fn gesture(&self, size: Size, state: &mut ViewState, gesture: Gesture) -> Option<Action> {
        overview::gesture(self, &Layout::new(self, size, state), state, gesture)
    }

    /// Who is to move or, if `true`, has won.
    fn player(&self) -> (Player, bool) {
        match self.loose {
            Some(Loose::Held(_)) => (self.piles.mover().other(), false),
            _ if self.piles.is_over() => (self.piles.winner(), true),
            _ => (self.piles.mover(), false),
        }
    }

    /// The coins in each pile, with those that are only held.
    fn before_holding(&self) -> Vec<u64> {
        let mut coins = self.piles.piles().to_vec();
        if let Some(Loose::Held(held)) = self.loose {
            coins[held.pile] += held.take;
        }
        coins
    }

    fn heading(&self, scene: &mut Scene, area: Rect) {
        let (key, (player, has_won)) = (Key::new("heading"), self.player());
        let (text, font) = (labels::turn(player, has_won), Font::new(area.height * 0.7));
        let (at, indent) = (area.at(0.0, 0.5), font.size * 1.2);
        let own = key.at(player.index());
        scene.mark(own.part("mark"), at.shifted(indent * 0.4, 0.0), indent * 0.32, player);
        let named = font.bold().left();
        scene.text(own, at.shifted(indent, 0.0), &text, named).fill(Color::Player(player));
        let room = area.width - indent - named.width(&text) - 10.0;
        let variant = labels::variant(self.piles.rules());
        if let Some(font) = font.right().fit(&variant, room).filter(|_| !variant.is_empty()) {
            scene.text(key, area.at(1.0, 0.5), &variant, font).fill(Color::Muted);
        }
    }
}

/// The first of `wordings` that fits in `area`.
fn fitted<'scene>(
    scene: &'scene mut Scene,
    key: Key,
    area: Rect,
    wordings: &[String],
    font: Font,
) -> Shapes<'scene> {
    let fits = wordings.iter().find(|text| font.fit(text, area.width).is_some());
    scene.label_in(key, area, fits.map_or("", String::as_str), font)
}

/// The font for every pile's count: `size`, or less if long counts would crowd cells of `width`.
fn count_font(picture: &Picture, size: f32, width: f32) -> Font {
    Font::new(size.min(width / if picture.tallest < 1000 { 2.0 } else { 4.4 })).bold()
}

/// The lone substacks of one size among `shown`, two by two, and the one that is left over.
/// In threes, two substacks in one pile are a pair by themselves.
fn partners(pairing: &Pairing, layout: &Layout, size: usize) -> (Vec<[usize; 2]>, Option<usize>) {
    let (mut pairs, mut waiting) = (Vec::new(), None);
    for pile in layout.shown.clone().filter(|&pile| pairing.digit(pile, size) == 1) {
        match waiting.take() {
            Some(first) => pairs.push([first, pile]),
            None => waiting = Some(pile),
        }
    }
    (pairs, waiting)
}

/// The outline and the fill that a size has in the piles and in the table.
fn hues(size: usize) -> (Color, Color) {
    (Color::Hue(size as u8), Color::HueWash(size as u8))
}
