//! How wide a text is, and where its lines break.
//!
//! Widths come from our font's file, so a layout is the same in tests, browsers and files.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use unicode_linebreak::{BreakOpportunity, linebreaks};

use crate::scope::Scope;

/// Each letter with its regular and bold advance, in thousandths of an em. ASCII comes first.
static ADVANCES: &[(char, [u16; 2])] = include!(concat!(env!("OUT_DIR"), "/widths.rs"));
/// The advance of a letter that the font lacks, such as a Chinese one.
const EM: u16 = 1000;

/// Gives the width in ems of a text, in bold or not, in a font that is not ours.
pub type Ruler = Rc<dyn Fn(&str, bool) -> f32>;

thread_local! {
    static RULER: RefCell<Option<Ruler>> = RefCell::default();
}

/// Measures with `ruler` until the scope is dropped. With none, it measures our own font.
pub fn use_ruler(ruler: Option<Ruler>) -> Scope<Option<Ruler>> {
    Scope::enter(&RULER, ruler)
}

/// The width of `text`, in ems.
pub fn width(text: &str, bold: bool) -> f32 {
    RULER.with_borrow(|ruler| match ruler {
        Some(ruler) => ruler(text, bold),
        None => {
            let thousandths: u32 =
                text.chars().map(|letter| u32::from(advance(letter, bold))).sum();
            thousandths as f32 / f32::from(EM)
        }
    })
}

/// Whether `letter` is one of those that are a word or a syllable each, and need no spaces.
pub fn is_ideograph(letter: char) -> bool {
    ('\u{3400}'..='\u{9FFF}').contains(&letter)
}

fn advance(letter: char, bold: bool) -> u16 {
    let place = match letter {
        ' '..='~' => Ok(letter as usize - ' ' as usize),
        // French groups its digits with this narrow space.
        '\u{202F}' => Ok(0),
        _ => ADVANCES.binary_search_by_key(&letter, |&(known, _)| known),
    };
    place.map_or(EM, |place| ADVANCES[place].1[usize::from(bold)])
}

/// The bytes of each line of `text`, broken by Unicode's rules so that `fits` accepts it.
/// A word that never fits has a line to itself. No line ends in a space.
pub fn lines(text: &str, fits: impl Fn(Range<usize>) -> bool) -> Vec<Range<usize>> {
    let trimmed = |line: Range<usize>| line.start..line.start + text[line].trim_end().len();
    let (mut lines, mut line) = (Vec::new(), 0..0);
    for (end, opportunity) in linebreaks(text) {
        if !line.is_empty() && !fits(trimmed(line.start..end)) {
            lines.push(trimmed(line.clone()));
            line.start = line.end;
        }
        line.end = end;
        if opportunity == BreakOpportunity::Mandatory {
            lines.push(trimmed(line));
            line = end..end;
        }
    }
    lines
}
