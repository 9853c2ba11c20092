//! The pairing table: a column for each pile, and a row for each size of group.

use super::layout::{Layout, MARGIN_COLUMN, SMALL_LINE};
use super::picture::Picture;
use super::placement::{Placed, group};
use super::style::{count_font, fitted, hues, partners};
use crate::games::nim::rules::is_reduced;
use crate::games::nim::words::board as words;
use crate::scene::{Chip, Color, Entrance, Font, Key, Rect, Scene, Table, TargetKind};
use perfect_play_solver::nim::Pairing;

struct Painter<'a> {
    scene: &'a mut Scene,
    picture: &'a Picture,
    layout: &'a Layout,
    placed: &'a [Placed],
    pairing: Pairing,
    /// The size of ordinary text.
    text: f32,
}

pub fn draw(scene: &mut Scene, picture: &Picture, layout: &Layout, placed: &[Placed]) {
    let bands = layout.bands;
    let pairing = Pairing::new(&picture.tabled(), picture.base);
    let text = (bands.row * 0.3 + 7.0).min(layout.table.width / 19.0).min(21.0);
    let mut painter = Painter { scene, picture, layout, placed, pairing, text };
    let (top, mut rest) = layout.table.split_top(bands.header, 0.0);
    let caption = words::table_caption(picture.base);
    let mut table = Table { caption, columns: painter.header(top), rows: Vec::new() };
    for size in layout.sizes.clone().rev() {
        let band;
        (band, rest) = rest.split_top(bands.row, 0.0);
        table.rows.push(painter.row(size, band.inset(0.0, bands.row * 0.07)));
    }
    if layout.sizes.len() < layout.all_sizes {
        let note = words::other_sizes(layout.all_sizes - layout.sizes.end, layout.sizes.start);
        let area = Rect { height: SMALL_LINE, ..rest };
        fitted(painter.scene, Key::new("note"), area, &note, Font::new(13.0)).fill(Color::Muted);
    }
    painter.footer(rest.split_top(rest.height - bands.footer, 0.0).1);
    scene.tables.push(table);
}

