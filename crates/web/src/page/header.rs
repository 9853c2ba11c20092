//! The page's top row: the games, and what can be done with a figure.

use perfect_play_figure::GAMES;
use yew::prelude::*;

use super::{Message, View};
use crate::tool::Tool;
use perfect_play_player::controls::{Icon, block, element, only_if, text};

impl View<'_> {
    pub(super) fn header(&self) -> Html {
        let shown = self.page.route.is_none().then(|| self.page.figure.game().name);
        let tabs = GAMES.iter().map(|game| link(game.title, game.name, Some(game.name) == shown));
        let games = element("nav", &[("aria-label", "Games"), ("class", "games")], tabs.collect());
        // A route brings its own first heading.
        let brand =
            block(if shown.is_some() { "h1" } else { "p" }, "brand", vec![text("Perfect Play")]);
        block("header", "", vec![brand, games])
    }

    pub(super) fn actions(&self) -> Html {
        let has_figure = self.page.route.is_none();
        let lesson = format!("/lesson/{}", self.page.figure.game().lesson);
        let tool =
            |label, name| only_if(has_figure, self.button(label, Message::Tool(Some(name))).html());
        let theme = self.button("Dark theme", Message::SwitchTheme).icon(Icon::THEME);
        let actions = vec![
            if has_figure {
                link("Read the lesson", &lesson, false)
            } else {
                link("Lessons", "/lesson", false)
            },
            link("Deck", "/deck", false),
            tool("Add to deck", Tool::AddToDeck),
            tool("Present", Tool::Present),
            tool("Share", Tool::Share),
            theme.class("icon").pressed(self.page.dark).html(),
        ];
        element("nav", &[("aria-label", "Teach and share"), ("class", "actions")], actions)
    }
}

pub(super) fn link(label: &str, fragment: &str, is_current: bool) -> Html {
    let current = if is_current { "page" } else { "" };
    element("a", &[("href", &format!("#{fragment}")), ("aria-current", current)], vec![text(label)])
}
