//! What must hold for every game in the list, on each of its examples and views.

mod support;

use perfect_play_figure::{
    Answers, Figure, GAMES, Game, Hint, Opponent, Play, Progress, Reply, SplitMix64, Story,
    ViewState,
};
use support::{SIZES, check_step, parsed, sampled_steps, settle};

/// Every example, and the first example and three random puzzles in every view.
fn figures(game: &Game) -> Vec<Figure> {
    let mut figures: Vec<_> = game.examples.iter().map(|example| parsed(example.figure)).collect();
    let mut random = SplitMix64::new(1);
    let mut puzzles = vec![figures[0].clone()];
    for _ in 0..3 {
        puzzles.push(figures[0].with(game.fields[0].key, &(game.random)(&mut random)).unwrap());
    }
    for view in game.views {
        let few = if view.name == "atlas" { 1 } else { puzzles.len() };
        figures.extend(puzzles[..few].iter().map(|puzzle| puzzle.with("view", view.name).unwrap()));
    }
    figures
}

fn all_figures() -> impl Iterator<Item = Figure> {
    GAMES.iter().flat_map(|game| figures(game))
}

#[test]
fn strings_round_trip() {
    for game in GAMES {
        assert_eq!(parsed(game.name).to_string(), game.examples[0].figure);
        for example in game.examples {
            assert_eq!(parsed(example.figure).to_string(), example.figure);
        }
    }
    for figure in all_figures() {
        assert_eq!(parsed(&figure.to_string()).to_string(), figure.to_string());
    }
}

#[test]
fn every_choice_of_every_field_can_be_made() {
    for game in GAMES {
        for field in game.fields {
            for (value, _) in field.choices {
                assert_eq!(
                    parsed(game.name).with(field.key, value).unwrap().value(field.key),
                    *value
                );
            }
        }
    }
}

#[test]
fn best_moves_are_legal_and_cost_nothing() {
    for figure in all_figures() {
        let Some(mover) = figure.end().mover() else { continue };
        for best in figure.solve().best.unwrap_or_default().iter().take(4) {
            let mut next = figure.end().duplicate();
            assert_eq!(next.play(best).as_ref(), Ok(best), "{figure}");
            while next.think() != Progress::Done {}
            assert_eq!(next.value(mover), figure.end().value(mover), "{figure}: {best}");
        }
    }
}

#[test]
fn every_step_draws_cleanly() {
    for figure in all_figures() {
        let mut story = figure.story();
        settle(&mut *story, 0);
        let chapters = story.chapters();
        assert!(chapters.is_sorted_by(|a, b| a.start < b.start), "{figure}");
        assert!(chapters.iter().all(|chapter| chapter.start <= story.last_step()), "{figure}");
        for step in sampled_steps(&*story) {
            settle(&mut *story, step);
            check_step(&*story, step, &ViewState::default(), &figure);
            let moves = story.moves(step).join(",");
            assert!(figure.with("moves", &moves).is_ok(), "{figure} step {step}: {moves}");
            let offered = story.offer(step).map(|offer| offer.figure.parse::<Figure>());
            assert!(offered.is_none_or(|offered| offered.is_ok()), "{figure}");
        }
        let blank = ViewState { answers: Answers::Blank, ..ViewState::default() };
        check_step(&*story, 0, &blank, &figure);
        check_step(&*story, story.exercise().step, &blank, &figure);
    }
}

#[test]
fn pointing_at_a_target_draws_cleanly() {
    for figure in all_figures() {
        let mut story = figure.story();
        let step = story.last_step() / 2;
        settle(&mut *story, step);
        let targets = story.scene(step, SIZES[0], &ViewState::default()).targets;
        let ids = targets.iter().step_by(targets.len() / 4 + 1).map(|target| target.id.as_str());
        for id in ids.chain(["left over from another figure"]) {
            let state = ViewState { focus: Some(id.to_owned()), ..ViewState::default() };
            check_step(&*story, step, &state, &figure);
        }
    }
}

