//! Seeded figure strings of every size up to the limits, and damaged copies of any text.

use perfect_play_figure::{Figure, GAMES, Game, Opponent, SplitMix64};

/// Pieces that parsers trip over.
const SPLINTERS: &str = "0|1|9|-|.|,|;| |:|x|&|=|?|#|%|%2|%26|+|\"|(|\n|\0|km|last|é|１|−|、|😀|\
    \u{FEFF}|,000|4294967295|4294967296|9223372036854775808|18446744073709551616|&moves=|&step=";

/// A source of choices.
pub struct Dice(pub SplitMix64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64::new(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound as u64) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// From 1 to `most`: each order of magnitude alike, and now and then the limit itself.
    pub fn size(&mut self, most: u64) -> u64 {
        if self.one_in(12) {
            return most;
        }
        let halvings = self.below(most.ilog2() as usize + 1);
        1 + self.0.below(most >> halvings)
    }

    /// `text` with a few pieces cut, repeated or put in.
    pub fn damaged(&mut self, text: &str) -> String {
        let splinters: Vec<_> = SPLINTERS.split('|').collect();
        let mut letters: Vec<char> = text.chars().collect();
        for _ in 0..=self.below(3) {
            let start = self.below(letters.len() + 1);
            let span = start..letters.len().min(start + self.below(4));
            let new = match self.below(4) {
                0 => Vec::new(),
                1 => letters[span.clone()].repeat(2),
                _ => self.pick(&splinters).chars().collect(),
            };
            letters.splice(span, new);
        }
        letters.into_iter().collect()
    }

    /// A legal figure of any game and view, anywhere in its game.
    pub fn figure(&mut self) -> Figure {
        let game = *self.pick(GAMES);
        let mut text = format!("{}?{}", game.name, self.puzzle(game));
        text += &format!("&view={}&seed={}", self.pick(game.views).name, self.size(u64::MAX));
        text += &format!("&opponent={}", self.pick(&game.opponents()).names().0);
        let mut figure: Figure = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
        for field in game.fields.iter().filter(|field| !field.choices.is_empty()) {
            if self.one_in(2) {
                figure = figure.with(field.key, self.pick(field.choices).0).unwrap_or(figure);
            }
        }
        if figure.can_be_worked() && self.one_in(2) {
            figure = figure.with("help", "ask").expect("any figure can wait to be asked");
            let guess = self.pick(&["", "a = 1", "a < 9", "a / a = 1"]);
            figure = figure.with("guess", guess).expect("these rules can be read");
        }
        let side = self.pick(&["none", "1", "1", "2", "3"]);
        figure = figure.with("side", side).unwrap_or(figure);
        if self.one_in(2) {
            figure = figure.with("moves", &self.moves(&figure)).expect("the moves are legal");
        }
        figure.at_step(self.size(20_000_000) as usize - 1)
    }

    fn puzzle(&mut self, game: &Game) -> String {
        match game.name {
            "coins" if self.one_in(4) => format!("random={}", self.size(5_000)),
            "coins" => {
                let (most, shift) = (self.size(10_000_000_000), self.below(3) as i64);
                let coin =
                    |dice: &mut Self| dice.0.below(most + 1) as i64 - most as i64 * shift / 2;
                let longest = if self.one_in(6) { 5_000 } else { 70 };
                format!("row={}", self.list(longest, coin))
            }
            "nim" if self.one_in(3) => {
                let (most, largest) = (self.size(20_000), self.size(1_000_000));
                let piles = self.list(64, |dice| dice.size(most) - dice.0.below(2));
                let counts = self.list(100, |dice| dice.size(largest));
                format!("piles={piles}&take={}", if self.one_in(4) { "squares" } else { &counts })
            }
            "wythoff" => {
                let most = *self.pick(&[12, 40, 1_000_000_000_000_000_000]);
                format!("piles={};{}", self.size(most) - 1, self.size(most))
            }
            "nim" => {
                let most = self.size(u64::MAX) >> *self.pick(&[0, 0, 56, 60]);
                let piles = self.list(64, |dice| dice.size(most.max(1)) - dice.0.below(2));
                let max = format!("&max={}", self.size(most.max(3)));
                format!("piles={piles}{}", if self.one_in(3) { &max } else { "" })
            }
            "lava" => {
                let grid = *self.pick(&[1_000, 1_000, 500, 500, 250, 200, 125, 10, 1]);
                let km = |metres: u64| format!("{}.{:03}", metres / 1_000, metres % 1_000);
                format!("length={}&grid={}", km(self.size(1_000_000 / grid) * grid), km(grid))
            }
            "squares" => format!("size={}x{}", self.size(64), self.size(64)),
            _ => format!("{}={}", game.fields[0].key, (game.random)(&mut self.0)),
        }
    }

    fn list<T: ToString>(&mut self, longest: u64, item: impl Fn(&mut Self) -> T) -> String {
        (0..self.size(longest)).map(|_| item(self).to_string()).collect::<Vec<_>>().join(";")
    }

    fn moves(&mut self, figure: &Figure) -> String {
        let (mut position, mut moves) = (figure.start().duplicate(), Vec::new());
        let count = self.size(300) as usize;
        while moves.len() < count && position.mover().is_some() {
            let played = position.choose(Opponent::Random, &mut self.0).played;
            moves.push(position.play(&played).expect("a computer's move is legal"));
        }
        moves.join(",")
    }
}
