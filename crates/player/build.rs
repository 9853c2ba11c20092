//! Strips the player's style sheet of comments and indentation, since it travels in the wasm.

use std::path::Path;
use std::{env, fs, io};

const SHEETS: [&str; 3] = ["controls", "player", "player-fit"];

fn main() -> io::Result<()> {
    let mut compact = String::new();
    for name in SHEETS {
        let sheet = format!("../../www/styles/{name}.css");
        println!("cargo::rerun-if-changed={sheet}");
        for stretch in fs::read_to_string(sheet)?.split("*/") {
            let code = stretch.split_once("/*").map_or(stretch, |(code, _)| code);
            compact.extend(code.lines().map(str::trim));
        }
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("player.css"), compact)
}
