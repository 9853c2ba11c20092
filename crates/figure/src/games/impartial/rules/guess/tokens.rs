//! The words and signs of a guess. The words come from messages, and English is read in every language.

use crate::{Error, number, quote, typed};
use perfect_play_text::{all_of, label, labels, refusal};

/// The most words and signs. Written out in full, they always fit in `LONGEST`.
const MOST_TOKENS: usize = 48;
const LONGEST: usize = 800;
const MOST_DIGITS: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    /// Its digits, and how many of them follow the point.
    Number(u32, u32),
    Pile(usize),
    Plus,
    Minus,
    Times,
    Over,
    Mod,
    Xor,
    Equal,
    Unequal,
    Less,
    Greater,
    AtMost,
    AtLeast,
    Is,
    Even,
    Odd,
    Multiple,
    And,
    Or,
    Not,
    Floor,
    Abs,
    Min,
    Max,
    Open,
    Close,
    Comma,
}

impl Token {
    pub const COMPARISONS: [Self; 6] =
        [Self::Equal, Self::Unequal, Self::Less, Self::Greater, Self::AtMost, Self::AtLeast];
    pub const FUNCTIONS: [Self; 4] = [Self::Floor, Self::Abs, Self::Min, Self::Max];
}

/// Each token's spellings. The first is the one that is written.
const SIGNS: [(Token, &str); 17] = [
    (Token::Equal, "= =="),
    (Token::Unequal, "!= ≠ <>"),
    (Token::Less, "<"),
    (Token::Greater, ">"),
    (Token::Plus, "+"),
    (Token::Minus, "-"),
    (Token::Times, "* x ·"),
    (Token::Over, "/ ÷"),
    (Token::Open, "("),
    (Token::Close, ")"),
    (Token::Comma, ","),
    (Token::AtMost, "<= ≤"),
    (Token::AtLeast, ">= ≥"),
    (Token::Mod, "%"),
    (Token::Xor, "⊕"),
    (Token::And, "&&"),
    (Token::Or, "||"),
];
/// How many of those signs get a button.
const SIGN_BUTTONS: usize = 11;

const WORDS: [(Token, &str); 13] = [
    (Token::Is, labels::GUESS_IS),
    (Token::Even, labels::GUESS_EVEN),
    (Token::Odd, labels::GUESS_ODD),
    (Token::Not, labels::GUESS_NOT),
    (Token::And, labels::GUESS_AND),
    (Token::Or, labels::GUESS_OR),
    (Token::Mod, labels::GUESS_MOD),
    (Token::Xor, labels::GUESS_XOR),
    (Token::Min, labels::GUESS_MIN),
    (Token::Max, labels::GUESS_MAX),
    (Token::Abs, labels::GUESS_ABS),
    (Token::Floor, labels::GUESS_FLOOR),
    (Token::Multiple, labels::GUESS_MULTIPLE),
];

/// A token as it was typed.
pub struct Word {
    pub token: Token,
    pub text: String,
    /// Its first character, counted from 1.
    pub place: usize,
}

/// The letter for the pile at `index`, of `piles` in all.
pub fn pile_name(index: usize, piles: usize) -> &'static str {
    if piles == 1 { "n" } else { ["a", "b", "c"][index] }
}

/// What the buttons write besides numbers, in the current language.
pub fn vocabulary(piles: usize) -> Vec<String> {
    let signs = SIGNS[..SIGN_BUTTONS].iter().chain(&WORDS).map(|&(token, _)| token);
    // On a smaller map, a button for xor would give Nim's secret away before it is needed.
    let signs = signs.filter(|&token| token != Token::Xor || piles >= 3);
    (0..piles).map(Token::Pile).chain(signs).map(|token| spelled(token, piles, true)).collect()
}

/// Those of the buttons that begin a rule, and would not carry a finished one on.
pub fn openers(piles: usize) -> Vec<String> {
    let tokens = (0..piles).map(Token::Pile).chain([Token::Open, Token::Not]);
    tokens.chain(Token::FUNCTIONS).map(|token| spelled(token, piles, true)).collect()
}

