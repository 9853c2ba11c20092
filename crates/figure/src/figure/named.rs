//! A figure's story, told in that figure's language and with its names for the players.

use super::Figure;
use crate::forward::forward;
use crate::scene::{Scene, Size};
use crate::{
    Action, Answers, Chapter, Entered, Exercise, Gesture, Guessing, Offer, Opponent, Progress,
    Reply, Sentence, Story, ViewState,
};
use perfect_play_text::{Language, Names, Scope};

impl Figure {
    /// The language that it names, if this program has that language's messages.
    pub fn language(&self) -> Option<Language> {
        self.language.filter(|language| language.is_loaded())
    }

    /// Enters its language and its names. Do so before asking one of its positions for words.
    pub fn enter(&self) -> (Option<Scope<Language>>, Scope<Names>) {
        (self.language().map(Language::enter), self.names().enter())
    }

    /// What it calls its players.
    pub fn names(&self) -> Names {
        let faces_computer = self.is_play() && self.opponent != Opponent::Human;
        match self.side.filter(|_| faces_computer && self.names.is_empty()) {
            Some(side) => Names::against_computer(side, self.start.players()),
            None => Names::given(&self.names),
        }
    }

    /// This figure at the step that makes its best move, or else at the one that matters most.
    #[must_use]
    pub fn at_best_move(&self) -> Self {
        let story = self.story();
        let mut steps = story.decisive_step()..=story.last_step();
        let moving = steps.find(|&step| story.moves(step).len() > self.moves.len());
        self.at_step(moving.unwrap_or_else(|| story.decisive_step()))
    }

    /// The steps of its view.
    pub fn story(&self) -> Box<dyn Story> {
        let _voice = self.enter();
        let (language, names) = (self.language(), self.names());
        Box::new(Named { story: (self.view.tell)(self), language, names })
    }
}

struct Named {
    story: Box<dyn Story>,
    language: Option<Language>,
    names: Names,
}

impl Named {
    fn scope(&self) -> (Option<Scope<Language>>, Scope<Names>) {
        (self.language.map(Language::enter), self.names.enter())
    }
}

// A method that was left out would fall back to the trait's default, and not to the story's own.
#[deny(clippy::missing_trait_methods)]
impl Story for Named {
    forward! {
        fn last_step(self: &Self) -> usize;
        fn chapters(self: &Self) -> Vec<Chapter>;
        fn sentence(self: &Self, step: usize, state: &ViewState) -> Sentence;
        fn scene(self: &Self, step: usize, size: Size, state: &ViewState) -> Scene;
        fn height(self: &Self, width: f32) -> Option<f32>;
        fn decisive_step(self: &Self) -> usize;
        fn key_steps(self: &Self) -> Vec<usize>;
        fn moves(self: &Self, step: usize) -> Vec<String>;
        fn exercise(self: &Self) -> Exercise;
        fn printed(self: &Self, width: f32, answers: Answers) -> Option<Scene>;
        fn squares_to_fill(self: &Self) -> Option<usize>;
        fn print_warning(self: &Self) -> Option<Sentence>;
        fn stride(self: &Self, step: usize) -> usize;
        fn skims(self: &Self, step: usize) -> bool;
        fn offer(self: &Self, step: usize) -> Option<Offer>;
        fn question(self: &Self, step: usize) -> Option<Sentence>;
        fn question_again(self: &Self, step: usize) -> Option<Sentence>;
        fn how_to_answer(self: &Self, step: usize) -> Option<Sentence>;
        fn check(self: &Self, step: usize, answer: &str, state: &mut ViewState) -> Reply;
        fn enter(self: &Self, id: &str) -> Option<Entered>;
        fn guessing(self: &Self) -> Option<Guessing>;
        fn gesture(self: &Self, step: usize, size: Size, state: &mut ViewState, gesture: Gesture) -> Option<Action>;
        fn think(self: &mut Self, step: usize) -> Progress;
        fn stop_thinking(self: &mut Self);
        fn wanted_data(self: &Self) -> Option<String>;
        fn receive_data(self: &mut Self, text: Option<&str>);
        fn program(self: &Self) -> Option<String>;
    }
}
