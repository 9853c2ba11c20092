//! Numbers and lists by ICU4X.

use std::cell::OnceCell;

use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_list::ListFormatter;
use icu_locale_core::Locale;

use crate::language::Language;

struct Formatters {
    number: DecimalFormatter,
    and: ListFormatter,
    or: ListFormatter,
}

thread_local! {
    static FORMATTERS: [OnceCell<Formatters>; Language::COUNT] =
        const { [const { OnceCell::new() }; Language::COUNT] };
}

fn with_formatters(language: Language, write: impl FnOnce(&Formatters) -> String) -> String {
    FORMATTERS.with(|all| write(all[language.index()].get_or_init(|| formatters(language))))
}

fn formatters(language: Language) -> Formatters {
    const BUILT_IN: &str = "ICU4X has built-in data for every locale";
    let locale = &language.locale().parse().unwrap_or(Locale::UNKNOWN);
    Formatters {
        number: DecimalFormatter::try_new(locale.into(), Default::default()).expect(BUILT_IN),
        and: ListFormatter::try_new_and(locale.into(), Default::default()).expect(BUILT_IN),
        or: ListFormatter::try_new_or(locale.into(), Default::default()).expect(BUILT_IN),
    }
}

pub fn number(language: Language, whole: u64, thousandths: u16) -> String {
    let mut number = Decimal::from(u128::from(whole) * 1000 + u128::from(thousandths));
    number.multiply_pow10(-3);
    number.trim_end();
    with_formatters(language, |formatters| formatters.number.format(&number).to_string())
}

pub fn list(language: Language, items: &[String], is_choice: bool) -> String {
    with_formatters(language, |Formatters { and, or, .. }| {
        if is_choice { or } else { and }.format(items.iter()).to_string()
    })
}
