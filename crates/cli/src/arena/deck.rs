//! A tournament as a deck: the games between its two best bots, and then the standings.

use perfect_play_figure::deck::{Deck, Slide};
use perfect_play_text::t;

use super::results::{Results, first_blunder, outcome};

/// A file that the page's shelf opens. `docs/deck-format.md` describes it.
pub fn file(results: &Results) -> String {
    let (route, words) = (format!("/deck/{}", deck(results).write()), t!("arena-deck-file"));
    format!(
        "<!doctype html>\n<meta charset=\"utf-8\">\n\
         <script type=\"application/json\" id=\"saved-fragment\">\"{route}\"</script>\n\
         <p>{words}</p>\n<p><code>#{route}</code></p>\n"
    )
}

fn deck(results: &Results) -> Deck {
    let finalists = Vec::from_iter(results.standings.iter().take(2).map(|standing| &standing.name));
    let finals =
        results.games.iter().filter(|game| game.names.iter().all(|n| finalists.contains(&n)));
    let (mut slides, mut last) = (Vec::new(), None);
    for (index, game) in finals.enumerate() {
        let [first, second] = &game.names;
        slides.push(Slide {
            title: t!("arena-slide-game", number = index + 1, first, second),
            note: game
                .forfeit
                .iter()
                .map(|lost| format!("{}\n{}", outcome(game), lost.reason))
                .collect(),
            answer: outcome(game),
            ..Slide::of(&game.figure.at_step(0))
        });
        if let (Some(note), Some(blunder)) = (first_blunder(game), &game.blunder) {
            let (title, until) = (t!("arena-slide-blunder"), blunder.figure.step().to_string());
            slides.push(Slide { title, note, until, ..Slide::of(&blunder.figure) });
        }
        last = Some(game);
    }
    slides.extend(last.map(|game| Slide {
        title: t!("arena-slide-standings"),
        note: format!("```\n{}\n```", results.table()),
        ..Slide::of(&game.figure.at_step(game.figure.moves().len()))
    }));
    Deck { title: t!("arena-deck-title"), slides }
}