pub fn read(text: &str, piles: usize) -> Result<Vec<Word>, Error> {
    let too_long = || refusal!("guess-too-long", most = MOST_TOKENS);
    if text.chars().count() > LONGEST {
        return Err(too_long());
    }
    let (text, spellings) = (text.to_lowercase(), spellings(piles));
    let (mut words, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() {
        if words.len() == MOST_TOKENS {
            return Err(too_long());
        }
        let place = text.trim_end().chars().count() - rest.chars().count() + 1;
        let known = spellings.iter().filter(|(_, spelling)| starts_with_word(rest, spelling));
        let (token, length) = match known.max_by_key(|(_, spelling)| spelling.len()) {
            Some((token, spelling)) => (*token, spelling.len()),
            None if rest.starts_with(|letter: char| letter.is_ascii_digit()) => {
                read_number(rest, place)?
            }
            None => return Err(unknown(rest, place, piles)),
        };
        words.push(Word { token, text: rest[..length].to_owned(), place });
        rest = rest[length..].trim_start();
    }
    Ok(words)
}

pub fn written(tokens: &[Token], piles: usize, translates: bool) -> String {
    let (mut text, mut last) = (String::new(), Token::Open);
    for &token in tokens {
        let clings =
            matches!(token, Token::Close | Token::Comma) || Token::FUNCTIONS.contains(&last);
        if !clings && last != Token::Open {
            text.push(' ');
        }
        text += &spelled(token, piles, translates);
        last = token;
    }
    text
}

fn spelled(token: Token, piles: usize, translates: bool) -> String {
    let find = |table: &[(Token, &'static str)]| {
        table.iter().find(|entry| entry.0 == token).map(|entry| entry.1)
    };
    let first = |list: &str, mark| list.split(mark).next().unwrap_or_default().to_owned();
    match (token, find(&WORDS)) {
        (Token::Number(digits, places), _) => number::decimal(digits.into(), places),
        (Token::Pile(index), _) => pile_name(index, piles).to_owned(),
        // A link holds what a keyboard can type, and a reader sees the signs of school.
        (Token::Times, _) if translates => "×".to_owned(),
        (Token::Over, _) if translates => "÷".to_owned(),
        (Token::Unequal, _) if translates => "≠".to_owned(),
        (_, Some(list)) if translates => first(&translated(list), ','),
        (_, Some(list)) => first(list, ','),
        _ => first(find(&SIGNS).unwrap_or_default(), ' '),
    }
}

/// A list of words in the current language, made plain as typed text is, its commas included.
fn translated(english: &str) -> String {
    typed::plain(&label(english))
}

fn spellings(piles: usize) -> Vec<(Token, String)> {
    let mut spellings = vec![(Token::Pile(0), "a".to_owned())];
    spellings
        .extend((0..piles).map(|index| (Token::Pile(index), pile_name(index, piles).to_owned())));
    for (token, list) in SIGNS {
        spellings.extend(list.split(' ').map(|sign| (token, sign.to_owned())));
    }
    // Of two equal spellings the later wins, so English keeps its meaning in every language.
    for translates in [true, false] {
        for (token, english) in WORDS {
            let list = if translates { translated(english) } else { english.to_owned() };
            spellings.extend(list.split(',').map(|word| (token, word.trim().to_lowercase())));
        }
    }
    spellings
}

/// A word must end where its letters end, unless its script leaves no spaces between words.
fn starts_with_word(text: &str, word: &str) -> bool {
    let has_spaces = |letter: char| letter.is_lowercase();
    let runs_on = |rest: &str| word.ends_with(has_spaces) && rest.starts_with(has_spaces);
    !word.is_empty() && text.strip_prefix(word).is_some_and(|rest| !runs_on(rest))
}

fn read_number(text: &str, place: usize) -> Result<(Token, usize), Error> {
    let end = text.find(|letter: char| !letter.is_ascii_digit() && letter != '.');
    let typed = &text[..end.unwrap_or(text.len())];
    let (whole, fraction) = typed.split_once('.').unwrap_or((typed, ""));
    let digits = [whole, fraction].concat();
    match digits.parse() {
        Ok(value) if digits.len() <= MOST_DIGITS => {
            Ok((Token::Number(value, fraction.len() as u32), typed.len()))
        }
        _ => Err(refusal!("guess-bad-number", place, text = quote(typed), most = MOST_DIGITS)),
    }
}

fn unknown(rest: &str, place: usize, piles: usize) -> Error {
    let letters = rest.chars().take_while(|letter| letter.is_alphabetic()).count();
    let text = quote(&String::from_iter(rest.chars().take(letters.max(1))));
    let names = all_of((0..piles).map(|index| pile_name(index, piles)));
    refusal!("guess-unknown", place, text, piles, names)
}
