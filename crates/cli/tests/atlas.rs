//! `perfect-play atlas`, run as a process.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_perfect-play"));
    command.arg("atlas").args(args.split(' '));
    command
}

fn sheet(args: &str) -> String {
    let output = command(args).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn prints_a_row_for_each_length_on_the_grid() {
    let rows = "length,lead1,lead2\n2.5,0.5,-0.5\n3,1,-1\n";
    assert_eq!(sheet("lava --grid 0.5 --from 2.2 --to 3.4"), rows);
    let rows = "length,lead1,lead2,lead3\n4,-1,1,-1\n";
    assert_eq!(sheet("lava --grid 1 --players 3 --from 4 --to 4"), rows);
    assert_eq!(sheet("lava --grid 0.001 --from 1 --to 1"), "length,lead1,lead2\n1,1,-1\n");
}

#[test]
fn leaves_the_winner_empty_where_there_is_none() {
    assert_eq!(sheet("squares --sides up-to --to 2"), "width,height,winner\n1,1,1\n2,1,\n2,2,\n");
}

#[test]
fn threads_and_memory_change_no_row() {
    let alone = sheet("lava --grid 1 --players 3 --to 16 --threads 1 --memory 32MB");
    assert_eq!(sheet("lava --grid 1 --players 3 --to 16 --threads 7 --memory 1.5gb"), alone);
}

#[test]
fn rows_stream_and_a_closed_pipe_ends_the_run() {
    let mut child = command("lava --grid 1 --to 1000").stdout(Stdio::piped()).spawn().unwrap();
    let second = BufReader::new(child.stdout.take().unwrap()).lines().nth(1);
    assert!(child.wait().unwrap().success());
    assert_eq!(second.unwrap().unwrap(), "1,1,-1");
}

#[test]
fn bad_flags_are_refused_with_their_cause() {
    for (args, cause) in [
        ("lava --grid 0.3 --to 5", "must divide 1 km"),
        ("lava --grid 0 --to 5", "must divide 1 km"),
        ("lava --grid 1 --to 1001", "at most 1,000 km"),
        ("lava --grid 1 --to five", "a number of km"),
        ("lava --grid 1 --from 6 --to 5", "No length from 6 to 5 km"),
        ("lava --grid 1 --to 5 --players 7", "from 2 to 6"),
        ("lava --grid 1 --to 5 --threads 0", "from 1 to"),
        ("lava --grid 1 --to 5 --memory 2", "such as 500MB"),
        ("lava --grid 1 --to 5 --memory 1MB", "at least 32MB"),
        ("squares --to 65", "from 1 to 64"),
        ("squares --to 3 --sides up-to --players 3", "needs two players"),
    ] {
        let output = command(args).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty(), "{args}");
        assert!(message.contains(cause), "{args}: {message}");
    }
}

#[test]
fn the_stored_atlas_starts_as_the_command_prints_it() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../www/atlas");
    let files: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    assert!(!files.is_empty());
    for file in files {
        let name = file.file_stem().unwrap().to_str().unwrap();
        let args = match name.split('-').collect::<Vec<_>>()[..] {
            ["lava", "1", "2"] => "lava --grid 1 --to 75".to_owned(),
            ["lava", "0.5", "2"] => "lava --grid 0.5 --to 40".to_owned(),
            ["lava", "1", players] => format!("lava --grid 1 --players {players} --to 18"),
            ["lava", grid, players] => format!("lava --grid {grid} --players {players} --to 9"),
            ["squares", players] => format!("squares --players {players} --to 13"),
            _ => panic!("{name} is not a name of the atlas"),
        };
        assert!(std::fs::read_to_string(&file).unwrap().starts_with(&sheet(&args)), "{name}");
    }
}
