//! Answers in a person's own words: "Yes.", "1 from pile 1", "9 to 8".

use crate::{numbering, typed};
use perfect_play_solver::Player;
use perfect_play_text::{label, labels, name_of, player_name};

/// The numbers of a move, sorted by the words before them.
#[derive(Default)]
pub struct Phrase {
    /// "pile 2", as people count.
    pub place: Option<u64>,
    /// "the pile of 9"
    pub size: Option<u64>,
    /// "from 2", which may be a place or a size.
    pub source: Option<u64>,
    pub take: Option<u64>,
    pub leave: Option<u64>,
    /// A number that no word explains.
    pub bare: Option<u64>,
    /// "all of pile 2"
    pub takes_all: bool,
}

/// Picks the part of a phrase that a number fills.
type Slot = fn(&mut Phrase) -> &mut Option<u64>;

const BARE: Slot = |phrase| &mut phrase.bare;
const LEAVE: Slot = |phrase| &mut phrase.leave;
const KEYWORDS: [(&str, Slot); 5] = [
    (labels::NIM_TYPED_PILE, |phrase| &mut phrase.place),
    (labels::NIM_TYPED_SIZED, |phrase| &mut phrase.size),
    (labels::NIM_TYPED_FROM, |phrase| &mut phrase.source),
    (labels::NIM_TYPED_TAKE, |phrase| &mut phrase.take),
    (labels::NIM_TYPED_LEAVE, LEAVE),
];

/// None if `text` has a number that cannot be read, or two numbers for one thing.
pub fn phrase(text: &str) -> Option<Phrase> {
    let (mut phrase, mut slot) = (Phrase::default(), BARE);
    for word in words(&text.replace("->", "→").replace('→', " → ")) {
        if word.contains(|letter: char| letter.is_ascii_digit()) {
            fill(slot(&mut phrase), number(&word)?)?;
            slot = BARE;
        } else if let Some(index) = place_in(labels::NIM_TYPED_ORDINALS, &word) {
            fill(&mut phrase.place, numbering::shown(index) as u64)?;
        } else if let Some((_, next)) = KEYWORDS.iter().find(|(list, _)| is_in(list, &word)) {
            // In "the first pile 3", the place has been given.
            slot = if next(&mut phrase).is_some() { BARE } else { *next };
        } else if word == "→" {
            slot = LEAVE;
        } else {
            phrase.takes_all |= is_in(labels::NIM_TYPED_ALL, &word);
        }
    }
    Some(phrase)
}

/// "Yes.", "no, they don't". The first word decides.
pub fn yes_or_no(text: &str) -> Option<bool> {
    let first = words(text).into_iter().next()?;
    let is_yes = is_in(labels::NIM_TYPED_YES, &first);
    (is_yes || is_in(labels::NIM_TYPED_NO, &first)).then_some(is_yes)
}

/// The one player whom `text` names: by this figure's name, by the default name or by number.
pub fn player(text: &str) -> Option<Player> {
    let said = words(text);
    let namings: [fn(Player) -> String; 3] =
        [name_of, |player| player_name(player).to_owned(), |player| player.number().to_string()];
    let among = |is_meant: &dyn Fn(&[String]) -> bool| {
        namings.iter().find_map(|naming| {
            let mut named = Player::all(2).filter(|&player| is_meant(&words(&naming(player))));
            named.next().filter(|_| named.next().is_none())
        })
    };
    // A whole answer goes first, because one name may hold the other.
    among(&|name| name == said).or_else(|| {
        among(&|name| !name.is_empty() && said.windows(name.len()).any(|part| part == name))
    })
}

/// In lower case, without the punctuation around them.
fn words(text: &str) -> Vec<String> {
    let bare = |word: &str| {
        let word = word.trim_start_matches(|mark| "#¿¡(\"'“‘".contains(mark));
        word.trim_end_matches(|mark| ".,;:!?。)\"'”’".contains(mark)).to_lowercase()
    };
    typed::spaced(text).split_whitespace().map(bare).filter(|word| !word.is_empty()).collect()
}

/// Digits, which may be grouped as our own sentences group them: `1,500`.
fn number(word: &str) -> Option<u64> {
    let digits: String = word.chars().filter(char::is_ascii_digit).collect();
    let value = digits.parse().ok()?;
    (word == digits || word == perfect_play_text::number::count(value)).then_some(value)
}

fn fill(slot: &mut Option<u64>, value: u64) -> Option<()> {
    slot.replace(value).is_none().then_some(())
}

/// Where `word` is in a list of words. English is understood in every language.
fn place_in(list: &str, word: &str) -> Option<usize> {
    let find = |list: &str| list.split(' ').position(|known| known == word);
    find(list).or_else(|| find(&label(list)))
}

fn is_in(list: &str, word: &str) -> bool {
    place_in(list, word).is_some()
}
