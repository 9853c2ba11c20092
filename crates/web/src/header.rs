//! The page's top row: the games, the lessons, and what can be done with a figure.

use perfect_play_figure::puzzles::showcase_of;
use perfect_play_figure::{Game, SHOWCASES, Showcase};
use perfect_play_player::ui::{Button, Icon, Kind, Menu, MenuItem, Switch};
use perfect_play_text::{label, t};
use yew::prelude::*;

use crate::language;
use crate::route::{ladder_link, lesson_link, link};
use crate::tool::Tool;

pub struct Header {
    /// The game on the workbench, if that is on show.
    pub game: Option<&'static Game>,
    /// Whether a figure is on show, on the workbench or as a puzzle.
    pub has_figure: bool,
    pub is_front_door: bool,
    /// Whether the figure allows no help. Nothing here then leads away from it, to where help is.
    pub is_unaided: bool,
    pub dark: bool,
    pub on_tool: Callback<Tool>,
    pub on_unaided: Callback<()>,
    pub on_theme: Callback<bool>,
}

impl Header {
    pub fn html(&self) -> Html {
        let dark = self.dark;
        let quiet = Kind::Quiet.class();
        html! {
            <header class="masthead">
                <a class="brand" href={(!self.is_unaided).then_some("#/")} translate="no">
                    <i />
                    <span>{ t!("page-brand") }</span>
                </a>
                <nav class="games" aria-label={t!("page-games")}>
                    { for SHOWCASES.iter().filter(|_| !self.is_unaided).map(|showcase| self.tab(showcase)) }
                </nav>
                <nav class="sections" aria-label={t!("page-sections")}>
                    if !self.is_front_door && !self.is_unaided {
                        <a class={quiet} href={self.puzzles_link()}>{ t!("page-puzzles") }</a>
                    }
                    if !self.is_unaided {
                        <a class={quiet} href="#/lesson">{ t!("page-lessons") }</a>
                    }
                    <Menu label={t!("page-teach")} class="teach-opener" panel_class="narrow">
                        { self.teaching() }
                    </Menu>
                    { language::menu() }
                    <Button
                        label={t!("page-dark-theme")} kind={Kind::Icon} icon={Icon::THEME}
                        pressed={dark} onclick={self.on_theme.reform(move |_| !dark)}
                    />
                </nav>
                if self.game.is_some() {
                    <Button
                        label={t!("page-share")} class="share-opener" icon={Icon::SHARE}
                        onclick={self.opens(Tool::Share)}
                    />
                }
                { self.phone_menu() }
            </header>
        }
    }

    fn tab(&self, showcase: &'static Showcase) -> Html {
        let name = showcase.game.name;
        let is_current = self.game.and_then(showcase_of).is_some_and(|tab| tab.game.name == name);
        // Following the link would put the default puzzle in place of the one on show.
        let is_on_show = self.game.is_some_and(|game| game.name == name);
        let onclick =
            is_on_show.then(|| Callback::from(|click: MouseEvent| click.prevent_default()));
        html! {
            <a
                class={Kind::Quiet.class()} href={link(name)} {onclick}
                aria-current={is_current.then_some("page")}
            >
                { label(showcase.tab) }
            </a>
        }
    }

    fn teaching(&self) -> Html {
        html! {
            <>
                if self.has_figure {
                    <MenuItem label={t!("page-present")} onclick={self.opens(Tool::Present)} />
                    <MenuItem label={t!("page-add-to-deck")} onclick={self.opens(Tool::AddToDeck)} />
                }
                if !self.is_unaided {
                    <MenuItem label={t!("page-decks")} href="#/deck" />
                }
                if let Some(game) = self.game.filter(|_| !self.is_unaided) {
                    <MenuItem label={t!("page-read-lesson")} href={lesson_link(game)} />
                    <Switch
                        label={t!("page-unaided")} on=false class="item"
                        on_switch={self.on_unaided.reform(|_| ())}
                    />
                }
            </>
        }
    }

    /// All that a narrow screen has no room for.
    fn phone_menu(&self) -> Html {
        html! {
            <Menu
                label={t!("page-menu")} kind={Kind::Icon} icon={Icon::MENU}
                class="phone-menu teach-opener" panel_class="narrow"
            >
                // The workbench keeps the games' tabs.
                if self.game.is_none() {
                    for showcase in SHOWCASES {
                        <MenuItem label={label(showcase.game.title)} href={link(showcase.game.name)} />
                    }
                    <hr />
                }
                if !self.is_unaided {
                    <MenuItem label={t!("page-puzzles")} href={self.puzzles_link()} />
                    <MenuItem label={t!("page-daily")} href="#/daily" />
                    <MenuItem label={t!("page-lessons")} href="#/lesson" />
                    <hr />
                }
                { self.teaching() }
                <hr />
                <Switch label={t!("page-dark-theme")} on={self.dark} on_switch={&self.on_theme} />
                <hr />
                { language::items() }
            </Menu>
        }
    }

    fn puzzles_link(&self) -> String {
        ladder_link(self.game.and_then(showcase_of).unwrap_or(SHOWCASES[0]))
    }

    fn opens(&self, tool: Tool) -> Callback<MouseEvent> {
        self.on_tool.reform(move |_| tool.clone())
    }
}
