//! Everything that has been chosen in the dialog. Each preview, file and snippet is made from this
//! one value, so they cannot differ. Fields hold what was typed, and are read when it is needed.

use std::cell::RefCell;
use std::rc::Rc;

use perfect_play_figure::scene::{Palette, Theme};
use perfect_play_figure::session::StepRange;
use perfect_play_figure::typed;
use perfect_play_text::{Error, quote, refusal};
use yew::prelude::*;

use super::shared::Shared;
use super::site;

thread_local! {
    /// The colours and the embed's look as last chosen, since a post has several figures.
    static HOUSE_STYLE: RefCell<(Palette, Embed)> = RefCell::default();
}

#[derive(Clone, PartialEq)]
pub struct Choices {
    pub figure: Shared,
    /// While a challenge is on show, the figure that it was made from.
    pub before_challenge: Option<Shared>,
    /// A puzzle that has a page of its own, with that page's route.
    pub puzzle_page: Option<(Shared, String)>,
    pub names: String,
    /// Why the figure could not be changed as last asked.
    pub refusal: Option<Error>,
    pub is_page_dark: bool,
    /// `light`, `dark` or `auto`, as the element takes it.
    pub theme: String,
    pub palette: Palette,
    pub caption: bool,
    pub title: String,
    pub width: String,
    pub picture_shape: Shape,
    pub clip: Clip,
    pub embed: Embed,
}

/// The outline of a picture or a clip.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// As tall as the figure needs.
    Fitted,
    Wide,
    Square,
    Upright,
}

#[derive(Clone, PartialEq)]
pub struct Clip {
    pub shape: Shape,
    pub seconds: String,
    pub steps: String,
}

#[derive(Clone, Default, PartialEq)]
pub struct Embed {
    /// `minimal`, `none`, or empty for all of them.
    pub controls: String,
    pub steps: String,
    /// The step that was on show until `steps` moved it.
    pub step_before: Option<usize>,
    pub is_frameless: bool,
    pub autoplay: bool,
    pub looping: bool,
    pub spoiler: bool,
    pub font: String,
    pub height: String,
}

impl Choices {
    pub fn new(figure: Shared, is_page_dark: bool) -> Self {
        let (palette, embed) = HOUSE_STYLE.with_borrow(Clone::clone);
        Self {
            names: figure.value("names"),
            figure,
            before_challenge: None,
            puzzle_page: None,
            refusal: None,
            is_page_dark,
            theme: if is_page_dark { "dark" } else { "light" }.to_owned(),
            palette,
            caption: true,
            title: String::new(),
            width: String::new(),
            picture_shape: Shape::Fitted,
            clip: Clip { shape: Shape::Wide, seconds: "10".to_owned(), steps: String::new() },
            embed,
        }
    }

    pub fn link(&self) -> String {
        let page = self.puzzle_page.as_ref().filter(|(puzzle, _)| *puzzle == self.figure);
        let fragment = page.map_or_else(|| self.figure.sealed(), |(_, route)| route.clone());
        site::link_to(&fragment)
    }

    /// A file cannot follow its reader's theme, so there `auto` means the page's.
    pub fn scene_theme(&self) -> Theme {
        let dark = self.theme == "dark" || (self.theme == "auto" && self.is_page_dark);
        self.palette.suit(Theme { dark, strong: false })
    }

    /// Sets one of the figure's keys, or notes why not.
    pub fn set_key(&mut self, key: &str, text: &str) {
        let changed = self.figure.with(key, text);
        self.refusal = changed.map(|figure| self.figure = Shared(figure)).err();
    }

    /// Shows the puzzle after the first `moves` in place of the figure.
    pub fn start_challenge(&mut self, moves: usize) {
        match self.figure.challenge(moves) {
            Ok(puzzle) => self.before_challenge = Some(self.replace_figure(puzzle)),
            Err(refusal) => self.refusal = Some(refusal),
        }
    }

    pub fn end_challenge(&mut self) {
        if let Some(figure) = self.before_challenge.take() {
            self.replace_figure(figure);
        }
    }

    /// Limits an embed's steps. With no limit, the step that was on show before comes back.
    pub fn limit_steps(&mut self, steps: String) {
        self.embed.steps = steps;
        if !self.embed.steps.trim().is_empty() {
            self.embed.step_before.get_or_insert(self.figure.step());
            self.rewind_embed();
        } else if let Some(step) = self.embed.step_before.take() {
            self.figure = self.figure.stepped(step);
        }
    }

    /// Goes to the first step that an embed may show.
    pub fn rewind_embed(&mut self) {
        if let Ok(range) = self.embed.steps.parse::<StepRange>() {
            self.figure = self.figure.stepped(range.first);
        }
    }

    /// Gives back the figure that was on show.
    pub fn replace_figure(&mut self, figure: Shared) -> Shared {
        if figure.value("names") != self.figure.value("names") {
            (self.names, self.refusal) = (figure.value("names"), None);
        }
        std::mem::replace(&mut self.figure, figure)
    }
}

/// A length in pixels as someone typed it. An empty field gives none.
pub fn pixels(text: &str) -> Result<Option<usize>, Error> {
    let plain = typed::plain(text).to_lowercase();
    match plain.trim_end_matches("px").trim() {
        "" => Ok(None),
        digits => {
            digits.parse().map(Some).map_err(|_| refusal!("share-bad-pixels", text = quote(text)))
        }
    }
}

/// A number of seconds as someone typed it. An empty field gives none.
pub fn seconds(text: &str) -> Result<Option<f64>, Error> {
    let plain = typed::plain(text).replace(',', ".");
    match plain.trim_end_matches('s').trim() {
        "" => Ok(None),
        digits => {
            digits.parse().map(Some).map_err(|_| refusal!("share-bad-seconds", text = quote(text)))
        }
    }
}

impl Reducible for Choices {
    type Action = Box<dyn FnOnce(&mut Self)>;

    fn reduce(self: Rc<Self>, change: Self::Action) -> Rc<Self> {
        let mut changed = Self::clone(&self);
        change(&mut changed);
        let Embed { controls, is_frameless, font, .. } = changed.embed.clone();
        let look = Embed { controls, is_frameless, font, ..Embed::default() };
        HOUSE_STYLE.set((changed.palette, look));
        Rc::new(changed)
    }
}

/// The choices, with the means to change them.
pub type Form = UseReducerHandle<Choices>;

/// A callback that makes `change` with what it is given.
pub fn edit<T: 'static>(
    form: &Form,
    change: impl Fn(&mut Choices, T) + Copy + 'static,
) -> Callback<T> {
    let form = form.dispatcher();
    Callback::from(move |value| form.dispatch(Box::new(move |choices| change(choices, value))))
}
