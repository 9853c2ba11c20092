//! What must hold for any input at all. The seeded tests and the targets in `fuzz/` share these.
#![allow(dead_code, reason = "each fuzz target uses only one of these")]

use perfect_play_figure::contest::{self, Format, Reader, Sink, Value};
use perfect_play_figure::deck::Deck;
use perfect_play_figure::scene::{Scene, Size, Theme, svg};
use perfect_play_figure::session::{Options, Session, StepRange};
use perfect_play_figure::{Error, Figure, number, typed};

/// Errors quote only the start of a text, so no input can make one long.
const LONGEST_ERROR: usize = 400;

/// A refusal is a short sentence that is safe to print.
pub fn check_error(error: &Error) {
    let message = error.message();
    assert!((1..=LONGEST_ERROR).contains(&message.chars().count()), "{message}");
    assert!(!message.contains(char::is_control), "{message:?}");
}

fn accepted<T>(result: Result<T, Error>) -> Option<T> {
    result.inspect_err(check_error).ok()
}

/// The figure that `text` names, if any, once its canonical form has been read back.
pub fn read_figure(text: &str) -> Option<Figure> {
    accepted(text.parse()).inspect(check_written_back)
}

/// The canonical form reads as the same figure, and needs no escapes in a link.
pub fn check_written_back(figure: &Figure) {
    let written = figure.to_string();
    let again: Figure = written.parse().unwrap_or_else(|error| panic!("{written}: {error}"));
    assert_eq!(again.to_string(), written);
    assert_eq!(again.start().settings(), figure.start().settings(), "{written}");
    assert_eq!((again.step(), again.side()), (figure.step(), figure.side()), "{written}");
    assert_eq!(again.value("names"), figure.value("names"), "{written}");
    assert_eq!(again.value("guess"), figure.value("guess"), "{written}");
    // Only names and a guess may hold what a link must escape.
    let has_text = ["names", "guess"].iter().any(|key| !figure.value(key).is_empty());
    let signs: &[u8] = if has_text { b"?&=,;:.-%+*_" } else { b"?&=,;:.-" };
    assert!(written.bytes().all(|b| b.is_ascii_alphanumeric() || signs.contains(&b)), "{written}");
}

/// Draws what a session shows, as the page does.
pub fn draw(session: &Session, size: Size) -> Scene {
    let range = session.range();
    assert!((range.first..=range.last).contains(&session.step()));
    // In the browser a step has 32 bits, and the slider adds to it.
    assert!(range.last < 1 << 30);
    assert!(!session.sentence().plain().is_empty());
    session.refusal().into_iter().for_each(check_error);
    let scene = session.scene(size);
    for shape in &scene.shapes {
        let bounds = shape.form.bounds();
        assert!((bounds.right() + bounds.bottom()).is_finite(), "{:?}", shape.form);
        assert!(bounds.width >= 0.0 && bounds.height >= 0.0, "{:?}", shape.form);
    }
    let picture = svg::picture(&scene.shapes, Theme::default());
    assert!(picture.children.len() >= scene.shapes.len() && !scene.shapes.is_empty());
    scene
}

/// A figure string is refused, or else written back and drawn at its step.
pub fn figure_string(text: &str) {
    if let Some(figure) = read_figure(text) {
        let size = [Size::SMALLEST_NARROW, Size::new(1214.0, 440.0)][text.len() % 2];
        draw(&Session::new(&figure, Options::default()), size);
    }
}

/// A guess is refused, or else is written back, tested on its map and drawn.
pub fn guess(text: &str) {
    let piles = ["5", "2,2", "1,1,1"][text.len() % 3];
    let map: Figure = format!("nim?piles={piles}&view=map&help=none").parse().expect("it is legal");
    if let Some(figure) = accepted(map.with("guess", text)) {
        check_written_back(&figure);
        draw(&Session::new(&figure, Options::default()), Size::SMALLEST_NARROW);
    }
}

