//! A key that a game declares, and the page's control for it.

/// A key of the figure string, and the control for it in the page.
#[derive(Clone, Copy)]
pub struct Field {
    /// The key.
    pub key: &'static str,
    /// The control's name.
    pub label: &'static str,
    /// Each value with its label. With none, the control is a text field.
    pub choices: &'static [(&'static str, &'static str)],
    /// For a text field, what to type, in a few words.
    pub hint: &'static str,
    /// For a text field, the unit that follows its value.
    pub unit: &'static str,
    /// Whether it changes the puzzle, so that the moves so far no longer hold.
    pub restarts: bool,
    /// Keys that setting this one takes the place of.
    pub replaces: &'static [&'static str],
}

impl Field {
    /// A text field that changes the puzzle.
    pub const fn text(key: &'static str, label: &'static str, hint: &'static str) -> Self {
        Self { key, label, choices: &[], hint, unit: "", restarts: true, replaces: &[] }
    }

    /// A choice that changes the puzzle.
    pub const fn choice(
        key: &'static str,
        label: &'static str,
        choices: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self { choices, ..Self::text(key, label, "") }
    }

    /// This field, with a unit after its value.
    pub const fn in_unit(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }

    /// This field, as one that only changes how the puzzle is shown.
    pub const fn keeping_moves(self) -> Self {
        Self { restarts: false, ..self }
    }

    /// This field, as one that takes the place of others.
    pub const fn replacing(self, replaces: &'static [&'static str]) -> Self {
        Self { replaces, ..self }
    }
}
