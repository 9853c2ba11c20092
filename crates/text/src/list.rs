//! Lists as the language joins them.

use crate::argument::{Argument, message};
use crate::language::Language;
use crate::locale;
use crate::sentence::Sentence;

/// A longer list ends in how many more there are.
const LONGEST: usize = 6;

/// `a, b and c`, as an argument for a message.
pub fn all_of<T: Argument>(items: impl IntoIterator<Item = T>) -> Sentence {
    joined(items.into_iter().map(|item| written(&item)).collect(), false)
}

/// `a, b or c`, as an argument for a message.
pub fn one_of<T: Argument>(items: impl IntoIterator<Item = T>) -> Sentence {
    joined(items.into_iter().map(|item| written(&item)).collect(), true)
}

/// [`one_of`] as plain text if `conjunction` is `or`, and otherwise [`all_of`].
pub fn listed(items: &[String], conjunction: &str) -> String {
    joined(items.to_vec(), conjunction == "or").plain()
}

fn written(item: &dyn Argument) -> String {
    message("list-item", &[("item", item)]).0
}

fn joined(mut items: Vec<String>, is_choice: bool) -> Sentence {
    if items.len() > LONGEST {
        let count = items.split_off(LONGEST - 1).len();
        items.push(crate::t!("list-more", count));
    }
    Sentence(locale::list(Language::current(), &items, is_choice))
}
