//! Each lesson as a page of its own, which reads without JavaScript.
//!
//! The sources are our own regular markup, so a search for its few marks reads them.

use std::thread;

use anyhow::{Context, Result, anyhow};

use super::kit::{About, Kit};
use crate::files::{Files, escape};

const ROUTE: &str = "/lesson";
/// The width of the text's column in `page-lesson.css`.
const PICTURE_WIDTH: &str = "720";

/// Adds every language's pages, their pictures and their cards to `files`.
pub fn write(kit: &Kit, files: &mut Files) -> Result<()> {
    thread::scope(|scope| {
        let languages = kit.parts.words.languages.iter();
        let writers = Vec::from_iter(languages.map(|tag| scope.spawn(|| pages(kit, tag))));
        for writer in writers {
            files.extend(writer.join().map_err(|_| anyhow!("a language was not finished"))??);
        }
        Ok(())
    })
}

fn pages(kit: &Kit, language: &str) -> Result<Files> {
    let (folder, mut files) = (format!("locales/{language}/"), Files::new());
    for (name, source) in &kit.parts.texts {
        let Some(path) = name.strip_prefix(&folder).filter(|path| path.ends_with(".html")) else {
            continue;
        };
        page(kit, language, path, source, &mut files).with_context(|| format!("in {name}"))?;
    }
    Ok(files)
}

fn page(kit: &Kit, language: &str, path: &str, source: &str, files: &mut Files) -> Result<()> {
    let name = plain(between(source, "<h1>", "</h1>")?);
    let about = About {
        language,
        path,
        title: &kit.parts.words.get(language, "site-lesson-title")?.replace("{name}", &name),
        description: &plain(between(source, r#"<p class="lead">"#, "</p>")?),
        figure: &attribute(source, "data-card")?,
    };
    let body = with_fallbacks(&with_page_links(source, &about.home())?, |number, tag| {
        fallback(kit, &about, tag, number, files)
    })?;
    kit.article(&about, &body, files)
}

/// Points links to lessons at their own pages, and all other routes at the page `home`.
fn with_page_links(source: &str, home: &str) -> Result<String> {
    let mut pieces = source.split(r##"href="#"##);
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (route, rest) = piece.split_once('"').context("a link has no end")?;
        let address = match route.strip_prefix(ROUTE).map(|path| path.trim_start_matches('/')) {
            None => format!("{home}#{route}"),
            Some("") => "index.html".to_owned(),
            Some(path) => match path.split_once('/') {
                Some((name, section)) => format!("{name}.html#{section}"),
                None => format!("{path}.html"),
            },
        };
        page += &format!(r#"href="{address}"{rest}"#);
    }
    Ok(page)
}

/// Fills each figure with what `content` makes of its number and its opening tag.
fn with_fallbacks(
    source: &str,
    mut content: impl FnMut(usize, &str) -> Result<String>,
) -> Result<String> {
    const END: &str = "</perfect-play>";
    let mut page = String::new();
    for (index, piece) in source.split_inclusive(END).enumerate() {
        let Some(before) = piece.strip_suffix(END) else { return Ok(page + piece) };
        let (_, tag) = before.rsplit_once("<perfect-play").context("a figure has no start")?;
        page.extend([before, &content(index + 1, tag)?, END]);
    }
    Ok(page)
}

/// A figure's first picture in both themes or, in a build that draws none, its note.
fn fallback(
    kit: &Kit,
    about: &About,
    tag: &str,
    number: usize,
    files: &mut Files,
) -> Result<String> {
    let figure = format!("{}&lang={}", first_picture(tag)?, about.language);
    let (note, page) = (escape(&attribute(tag, "data-note")?), about.path_in(about.language));
    let (folder, lesson) = page.trim_end_matches(".html").rsplit_once('/').unwrap_or_default();
    let (mut images, loading) = (String::new(), if number == 1 { "eager" } else { "lazy" });
    for theme in ["light", "dark"] {
        let options = ["--width", PICTURE_WIDTH, "--theme", theme];
        let Some(picture) = kit.pictures.render(&figure, "svg", &options)? else {
            return Ok(format!("<i>{note}</i>"));
        };
        let (file, height) = (
            format!("pictures/{lesson}-{number}-{theme}.svg"),
            attribute(str::from_utf8(&picture)?, "height")?,
        );
        let size = format!(r#"width="{PICTURE_WIDTH}" height="{height}""#);
        images += &format!(
            r#"<img class="when-{theme}" src="{file}" {size} alt="{note}" loading="{loading}">"#
        );
        files.insert(format!("{folder}/{file}"), picture);
    }
    Ok(images)
}

/// The figure string of what an element shows first.
fn first_picture(tag: &str) -> Result<String> {
    let figure = attribute(tag, "figure")?;
    let steps = attribute(tag, "steps").unwrap_or_default();
    Ok(match steps.split_once("..") {
        Some((first, _)) if !figure.contains("&step=") => format!("{figure}&step={first}"),
        _ => figure,
    })
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Result<&'a str> {
    let found = text.split_once(start).and_then(|(_, rest)| rest.split_once(end));
    found.map(|(inside, _)| inside).with_context(|| format!("`{start}…{end}` is missing"))
}

/// The value of the first attribute in `markup` with this name.
fn attribute(markup: &str, name: &str) -> Result<String> {
    between(markup, &format!(r#" {name}=""#), "\"").map(plain)
}

/// Markup as text.
fn plain(markup: &str) -> String {
    let text: String = markup.split(['<', '>']).step_by(2).collect();
    text.replace("&nbsp;", " ").replace("&amp;", "&")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn routes_become_addresses_of_pages() {
        for (route, address) in [
            ("#/lesson", "index.html"),
            ("#/lesson/nim", "nim.html"),
            ("#/lesson/nim/why-twos", "nim.html#why-twos"),
            ("#lava", "../#lava"),
        ] {
            let page = with_page_links(&format!(r#"<a href="{route}">a</a>"#), "../").unwrap();
            assert_eq!(page, format!(r#"<a href="{address}">a</a>"#));
        }
    }

    #[test]
    fn each_figure_is_drawn_at_its_first_step() {
        let source = r#"<perfect-play figure="a?b=1&amp;c=2" steps="3..9"></perfect-play>
            <perfect-play figure="d"></perfect-play><p>e</p>"#;
        let page =
            with_fallbacks(source, |number, tag| Ok(format!("{number} {}", first_picture(tag)?)))
                .unwrap();
        assert!(page.contains(">1 a?b=1&c=2&step=3</perfect-play>"), "{page}");
        assert!(page.ends_with(">2 d</perfect-play><p>e</p>"), "{page}");
    }
}
