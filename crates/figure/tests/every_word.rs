//! What must hold for the words of every game: all are messages, and they fit whatever their length.

mod support;

use perfect_play_figure::scene::{Form, Scene, Size};
use perfect_play_figure::{
    Answers, Figure, GAMES, Opponent, Reply, Sentence, SplitMix64, Story, ViewState, typed,
};
use perfect_play_text::{Km, Language, all_of, label, labels, number, t};
use support::{check_scene, parsed, sampled_steps, settle};

/// A desktop, and a phone upright and sideways.
const SCREENS: [Size; 3] =
    [Size::new(1214.0, 450.0), Size::new(359.0, 340.0), Size::new(650.0, 220.0)];

/// Each game's first example in every view, and a badly played game of it with each aid.
fn figures() -> Vec<Figure> {
    let mut figures = Vec::new();
    for game in GAMES {
        let start = parsed(game.name);
        figures.extend(game.views.iter().map(|view| start.with("view", view.name).unwrap()));
        let (mut position, mut moves) = (start.end().duplicate(), Vec::new());
        while position.mover().is_some() {
            let played = position.choose(Opponent::Random, &mut SplitMix64::new(3)).played;
            moves.push(position.play(&played).unwrap());
        }
        let game = start.with("view", "play").unwrap().with("moves", &moves.join(",")).unwrap();
        let aids = [("help", "ask"), ("hint", "idea"), ("hint", "move"), ("show", "moves")];
        figures.extend(aids.map(|(key, value)| game.with(key, value).unwrap()));
    }
    figures
}

fn for_each_step(figure: &Figure, mut visit: impl FnMut(&dyn Story, usize)) {
    let mut story = figure.story();
    settle(&mut *story, 0);
    for step in sampled_steps(&*story) {
        settle(&mut *story, step);
        visit(&*story, step);
    }
}

fn words_of(scene: &Scene) -> Vec<String> {
    let shown = scene.shapes.iter().filter_map(|shape| match &shape.form {
        Form::Text { text, font, .. } if !font.code => Some(text),
        _ => None,
    });
    let tables = scene.tables.iter().flat_map(|table| {
        table.rows.iter().flatten().chain(&table.columns).chain([&table.caption])
    });
    let names = scene.targets.iter().map(|target| &target.label);
    shown.chain(tables).chain(names).chain([&scene.description]).cloned().collect()
}

/// All that a step can say or show.
fn words_at(story: &dyn Story, step: usize) -> Vec<String> {
    let mut asking = ViewState { answers: Answers::Asking, ..ViewState::default() };
    let mut said = vec![Some(story.sentence(step, &ViewState::default()))];
    let mut words = Vec::from_iter(story.offer(step).map(|offer| offer.label));
    if story.question(step).is_some() {
        said.extend([story.question(step), story.question_again(step), story.how_to_answer(step)]);
        words.extend(words_of(&story.scene(step, SCREENS[0], &asking)));
        for answer in ["?!", "1", "99"] {
            if let Reply::Wrong(reply) | Reply::Partly(reply) =
                story.check(step, answer, &mut asking)
            {
                said.push(Some(reply));
            }
        }
    }
    if step == story.last_step() {
        let exercise = story.exercise();
        said.extend([Some(exercise.task), Some(exercise.answer), story.print_warning()]);
        words.extend(story.chapters().iter().map(|chapter| label(chapter.title)));
        let printed = [Answers::Blank, Answers::Shown].map(|answers| story.printed(700.0, answers));
        words.extend(printed.iter().flatten().flat_map(words_of));
    }
    words.extend(said.iter().flatten().map(Sentence::plain));
    words.extend(
        SCREENS.iter().flat_map(|&size| words_of(&story.scene(step, size, &ViewState::default()))),
    );
    words
}

#[test]
fn no_english_shows_through_the_pseudo_language() {
    let _language = Language::PSEUDO.enter();
    // A lone letter is a symbol, as in f(2, 5).
    let is_english = |text: &String| {
        text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
    };
    let mut english = std::collections::BTreeSet::new();
    for figure in figures() {
        for_each_step(&figure, |story, step| {
            english.extend(words_at(story, step).into_iter().filter(is_english))
        });
    }
    assert!(english.is_empty(), "{english:#?}");
}

