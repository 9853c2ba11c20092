//! The pairing table: a column for each pile, and a row for each size of substack.

use super::layout::{Layout, MARGIN_COLUMN, NOTE};
use super::picture::Picture;
use super::piles::{Placed, substack};
use super::style::{count_font, fitted, hues, partners};
use crate::games::nim::words::board as words;
use crate::scene::{Chip, Color, Entrance, Font, Key, Rect, Scene, Shapes, Table, TargetKind};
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
    let [header, row, footer] = layout.bands;
    let pairing = Pairing::new(&picture.tabled(), picture.base);
    let text = (row * 0.36 + 5.0).min(layout.table.width / 22.0).min(22.0);
    let mut painter = Painter { scene, picture, layout, placed, pairing, text };
    let (top, mut rest) = layout.table.split_top(header, 0.0);
    painter.highlights(rest);
    let caption = words::table_caption(picture.base);
    let mut table = Table { caption, columns: painter.header(top), rows: Vec::new() };
    for size in layout.sizes.clone().rev() {
        let band;
        (band, rest) = rest.split_top(row, 0.0);
        table.rows.push(painter.row(size, band));
    }
    if layout.sizes.len() < layout.all_sizes {
        let note = words::other_sizes(layout.all_sizes - layout.sizes.end, layout.sizes.start);
        let area = rest.split_top(NOTE, 0.0).0;
        fitted(painter.scene, Key::new("note"), area, &note, Font::new(13.0)).fill(Color::Muted);
    }
    painter.footer(rest.split_top(rest.height - footer, 0.0).1);
    scene.tables.push(table);
}

