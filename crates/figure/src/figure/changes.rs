//! One figure from another. Each change starts from what is on show.

use super::{Figure, PLAY, View};
use crate::aids::Aids;
use crate::by_hand::{GUESS, PLACE_KEYS};
use crate::keys::{check_length, decoded};
use crate::score::Score;
use crate::{Error, Help, Opponent, typed};
use perfect_play_solver::Player;

impl Figure {
    /// This game so far in another of its views, with that view's own first step and opponent.
    #[must_use]
    pub fn in_view(&self, view: &'static View) -> Self {
        let mut figure =
            Self { view: self.suitable(view), aids: self.aids.lasting(), ..self.clone() };
        (figure.step, figure.score) = (figure.default_step(), Score::default());
        if self.opponent == self.default_opponent() {
            figure.opponent = figure.default_opponent();
        }
        figure
    }

    /// The position on show in another view. `moves_on_show` are its [`Story::moves`](crate::Story::moves).
    ///
    /// A finished game has nothing left to play or explain, so the view then starts further back.
    #[must_use]
    pub fn switched_to(&self, view: &'static View, moves_on_show: &[String]) -> Self {
        if view.name == self.view.name {
            return self.clone();
        }
        // Between two explanations, the moves that the first one shows are only its example.
        let wanted = if self.is_play() || view.name == PLAY { moves_on_show } else { &self.moves };
        let story_start: &[String] = if self.is_play() { &[] } else { &self.moves };
        let mut starts =
            [wanted, story_start].into_iter().filter_map(|moves| self.after(moves).ok());
        let figure = starts.find(|figure| figure.end.mover().is_some());
        let mut figure = figure.unwrap_or_else(|| self.up_to(0)).in_view(view);
        // A map plays no move for the person to take over, so the side that it was given holds.
        let keeps_side = self.can_be_worked() && figure.moves.is_empty() && self.side.is_some();
        if figure.is_play() && !keeps_side {
            figure.side = Some(Player::after(figure.moves.len(), self.start.players()));
        }
        figure
    }

    /// This figure with only its first `count` moves, at the step that its view opens on.
    #[must_use]
    pub fn up_to(&self, count: usize) -> Self {
        Self {
            moves: self.moves[..count.min(self.moves.len())].to_vec(),
            end: self.position_after(count).into(),
            step: self.default_step(),
            aids: self.aids.lasting(),
            score: Score::default(),
            ..self.clone()
        }
    }

    /// This figure with no proof, hint or quiz but those that its `help` starts with.
    #[must_use]
    pub fn without_aids(&self) -> Self {
        Self { aids: Aids { help: self.help_without_proof(), ..Aids::default() }, ..self.clone() }
    }

    /// The position on show, for two people at one screen who are to find the method themselves.
    /// It has no help and no notes, and a finished game starts again.
    #[must_use]
    pub fn unaided(&self) -> Self {
        let shown = self.up_to(if self.is_play() { self.step } else { self.moves.len() });
        let mut figure = if shown.end.mover().is_some() { shown } else { self.up_to(0) };
        figure.aids = Aids { help: Help::None, ..Aids::default() };
        (figure.opponent, figure.side) = (Opponent::Human, Some(Player::FIRST));
        figure.notes.clear();
        figure.in_view(figure.view)
    }

    /// This figure with the lasting choices of `earlier`: its help, its proof, and its quiz.
    #[must_use]
    pub fn with_aids_of(&self, earlier: &Self) -> Self {
        let mut figure = Self { aids: earlier.aids.lasting(), ..self.clone() };
        if !figure.allows(figure.view) {
            figure = figure.in_view(figure.view);
        }
        figure
    }

    /// This figure with one key set to what someone typed. An empty text clears the key, unless it
    /// is the set-up field; a whole figure string or link takes the place of this figure.
    pub fn with(&self, key: &str, text: &str) -> Result<Self, Error> {
        check_length(text)?;
        // A name or a guess may hold any sign, so it is neither a link nor escaped.
        let is_text = key == "names" || key == GUESS;
        let value = if is_text { typed::plain(text) } else { decoded(text) };
        if !is_text && (value.contains('#') || (value.contains('?') && value.contains('='))) {
            return text.parse();
        }
        let field = self.game.fields.iter().find(|field| field.key == key);
        let restarts = field.is_some_and(|field| field.restarts)
            || (key == "seed" && self.start.is_drawn_from_seed());
        let changes_course = ["view", "moves", "side", "opponent", "seed", "help"].contains(&key);
        let mut keys = match (restarts, changes_course) {
            (true, _) => self.up_to(0),
            // Moves that were undone are no longer part of the game.
            (_, true) => self.up_to(if self.is_play() { self.step } else { self.moves.len() }),
            _ => self.clone(),
        }
        .keys();
        if value.is_empty() && key != self.game.fields[0].key {
            keys.remove(key);
        } else {
            field.iter().flat_map(|field| field.replaces).for_each(|other| keys.remove(other));
            keys.set(key, value);
        }
        // With no help a game's string leaves its view out, and with help that means another view.
        if key == "help" && self.is_play() {
            keys.set("view", PLAY.to_owned());
        }
        if restarts && self.has_notes() {
            self.drop_stale_notes(&mut keys, key);
        }
        if key == GUESS {
            PLACE_KEYS.into_iter().for_each(|key| keys.remove(key));
        }
        if restarts
            && let players = (self.game.read)(&keys)?.players()
            && players != self.start.players()
        {
            keys.remove("side");
            keys.set("names", self.names[..players.min(self.names.len())].join(","));
        }
        Self::from_keys(self.game, &keys)
    }

    /// This figure with `moves` in place of its own.
    fn after(&self, moves: &[String]) -> Result<Self, Error> {
        self.with("moves", &moves.join(","))
    }
}
