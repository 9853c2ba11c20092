//! The game being played: the queen on her board, beside the two piles that she stands for.

use super::rules::{Move, Queen, shortened, written};
use super::words;
use crate::games::impartial::draw::{Layout, coins, squares};
use crate::games::impartial::words::board::letter;
use crate::scene::{Chip, Color, Font, Key, Rect, Scene, Size, TargetKind};
use crate::{Board, Hint};
use perfect_play_solver::impartial::positions;
use perfect_play_solver::wythoff::winning_moves;

/// The corners of the queen's crown, as shares of her square.
const CROWN: [(f32, f32); 7] =
    [(0.25, 0.72), (0.17, 0.32), (0.37, 0.5), (0.5, 0.22), (0.63, 0.5), (0.83, 0.32), (0.75, 0.72)];

struct Painter<'a> {
    scene: Scene,
    queen: &'a Queen,
    board: &'a Board<'a>,
    wins: Vec<Move>,
    /// The move that is pointed at, by a person or by the hint.
    pointed: Option<Move>,
}

pub fn scene(queen: &Queen, size: Size, focus: Option<&str>, board: &Board) -> Scene {
    let wins = queen.winning_moves();
    let hinted = wins.first().copied().filter(|_| board.hint == Hint::Move);
    let pointed = focus.filter(|_| board.playable).and_then(|id| queen.legal(id).ok()).or(hinted);
    let mut painter = Painter { scene: Scene::new(size), queen, board, wins, pointed };
    let content = size.content();
    let (left, side) = match size.is_narrow() || size.height > 0.7 * size.width {
        true => content.split_top(content.height * 0.68, 2.0),
        false => content.split_left(content.width * 0.56, 16.0),
    };
    let subject = queen.subject();
    match subject.square_of(&queen.piles) {
        Some(_) => painter.board(&subject.corner(), left),
        None => painter.buttons(left),
    }
    let (heading, stacks) = side.split_top((side.height * 0.14).clamp(20.0, 48.0), 0.0);
    let player = if queen.is_over() { queen.winner() } else { queen.mover };
    let (font, text) =
        Font::new(heading.height * 0.62).bold().squeeze(&words::heading(queen), heading.width);
    painter
        .scene
        .text(Key::new("heading"), heading.center(), &text, font)
        .fill(Color::Player(player));
    // Once the piles are small, their coins show whatever they began as.
    let tallest = |piles: [u64; 2]| piles[0].max(piles[1]);
    let scale = if subject.is_cut() { tallest(queen.piles).max(10) } else { tallest(queen.start) };
    let kept = pointed.map_or(queen.piles, |take| queen.after(take).piles);
    coins::draw(
        &mut painter.scene,
        stacks.inset(0.0, stacks.height * 0.06),
        [&queen.piles, &kept],
        scale,
        Color::Ink,
    );
    painter.scene.description = words::description(queen);
    painter.scene
}

impl Painter<'_> {
    fn board(&mut self, corner: &[u64], area: Rect) {
        let (layout, queen) = (Layout::new(corner, area), self.queen);
        layout.draw_labels(&mut self.scene);
        let (shows_lost, lost) = (self.board.proof || self.board.hint != Hint::None, letter(true));
        for square in positions(corner) {
            let (key, tile, piles) =
                (squares::key("square", &square), layout.tile(&square), [square[0], square[1]]);
            let is_marked = shows_lost && winning_moves(piles).is_empty();
            let fill = match piles {
                _ if is_marked => squares::LOST.0,
                [0, 0] => Color::Coin,
                [a, b] if (a + b) % 2 == 0 => Color::Line,
                _ => Color::Panel,
            };
            self.scene.rect(key, tile, layout.radius()).fill(fill);
            if is_marked && piles != queen.piles {
                self.scene
                    .label_in(key.part("letter"), tile, &lost, Font::new(layout.cell * 0.42).bold())
                    .fill(squares::LOST.1);
            }
        }
        for longest in queen
            .longest_moves()
            .into_iter()
            .filter(|_| self.board.playable || self.board.all_moves)
        {
            for take in (1..=longest[0].max(longest[1])).map(|length| shortened(longest, length)) {
                let left = queen.after(take).piles;
                squares::edge(&mut self.scene, &layout, &left, self.pointed == Some(take));
                self.offer(take, layout.slot(&left));
            }
        }
        let (key, tile) = (Key::new("queen"), layout.tile(&queen.piles));
        let player = if queen.is_over() { queen.winner() } else { queen.mover };
        self.scene
            .rect(key, tile, tile.width / 2.0)
            .fill(Color::Player(player))
            .stroke(Color::Surface, 1.0);
        self.scene
            .polygon(key.part("crown"), &CROWN.map(|(across, down)| tile.at(across, down)))
            .fill(Color::Surface);
    }

    /// Far from the corner there is no board to show, only a few moves each way and any that is named.
    fn buttons(&mut self, area: Rect) {
        let (longest_moves, names_wins) =
            (self.queen.longest_moves(), self.board.all_moves || self.board.hint == Hint::Move);
        let (width, height) = ((area.width / 3.0).min(200.0), (area.height / 4.0).min(56.0));
        for (column, &longest) in longest_moves.iter().enumerate() {
            let most = longest[0].max(longest[1]);
            let mut takes =
                Vec::from([1, most.div_ceil(2), most].map(|length| shortened(longest, length)));
            takes.dedup();
            let is_new = |take: &&Move| shortened(**take, 1) == takes[0] && !takes.contains(take);
            takes.extend(self.wins.iter().find(is_new).filter(|_| names_wins).copied());
            for (row, take) in takes.into_iter().enumerate() {
                let across = column as f32 + 0.5 - longest_moves.len() as f32 / 2.0;
                let place = Rect::around(
                    area.center().shifted(width * across, height * (row as f32 - 1.5)),
                    width - 6.0,
                    height - 6.0,
                );
                let piles = if take[0] == take[1] {
                    "a, b"
                } else if take[0] > 0 {
                    "a"
                } else {
                    "b"
                };
                let name =
                    coins::counted(&format!("{piles} − "), take[0].max(take[1]), place.width - 4.0);
                let look = if self.pointed == Some(take) {
                    Chip::FOCUS
                } else {
                    Chip::marked(Color::Panel, Color::Line)
                };
                self.scene.chip(Key::new("button").at(column).at(row), place, &name, 17.0, look);
                self.offer(take, place);
            }
        }
    }

    fn offer(&mut self, take: Move, area: Rect) {
        let wins = self.board.all_moves.then(|| self.wins.contains(&take));
        if let Some(wins) = wins {
            let (key, radius) = (squares::key("verdict", &take), (area.height * 0.17).min(7.0));
            let at = area.at(1.0, 0.0).shifted(-1.5 * radius, 1.5 * radius);
            self.scene.circle(key.part("disc"), at, radius * 1.3).fill(Color::Surface);
            self.scene.yes_or_no(key, at, radius * 0.8, wins);
        }
        if self.board.playable {
            self.scene.target(TargetKind::Choose, written(take), area, words::target(take, wins));
        }
    }
}
