//! Numbers and lists by the browser's `Intl`.

use std::cell::OnceCell;

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::language::Language;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl)]
    type NumberFormat;

    #[wasm_bindgen(constructor, js_namespace = Intl)]
    fn new(locale: &str) -> NumberFormat;

    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, number: JsValue) -> String;

    #[wasm_bindgen(js_namespace = Intl)]
    type ListFormat;

    #[wasm_bindgen(constructor, js_namespace = Intl)]
    fn new(locale: &str, options: &Object) -> ListFormat;

    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: &Array) -> String;
}

/// Each takes milliseconds to make, so none is made before it is needed.
#[derive(Default)]
struct Formatters {
    number: OnceCell<NumberFormat>,
    and: OnceCell<ListFormat>,
    or: OnceCell<ListFormat>,
}

thread_local! {
    static FORMATTERS: [Formatters; Language::COUNT] = std::array::from_fn(|_| Formatters::default());
}

pub fn number(language: Language, whole: u64, thousandths: u16) -> String {
    let number = match thousandths {
        // A `BigInt`, which keeps all 64 bits.
        0 => JsValue::from(whole),
        _ => JsValue::from(whole as f64 + f64::from(thousandths) / 1000.0),
    };
    let make = || NumberFormat::new(language.locale());
    FORMATTERS.with(|all| all[language.index()].number.get_or_init(make).format(number))
}

pub fn list(language: Language, items: &[String], is_choice: bool) -> String {
    FORMATTERS.with(|all| {
        let Formatters { and, or, .. } = &all[language.index()];
        let (formatter, kind) = if is_choice { (or, "disjunction") } else { (and, "conjunction") };
        let formatter = formatter.get_or_init(|| {
            let options = Object::new();
            let _ = Reflect::set(&options, &"type".into(), &kind.into());
            ListFormat::new(language.locale(), &options)
        });
        formatter.format(&items.iter().map(JsValue::from).collect())
    })
}
