//! What a message can be given.

use fluent_bundle::{FluentArgs, FluentValue};
use perfect_play_solver::Player;

use crate::sentence::Sentence;
use crate::value::{self, Person};
use crate::{catalog, error, marks, names};

/// The message `id` with its named arguments. Use the macros, which the tests check against `locales/`.
pub fn message(id: &str, arguments: &[(&'static str, &dyn Argument)]) -> Sentence {
    let values: FluentArgs = arguments.iter().map(|(name, given)| (*name, given.value())).collect();
    Sentence(catalog::format(id, Some(&values)))
}

/// A value for a message: a number, which picks a plural; a [`Player`]; a [`Sentence`]; or text,
/// which stays as it is and can pick a variant.
pub trait Argument {
    /// What Fluent is given.
    fn value(&self) -> FluentValue<'static>;
}

/// Metres, to be written as a number of km. The message adds the unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Km(pub i64);

impl Argument for Km {
    fn value(&self) -> FluentValue<'static> {
        (self.0 as f64 / 1000.0).into()
    }
}

macro_rules! whole_numbers {
    ($($kind:ty)*) => {$(
        impl Argument for $kind {
            fn value(&self) -> FluentValue<'static> {
                whole(*self as i128)
            }
        }
    )*};
}
whole_numbers!(u8 u16 u32 u64 usize i32 i64);

fn whole(number: i128) -> FluentValue<'static> {
    match number.unsigned_abs() as u64 {
        size if size < 1 << f64::MANTISSA_DIGITS => (number as i64 as f64).into(),
        // Fluent's numbers are floats, which would round it. As text it takes the default plural.
        size => value::signed(number < 0, size, 0).into(),
    }
}

/// Picks the variant `[yes]` or `[no]`.
impl Argument for bool {
    fn value(&self) -> FluentValue<'static> {
        if *self { "yes" } else { "no" }.into()
    }
}

impl Argument for str {
    fn value(&self) -> FluentValue<'static> {
        marks::unmarked(self).into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'static> {
        self.as_str().value()
    }
}

impl Argument for error::Error {
    fn value(&self) -> FluentValue<'static> {
        self.message().value()
    }
}

impl Argument for Sentence {
    fn value(&self) -> FluentValue<'static> {
        self.0.clone().into()
    }
}

impl Argument for Player {
    fn value(&self) -> FluentValue<'static> {
        let (start, name) = (marks::name_start(*self), marks::unmarked(&names::name_of(*self)));
        let name = format!("{start}{name}{}", marks::NAME_END);
        FluentValue::Custom(Box::new(Person { name, is_reader: names::is_reader(*self) }))
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'static> {
        (**self).value()
    }
}
