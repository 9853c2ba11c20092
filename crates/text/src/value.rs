//! What Fluent knows of our arguments: how a number is written, and who a player is.

use std::borrow::Cow;

use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use crate::language::Language;
use crate::locale;

/// A player in a message.
#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    /// Their name, between its marks.
    pub name: String,
    /// Whether the message speaks to them.
    pub is_reader: bool,
}

impl FluentType for Person {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.name.clone().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.name.clone().into()
    }
}

/// `WHO($player)` in a message: `you` for the reader, so that the verb can agree.
pub fn who<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let person = match arguments {
        [FluentValue::Custom(value)] => value.as_ref().as_any().downcast_ref::<Person>(),
        _ => None,
    };
    if person.is_some_and(|person| person.is_reader) { "you" } else { "other" }.into()
}

/// Writes a message's numbers for the language. None has more than three decimals.
pub fn written(value: &FluentValue<'_>, _: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let size = number.value.abs();
    Some(signed(number.value < 0.0, size as u64, (size.fract() * 1000.0).round() as u16))
}

/// A number as the language writes it, with a true minus sign.
pub fn signed(negative: bool, whole: u64, thousandths: u16) -> String {
    let size = match (whole, thousandths) {
        // A frame has hundreds of these, and they read the same in all our languages.
        (..1000, 0) => whole.to_string(),
        _ => locale::number(Language::current(), whole, thousandths),
    };
    if negative { format!("−{size}") } else { size }
}
