//! The picture of a land: its board, its scoreboard, its words for screen readers, and gestures.

use super::study::{Findings, Study};
use super::{Land, Plot, Topic, scoreboard, sentences};
use crate::scene::{Color, Entrance, Font, Key, Raster, Rect, Scene, Size, Table, TargetKind};
use crate::{Action, Gesture, ViewState, player_name};
use perfect_play_solver::Player;

/// A press that moves fewer pixels than this is a tap.
pub const TAP: f32 = 6.0;
/// Earlier plots than the last so many are pixels of a bitmap.
const PLOTS_AS_SHAPES: usize = 160;
const TABLE_ROWS: usize = 40;

/// What a picture shows besides the plots that are taken.
#[derive(Default)]
pub struct Overlay<'a> {
    /// The mirror line or centre, and which plots mirror which.
    pub mirror: bool,
    /// The free land, picked out.
    pub free_land: bool,
    /// The last plot as one that has only just flipped over.
    pub just_mirrored: bool,
    /// The allowance of the turn just played, and not of the next.
    pub looks_back: bool,
    /// Empty totals and none of First's plots, to fill in on paper.
    pub worksheet: bool,
    /// Whether a move can be drawn on the board.
    pub playable: bool,
    /// The move being drawn.
    pub draft: Option<Plot>,
    /// The size that a tap takes, if not the largest.
    pub tap_size: Option<u32>,
    /// A move that is pointed out, and that a tap on it takes.
    pub suggested: Option<Plot>,
    /// Whether that is a hint, and not just the mirror move.
    pub suggestion_is_hint: bool,
    /// The search whose outcome stands beside the totals.
    pub proof: Option<&'a Study>,
    /// The search whose values mark each legal move.
    pub all_moves: Option<&'a Study>,
}

impl Overlay<'_> {
    pub fn new(land: &dyn Land, state: &ViewState, playable: bool) -> Self {
        let draft = state.focus.as_ref().filter(|_| playable).and_then(|text| land.read(text).ok());
        Self { playable, draft, ..Self::default() }
    }

    /// The moves to mark: all with their values or, failing that, the best.
    pub fn marked_moves(&self, land: &dyn Land) -> Vec<(Plot, i32)> {
        let Some(Study { found, .. }) = self.all_moves else { return Vec::new() };
        match found.value(land.mover()) {
            Some(value) if found.moves.is_empty() => {
                found.best.iter().map(|&plot| (plot, value)).collect()
            }
            _ => found.moves.clone(),
        }
    }

    /// What those marks mean, or why there are none.
    pub fn legend(&self, when_all_are_known: &'static str) -> Option<&'static str> {
        self.all_moves.map(|study| match &study.found {
            Findings { moves, .. } if !moves.is_empty() => when_all_are_known,
            Findings { exact: true, .. } => sentences::ONLY_BEST_MARKED,
            _ if study.done => sentences::MOVES_UNSOLVED,
            _ => sentences::SEARCHING,
        })
    }

    /// The indices of the plots to draw as shapes. The ones before them go into the scene's
    /// bitmap, `pixels` wide and high over `area`, in which `cover` gives each one's box.
    pub fn plots(
        &self,
        scene: &mut Scene,
        land: &dyn Land,
        area: Rect,
        (width, height): (u32, u32),
        cover: &dyn Fn(Plot) -> [u32; 4],
    ) -> Vec<usize> {
        let is_shown = |&index: &usize| !self.worksheet || land.owner(index) != Player::FIRST;
        let older = land.made().saturating_sub(PLOTS_AS_SHAPES);
        if older > 0 {
            let mut pixels = vec![0; (width * height) as usize];
            for index in (0..older).filter(is_shown) {
                let [left, top, right, bottom] = cover(land.plot(index));
                for row in (top..bottom).map(|y| y * width) {
                    pixels[(row + left) as usize..(row + right) as usize]
                        .fill(land.owner(index).number());
                }
            }
            let mut palette = vec![Color::Rock];
            palette.extend(Player::all(land.players()).map(Color::Player));
            scene.raster = Some(Raster { area, width: width as usize, pixels, palette });
        }
        (older..land.made()).filter(is_shown).collect()
    }

    /// Draws the plots at `indices`, the suggestion and the draft, each where `place` puts it.
    pub fn draw_claims(
        &self,
        scene: &mut Scene,
        land: &dyn Land,
        indices: &[usize],
        place: &dyn Fn(Plot) -> Rect,
    ) {
        for &index in indices {
            let (plot, is_last) = (land.plot(index), index + 1 == land.made());
            let area = place(plot);
            let entrance = match land.original(index) {
                Some(original) if is_last => Entrance::Flip(place(original)),
                _ => Entrance::From(Rect::around(area.center(), 0.0, area.height)),
            };
            let (player, pending) = (land.owner(index), is_last && self.just_mirrored);
            Claim { plot, player, area, pending, entrance }.draw(scene, land, plot_key(index));
        }
        if let Some(plot) = self.suggested {
            let color = if self.suggestion_is_hint { Color::Focus } else { Color::Muted };
            let area = place(plot);
            scene.rect(Key::new("suggested"), area, 5.0).stroke(color, 2.0).dashed(true);
            if self.suggestion_is_hint {
                scene.since(scene.shapes.len() - 1).fill(Color::FocusFill).dashed(false);
            }
            if self.draft.is_none() && self.all_moves.is_none() {
                let label = sentences::suggestion(self.suggestion_is_hint);
                scene.label_in(Key::new("suggestion"), area, label, Font::new(15.0));
            }
        }
        if let Some(plot) = self.draft {
            let (player, area, entrance) = (land.mover(), place(plot), Entrance::Fade);
            Claim { plot, player, area, pending: true, entrance }.draw(
                scene,
                land,
                Key::new("draft"),
            );
        }
    }
}

