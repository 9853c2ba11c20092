//! The atlas's two charts, with their axes and notes.

use super::layout::{LINE, Layout};
use crate::games::territory::steps::atlas::{Chart, Place};
use crate::games::territory::words::atlas as words;
use crate::scene::{Color, Font, Key, Point, Rect, Scene, Table, TargetKind};
use crate::{Answers, ViewState};
use perfect_play_solver::Player;
use perfect_play_text::{sentence, t};

impl Layout<'_> {
    /// The chart. At step 0, and with its answers hidden, it is empty.
    pub fn draw(&self, state: &ViewState, step: usize) -> Scene {
        let is_revealed = step > 0 && state.answers == Answers::Shown;
        let focus = self.focus(state).filter(|_| is_revealed);
        let (mut scene, atlas) = (Scene::new(self.size), self.atlas);
        let mut known = self.places();
        known.retain(|&place| is_revealed && atlas.results.at(place).is_some());
        match self.chart {
            Chart::Leads => self.draw_leads(&mut scene, &known),
            Chart::Winners => self.draw_winners(&mut scene, &known),
        }
        if let Some(place) = focus {
            scene.rect(Key::new("focus"), self.area(place), 3.0).stroke(Color::Ink, 2.0);
        }
        self.label_columns(&mut scene);
        let source = if is_revealed {
            sentence!("territory-atlas-source").then(sentence!("territory-atlas-select"))
        } else {
            sentence!("territory-atlas-hidden")
        };
        self.draw_notes(&mut scene, &known, source, focus);
        if is_revealed {
            let label = t!("territory-atlas-controls");
            scene.target(TargetKind::Surface, "atlas".to_owned(), self.plot, label);
        } else if step == 0 {
            let font = Font::new(96.0).bold();
            scene.label_in(Key::new("unknown"), self.plot, "?", font).fill(Color::Muted);
        }
        let row = |&place: &Place| {
            let values = atlas.results.at(place).unwrap_or_default();
            vec![atlas.words.game_name(place), words::outcome(atlas.land, values)]
        };
        // A symmetric map has each game twice.
        known.retain(|place| !atlas.plan.is_symmetric || place.row <= place.column);
        scene.tables.push(Table {
            caption: atlas.words.title(self.chart),
            columns: vec![t!("territory-atlas-column-game"), t!("territory-column-result")],
            rows: known.iter().map(row).collect(),
        });
        scene
    }

    fn label(&self, scene: &mut Scene, key: Key, at: Point, text: &str, font: Font) {
        scene.text(key, at, text, font).fill(Color::Muted);
    }

    fn label_columns(&self, scene: &mut Scene) {
        let survey = self.atlas.words;
        let fits = |&every: &u32| {
            let last = survey.column_name((self.columns / every * every).saturating_sub(every));
            let next = survey.column_name(self.columns / every * every);
            every as f32 * self.cell.width
                >= self.font.width(&last).max(self.font.width(&next)) + 7.0
        };
        let every = [1, 2, 4, 10, 20].into_iter().find(fits).unwrap_or(40);
        for column in (every..=self.columns).step_by(every as usize) {
            let foot = self.area(Place { column, row: self.first_row }).at(0.5, 1.0);
            let key = Key::new("column").at(column as usize);
            self.label(scene, key, foot.shifted(0.0, 11.0), &survey.column_name(column), self.font);
        }
        let at = self.plot.at(0.5, 1.0).shifted(0.0, 8.0);
        self.label(scene, Key::new("across"), at, &self.atlas.words.axes()[0], self.font);
    }

    fn name_rows(&self, scene: &mut Scene, name: &str) {
        self.label(
            scene,
            Key::new("up"),
            self.plot.at(0.0, 0.0).shifted(-22.0, -12.0),
            name,
            self.font.left(),
        );
    }

    fn draw_winners(&self, scene: &mut Scene, known: &[Place]) {
        let radius = (0.26 * self.cell.width.min(self.cell.height)).min(9.0);
        let results = &self.atlas.results;
        self.name_rows(scene, &self.atlas.words.axes()[1]);
        for Place { column, row } in self.places() {
            if (column - 1) % self.strip == 0 {
                let first = self.area(Place { column, row });
                let key = Key::new("row").at(row as usize).at(column as usize);
                let width = self.strip.min(self.columns + 1 - column) as f32 * first.width;
                let track = Rect { width, ..first }.inset(0.7, 0.7);
                scene.rect(key.part("track"), track, 3.0).stroke(Color::Line, 0.7);
                if self.cell.height >= self.font.size || row % 2 == 0 {
                    let at = first.at(0.0, 0.5).shifted(-6.0, 0.0);
                    self.label(scene, key, at, &row.to_string(), self.font.right());
                }
            }
        }
        // Neighbours with one winner share a band, which is what shows the map's pattern.
        let joins = |&a: &Place, &b: &Place| {
            b.column == a.column + 1
                && a.column % self.strip != 0
                && results.winner(a) == results.winner(b)
        };
        for band in known.chunk_by(joins) {
            let (first, winner) = (self.area(band[0]), results.winner(band[0]));
            let key =
                |place: Place| Key::new("game").at(place.row as usize).at(place.column as usize);
            let area = Rect { width: first.width * band.len() as f32, ..first }.inset(0.7, 0.7);
            scene
                .rect(key(band[0]).part("band"), area, 3.0)
                .fill(winner.map_or(Color::Panel, Color::PlayerWash));
            for &place in band {
                draw_winner(scene, key(place), self.area(place).center(), radius, winner);
            }
        }
    }

    fn draw_leads(&self, scene: &mut Scene, known: &[Place]) {
        let land = self.atlas.land;
        let km = 1000 / land.metres_per_cell().unwrap_or(1);
        let lead = |place, player: Player| {
            self.atlas.results.at(place).map_or(0, |leads| leads[player.index()])
        };
        let (mut least, mut highest) = (0, 0);
        for player in self.players() {
            for &place in known {
                let lead = lead(place, player);
                (least, highest) = (least.min(lead), highest.max(lead));
            }
        }
        let most = (highest + km).max(2 * km);
        let inner = Rect { height: self.cell.height, ..self.plot }.inset(0.0, 10.0);
        let y = |cells: i32| {
            inner.bottom() - inner.height * (cells - least) as f32 / (most - least) as f32
        };
        let every = 1 + (16.0 / (y(0) - y(km))) as i32;
        self.name_rows(scene, &t!("territory-atlas-lead-axis"));
        for cells in
            (least / km..=most / km).filter(|whole| whole % every == 0).map(|whole| whole * km)
        {
            let (key, from) = (Key::new("level").nth(cells as u64), Point::new(inner.x, y(cells)));
            let ink = if cells == 0 { Color::Muted } else { Color::Line };
            scene.line(key, &[from, from.shifted(inner.width, 0.0)]).stroke(ink, 1.0);
            self.label(
                scene,
                key.part("km"),
                from.shifted(-6.0, 0.0),
                &land.signed(cells),
                self.font.right(),
            );
        }
        if !known.is_empty() {
            let (key, label) = (
                Key::new("beyond"),
                t!("territory-atlas-never-above", amount = land.amount(highest)),
            );
            let beyond = Rect::between(inner.at(0.0, 0.0), Point::new(inner.right(), y(highest)));
            scene.rect(key, beyond, 0.0).fill(Color::FocusFill).opacity(0.6);
            scene.label_in(key.part("label"), beyond.inset(8.0, 0.0), &label, Font::new(18.0));
        }
        for player in self.players() {
            let key = Key::new("leads").at(player.index());
            let point = |place| Point::new(self.area(place).center().x, y(lead(place, player)));
            // One player's leads stand on stems. Several are each joined up, to tell them apart.
            let mut path = Vec::new();
            for at in known.iter().map(|&place| point(place)) {
                let foot = Point::new(at.x, y(0));
                path.extend_from_slice(
                    &[at, foot, at, foot][if land.players() == 2 { 1..4 } else { 0..1 }],
                );
            }
            let start = path.first().copied().unwrap_or(inner.center());
            path.push(path.last().copied().unwrap_or(start));
            scene.line(key, &path).stroke(Color::Player(player), 1.3).opacity(0.45);
            for &place in known {
                let radius = (0.38 * self.cell.width).clamp(2.0, 6.0);
                // Equal leads fan out a little, so that no mark hides another.
                let fan = player.index() as f32 - (self.players().count() - 1) as f32 / 2.0;
                let at = point(place).shifted(0.5 * fan * radius, 0.0);
                scene.mark(key.at(place.column as usize), at, radius, player);
            }
        }
    }

    /// The players that the chart shows.
    fn players(&self) -> impl Iterator<Item = Player> {
        let players = self.atlas.plan.players as usize;
        Player::all(match self.chart {
            Chart::Leads if players == 2 => 1,
            Chart::Winners if !self.atlas.plan.is_symmetric => Player::MOST,
            _ => players,
        })
    }

    /// The title, the legend, and either the game pointed at or where the results come from.
    fn draw_notes(
        &self,
        scene: &mut Scene,
        known: &[Place],
        source: crate::Sentence,
        focus: Option<Place>,
    ) {
        let (atlas, room, font) = (self.atlas, self.notes, self.font.left());
        let title = atlas.words.title(self.chart);
        let heading = Font::new(18.0).bold().left().fit(&title, room.width).unwrap_or(font);
        let pitch = (room.height / 4.0).clamp(LINE, 28.0);
        let mut at = Point::new(room.x, room.y + LINE / 2.0);
        scene.text(Key::new("title"), at, &title, heading);
        at.y += pitch + 2.0;
        for (index, winner) in self.players().map(Some).chain([None]).enumerate() {
            let is_shown = match self.chart {
                Chart::Leads => winner.is_some(),
                Chart::Winners => known.iter().any(|&place| atlas.results.winner(place) == winner),
            };
            if !is_shown {
                continue;
            }
            let (key, name) = (Key::new("legend").at(index), &words::winner_name(winner));
            let width = 16.0 + font.width(name);
            if at.x + width > room.right() {
                at = Point::new(room.x, at.y + LINE);
            }
            draw_winner(scene, key.part("mark"), at.shifted(6.0, 0.0), 5.0, winner);
            scene.text(key, at.shifted(16.0, 0.0), name, font);
            at.x += width + 14.0;
        }
        let (note, ink) = match focus {
            Some(place) => {
                (words::caption(atlas.words, atlas.land, atlas.results, place).plain(), Color::Ink)
            }
            None => (source.plain(), Color::Muted),
        };
        let rest = Rect { y: at.y + pitch - LINE / 2.0, ..room };
        scene.paragraph(Key::new("note"), rest, &note, font, ink);
        scene.description = sentence!("territory-atlas-description", title).then(source).plain();
    }
}

/// The winner's mark, or a dash for nobody.
fn draw_winner(scene: &mut Scene, key: Key, at: Point, radius: f32, winner: Option<Player>) {
    match winner {
        Some(player) => scene.mark(key, at, radius, player),
        None => scene.rect(key, Rect::around(at, 1.4 * radius, 1.5), 0.0).fill(Color::Muted),
    };
}
