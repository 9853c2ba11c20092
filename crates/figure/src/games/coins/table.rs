//! The `table` view: one step for each cell, and then one for each move of the perfect game.

use super::board::Picture;
use super::panel::{self, Reveal};
use super::position::Coins;
use super::{pieces, questions, words};
use crate::scene::{Chip, Color, Font, Key, Scene, Size};
use crate::{
    Action, Answers, Chapter, Exercise, Figure, Gesture, Reply, Sentence, Story, ViewState,
};
use perfect_play_solver::coins::{End, Run};
use std::cell::OnceCell;

/// Up to this many coins, autoplay shows every step.
const MOST_UNHURRIED: usize = 20;

struct Filling {
    coins: Coins,
    whole: Run,
    perfect_game: OnceCell<Vec<End>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Sources(Run),
    Value(Run),
    End,
}

pub fn tell(figure: &Figure) -> Box<dyn Story> {
    let coins = Coins::of(figure);
    Box::new(Filling { whole: coins.run(), coins, perfect_game: OnceCell::new() })
}

impl Filling {
    /// The cell that `step` fills.
    fn cell(&self, step: usize) -> Option<Run> {
        self.whole.cell_at(step.checked_sub(1)?)
    }

    /// The moves of the perfect game up to `step`.
    fn played(&self, step: usize) -> &[End] {
        match step.saturating_sub(self.whole.cell_count()) {
            0 => &[],
            count => {
                let game = || self.coins.puzzle.table().perfect_game(self.whole);
                &self.perfect_game.get_or_init(game)[..count]
            }
        }
    }

    fn position(&self, step: usize) -> Coins {
        self.coins.after(self.played(step))
    }

    fn asked(&self, step: usize) -> Option<Question> {
        let Some(run) = self.cell(step) else {
            let turn = step.saturating_sub(self.whole.cell_count());
            return (1..self.whole.len.min(7)).contains(&turn).then_some(Question::End);
        };
        match (run.len, run.start - self.whole.start) {
            _ if run == self.whole => Some(Question::Value(run)),
            (3..=6, 0) => Some(Question::Sources(run)),
            (2..=6, 1) => Some(Question::Value(run)),
            _ => None,
        }
    }

    fn picture(&self, step: usize, state: &ViewState) -> Picture<'_> {
        if step == 0 || state.answers == Answers::Blank {
            return Picture::new(self.coins.clone(), self.whole);
        }
        let asked = self.asked(step).filter(|_| state.answers == Answers::Asking);
        let (whole, done) = (self.whole, step - usize::from(asked.is_some()));
        let mut picture = Picture::new(self.position(done), whole);
        // Cells fill by length and then by start, so the next one tells which are filled.
        let next = self.cell(done + 1).unwrap_or(Run::new(0, usize::MAX));
        picture.filled = Some(Box::new(move |run| {
            run.len < next.len || (run.len == next.len && run.start < next.start)
        }));
        let run = picture.walk(self.played(step));
        // Once every coin is taken, no cell is in play.
        let moved_from = picture.path.last().filter(|_| !run.is_empty());
        picture.focus = self.cell(step).or(moved_from.copied());
        picture.shows_sources = self.cell(step).is_some() || asked.is_some();
        if let Some(Question::Sources(_)) = asked {
            (picture.shows_sources, picture.asks_cells) = (false, true);
            for run in questions::read_cells(&state.picked.join(",")).unwrap_or_default() {
                picture.marked.push((run, Chip::SOURCE));
            }
        }
        picture
    }
}

impl Story for Filling {
    fn last_step(&self) -> usize {
        self.whole.cell_count() + self.whole.len
    }

    fn chapters(&self) -> Vec<Chapter> {
        let coins = self.whole.len;
        let starts = [0, 2 * coins, self.whole.cell_count() + 1];
        let mut chapters = Vec::new();
        for (index, least) in [1, 3, 1].into_iter().enumerate() {
            if coins >= least {
                chapters
                    .push(Chapter { start: starts[index], title: words::TABLE_CHAPTERS[index] });
            }
        }
        chapters
    }