/// Typed text is refused, or else is a number in range that reads the same when written plainly.
pub fn typed_text(text: &str) {
    let plain = typed::plain(text);
    assert_eq!(typed::plain(&plain), plain);
    let items = accepted(typed::numbers(&plain)).unwrap_or_default();
    let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
    // A label may hold digits, as `int64` does, and has a letter before them.
    let may_have_label = plain.contains(|letter: char| letter.is_alphabetic() || letter == '_');
    let is_list = !items.is_empty()
        && items.iter().all(|item| typed::whole(item, -i64::MAX, i64::MAX, "It").is_ok());
    assert!(
        !is_list || may_have_label || digits(&items.concat()) == digits(&plain),
        "digits were dropped"
    );
    accepted(typed::counts(&plain));
    for item in items.into_iter().chain([plain.as_str()]) {
        let by_std =
            typed::unwrapped(item).split(['.', ',']).next().and_then(|n| n.parse::<i128>().ok());
        if let Some(whole) = accepted(typed::whole(item, -i64::MAX, i64::MAX, "It")) {
            assert_eq!(Some(whole.into()), by_std);
        }
        if let Some(natural) = accepted(typed::natural(item, 0, u64::MAX, "It")) {
            assert_eq!(Some(natural.into()), by_std);
        }
        if let Some(Ok(metres)) = accepted(typed::metres(item, "It")).map(i32::try_from) {
            assert_eq!(typed::metres(&number::decimal(metres.into(), 3), "It"), Ok(metres as u64));
        }
    }
    accepted(typed::list(&typed::joined_moves(&plain)));
    assert!(accepted(text.parse::<StepRange>()).is_none_or(|steps| steps.first <= steps.last));
}

/// Each case of a file: the count that it promised, and its values.
struct Cases<V>(Vec<(usize, Vec<V>)>);

impl<V: Value> Sink for Cases<V> {
    type Value = V;

    fn begin(&mut self, count: usize) {
        assert!(count <= V::MOST);
        self.0.push((count, Vec::new()));
    }

    fn push(&mut self, value: V) {
        self.0.last_mut().expect("a case has begun").1.push(value);
    }

    fn end(&mut self) {
        assert!(self.0.last().is_some_and(|(count, values)| *count == values.len()));
    }
}

fn streamed<V: Value>(bytes: &[u8], format: Format, piece: usize) -> Option<Vec<(usize, Vec<V>)>> {
    let mut reader = Reader::new(format, Cases(Vec::new()));
    accepted(bytes.chunks(piece).try_for_each(|piece| reader.feed(piece)))?;
    accepted(reader.finish()).map(|(cases, _)| cases.0)
}

/// A file reads the same however it is cut into pieces, and the page offers only legal rows.
pub fn contest_file(bytes: &[u8]) {
    let piece = bytes.len() % 7 + 1;
    for format in [Format::Cases, Format::Single, Format::List] {
        let whole = usize::MAX;
        assert_eq!(streamed::<i64>(bytes, format, piece), streamed(bytes, format, whole));
        assert_eq!(streamed::<u64>(bytes, format, piece), streamed(bytes, format, whole));
    }
    accepted(contest::offer(bytes, contest::PILE_FILE, true));
    let mut until_zero = Reader::until_zero(Cases::<i64>(Vec::new()));
    accepted(until_zero.feed(bytes).and_then(|()| until_zero.finish()));
    for case in accepted(contest::open(bytes)).map(|file| file.cases).unwrap_or_default() {
        let coins = accepted(case.coins()).unwrap_or_default();
        assert!(coins.iter().all(|coin| coin.abs() <= 10_000_000_000), "{}", case.label());
    }
}

/// A deck's text is refused or read back, and a deck made of its lines survives any words.
pub fn deck_text(text: &str) {
    let made = Deck::from_fields(text.split('\n').map(str::to_owned).collect());
    for deck in [accepted(text.parse()), accepted(made)].into_iter().flatten() {
        let written = deck.write();
        assert!(written[..text.len() % written.len()].parse::<Deck>().is_err(), "cut, yet read");
        assert_eq!(written.parse(), Ok(deck));
    }
}
