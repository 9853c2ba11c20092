//! What the site's pages have in common: the head, the preview card and the downloads.

use anyhow::{Result, ensure};

use super::modules::{PACKAGE, module_graph};
use super::parts::{FONTS, Parts};
use super::pictures::Pictures;
use crate::files::{Files, data_url, escape, fill, read};
use crate::locale::ENGLISH;
use crate::shell;

/// Names where the site is published. Preview cards and search engines need whole addresses.
const ADDRESS_SETTING: &str = "PERFECT_PLAY_ADDRESS";
/// The size that the previews of links ask for.
const CARD_SIZE: [&str; 4] = ["--width", "1200", "--height", "630"];

/// All that a page is written from.
pub struct Kit<'a> {
    pub parts: &'a Parts,
    pub pictures: Pictures,
    /// This release's folder, `assets/HASH/`.
    pub assets: String,
    /// Where the site is published, ending in `/`, if the build was told.
    address: Option<String>,
}

/// How a page presents itself to a search engine, and in the preview of a link.
pub struct About<'a> {
    pub language: &'a str,
    /// The place of its English version in the site, such as `lessons/nim.html`.
    pub path: &'a str,
    pub title: &'a str,
    pub description: &'a str,
    /// What its card shows.
    pub figure: &'a str,
}

impl About<'_> {
    /// Its place in the site, in `language`.
    pub fn path_in(&self, language: &str) -> String {
        if language == ENGLISH { self.path.to_owned() } else { format!("{language}/{}", self.path) }
    }

    /// The way from this page to the front door, in its language.
    pub fn home(&self) -> String {
        let query = (self.language != ENGLISH).then(|| format!("?lang={}", self.language));
        self.root().trim_start_matches("./").to_owned() + &query.unwrap_or_default()
    }

    /// The way from this page up to the site's root.
    fn root(&self) -> String {
        format!("./{}", "../".repeat(self.path_in(self.language).matches('/').count()))
    }
}

impl<'a> Kit<'a> {
    /// Reads the site's public address from the environment.
    pub fn new(parts: &'a Parts, pictures: Pictures) -> Result<Self> {
        let setting = shell::setting(ADDRESS_SETTING);
        let address = setting.map(|text| public_address(&text.to_string_lossy())).transpose()?;
        Ok(Self { parts, pictures, assets: parts.assets_folder(), address })
    }

