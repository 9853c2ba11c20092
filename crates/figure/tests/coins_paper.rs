//! Burning Coins on a worksheet: each problem can be solved from the sheet alone, or is warned of.

mod support;

use perfect_play_figure::scene::Scene;
use perfect_play_figure::{Answers, number};
use support::territory::labels;
use support::{check_scene, parsed};

const VIEWS: [&str; 5] = ["table", "memo", "tree", "shortcut", "play"];

fn printed(figure: &str, answers: Answers) -> Scene {
    let scene = parsed(figure).story().printed(860.0, answers).unwrap();
    check_scene(&scene, scene.size, figure);
    assert!(
        scene.size.height <= 1050.0 && scene.raster.is_none() && scene.targets.is_empty(),
        "{figure}"
    );
    scene
}

#[test]
fn a_problem_has_the_rules_the_mover_and_what_each_holds() {
    for view in VIEWS {
        let text = format!("coins?row=8,15,3,7,10,2&moves=L&view={view}&opponent=human");
        let figure = parsed(&text);
        let task = figure.story().exercise().task.plain();
        assert_eq!(task.matches(&figure.start().rules().plain()).count(), 1, "{task}");
        assert!(task.contains("Second moves next."), "{task}");
        let sheet = printed(&text, Answers::Blank);
        let in_picture =
            ["First", "8", "Second", "0"].iter().all(|text| labels(&sheet).contains(text));
        assert!(in_picture || task.contains("First holds 8, and Second holds 0."), "{task}");
        assert!(
            figure.story().exercise().answer.plain().contains("Second wins, 24 to 21"),
            "{view}"
        );
    }
}

#[test]
fn a_table_is_printed_whole_or_not_at_all_with_a_warning() {
    for (count, layout) in [
        (1, "pyramid"),
        (15, "pyramid"),
        (20, "grid"),
        (24, "pyramid"),
        (25, "grid"),
        (60, "pyramid"),
    ] {
        let figure = format!("coins?random={count}&layout={layout}");
        let [blank, filled] = [Answers::Blank, Answers::Shown].map(|answers| {
            let rows = printed(&figure, answers).tables.into_iter().flat_map(|table| table.rows);
            let cells: Vec<String> =
                rows.flat_map(|row| row[1..].to_vec()).filter(|cell| !cell.is_empty()).collect();
            (cells.len(), cells.iter().filter(|cell| *cell == "empty").count())
        });
        let cells = if count <= 24 { count * (count + 1) / 2 } else { 0 };
        assert_eq!([blank, filled], [(cells, cells), (cells, 0)], "{figure}");
        assert_eq!(parsed(&figure).story().print_warning().is_some(), cells == 0, "{figure}");
    }
}

#[test]
fn a_tree_is_printed_with_every_call_and_no_tally() {
    for (count, calls) in [(2, 1), (4, 5), (6, 21), (8, 85), (9, 0)] {
        let figure = format!("coins?random={count}&view=tree");
        for answers in [Answers::Blank, Answers::Shown] {
            let scene = printed(&figure, answers);
            let nodes: Vec<_> =
                labels(&scene).into_iter().filter(|text| text.starts_with("f(")).collect();
            assert_eq!(nodes.len(), calls, "{figure}");
            assert!(nodes.iter().all(|node| node.ends_with('=') == (answers == Answers::Blank)));
            assert!(
                !labels(&scene).iter().any(|text| text.contains("Calls") || text.contains('…'))
            );
        }
        assert_eq!(parsed(&figure).story().print_warning().is_some(), calls == 0);
    }
}

#[test]
fn every_coin_is_printed_in_full_unless_a_warning_says_otherwise() {
    for row in ["random=60", "row=9999999999,-10000000000,12345,7"] {
        for view in VIEWS.into_iter().filter(|&view| view != "tree" || row != "random=60") {
            let figure = format!("coins?{row}&view={view}");
            for answers in [Answers::Blank, Answers::Shown] {
                let on_sheet = labels(&printed(&figure, answers)).concat();
                for coin in parsed(&figure).value("row").split(',') {
                    assert!(
                        on_sheet.contains(&number::whole(coin.parse().unwrap())),
                        "{figure}: {coin}"
                    );
                }
            }
        }
    }
    for view in VIEWS {
        let warning = parsed(&format!("coins?random=2500&view={view}")).story().print_warning();
        assert!(warning.unwrap().plain().contains("2,500 coins"), "{view}");
    }
}
