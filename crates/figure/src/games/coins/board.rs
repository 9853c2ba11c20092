//! The table over its row of coins, as `table`, `memo` and `play` show it.

use super::heat::{self, Scale};
use super::pieces::{Strip, numeral};
use super::position::Coins;
use super::puzzle::Coloring;
use super::questions::{cell_id, read_cells};
use super::sheet::Sheet;
use super::{headers, words};
use crate::scene::{Chip, Color, Font, Key, Point, Rect, Scene, Size, TargetKind};
use crate::{Answers, Camera, Player, ViewState};
use perfect_play_solver::coins::{End, Run};

/// One moment of a table.
pub struct Picture<'a> {
    /// The game, as far as its coins are gone from the row.
    pub coins: Coins,
    /// The run of the table's last cell.
    pub whole: Run,
    /// The cell in play.
    pub focus: Option<Run>,
    /// Whether the cells that it reads are marked.
    pub shows_sources: bool,
    /// Whether a cell holds its value. With none, no cell does, and the table need not be solved.
    pub filled: Option<Box<dyn Fn(Run) -> bool + 'a>>,
    /// The cells that the game has passed through, from `whole` down.
    pub path: Vec<Run>,
    /// Cells with a look of their own.
    pub marked: Vec<(Run, Chip)>,
    /// Whether the rows that the opponent moves from recede.
    pub fades_other_rows: bool,
    /// Whether it is a memo, which works out base cases but does not keep them.
    pub is_memo: bool,
    /// Whether picking a cell answers a question.
    pub asks_cells: bool,
}

/// The parts of the frame.
struct Layout {
    sheet: Sheet,
    strip: Rect,
    legend: Option<Rect>,
    panel: Rect,
}

