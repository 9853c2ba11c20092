//! Each program that Copy gives is compiled, and passes `check`.

use std::{fs, thread};

use perfect_play_figure::Figure;

use crate::support::Folder;

const FIGURES: [&str; 5] =
    ["coins?view=tree", "coins?view=memo", "coins?view=table", "coins?view=shortcut", "nim?base=2"];

struct Language {
    /// The value of the key `code`.
    name: &'static str,
    compiler: &'static str,
    file: &'static str,
    /// The compiler's arguments, unless it runs the file itself.
    build: Option<&'static str>,
    run: &'static str,
}

fn copied(figure: &str) -> String {
    let mut story = figure.parse::<Figure>().unwrap().story();
    let path = format!("{}/../../www/{}", env!("CARGO_MANIFEST_DIR"), story.wanted_data().unwrap());
    story.receive_data(Some(&fs::read_to_string(path).unwrap()));
    story.program().unwrap()
}

fn passes(language: &Language, figure: &str, folder: &Folder) {
    let (figure, run) = (format!("{figure}&code={}", language.name), language.run);
    let program = copied(&figure);
    assert!(!program.contains('@'), "{figure} keeps a mark");
    folder.write(language.file, &program);
    if let Some(arguments) = language.build {
        let built = folder.command(language.compiler, arguments).output().unwrap();
        assert!(built.status.success(), "{figure}: {}", String::from_utf8_lossy(&built.stderr));
    }
    // Contest size is out of reach for plain recursion, and costs these others seconds.
    let largest = match language.name {
        _ if figure.contains("tree") => 13,
        "python" | "java" | "javascript" if figure.contains("memo") => 200,
        "python" if figure.contains("table") => 200,
        _ => 2_500,
    };
    let game = figure.split('?').next().unwrap();
    let verdict = folder.json(&format!("check {game} --largest {largest} --json -- {run}"));
    assert_eq!(verdict["ok"], true, "{figure}: {verdict}");
}

fn all_pass(language: &Language) {
    let folders = FIGURES.iter().map_while(|_| Folder::needing(language.compiler));
    thread::scope(|scope| {
        for (figure, folder) in FIGURES.iter().zip(folders) {
            scope.spawn(move || passes(language, figure, &folder));
        }
    });
}

#[test]
fn python() {
    let (compiler, file, run) = ("python3", "main.py", "python3 main.py");
    all_pass(&Language { name: "python", compiler, file, build: None, run });
}

#[test]
fn cpp() {
    let build = Some("-std=c++17 -Wall -Werror main.cpp -o main");
    all_pass(&Language { name: "cpp", compiler: "g++", file: "main.cpp", build, run: "./main" });
}

#[test]
fn java() {
    // The flags only make Java start sooner.
    let build = Some("-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -Werror Main.java");
    let run = "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC Main";
    all_pass(&Language { name: "java", compiler: "javac", file: "Main.java", build, run });
}

#[test]
fn javascript() {
    let (compiler, file, run) = ("node", "main.js", "node main.js");
    all_pass(&Language { name: "javascript", compiler, file, build: None, run });
}

#[test]
fn rust() {
    let build = Some("--edition 2021 -D warnings main.rs");
    all_pass(&Language { name: "rust", compiler: "rustc", file: "main.rs", build, run: "./main" });
}