    /// Adds a page that reads without scripts, and whose figures then come alive.
    pub fn article(&self, about: &About, body: &str, files: &mut Files) -> Result<()> {
        let script = format!("{}{}lesson.js", about.root(), self.assets);
        let head = self.hosted_head(about, files)?
            + &self.preload_modules(&about.root(), "lesson.js")
            + &format!(r#"<script type="module" src="{script}"></script>"#);
        let template = (self.parts.template(about.language, "article.html")?)
            .replace("{{language}}", about.language)
            .replace("{{home}}", &about.home());
        let slots =
            [("head", head.as_str()), ("body", body), ("languages", &self.languages(about)?)];
        files.insert(about.path_in(about.language), fill(&template, &slots)?.into());
        Ok(())
    }

    /// A link to this page in each language.
    fn languages(&self, about: &About) -> Result<String> {
        let link = |tag: &String| {
            let name = escape(self.parts.words.get(tag, "language-name")?);
            let address = about.root() + &about.path_in(tag);
            let current = if tag == about.language { r#" aria-current="page""# } else { "" };
            let language = format!(r#"lang="{tag}" hreflang="{tag}" translate="no""#);
            Ok(format!(
                r#"<a class="button quiet" href="{address}" {language}{current}>{name}</a>"#
            ))
        };
        self.parts.words.languages.iter().map(link).collect()
    }

    /// The part of a head that asks for no other file.
    pub fn head(&self, title: &str, description: &str) -> Result<String> {
        let (title, description) = (escape(title), escape(description));
        let mut lines = vec![
            format!("<title>{title}</title>"),
            format!(r#"<meta name="description" content="{description}">"#),
            icon()?,
        ];
        lines.extend(self.address.iter().map(|address| {
            format!(r#"<meta name="perfect-play-address" content="{}">"#, escape(address))
        }));
        lines.push(format!("<style>\n{}</style>\n", self.parts.styles));
        Ok(lines.join("\n"))
    }

    /// The head of a page on a web server. Its card is added to `files`.
    pub fn hosted_head(&self, about: &About, files: &mut Files) -> Result<String> {
        let root = about.root();
        let assets = format!("{root}{}", self.assets);
        let mut lines = self.preview(about, files)?;
        lines.extend([
            format!(r#"<link rel="manifest" href="{root}manifest.json">"#),
            format!(r#"<link rel="apple-touch-icon" href="{root}icon.png">"#),
            format!(
                r#"<script type="importmap">{{"imports":{{"{PACKAGE}":"{assets}"}}}}</script>"#
            ),
        ]);
        lines.extend(FONTS.map(|(name, weight)| {
            let face = format!(r#"font-family: "Perfect Play Nunito"; font-weight: {weight}"#);
            let source = format!(r#"font-display: swap; src: url("{assets}{name}")"#);
            format!("<style>@font-face {{ {face}; {source} }}</style>")
        }));
        lines.push(self.head(about.title, about.description)?);
        Ok(lines.join("\n"))
    }

    /// The tags from which other sites make the preview of a link.
    fn preview(&self, about: &About, files: &mut Files) -> Result<Vec<String>> {
        let tag =
            |name, text: &str| format!(r#"<meta property="og:{name}" content="{}">"#, escape(text));
        let mut tags = vec![
            tag("type", "website"),
            tag("title", about.title),
            tag("description", about.description),
        ];
        if let Some(address) = &self.address {
            let url = format!(
                "{address}{}",
                about.path_in(about.language).trim_end_matches("index.html")
            );
            tags.push(tag("url", &url));
            tags.push(format!(r#"<link rel="canonical" href="{}">"#, escape(&url)));
        }
        // A translation has the English page's card, so that a build needs no font for it.
        let name = format!("cards/{}.png", about.path.trim_end_matches(".html"));
        if about.language == ENGLISH {
            let look = ["--theme", "dark", "--no-caption", "--title", about.title];
            let card =
                self.pictures.render(about.figure, "png", &[&CARD_SIZE[..], &look].concat())?;
            files.extend(card.map(|card| (name.clone(), card)));
        }
        if self.pictures.are_drawn() {
            let root = self.address.clone().unwrap_or_else(|| about.root());
            tags.push(tag("image", &format!("{root}{name}")));
            tags.push(tag("image:alt", about.title));
            tags.push(r#"<meta name="twitter:card" content="summary_large_image">"#.into());
        }
        Ok(tags)
    }

    /// Links that start the downloads of a module and of all that it imports, at once.
    pub fn preload_modules(&self, root: &str, entry: &str) -> String {
        let link =
            |name| format!(r#"<link rel="modulepreload" href="{root}{}{name}">"#, self.assets);
        module_graph(&self.parts.modules, entry).into_iter().map(link).collect()
    }

    /// The same for an asset that a script fetches, from a page at the site's root.
    pub fn preload(&self, name: &str) -> String {
        format!(r#"<link rel="preload" href="{}{name}" as="fetch" crossorigin>"#, self.assets)
    }
}

/// The link to a page's icon, which holds the icon itself.
pub fn icon() -> Result<String> {
    Ok(format!(r#"<link rel="icon" href="{}">"#, data_url("image/svg+xml", read("www/icon.svg")?)))
}

fn public_address(setting: &str) -> Result<String> {
    let is_web = setting.starts_with("https://") || setting.starts_with("http://");
    ensure!(
        is_web && !setting.contains(['?', '#', ' ']),
        "{ADDRESS_SETTING} must be an address such as https://example.org/games/, not {setting:?}"
    );
    Ok(format!("{}/", setting.trim_end_matches('/')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_address_names_a_folder_on_the_web() {
        assert_eq!(public_address("https://example.org/a").unwrap(), "https://example.org/a/");
        assert_eq!(public_address("https://example.org/").unwrap(), "https://example.org/");
        assert!(public_address("example.org").is_err());
        assert!(public_address("https://example.org/#nim").is_err());
    }

    #[test]
    fn a_preview_gives_the_public_address_and_keeps_its_title_as_text() {
        let address = Some("https://example.org/a/".to_owned());
        let (parts, pictures) = (&Parts::default(), Pictures::default());
        let kit = Kit { parts, pictures, assets: String::new(), address };
        let about = About {
            language: "de",
            path: "lessons/index.html",
            title: "\"<",
            description: "",
            figure: "",
        };
        let tags = kit.preview(&about, &mut Files::new()).unwrap().concat();
        assert!(tags.contains(r#"rel="canonical" href="https://example.org/a/de/lessons/""#));
        assert!(tags.contains(r#""og:title" content="&quot;&lt;""#));
    }
}