impl Painter<'_> {
    /// How many columns hold digits: the piles that are shown, and one for any others.
    fn columns(&self) -> usize {
        self.layout.shown.len() + usize::from(self.layout.overview.is_some())
    }

    /// The first and the last cell of a band.
    fn margins(&self, band: Rect) -> [Rect; 2] {
        let share = band.width / (self.columns() as f32 + 2.4);
        let [first, last] = [share, share * 1.4].map(|width| width.clamp(MARGIN_COLUMN, 140.0));
        [Rect { width: first, ..band }, Rect { x: band.right() - last, width: last, ..band }]
    }

    fn cell(&self, band: Rect, column: usize) -> Rect {
        let [first, last] = self.margins(band);
        let width = (last.x - first.right()) / self.columns() as f32;
        Rect { x: first.right() + width * column as f32, width, ..band }
    }

    /// The box of the digit in a cell.
    fn digit_box(&self, band: Rect, column: usize) -> Rect {
        let cell = self.cell(band, column);
        let height = (cell.height * 0.7).max(16.0).min(cell.width);
        Rect::around(cell.center(), (height * 1.1).max(22.0).min(cell.width - 4.0), height)
    }

    /// Draws the header, and returns it in words.
    fn header(&mut self, area: Rect) -> Vec<String> {
        let (key, picture) = (Key::new("header"), self.picture);
        let area = Rect { height: area.height * 0.94, ..area };
        let large = count_font(picture, self.text * 1.35, self.cell(area, 0).width);
        let in_play = picture.lifted.map(|next| next.pile).or(picture.pile);
        let is_known = picture.shows_remainders || !is_reduced(&picture.piles);
        let counts: Vec<_> = (self.layout.shown.clone())
            .map(|pile| (pile, is_known.then(|| self.pairing.remainders()[pile])))
            .collect();
        for (column, &(pile, count)) in counts.iter().enumerate() {
            let cell = self.cell(area, column).inset(1.0, 0.0);
            let wordings = count.map(words::amount).unwrap_or_default();
            let width = wordings.first().map_or(0.0, |count| large.width(count)) + large.size;
            let height = (large.size * 1.5).min(cell.height);
            let pill = Rect::around(cell.center(), width.max(height).min(cell.width), height);
            if count.is_none() {
                self.blank(key.at(pile), pill);
            } else if in_play == Some(pile) {
                self.scene
                    .rect(Key::new("pile in play"), pill, height / 2.0)
                    .fill(Color::FocusFill);
            }
            fitted(self.scene, key.at(pile), cell, &wordings, large);
        }
        let has_others = self.layout.overview.is_some();
        let [first, last] = self.margins(area);
        let mut headings =
            vec![(first, words::remainder(&picture.piles)), (last, words::paired_heading())];
        if has_others {
            headings.push((self.cell(area, counts.len()), words::rest_heading()));
        }
        for (index, (cell, wordings)) in headings.iter().enumerate() {
            let (key, font) = (key.part("heading").at(index), Font::new(self.text * 0.85));
            fitted(self.scene, key, *cell, wordings, font).fill(Color::Muted);
        }
        words::columns(counts.into_iter(), has_others, &picture.piles)
    }

    /// Draws the row of `size`, and returns it in words.
    fn row(&mut self, size: usize, band: Rect) -> Vec<String> {
        let key = Key::new("row").at(size);
        let fill = if self.picture.size == Some(size) { Color::FocusFill } else { Color::Panel };
        self.scene.rect(key.part("band"), band, (band.height * 0.28).min(16.0)).fill(fill);
        let ([first, last], name) = (self.margins(band), words::sizes(self.picture.base, size));
        self.scene.label_in(key, first, &name, Font::new(self.text).bold()).fill(hues(size).0);
        let is_judged = size >= self.picture.paired_from;
        if is_judged {
            self.ties(key.part("tie"), size, band);
        }
        let mut cells = vec![name];
        cells.extend((0..self.columns()).map(|column| self.digit(key, size, band, column)));
        cells.push(if is_judged {
            self.verdict(key.part("verdict"), last, self.pairing.is_paired(size))
        } else {
            self.blank(
                key,
                Rect::around(last.center(), last.width * 0.6, self.digit_box(band, 0).height),
            );
            String::new()
        });
        cells
    }

    /// The groups of `size` in a column. The one after the shown piles counts all the others.
    fn count_in(&self, size: usize, column: usize) -> usize {
        let shown = self.layout.shown.clone();
        if column < shown.len() {
            return self.pairing.digit(shown.start + column, size);
        }
        self.pairing.count(size) - shown.map(|pile| self.pairing.digit(pile, size)).sum::<usize>()
    }

    /// Joins partners from cell to cell, so that no line crosses a digit.
    fn ties(&mut self, key: Key, size: usize, band: Rect) {
        let shown = self.layout.shown.clone();
        let (mut pairs, left_over) = partners(&self.pairing, self.layout, size);
        // The column for the other piles comes where the next pile would.
        pairs.extend(
            left_over.filter(|_| self.pairing.is_paired(size)).map(|pile| [pile, shown.end]),
        );
        for pile in pairs.into_iter().flat_map(|[left, right]| left..right) {
            let end = |column: usize, side: f32| {
                let area = self.digit_box(band, column);
                let width =
                    if self.count_in(size, column) == 0 { self.text * 1.1 } else { area.width };
                area.center().shifted(side * width / 2.0, 0.0)
            };
            let ends = [end(pile - shown.start, 1.0), end(pile - shown.start + 1, -1.0)];
            let tie = self.scene.line(key.at(pile), &ends);
            tie.stroke(hues(size).0, (self.text / 4.5).max(2.5)).enter(Entrance::Grow).delay(0.3);
        }
    }

    /// Draws a cell, and returns it in words.
    fn digit(&mut self, row: Key, size: usize, band: Rect, column: usize) -> String {
        let (picture, area) = (self.picture, self.digit_box(band, column));
        let pile = self.layout.shown.start + column;
        let is_rest = pile == self.layout.shown.end;
        let key = if is_rest { row.part("rest") } else { row.at(pile) };
        let last_pile = if is_rest { picture.piles.piles().len() - 1 } else { pile };
        if last_pile >= picture.split {
            self.blank(key, area);
            return String::new();
        }
        let (digit, font) = (self.count_in(size, column), Font::new(self.text));
        let text = digit.to_string();
        if digit == 0 {
            self.scene.label_in(key.part("zero"), area, &text, font).fill(Color::Muted);
            return text;
        }
        let start = self.scene.shapes.len();
        self.scene.rect(key, area, area.height * 0.3).fill(hues(size).0);
        self.scene.label_in(key.part("digit"), area, &text, font.bold()).fill(Color::Surface);
        let origin = group(self.placed, pile, size).filter(|_| picture.lifted.is_none());
        self.scene.since(start).enter(origin.map_or(Entrance::Fade, Entrance::From));
        text
    }

    /// Draws whether a row pairs up, and returns that in words.
    fn verdict(&mut self, key: Key, cell: Rect, is_paired: bool) -> String {
        let (key, word) = (key.at(is_paired.into()), words::paired(is_paired));
        let font = Font::new(self.text * 0.9).bold().left();
        let indent = font.size * 1.2;
        let widest = font.width(&words::paired(!is_paired)).max(font.width(&word));
        let has_word = indent + widest <= cell.width - 4.0;
        let width = if has_word { indent + widest } else { font.size };
        let left = cell.center().shifted(-width / 2.0, 0.0);
        let mark = self.scene.yes_or_no(
            key.part("mark"),
            left.shifted(font.size * 0.42, 0.0),
            font.size * 0.42,
            is_paired,
        );
        mark.stroke(if is_paired { Color::Good } else { Color::Bad }, (font.size / 6.0).max(2.0));
        if has_word {
            self.scene.text(key, left.shifted(indent, 0.0), &word, font);
        }
        word
    }

    /// A box that is still to be filled in, on paper too.
    fn blank(&mut self, key: Key, area: Rect) {
        let blank = self.scene.rect(key.part("blank"), area, area.height * 0.3);
        blank.fill(Color::Surface).stroke(Color::Line, 1.2);
    }

    /// What the table comes to or, in its place, the answers to choose from.
    fn footer(&mut self, area: Rect) {
        let (key, font) = (Key::new("footer"), Font::new(self.text).bold());
        let area = area.split_top(area.height * 0.1, 0.0).1;
        fitted(self.scene, key, area, &self.picture.footer, font);
        let pitch = (area.width / 2.0).min(180.0);
        for (index, answer) in self.picture.answers.iter().enumerate() {
            let center = area.center().shifted(pitch * (index as f32 - 0.5), 0.0);
            let (key, button) =
                (key.at(index), Rect::around(center, pitch - 12.0, area.height.min(46.0)));
            let pill = self.scene.rect(key, button, button.height / 2.0);
            pill.fill(Chip::FOCUS.fill).stroke(Chip::FOCUS.edge, 1.5);
            let (font, name) = font.squeeze(&answer.name, button.width - 16.0);
            self.scene.text(key.part("name"), button.center(), &name, font);
            self.scene.target(TargetKind::Choose, answer.id.clone(), button, answer.name.clone());
        }
    }
}
