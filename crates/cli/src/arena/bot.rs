//! A player in the arena: built in, or someone's program.

use std::ffi::OsString;

use perfect_play_figure::{Error, Opponent, quote, typed};
use perfect_play_text::refusal;

/// As for a figure's `names`.
const LONGEST_NAME: usize = 24;

#[derive(Clone)]
pub struct Bot {
    pub name: String,
    pub brain: Brain,
}

#[derive(Clone)]
pub enum Brain {
    BuiltIn(Opponent),
    Program(Vec<OsString>),
}

impl Bot {
    /// The flag `--bot`.
    pub fn read(text: &str) -> Result<Self, Error> {
        let Some((name, command)) = text.split_once('=') else {
            let mut built_in = [Opponent::Perfect, Opponent::Greedy, Opponent::Random].into_iter();
            let found = built_in.find(|opponent| opponent.names().0 == text);
            let opponent = found.ok_or_else(|| refusal!("arena-not-a-bot", text = quote(text)))?;
            return Ok(Self { name: text.to_owned(), brain: Brain::BuiltIn(opponent) });
        };
        let name = typed::plain(name);
        // A comma would split a figure's names, and a backtick would start code in a slide's note.
        let is_mark = |letter: char| letter.is_control() || ",`".contains(letter);
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(is_mark) {
            return Err(refusal!("arena-bad-name", name = quote(&name), most = LONGEST_NAME));
        }
        let words = shlex::split(command).filter(|words| !words.is_empty());
        let words = words.ok_or_else(|| refusal!("arena-bad-command", text = quote(command)))?;
        Ok(Self { name, brain: Brain::Program(words.into_iter().map(OsString::from).collect()) })
    }
}
