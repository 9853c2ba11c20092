//! What a class gets of a deck: worksheets in variants, and work that is kept.

mod support;

use perfect_play_figure::deck::{Deck, Slide, Tour, Worksheet};
use perfect_play_figure::{Answers, Figure, Progress};
use support::parsed;

fn deck(figures: &[&str]) -> Deck {
    let slide = |figure: &&str| Slide {
        figure: (*figure).into(),
        answer: "Take 3.".into(),
        ..Slide::default()
    };
    Deck { title: String::new(), slides: figures.iter().map(slide).collect() }
}

#[test]
fn a_variant_has_other_numbers_the_same_winner_and_as_many_best_moves() {
    for figure in [
        "nim?piles=7,11,13",
        "nim?piles=5,6,3",
        "coins?row=3,6,4,0,2",
        "wythoff?piles=10,14",
        "lava?length=7",
    ] {
        let figure = parsed(figure);
        let outline = |figure: &Figure| (figure.solve().winner, figure.solve().best.unwrap().len());
        for variant in (0..4).map(|seed| figure.variant(seed, &|_| true).unwrap()) {
            assert_ne!(variant.to_string(), figure.to_string());
            assert_eq!(outline(&variant), outline(&figure), "{variant}");
        }
    }
}

#[test]
fn a_worksheets_variants_differ_and_each_has_its_own_key() {
    let slides =
        ["nim?piles=9,6,4&step=1", "nim?piles=9,6,4&step=9", "coins?row=8,15,3,7", "nim?piles=0"];
    let mut worksheet = Worksheet::in_variants(&deck(&slides), 12);
    while worksheet.prepare() != Progress::Done {}
    let sheets = Vec::from_iter(worksheet.problems().chunks(3));
    assert_eq!(sheets.len(), 12);
    for (variant, sheet) in sheets.iter().enumerate() {
        assert!(
            sheet
                .iter()
                .all(|problem| problem.variant == variant && problem.slides[0].answer.is_empty())
        );
        for earlier in &sheets[..variant] {
            assert!(
                (0..2).all(|at| earlier[at].blank != sheet[at].blank
                    && earlier[at].solved != sheet[at].solved)
            );
        }
        // An empty pile has no variant, and the teacher is told.
        assert_eq!(
            Vec::from_iter(sheet.iter().map(|problem| problem.warnings.len())),
            [0, 0, variant.min(1)]
        );
    }
}

#[test]
fn a_map_prints_blank_and_filled_whatever_is_marked() {
    let story = parsed("nim?piles=2,1&view=map&help=none&marks=3").story();
    let cells = |answers| {
        story.printed(860.0, answers).unwrap().tables[0]
            .rows
            .iter()
            .map(|row| row[1..].join(","))
            .collect::<Vec<_>>()
    };
    assert_eq!(cells(Answers::Blank), [",,", ",,"]);
    assert_eq!(cells(Answers::Shown), ["lose,win,win", "win,lose,win"]);
}

#[test]
fn a_students_marks_outlast_their_slide() {
    let mut tour = Tour::new(deck(&["nim?piles=2,2&view=map&help=none", "nim"]).for_class(), 0);
    tour.note(&parsed("nim?piles=2,2&view=map&help=none&marks=3"));
    assert!(tour.go_to(1) && tour.go_to(0));
    assert_eq!(tour.figure().unwrap().unwrap().0.value("marks"), "3");
}

#[test]
fn a_tour_takes_up_earlier_work_and_skips_what_is_damaged() {
    let start = || Tour::new(deck(&["nim?piles=2,2&view=map&help=none"]).for_class(), 0);
    let worked = parsed("nim?piles=2,2&view=map&help=none&marks=3&guess=a%20%3D%20b");
    let (mut earlier, mut later) = (start(), start());
    earlier.note(&worked);
    later.resume(&format!("{}0 chess\nx nim\n7", earlier.work()));
    assert_eq!(later.figure().unwrap().unwrap().0.to_string(), worked.to_string());
}

#[test]
fn a_maps_variants_are_within_a_fifth_of_its_size() {
    for (keys, own) in [("5,5,1&help=none", 72), ("7,7,3&help=none", 256), ("12,9", 130)] {
        let mut worksheet =
            Worksheet::in_variants(&deck(&[&format!("nim?view=map&piles={keys}")]), 6);
        while worksheet.prepare() != Progress::Done {}
        assert_eq!(worksheet.problems().len(), 6);
        for problem in worksheet.problems() {
            let rows = problem.blank.as_ref().unwrap().tables.iter().flat_map(|table| &table.rows);
            let squares: usize = rows.map(|row| row.len() - 1).sum();
            assert!(squares.abs_diff(own) <= own / 5, "{keys}: {squares}");
        }
    }
}