    fn sentence(&self, step: usize, state: &ViewState) -> Sentence {
        if step == 0 || state.answers == Answers::Blank {
            return words::opening(&self.coins, words::TABLE_PLAN);
        }
        if let Some(question) = self.question(step).filter(|_| state.answers == Answers::Asking) {
            return question;
        }
        if let Some(run) = self.picture(step, state).pointed(state) {
            return words::cell_explained(&self.coins.puzzle, run);
        }
        match (self.cell(step), self.played(step).last()) {
            (Some(run), _) => words::cell_filled(&self.coins, run),
            (None, Some(&end)) => words::perfect_move(&self.position(step - 1), end),
            (None, None) => Sentence::default(),
        }
    }

    fn scene(&self, step: usize, size: Size, state: &ViewState) -> Scene {
        let (mut scene, picture) = (Scene::new(size), self.picture(step, state));
        let (strip, mut area) = picture.draw(&mut scene, state);
        let puzzle = &*self.coins.puzzle;
        let asked = self.asked(step).filter(|_| state.answers == Answers::Asking);
        let shown = picture.pointed(state).or(picture.focus);
        let has_trays = !picture.path.is_empty() || self.whole.is_empty();
        if !has_trays || area.height > 200.0 {
            let heading = if has_trays {
                words::heading(&picture.coins, shown)
            } else {
                words::cell_heading(shown)
            };
            area = panel::heading(&mut scene, area, &heading);
        }
        let reveal = match asked {
            Some(Question::Sources(_)) => Reveal::Coins,
            Some(_) => Reveal::Sources,
            None => Reveal::All,
        };
        area = match shown {
            Some(run) => panel::recurrence(&mut scene, area, puzzle, run, reveal),
            None if has_trays => {
                panel::result(&mut scene, area, &picture.coins, &words::promised(&self.coins))
            }
            None => {
                let font = Font::new(if size.is_narrow() { 13.0 } else { 16.0 });
                let key = Key::new("meaning");
                let used = scene.paragraph(key, area, words::MEANING, font, Color::Muted);
                area.split_top(used, 14.0).1
            }
        };
        if asked == Some(Question::End) {
            let now = picture.coins.now;
            strip.offer_ends(&mut scene, puzzle.row.values(), now.run(), now.mover());
        }
        if has_trays {
            pieces::trays(&mut scene, area, &picture.coins);
        } else if let Some(Question::Value(run)) = asked {
            questions::offer_numbers(&mut scene, area, &questions::guesses(puzzle, run));
        } else if asked.is_none() {
            let line = shown.map(|run| if run.len > 2 { 6 } else { 2 });
            panel::code(&mut scene, area, &words::TABLE_CODE, line);
        }
        scene
    }

    fn moves(&self, step: usize) -> Vec<String> {
        self.position(step).moves()
    }

    fn exercise(&self) -> Exercise {
        let (step, answer) = (self.whole.cell_count(), words::verdict(&self.coins));
        Exercise { step, task: Sentence::marked(words::TABLE_TASK), answer }
    }

    fn stride(&self, step: usize) -> usize {
        let (whole, cells) = (self.whole, self.whole.cell_count());
        if whole.len <= MOST_UNHURRIED {
            return step + 1;
        }
        if step >= cells {
            return (step + 1 + whole.len / 40).min(self.last_step());
        }
        // A wave: the middle cell of a row, some rows up.
        let len = self.cell(step).map_or(0, |run| run.len) + 1 + whole.len / 60;
        let run = Run::new(whole.start + whole.len.saturating_sub(len) / 2, len);
        whole.cell_index(run).map_or(cells, |index| index + 1)
    }

    fn question(&self, step: usize) -> Option<Sentence> {
        Some(match self.asked(step)? {
            Question::Sources(run) => words::ask_sources(run),
            Question::Value(run) => words::ask_value(run),
            Question::End => words::ask_end(self.position(step - 1).now.mover()),
        })
    }

    fn check(&self, step: usize, answer: &str, state: &mut ViewState) -> Reply {
        match self.asked(step) {
            Some(Question::Sources(run)) => questions::check_sources(run, answer, state),
            Some(Question::Value(run)) => questions::check_value(&self.coins.puzzle, run, answer),
            Some(Question::End) => questions::check_end(&self.position(step - 1), answer),
            None => Reply::Right,
        }
    }

    fn gesture(
        &self,
        step: usize,
        size: Size,
        state: &mut ViewState,
        gesture: Gesture,
    ) -> Option<Action> {
        self.picture(step, state).gesture(size, state, gesture)
    }
}
