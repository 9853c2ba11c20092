//! Wythoff's game as the `play` view and the command see it, and what it tells the shared map.

use super::rules::{Move, Queen, shortened, written};
use super::{draw, words};
use crate::games::impartial::views::{self as map, Legend, MAP};
use crate::scene::{Scene, Size};
use crate::{
    Answers, Board, Choice, Error, Figure, Hint, Keys, Opponent, Position, Sentence, Setting,
    Story, Verdict, ViewState,
};
use perfect_play_solver::{Player, SplitMix64};
use perfect_play_text::sentence;

/// The golden ratio and its inverse. They only place two lines in the picture.
const SLOPES: [f32; 2] = [1.618_034, 0.618_034];

pub fn map(figure: &Figure) -> Box<dyn Story> {
    let queen = Figure::concrete::<Queen>(figure.end());
    let legend = Legend {
        piles_now: queen.piles.into(),
        pattern: sentence!("wythoff-pattern"),
        slopes: &SLOPES,
    };
    map::tell(figure, queen.subject(), legend)
}

impl Queen {
    /// `said` of a legal move.
    fn about(&self, played: &str, said: fn(&Self, Move) -> Sentence) -> Sentence {
        self.legal(played).map(|take| said(self, take)).unwrap_or_default()
    }

    fn choice(&self, opponent: Opponent, random: &mut SplitMix64) -> Option<Move> {
        let longest = self.longest_moves();
        let coins = |take: &Move| take[0] + take[1];
        match opponent {
            Opponent::Greedy => longest.into_iter().rev().max_by_key(coins),
            Opponent::Random => {
                let way = *longest.get(random.below(longest.len() as u64) as usize)?;
                Some(shortened(way, 1 + random.below(way[0].max(way[1]))))
            }
            // When it is lost, it goes where the fewest answers win: by one step, or far from the
            // corner by half the way, so that the game ends.
            _ => self.winning_moves().first().copied().or_else(|| {
                let length = |way: Move| Some(way[0].max(way[1]) / 2).filter(|&half| half > 15);
                let steps = longest.into_iter().map(|way| shortened(way, length(way).unwrap_or(1)));
                steps.min_by_key(|&take| self.after(take).winning_moves().len())
            }),
        }
    }
}

impl Position for Queen {
    fn settings(&self) -> Vec<Setting> {
        vec![Setting::new("piles", format!("{},{}", self.start[0], self.start[1]), true)]
    }

    fn rules(&self) -> Sentence {
        sentence!("wythoff-rules")
    }

    fn is_explained_by(&self, _view: &str) -> bool {
        self.subject().square_of(&self.piles).is_some()
    }

    fn view_by_hand(&self) -> Option<&'static str> {
        Some(MAP)
    }

    fn read_notes(&self, keys: &Keys) -> Result<Vec<Setting>, Error> {
        map::read_notes(&self.subject(), keys)
    }

    fn mover(&self) -> Option<Player> {
        (!self.is_over()).then_some(self.mover)
    }

    fn play(&mut self, text: &str) -> Result<String, Error> {
        let take = self.legal(text)?;
        *self = self.after(take);
        Ok(written(take))
    }

    fn duplicate(&self) -> Box<dyn Position> {
        Box::new(*self)
    }

    fn verdict(&self) -> Verdict {
        Verdict {
            exact: true,
            winner: Some(self.winner().number()),
            best: Some(self.winning_moves().into_iter().map(written).collect()),
            summary: words::summary(self).plain(),
            ..Verdict::default()
        }
    }

    fn value(&self, player: Player) -> Option<i64> {
        Some((self.winner() == player).into())
    }

    fn choose(&self, opponent: Opponent, random: &mut SplitMix64) -> Choice {
        let take = self.choice(opponent, random).unwrap_or_default();
        Choice { played: written(take), reason: words::reason(self, take) }
    }

    fn narrate(&self, played: &str) -> Sentence {
        self.about(played, words::takes)
    }

    fn explain_mistake(&self, played: &str, _cost: i64) -> Sentence {
        self.about(played, words::mistake)
    }

    fn status(&self) -> Sentence {
        words::status(self)
    }

    fn hint(&self, hint: Hint) -> Sentence {
        words::hint(self, hint)
    }

    fn draw(&self, size: Size, state: &ViewState, board: &Board) -> Scene {
        draw::scene(self, size, state.focus.as_deref(), board)
    }

    fn printed_legend(&self) -> Option<Sentence> {
        self.subject().square_of(&self.piles).map(|_| sentence!("wythoff-board"))
    }

    fn printed(&self, width: f32, answers: Answers) -> Option<Scene> {
        let is_key = answers == Answers::Shown;
        let board = Board { proof: is_key, all_moves: is_key, ..Board::default() };
        Some(draw::scene(self, Size::new(width, 380.0), None, &board))
    }
}
