//! The places where a figure can be embedded, and what to paste in each.

use perfect_play_text::t;

use crate::share::order::Format;
use crate::share::shared::Shared;
use crate::share::snippets::{Embedding, Fallback};

#[derive(Clone, Copy, PartialEq)]
pub enum Platform {
    Html,
    Hugo,
    WordPress,
    React,
    Reveal,
    Iframe,
    Address,
    Markdown,
    MarkdownClip,
}

impl Platform {
    pub const ALL: [Self; 9] = [
        Self::Html,
        Self::Hugo,
        Self::WordPress,
        Self::React,
        Self::Reveal,
        Self::Iframe,
        Self::Address,
        Self::Markdown,
        Self::MarkdownClip,
    ];

    /// Its name, and what to do with its snippet.
    pub fn words(self) -> (String, String) {
        match self {
            Self::Html => (t!("share-html"), t!("share-html-advice")),
            Self::Hugo => (t!("share-hugo"), t!("share-hugo-advice")),
            Self::WordPress => (t!("share-wordpress"), t!("share-wordpress-advice")),
            Self::React => (t!("share-react"), t!("share-react-advice")),
            Self::Reveal => (t!("share-reveal"), t!("share-reveal-advice")),
            Self::Iframe => (t!("share-iframe"), t!("share-iframe-advice")),
            Self::Address => (t!("share-notion"), t!("share-notion-advice")),
            Self::Markdown => (t!("share-markdown"), t!("share-markdown-advice")),
            Self::MarkdownClip => (t!("share-markdown-clip"), t!("share-markdown-advice")),
        }
    }

    /// The file that it shows, if it cannot run the figure.
    pub fn picture(self) -> Option<Format> {
        match self {
            Self::Markdown => Some(Format::Png),
            Self::MarkdownClip => Some(Format::Gif),
            _ => None,
        }
    }

    /// A frame takes `height` unless the author has chosen one.
    pub fn snippet(
        self,
        figure: &Shared,
        embedding: &Embedding,
        fallback: &Fallback,
        height: usize,
    ) -> String {
        match self {
            Self::Html => embedding.html(fallback),
            Self::Hugo => embedding.hugo(fallback),
            Self::WordPress => embedding.wordpress(fallback),
            Self::React => embedding.react(fallback),
            Self::Reveal => embedding.reveal(fallback),
            Self::Iframe => embedding.iframe(fallback, height),
            Self::Address => embedding.frame_address(),
            Self::Markdown => fallback.markdown(&figure.file_name("png", true)),
            Self::MarkdownClip => fallback.markdown(&figure.file_name("gif", false)),
        }
    }
}