/// The key of the plot that the move at `index` took.
pub fn plot_key(index: usize) -> Key {
    Key::new("plot").at(index)
}

/// A plot as it is drawn: a block with its player's mark and, where there is room, its amount.
struct Claim {
    plot: Plot,
    player: Player,
    area: Rect,
    /// Whether it is outlined and not solid.
    pending: bool,
    entrance: Entrance,
}

impl Claim {
    fn draw(&self, scene: &mut Scene, land: &dyn Land, key: Key) {
        let (area, color) = (self.area, Color::Player(self.player));
        let room = area.width.min(area.height);
        let block = scene.rect(key, area, (room / 5.0).min(6.0)).enter(self.entrance);
        let ink = if self.pending {
            block.fill(Color::PlayerWash(self.player)).stroke(color, 2.0).dashed(room > 12.0);
            color
        } else {
            block.fill(color);
            Color::Surface
        };
        let (start, cells) = (scene.shapes.len(), land.cells(self.plot) as i32);
        let font = Font::new((area.height * 0.42).min(18.0)).bold().left();
        let radius = (room * 0.3).min(font.size * 0.36);
        let mut mark = area.center();
        for label in [land.amount(cells), land.number(cells)] {
            if let Some(font) = font.fit(&label, area.width - 2.8 * radius - 8.0) {
                mark.x -= font.width(&label) / 2.0 + 0.4 * radius;
                scene.text(key.part("amount"), mark.shifted(1.8 * radius, 0.0), &label, font);
                break;
            }
        }
        if radius > 2.0 {
            scene.mark(key.part("mark"), mark, radius, self.player);
        }
        scene.since(start).fill(ink).delay(if self.entrance == Entrance::Fade { 0.0 } else { 0.7 });
    }
}

pub fn draw(land: &dyn Land, size: Size, overlay: &Overlay) -> Scene {
    let mut scene = Scene::new(size);
    let (board, scores) = land.layout(size);
    if overlay.playable {
        let label = land.say(Topic::Controls).plain();
        scene.target(TargetKind::Surface, "board".to_owned(), board, label);
    }
    land.draw(&mut scene, board, overlay);
    scoreboard::draw(&mut scene, scores, land, overlay);
    if overlay.worksheet {
        scene.description = land.say(Topic::Worksheet).plain();
    } else {
        scene.description = sentences::description(land, overlay.proof).plain();
        tabulate(&mut scene, land, overlay);
    }
    scene
}

fn tabulate(scene: &mut Scene, land: &dyn Land, overlay: &Overlay) {
    let mut add = |[caption, first, second]: [&str; 3], rows: Vec<Vec<String>>| {
        if !rows.is_empty() {
            let columns = vec![first.to_owned(), second.to_owned()];
            scene.tables.push(Table { caption: caption.to_owned(), columns, rows });
        }
    };
    let (mut made, mut legal) = (Vec::new(), Vec::new());
    for index in land.made().saturating_sub(TABLE_ROWS)..land.made() {
        let turn = sentences::turn_of(index, player_name(land.owner(index)));
        made.push(vec![turn, land.name(land.plot(index))]);
    }
    for &(plot, value) in overlay.marked_moves(land).iter().take(4 * TABLE_ROWS) {
        legal.push(vec![land.name(plot), sentences::outcome(land, value)]);
    }
    add(sentences::MOVES_MADE, made);
    add(sentences::LEGAL_MOVES, legal);
}

/// Shapes the draft, which lives in the view's focus, and makes it the move on release or Enter.
pub fn gesture(
    land: &dyn Land,
    size: Size,
    overlay: &Overlay,
    state: &mut ViewState,
    gesture: Gesture,
) -> Option<Action> {
    if !overlay.playable {
        return None;
    }
    if let (Gesture::Confirm, Some(plot)) = (gesture, overlay.draft) {
        state.focus = None;
        return Some(Action::Choose(land.write(plot)));
    }
    let draft = land.draft(land.layout(size).0, overlay, gesture);
    state.focus = draft.map(|plot| land.write(plot));
    match (gesture, draft) {
        (Gesture::Release { .. }, Some(_)) => state.focus.take().map(Action::Choose),
        (Gesture::Release { .. }, None) => Some(Action::Say(land.say(Topic::NoRoom))),
        (Gesture::Arrow { .. } | Gesture::Confirm, Some(plot)) => {
            let stuck = overlay.draft == draft && gesture != Gesture::ARRIVAL;
            Some(Action::Say(sentences::cursor(land, plot, stuck)))
        }
        _ => None,
    }
}