#[test]
fn every_verb_agrees_with_you() {
    let is_wrong = |text: &str| {
        let words: Vec<&str> = text.split(' ').collect();
        words.windows(2).any(|pair| match pair {
            ["You", verb] => verb.trim_end_matches(['.', ',']).ends_with('s') && *verb != "miss",
            [before, you] if you.trim_end_matches(['.', ',']) == "You" => {
                before.ends_with(char::is_lowercase)
            }
            _ => pair[0] == "You’s",
        })
    };
    for figure in figures().iter().filter(|figure| figure.is_play()) {
        for side in ["1", "2"] {
            for_each_step(&figure.with("side", side).unwrap(), |story, step| {
                let wrong: Vec<_> =
                    words_at(story, step).into_iter().filter(|text| is_wrong(text)).collect();
                assert!(wrong.is_empty(), "{figure} step {step}: {wrong:#?}");
            });
        }
    }
}

fn check_fit(figure: &Figure) {
    for_each_step(figure, |story, step| {
        for size in SCREENS {
            let context =
                format!("{figure} step {step} at {size:?} in {}", Language::current().tag());
            check_scene(&story.scene(step, size, &ViewState::default()), size, &context);
        }
        for size in Size::CRAMPED {
            assert!(!story.scene(step, size, &ViewState::default()).shapes.is_empty());
        }
    });
}

#[test]
fn the_longest_names_fit_on_every_screen() {
    let names = ["W".repeat(24), "Wolfeschlegelsteinhausen".to_owned()].join(",");
    figures().iter().for_each(|figure| check_fit(&figure.with("names", &names).unwrap()));
}

#[test]
fn every_language_fits_on_every_screen() {
    std::thread::scope(|scope| {
        for language in Language::all().skip(1).chain([Language::PSEUDO]) {
            scope.spawn(move || {
                language.adopt();
                figures().iter().for_each(check_fit);
            });
        }
    });
}

#[test]
fn a_figure_is_told_in_its_own_language_and_written_the_same_in_all() {
    let figure = parsed("lava?length=7.5&step=1&lang=DE-at");
    assert_eq!(figure.to_string(), "lava?length=7.5&step=1&lang=de");
    let description =
        |figure: &Figure| figure.story().scene(1, SCREENS[0], &ViewState::default()).description;
    assert!(description(&figure).contains("7,5"));
    let english = figure.with("lang", "").unwrap();
    assert!(description(&english).contains("7.5"));
    assert_eq!(figure.solve(), english.solve());
    assert!("nim?lang=tlh".parse::<Figure>().unwrap_err().message().contains("en, de, "));
}

#[test]
fn what_a_language_shows_can_be_typed_back() {
    for language in Language::all() {
        let _language = language.enter();
        let set = |game, key, shown: String| {
            parsed(game).with(key, &typed::delocalised(&shown)).map(|figure| figure.value(key))
        };
        let tag = language.tag();
        assert_eq!(set("lava", "length", number::distance(2125)).unwrap(), "2.125", "{tag}");

        assert_eq!(set("nim", "piles", all_of([3, 4, 5]).plain()).unwrap(), "3,4,5", "{tag}");
        let lease = typed::delocalised(&t!("lava-section", from = Km(2500), to = Km(3000)));
        let mut position = parsed("lava").end().duplicate();
        assert_eq!(position.play(&typed::plain(&lease)).unwrap(), "2.5-3", "{tag}");

        let shown = typed::delocalised(&number::count(1_250_000));
        let mut position = parsed("nim?piles=2000000").end().duplicate();
        assert_eq!(position.play(&shown).unwrap(), "1:1250000", "{tag}");
        let [take, pile] = [labels::NIM_TYPED_TAKE, labels::NIM_TYPED_PILE]
            .map(|words| label(words).split(' ').next().unwrap().to_owned());
        let mut position = parsed("nim?piles=8,6,3").end().duplicate();
        assert_eq!(position.play(&format!("{take} 5 {pile} 2")).unwrap(), "2:5", "{tag}");
    }
    let _language = Language::from_tag("zh").unwrap().enter();
    assert_eq!(parsed("nim?piles=8,6,3").end().duplicate().play("从第2堆取5枚").unwrap(), "2:5");
}