impl Painter<'_> {
    /// How many columns hold digits: the piles that are shown, and one for any others.
    fn columns(&self) -> usize {
        self.layout.shown.len() + usize::from(self.layout.overview.is_some())
    }

    /// The first and the last cell of a band.
    fn margins(&self, band: Rect) -> [Rect; 2] {
        let width = (band.width / (self.columns() as f32 + 2.0)).clamp(MARGIN_COLUMN, 120.0);
        [Rect { width, ..band }, Rect { x: band.right() - width, width, ..band }]
    }

    fn cell(&self, band: Rect, column: usize) -> Rect {
        let between = band.inset(self.margins(band)[0].width, 0.0);
        let width = between.width / self.columns() as f32;
        Rect { x: between.x + width * column as f32, width, ..band }
    }

    /// The box of the digit in a cell.
    fn digit_box(&self, band: Rect, column: usize) -> Rect {
        let cell = self.cell(band, column);
        let height = (cell.height * 0.68).max(17.0);
        Rect::around(cell.center(), (height * 1.2).min(cell.width - 6.0), height)
    }

    fn highlights(&mut self, body: Rect) {
        let (layout, row) = (self.layout, self.layout.bands[1]);
        let lifted = self.picture.lifted.map(|next| next.pile);
        if let Some(pile) = lifted.or(self.picture.pile).filter(|pile| layout.shown.contains(pile))
        {
            let height = layout.bands[0] + row * layout.sizes.len() as f32;
            let cell = self.cell(Rect { height, ..layout.table }, pile - layout.shown.start);
            let area = Rect::around(cell.center(), cell.width.min(88.0), cell.height);
            self.scene.rect(Key::new("pile in play"), area, 8.0).fill(Color::FocusWash);
        }
        if let Some(size) = self.picture.size.filter(|size| layout.sizes.contains(size)) {
            let y = body.y + row * (layout.sizes.end - 1 - size) as f32;
            let area = Rect { y, height: row, ..body }.inset(1.0, row * 0.05);
            self.scene.chip(Key::new("size in play"), area, "", 0.0, Chip::FOCUS);
        }
    }

    /// Draws the header, and returns it in words.
    fn header(&mut self, area: Rect) -> Vec<String> {
        let (key, rules) = (Key::new("header"), self.picture.piles.rules());
        let (names, counts) = area.split_top((area.height * 0.36).max(14.0), 0.0);
        let counts = Rect { height: counts.height - 3.0, ..counts };
        let (small, large) = (
            Font::new(self.text * 0.66),
            count_font(self.picture, self.text * 1.15, self.cell(counts, 0).width),
        );
        let mut read = Vec::new();
        for (column, pile) in self.layout.shown.clone().enumerate() {
            let (key, name) = (key.at(pile), self.cell(names, column).inset(1.0, 0.0));
            fitted(self.scene, key.part("name"), name, &words::pile(pile), small)
                .fill(Color::Muted);
            let is_known = self.picture.shows_remainders || rules.max.is_none();
            let count = is_known.then(|| self.pairing.remainders()[pile]);
            let cell = self.cell(counts, column).inset(1.0, 0.0);
            match count {
                Some(count) => fitted(self.scene, key, cell, &words::amount(count), large),
                None => self.blank(key, Rect::around(cell.center(), 22.0, cell.height - 4.0)),
            };
            read.push((pile, count));
        }
        let muted = Font::new(self.text * 0.8);
        let [first, last] = self.margins(counts);
        let mut heading = |name: &str, area: Rect, wordings: &[String]| {
            fitted(self.scene, key.part(name), area, wordings, muted).fill(Color::Muted);
        };
        heading("first", first, &words::remainder(rules));
        heading("last", last, &words::paired_heading());
        if self.layout.overview.is_some() {
            let cell = self.cell(counts, self.layout.shown.len());
            fitted(self.scene, key.part("rest"), cell, &words::rest_heading(), muted)
                .fill(Color::Muted);
        }
        self.scene.line(key, &[area.at(0.0, 1.0), area.at(1.0, 1.0)]).stroke(Color::Muted, 1.5);
        words::columns(read.into_iter(), self.layout.overview.is_some(), rules)
    }

    /// Draws the row of `size`, and returns it in words.
    fn row(&mut self, size: usize, band: Rect) -> Vec<String> {
        let (key, (hue, wash)) = (Key::new("row").at(size), hues(size));
        let (picture, shown) = (self.picture, self.layout.shown.clone());
        let (is_judged, is_paired) = (size >= picture.paired_from, self.pairing.is_paired(size));
        let ([first, last], font) = (self.margins(band), Font::new(self.text));
        let mut read = vec![words::sizes(picture.base, size)];
        self.scene.label_in(key, first, &read[0], font.bold()).fill(hue);

        let (mut pairs, left_over) = partners(&self.pairing, self.layout, size);
        // The column for the other piles comes where the next pile would.
        pairs.extend(left_over.filter(|_| is_paired).map(|pile| [pile, shown.end]));
        for [left, right] in pairs.into_iter().filter(|_| is_judged) {
            let from = self.digit_box(band, left - shown.start).at(1.0, 0.5);
            let to = self.digit_box(band, right - shown.start).at(0.0, 0.5);
            let tie = self.scene.line(key.part("tie").at(left).at(right), &[from, to]);
            tie.stroke(hue, 3.0).enter(Entrance::Grow).delay(0.3);
        }

        let mut elsewhere = self.pairing.count(size);
        for column in 0..self.columns() {
            let (pile, area) = (shown.start + column, self.digit_box(band, column));
            let is_rest = pile == shown.end;
            let key = if is_rest { key.part("rest") } else { key.at(pile) };
            let digit = if is_rest { elsewhere } else { self.pairing.digit(pile, size) };
            elsewhere -= digit;
            if picture.split <= if is_rest { picture.piles.piles().len() - 1 } else { pile } {
                self.blank(key, area);
                read.push(String::new());
                continue;
            }
            let text = digit.to_string();
            if digit == 0 {
                // A tie may pass this cell, and must not strike its digit out.
                let is_crossed = is_judged && self.is_crossed(size, pile);
                let patch = Rect::around(area.center(), font.size * 0.9, 5.0);
                if is_crossed {
                    let backdrop = self.backdrop(pile, size);
                    self.scene.rect(key.part("patch"), patch, 0.0).fill(backdrop);
                }
                self.scene.label_in(key.part("zero"), area, &text, font).fill(Color::Muted);
            } else {
                let dashed = is_judged && !is_paired && left_over.unwrap_or(shown.end) == pile;
                let origin = substack(self.placed, pile, size).filter(|_| picture.lifted.is_none());
                self.scene
                    .chip(key, area, &text, self.text, Chip { dashed, ..Chip::marked(wash, hue) })
                    .enter(origin.map_or(Entrance::Fade, Entrance::From));
            }
            read.push(text);
        }

        let verdict = words::paired(is_paired);
        if is_judged {
            let (key, middle) = (key.part("verdict").at(is_paired.into()), last.center());
            let font = Font { bold: !is_paired, ..Font::new(self.text * 0.85).left() };
            let mark = middle.shifted(-font.size * 0.95, 0.0);
            self.scene.yes_or_no(key.part("mark"), mark, font.size * 0.36, is_paired);
            let word = self.scene.text(key, middle.shifted(-font.size * 0.25, 0.0), &verdict, font);
            word.fill(if is_paired { Color::Muted } else { Color::Ink });
        } else {
            self.blank(key, Rect::around(last.center(), last.width * 0.6, band.height * 0.6));
        }
        read.push(if is_judged { verdict } else { String::new() });
        read
    }

    /// Whether a tie of `size` has started to the left of `pile` and not yet ended.
    fn is_crossed(&self, size: usize, pile: usize) -> bool {
        let before = self.layout.shown.start..pile;
        before.filter(|&other| self.pairing.digit(other, size) == 1).count() % 2 == 1
    }

    fn backdrop(&self, pile: usize, size: usize) -> Color {
        let in_play = self.picture.lifted.map(|next| next.pile).or(self.picture.pile);
        match (self.picture.size == Some(size), in_play == Some(pile)) {
            (true, _) => Color::FocusFill,
            (false, true) => Color::FocusWash,
            (false, false) => Color::Surface,
        }
    }

    fn blank(&mut self, key: Key, area: Rect) -> Shapes<'_> {
        self.scene.chip(key.part("blank"), area, "", 0.0, Chip::EMPTY)
    }

    fn footer(&mut self, area: Rect) {
        let key = Key::new("footer");
        let rule = [area.at(0.0, 0.06), area.at(1.0, 0.06)];
        self.scene.line(key.part("rule"), &rule).stroke(Color::Line, 1.2);
        let area = area.split_top(area.height * 0.14, 0.0).1;
        fitted(self.scene, key, area, &self.picture.footer, Font::new(self.text * 0.95).bold());
        for (index, answer) in self.picture.answers.iter().enumerate() {
            let center = area.center().shifted(116.0 * (index as f32 - 0.5), 0.0);
            let button = Rect::around(center, 104.0, area.height);
            self.scene.chip(key.part(&answer.id), button, &answer.name, self.text, Chip::SOURCE);
            self.scene.target(TargetKind::Choose, answer.id.clone(), button, answer.name.clone());
        }
    }
}