#[test]
fn questions_draw_cleanly_and_refuse_nonsense() {
    for figure in all_figures() {
        let mut story = figure.story();
        settle(&mut *story, 0);
        let asked = (0..=story.last_step().min(300)).filter(|&step| story.question(step).is_some());
        for step in asked.take(8) {
            assert!(step > 0, "{figure}");
            let mut state = ViewState { answers: Answers::Asking, ..ViewState::default() };
            check_step(&*story, step, &state, &figure);
            let reply = story.check(step, "zz", &mut state);
            assert!(matches!(reply, Reply::Wrong(_)), "{figure} step {step}");
        }
    }
}

/// Plays `figure` out with `players[i]` moving for player `i + 1`, calling `visit` at each step.
fn play_out(
    figure: &Figure,
    players: &[Opponent],
    visit: &mut dyn FnMut(&mut Play, usize),
) -> Play {
    let mut play = Play::new(figure);
    let mut random = SplitMix64::new(figure.seed());
    loop {
        let step = play.last_step();
        settle(&mut play, step);
        visit(&mut play, step);
        let Some(mover) = play.figure().end().mover() else { return play };
        play.figure().solve();
        let choice = play.figure().end().choose(players[mover.index()], &mut random);
        play.make_move(step, &choice.played).unwrap_or_else(|error| panic!("{figure}: {error}"));
    }
}

/// The examples that are solved exactly and short enough to play out, in the `play` view.
fn playable(game: &Game) -> Vec<Figure> {
    let mut figures: Vec<_> =
        figures(game).iter().map(|f| f.with("view", "play").unwrap()).collect();
    figures.sort_by_key(Figure::to_string);
    figures.dedup_by_key(|figure| figure.to_string());
    figures.retain(|figure| {
        let mut position = figure.end().duplicate();
        let mut random = SplitMix64::new(0);
        let ends = (0..40).any(|_| {
            position.mover().is_none() || {
                let played = position.choose(Opponent::Random, &mut random).played;
                position.play(&played).is_err()
            }
        });
        ends && figure.solve().exact
    });
    figures
}

#[test]
fn a_badly_played_game_draws_cleanly_with_every_aid() {
    for figure in GAMES.iter().flat_map(|game| playable(game)) {
        let players = [Opponent::Random, Opponent::Perfect].repeat(3);
        play_out(&figure, &players, &mut |play, step| {
            for (hint, proof, all_moves) in
                [(Hint::None, true, false), (Hint::Idea, false, true), (Hint::Move, true, true)]
            {
                (play.hint, play.proof, play.all_moves) = (hint, proof, all_moves);
                check_step(play, step, &ViewState::default(), play.figure());
            }
        });
    }
}

#[test]
fn perfect_gets_its_value_against_any_opponent_and_mistakes_add_up() {
    for game in GAMES {
        for (seed, figure) in playable(game).into_iter().enumerate() {
            let Some(hero) = figure.end().mover() else { continue };
            let promised = figure.end().value(hero).unwrap();
            for opponent in game.opponents().into_iter().filter(|&o| o != Opponent::Human) {
                let mut players = [opponent; 6];
                players[hero.index()] = Opponent::Perfect;
                let mut seeded = figure.clone();
                if figure.value("random").is_empty() {
                    seeded = figure.with("seed", &seed.to_string()).unwrap();
                }
                let play = play_out(&seeded, &players, &mut |_, _| {});
                let end = play.figure();
                end.solve();
                assert!(end.end().value(hero).unwrap() >= promised, "{end}");
                for mistake in play.review().unwrap().mistakes {
                    let value_after = |count: usize| {
                        let cut = end.with("moves", &end.moves()[..count].join(",")).unwrap();
                        cut.solve();
                        cut.end().value(mistake.player).unwrap()
                    };
                    let drop = value_after(mistake.step - 1) - value_after(mistake.step);
                    assert_eq!(mistake.cost, drop, "{end}");
                    assert!(
                        mistake.player != hero || mistake.step <= figure.moves().len(),
                        "{end}"
                    );
                }
            }
        }
    }
}