impl Picture<'_> {
    /// The empty table of `whole`.
    pub fn new(coins: Coins, whole: Run) -> Self {
        Self {
            coins,
            whole,
            focus: None,
            shows_sources: true,
            filled: None,
            path: Vec::new(),
            marked: Vec::new(),
            fades_other_rows: false,
            is_memo: false,
            asks_cells: false,
        }
    }

    /// Lays the path of these moves, and returns the coins that they leave.
    pub fn walk(&mut self, ends: &[End]) -> Run {
        let mut run = self.whole;
        for &end in ends {
            self.path.push(run);
            run = run.without(end);
        }
        run
    }

    /// The filled cell that is pointed at.
    pub fn pointed(&self, state: &ViewState) -> Option<Run> {
        let run = *read_cells(state.focus.as_deref()?)?.first()?;
        let is_shown = self.whole.contains(run) && state.answers == Answers::Shown;
        (is_shown && self.is_filled(run)).then_some(run)
    }

    /// Draws the table and the coins. Returns where the coins are, and the room for a panel.
    pub fn draw(&self, scene: &mut Scene, state: &ViewState) -> (Strip, Rect) {
        let Layout { sheet, strip, legend, panel } = self.layout(scene.size, state.camera);
        let (puzzle, left) = (&*self.coins.puzzle, self.coins.run());
        let pointed = self.pointed(state);
        let focus = pointed.or(self.focus);
        // While a game is on, the ends of what is left must stay in reach.
        let lit = if self.path.is_empty() || sheet.fits { focus } else { None };
        let pitch = if sheet.fits { sheet.pitch.x } else { 120.0 };
        let is_first_look = self.path.is_empty() || pointed.is_some();
        let lit = lit.filter(|_| is_first_look).unwrap_or(left);
        let strip = Strip::new(
            puzzle.coin_room,
            self.whole,
            if sheet.fits { self.whole } else { lit },
            strip,
            pitch,
        );
        if let Some(span) =
            strip.span(lit).filter(|_| sheet.fits && !sheet.is_grid && focus == Some(lit))
        {
            let (top, foot) = (sheet.center(lit), span.y + 10.0);
            let cone = [top, Point::new(span.right(), foot), Point::new(span.x, foot)];
            scene.polygon(Key::new("cone"), &cone).fill(Color::FocusWash);
            scene.rect(Key::new("cone").at(0), span, 12.0).fill(Color::FocusWash);
        }

        let scale = legend.and(self.filled.as_ref()).map(|_| Scale::new(puzzle, self.whole));
        if let (Some(scale), Some(legend)) = (&scale, legend) {
            scale.legend(scene, legend);
        }
        let map = (sheet.scale > sheet.scales[0] * 1.01).then(|| {
            let width = (sheet.area.width * 0.16).max(48.0);
            let corner = if sheet.is_grid {
                sheet.area.at(0.0, 1.0).shifted(4.0, -4.0 - width * 0.6)
            } else {
                sheet.area.at(1.0, 0.0).shifted(-4.0 - width, 4.0)
            };
            Sheet::overview(puzzle, self.whole, Rect::new(corner.x, corner.y, width, width * 0.6))
        });
        if !sheet.fits {
            let painted = if sheet.is_readable { map.as_ref() } else { Some(&sheet) };
            scene.raster =
                painted.map(|on| heat::raster(on, scale.as_ref(), &|run| self.is_filled(run)));
            if !self.asks_cells {
                scene.target(TargetKind::Map, "map".to_owned(), sheet.area, words::MAP.to_owned());
            }
        }
        headers::axes(scene, &sheet);
        self.trail(scene, &sheet);
        if sheet.is_readable {
            // A bar for the best move would answer a question.
            let bars = scale.as_ref().filter(|_| state.answers == Answers::Shown);
            self.cells(scene, &sheet, focus, map.map(|map| map.area), bars);
        } else if let Some(at) =
            focus.map(|run| sheet.center(run)).filter(|&at| sheet.area.contains(at))
        {
            scene.circle(Key::new("cursor"), at, 6.0).fill(Color::Coin).stroke(Color::Ink, 2.0);
        }
        if let Some(map) = map {
            if !sheet.is_readable {
                scene
                    .rect(Key::new("map ground"), map.area.inset(-3.0, -3.0), 4.0)
                    .fill(Color::Surface);
                let corners =
                    if sheet.is_grid { [0.0, 0.0, 1.0, 0.0] } else { [0.0, 1.0, 0.5, 0.0] };
                let [a, b, c, d] = corners;
                let outline = [map.area.at(a, b), map.area.at(c, d), map.area.at(1.0, 1.0)];
                scene.polygon(Key::new("map outline"), &outline).fill(Color::Line);
            }
            heat::locate(scene, &map, &sheet);
        }
        strip.draw(scene, puzzle, left, lit);
        scene.description = words::board(&self.coins) + &words::table_state(self.whole, focus);
        (strip, panel)
    }

    /// Where the table stands in a frame of `size`.
    pub fn sheet(&self, size: Size, camera: Option<Camera>) -> Sheet {
        self.layout(size, camera).sheet
    }

    fn is_filled(&self, run: Run) -> bool {
        self.filled.as_ref().is_some_and(|is_filled| is_filled(run))
    }

    fn layout(&self, size: Size, camera: Option<Camera>) -> Layout {
        let (puzzle, content) = (&*self.coins.puzzle, size.content());
        let (main, panel) = if size.is_narrow() {
            content.split_top(content.height - (content.height * 0.3).max(124.0) - 4.0, 4.0)
        } else {
            let width = if content.width < 740.0 {
                284.0
            } else {
                (content.width * 0.36).clamp(336.0, 480.0)
            };
            content.split_left(content.width - width - content.width * 0.03, content.width * 0.03)
        };
        let digits = self.coins.puzzle.row.count().ilog10() as f32 + 1.0;
        let gutter = 7.5 * digits + if main.width < 420.0 { 6.0 } else { 50.0 };
        let height = (main.height * 0.17).clamp(48.0, 76.0);
        let (mut area, strip) = if puzzle.is_grid {
            let (strip, area) = main.split_top(height, 2.0);
            (area, strip)
        } else {
            main.split_top(main.height - height - 4.0, 4.0)
        };
        let indented = |area: Rect| area.split_left(gutter, 0.0).1;
        let mut legend = None;
        let fits = |area| Sheet::overview(puzzle, self.whole, indented(area)).fits;
        if puzzle.coloring != Coloring::Value || !fits(area) {
            let (line, rest) = area.split_top(18.0, 6.0);
            (legend, area) = (Some(line), rest);
        }
        let fits = fits(area);
        if puzzle.is_grid && !fits {
            area = area.split_top(14.0, 0.0).1;
        }
        let first = Run::new(self.whole.start, 1);
        let follow = self.focus.or(self.path.last().copied()).unwrap_or(first);
        // Cells can be picked only from close by.
        let close = Camera {
            center: Sheet::overview(puzzle, self.whole, area).unit(follow),
            scale: f32::MAX,
        };
        let camera = if self.asks_cells { Some(close) } else { camera };
        let mut sheet = Sheet::new(puzzle, self.whole, indented(area), follow, camera);
        sheet.gutter = gutter;
        Layout { sheet, strip: if fits { indented(strip) } else { strip }, legend, panel }
    }

    /// The game's path, in as many pieces as it takes to keep it in view.
    fn trail(&self, scene: &mut Scene, sheet: &Sheet) {
        let (mut points, stride) = (Vec::new(), (2.0 / sheet.pitch.y) as usize + 1);
        let mut piece = 0;
        for (index, &run) in self.path.iter().enumerate() {
            let (at, is_last) = (sheet.center(run), index + 1 == self.path.len());
            let is_in_view = sheet.area.contains(at);
            if is_in_view && (is_last || index.is_multiple_of(stride)) {
                points.push(at);
            }
            if (is_last || !is_in_view) && !points.is_empty() {
                let key = Key::new("path").at(piece);
                scene.line(key.part("halo"), &points).stroke(Color::Surface, 8.0);
                scene.line(key, &points).stroke(Color::Ink, 2.6);
                points.clear();
                piece += 1;
            }
        }
    }

    fn cells(
        &self,
        scene: &mut Scene,
        sheet: &Sheet,
        focus: Option<Run>,
        map: Option<Rect>,
        scale: Option<&Scale>,
    ) {
        let puzzle = &*self.coins.puzzle;
        let reader = focus.filter(|run| run.len > 2 && (self.shows_sources || focus != self.focus));
        let is_source = |run: Run| {
            reader.is_some_and(|reader| run.len + 2 == reader.len && reader.contains(run))
        };
        let mut cells = sheet.cells();
        cells.retain(|cell| !map.is_some_and(|map| map.inset(-4.0, -4.0).overlaps(cell.1)));
        if let Some(reader) = reader.filter(|&run| sheet.cell(run).is_some()) {
            for (run, _) in cells.iter().filter(|cell| is_source(cell.0)) {
                let key = Key::new("reads").at(run.start - reader.start);
                scene
                    .line(key, &[sheet.center(reader), sheet.center(*run)])
                    .stroke(Color::Muted, 1.6);
            }
        }
        let (mut listing, mut numerals) = (Vec::new(), Vec::new());
        for (run, area) in cells {
            let (key, is_filled) =
                (Key::new("cell").at(run.start).at(run.len), self.is_filled(run));
            let depth = self.whole.len - run.len;
            let mover = Player::after(puzzle.row.count() - run.len, 2);
            let look = match self.marked.iter().find(|marked| marked.0 == run) {
                Some(marked) => marked.1,
                None if focus == Some(run) => Chip::FOCUS,
                None if self.path.get(depth) == Some(&run) => {
                    Chip::marked(Color::PlayerWash(mover), Color::Player(mover))
                }
                None if is_source(run) => Chip { dashed: !is_filled, ..Chip::SOURCE },
                None if is_filled && !(self.is_memo && run.len <= 2) => Chip::PLAIN,
                None => Chip::EMPTY,
            };
            let value = is_filled.then(|| puzzle.value(run));
            let label = if look.edge == Color::Focus && !is_filled { "?" } else { "" };
            let font = Font { bold: look.bold, ..Font::new((area.height * 0.52).min(24.0)) };
            let opacity = if self.fades_other_rows && depth % 2 == 1 { 0.35 } else { 1.0 };
            scene.chip(key, area, label, font.size, look).opacity(opacity);
            if let Some(value) = value {
                numerals.push((key.part("value"), area.inset(2.0, 0.0), value, font, look.ink));
            }
            if let Some(scale) = scale.filter(|_| is_filled && puzzle.coloring != Coloring::Value) {
                // For a best move, the bar also stands on that side.
                let side =
                    if puzzle.coloring == Coloring::Move { scale.measure(run) as f32 } else { 0.0 };
                let bar = Rect::around(area.at(0.5 + 0.22 * side, 1.0), area.width * 0.42, 4.0);
                scene.rect(key.part("color"), bar, 2.0).fill(scale.color(run));
            }
            let is_choice = self.asks_cells && is_filled;
            if is_choice || (is_filled && sheet.fits) {
                let kind = if is_choice { TargetKind::Choose } else { TargetKind::Look };
                let reach = Rect::around(area.center(), sheet.pitch.x, sheet.pitch.y);
                scene.target(kind, cell_id(run), reach, words::cell_label(run, puzzle.value(run)));
            }
            listing.push((run, value));
        }
        // With all boxes first, the order of boxes and numbers is the same whatever is filled.
        for (key, area, value, font, ink) in numerals {
            numeral(scene, key, area, value, font, ink);
        }
        scene.tables.push(headers::as_data(sheet, &listing));
    }
}
