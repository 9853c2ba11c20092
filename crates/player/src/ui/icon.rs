//! The icons.

use yew::prelude::*;

/// A path in a box of 24 by 24.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon {
    path: &'static str,
    is_filled: bool,
}

impl Icon {
    pub const PLAY: Self = Self::filled("M8 5v14l12-7z");
    pub const PAUSE: Self = Self::filled("M7 5h4v14H7zM13 5h4v14h-4z");
    pub const PREVIOUS: Self = Self::filled("M6 6h2v12H6zM18 6v12l-9-6z");
    pub const NEXT: Self = Self::filled("M16 6h2v12h-2zM6 6v12l9-6z");
    pub const THEME: Self = Self::filled("M12 3a9 9 0 100 18 9 9 0 000-18zm0 2a7 7 0 010 14z");
    pub const DIE: Self =
        Self::filled("M6 4h12l2 2v12l-2 2H6l-2-2V6zM7 7v3h3V7zM10.5 10.5v3h3v-3zM14 14v3h3v-3z");
    pub const MORE: Self = Self::filled(
        "M5 10a2 2 0 100 4 2 2 0 000-4zM12 10a2 2 0 100 4 2 2 0 000-4zM19 10a2 2 0 100 4 2 2 0 000-4z",
    );
    pub const OPTIONS: Self = Self::drawn("M4 8h16M4 16h16M9 5v6M15 13v6");
    pub const MENU: Self = Self::drawn("M4 6h16M4 12h16M4 18h16");
    pub const CLOSE: Self = Self::drawn("M6 6l12 12M18 6L6 18");
    pub const CHECK: Self = Self::drawn("M5 13l4.5 4.5L19 7");
    pub const PLUS: Self = Self::drawn("M12 5v14M5 12h14");
    pub const LEFT: Self = Self::drawn("M15 5l-7 7 7 7");
    pub const RIGHT: Self = Self::drawn("M9 5l7 7-7 7");
    pub const UP: Self = Self::drawn("M5 15l7-7 7 7");
    pub const DOWN: Self = Self::drawn("M5 9l7 7 7-7");
    pub const AGAIN: Self = Self::drawn("M5 4v5h5M5.5 9a7.5 7.5 0 11-.8 5");
    pub const COPY: Self = Self::drawn("M9 9h11v11H9zM5 15H4V4h11v1");
    pub const DOWNLOAD: Self = Self::drawn("M12 4v11M7 11l5 5 5-5M5 20h14");
    pub const SHARE: Self = Self::drawn("M12 15V4M8 7l4-4 4 4M7 11H5v9h14v-9h-2");
    pub const BIN: Self = Self::drawn("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub const FULL_SCREEN: Self = Self::drawn("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");

    /// An icon of lines.
    pub const fn drawn(path: &'static str) -> Self {
        Self { path, is_filled: false }
    }

    pub const fn filled(path: &'static str) -> Self {
        Self { path, is_filled: true }
    }

    pub fn html(self) -> Html {
        let class = if self.is_filled { "glyph" } else { "glyph drawn" };
        html! {
            <svg {class} viewBox="0 0 24 24" aria-hidden="true">
                <path fill-rule="evenodd" d={self.path} />
            </svg>
        }
    }
}
