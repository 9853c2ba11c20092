//! From the keys of a figure string to a figure.

use super::{Figure, Game, SIDES, play};
use crate::aids::{Aids, Quiz};
use crate::by_hand::NOTE_KEYS;
use crate::score::Score;
use crate::{Error, Help, Hint, Keys, Opponent, Position, typed};
use perfect_play_solver::Player;
use perfect_play_text::{Language, Names, quote, refusal, t};

/// The keys that an author of any game's figure may set.
const COMMON_KEYS: [&str; 9] =
    ["view", "moves", "step", "side", "opponent", "seed", "help", "names", "lang"];
/// The keys in which the page keeps its aids over a reload.
const AID_KEYS: [&str; 5] = ["proof", "show", "hint", "pause", "quiz"];
const LONGEST_NAME: usize = 24;

impl Figure {
    /// Reads a figure string of one of `games`.
    pub(crate) fn read(text: &str, games: &[&'static Game]) -> Result<Self, Error> {
        let (name, keys) = Keys::read(text)?;
        let names: Vec<&str> = games.iter().map(|game| game.name).collect();
        if name.is_empty() {
            return Err(refusal!("figure-no-game", games = names.join(", ")));
        }
        match names.iter().position(|known| known.eq_ignore_ascii_case(&name)) {
            Some(place) => Self::from_keys(games[place], &keys),
            None => {
                Err(refusal!("figure-unknown-game", text = quote(&name), games = names.join(", ")))
            }
        }
    }

    /// The language that a figure string names, even if the rest of it is refused.
    pub fn language_named_in(text: &str) -> Option<Language> {
        Language::from_tag(Keys::read(text).ok()?.1.get("lang")?)
    }

    /// Reads a step, or `last`.
    pub(crate) fn read_step(text: &str) -> Result<usize, Error> {
        // Any step past the end is the end, however many digits it has.
        let is_huge =
            text.trim_start_matches('0').len() > 9 && text.bytes().all(|b| b.is_ascii_digit());
        if is_huge || text.eq_ignore_ascii_case("last") {
            return Ok(Self::LAST_STEP);
        }
        typed::natural(text, 0, u32::MAX.into(), &t!("figure-step")).map(|step| step as usize)
    }

    pub(super) fn from_keys(game: &'static Game, keys: &Keys) -> Result<Self, Error> {
        let language = keys.get("lang").map(read_language).transpose()?;
        let _language = language.filter(|language| language.is_loaded()).map(Language::enter);
        let known: Vec<&str> = game.fields.iter().map(|own| own.key).chain(COMMON_KEYS).collect();
        let unknown = |key| {
            let keys = known.join(", ");
            refusal!("figure-unknown-key", key = quote(key), game = game.name, keys)
        };
        let lists = [&known[..], &AID_KEYS, &NOTE_KEYS, &Score::KEYS];
        if let Some(key) = keys.names().find(|key| !lists.iter().any(|list| list.contains(key))) {
            return Err(unknown(key));
        }
        let start = (game.read)(keys)?;
        let notes = match keys.names().find(|key| NOTE_KEYS.contains(key)) {
            Some(key) if start.view_by_hand().is_none() => return Err(unknown(key)),
            Some(_) => start.read_notes(keys)?,
            None => Vec::new(),
        };
        let names = read_names(keys.get("names").unwrap_or_default(), start.players())?;
        let _names = Names::given(&names).enter();
        let mut end = start.duplicate();
        let moves = replay(&mut *end, keys.get("moves").unwrap_or_default())?;

        let views: Vec<&str> = game.views.iter().map(|view| view.name).collect();
        let view = &game.views[keys.choice("view", &views)?];
        let side = match keys.get("side") {
            Some(_) => keys.choice("side", &SIDES[..=start.players()])?,
            None => 1,
        };
        let mut figure = Self {
            game,
            view,
            moves,
            step: 0,
            side: side.checked_sub(1).map(|index| Player::after(index, Player::MOST)),
            opponent: Opponent::Perfect,
            seed: keys.seed()?,
            names,
            language,
            aids: read_aids(keys)?,
            notes,
            score: Score::read(keys)?,
            start: start.into(),
            end: end.into(),
        };
        figure.view = figure.suitable(view);
        figure.step = keys.get("step").map_or(Ok(figure.default_step()), Self::read_step)?;
        figure.opponent = read_opponent(game, keys)?.unwrap_or(figure.default_opponent());
        Ok(figure)
    }
}

fn replay(position: &mut dyn Position, text: &str) -> Result<Vec<String>, Error> {
    let mut moves = Vec::new();
    if !typed::unwrapped(text).is_empty() {
        for typed in typed::list(&typed::joined_moves(text))? {
            let number = moves.len() + 1;
            moves.push(
                play(position, typed)
                    .map_err(|cause| refusal!("figure-bad-move", number, cause))?,
            );
        }
    }
    Ok(moves)
}

fn read_opponent(game: &Game, keys: &Keys) -> Result<Option<Opponent>, Error> {
    let opponents = game.opponents();
    let names: Vec<&str> = opponents.iter().map(|opponent| opponent.names().0).collect();
    keys.get("opponent").map(|_| Ok(opponents[keys.choice("opponent", &names)?])).transpose()
}

fn read_language(tag: &str) -> Result<Language, Error> {
    Language::from_tag(tag).ok_or_else(|| {
        let choices = Vec::from_iter(Language::all().map(Language::tag)).join(", ");
        refusal!("typed-not-a-choice", what = "lang", text = quote(tag), choices)
    })
}

fn read_names(text: &str, players: usize) -> Result<Vec<String>, Error> {
    let name = |typed: &str| typed.replace(char::is_control, "").trim().to_owned();
    let mut names: Vec<String> = text.split(',').map(name).collect();
    while names.pop_if(|name| name.is_empty()).is_some() {}
    if names.len() > players {
        return Err(refusal!("figure-too-many-names", names = names.len(), players));
    }
    match names.iter().find(|name| name.chars().count() > LONGEST_NAME) {
        Some(name) => Err(refusal!("figure-long-name", name = quote(name), most = LONGEST_NAME)),
        None => Ok(names),
    }
}

fn read_aids(keys: &Keys) -> Result<Aids, Error> {
    let is_on = |key| Ok::<_, Error>(keys.choice(key, &["off", "on"])? == 1);
    let aids = Aids {
        help: Help::ALL[keys.choice("help", &Help::NAMES)?],
        proof: keys.get("proof").map(|_| is_on("proof")).transpose()?,
        all_moves: keys.choice("show", &["board", "moves"])? == 1,
        hint: Hint::ALL[keys.choice("hint", &Hint::NAMES)?],
        paused: is_on("pause")?,
        quiz: Quiz::ALL[keys.choice("quiz", &Quiz::NAMES)?],
    };
    Ok(aids.allowed())
}
