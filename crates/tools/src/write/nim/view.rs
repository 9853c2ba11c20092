//! How a student's program did, with its first blunder or a game to watch.

use perfect_play_figure::session::Options;
use perfect_play_figure::{Error, Figure};
use perfect_play_player::host::Host;
use perfect_play_player::player::{Controls, Look, Player, Setting, Start};
use perfect_play_player::same::Same;
use perfect_play_player::ui::{Button, Icon, Kind, SentenceText};
use perfect_play_text::{label, sentence, t};
use yew::prelude::*;

use super::matches::{Match, Matches};
use crate::write::task::joined;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub matches: Same<Matches>,
    pub dark: bool,
    pub host: Host,
}

#[component]
pub fn MatchesView(props: &Props) -> Html {
    // The match that is being watched. With none, the blunder is on show.
    let watched = use_state(|| None::<usize>);
    let start = use_memo((props.matches.clone(), *watched), |(all, watched)| {
        let figure = match watched.and_then(|index| all.matches.get(index)) {
            Some(played) => telling_game(played),
            None => all.first_blunder.as_ref()?.figure(),
        };
        let (figure, autoplay) = (figure.ok()?, watched.is_some());
        Some(Same::new(Start { figure, options: Options::default(), autoplay }))
    });
    let all = &props.matches;
    let verdict = match &all.first_blunder {
        Some(blunder) => blunder.sentence(),
        None if all.fault.is_some() => return Html::default(),
        None => sentence!("write-no-blunder"),
    };
    let watch = |index: Option<usize>| {
        let watched = watched.setter();
        Callback::from(move |_| watched.set(index))
    };
    let score = |(index, played): (usize, &Match)| {
        let opponent = label(played.opponent.names().1);
        let (wins, games) =
            (played.games.iter().filter(|game| game.is_won).count(), played.games.len());
        html! {
            <li>
                <span><SentenceText sentence={sentence!("write-score", opponent, wins, games)} /></span>
                <Button
                    label={t!("write-watch", opponent)} kind={Kind::Icon} icon={Icon::PLAY}
                    pressed={*watched == Some(index)} onclick={watch(Some(index))}
                />
            </li>
        }
    };
    let look = Look { dark: props.dark, controls: Controls::Minimal, setting: Setting::Embed };
    html! {
        <>
            <div class="headline">
                <p class="verdict" role="status"><SentenceText sentence={verdict} /></p>
                if all.first_blunder.is_some() && watched.is_some() {
                    <Button label={t!("write-show-blunder")} onclick={watch(None)} />
                }
            </div>
            <ul class="scores">{ for all.matches.iter().enumerate().map(score) }</ul>
            if let Some(start) = &*start {
                <div class="shown">
                    <Player start={start.clone()} {look} host={props.host.clone()} />
                </div>
            }
        </>
    }
}

/// The first game that the program lost, or else the first of all.
fn telling_game(played: &Match) -> Result<Figure, Error> {
    let game = played.games.iter().find(|game| !game.is_won).unwrap_or(&played.games[0]);
    let mut names = [t!("write-name-program"), label(played.opponent.names().1)];
    names.rotate_left(game.side.index());
    let (piles, moves) = (joined(&game.piles, ","), game.moves.join(","));
    let figure: Figure =
        format!("nim?piles={piles}&view=play&moves={moves}&step=0&side=none").parse()?;
    figure.with("names", &names.join(","))
}
