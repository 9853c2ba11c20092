//! What the site is made of, read once for both the hosted site and the offline file.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use super::compact::compact;
use super::fill;
use crate::shell;

/// The start of the specifiers by which the site's modules import each other.
pub const PACKAGE: &str = "perfect-play/";
/// What Trunk names its output after.
pub const CRATE: &str = "perfect-play-tools";

/// The site's sources. A name is a path with `/`, such as `tools/share.js`.
#[derive(Default, Hash)]
pub struct Parts {
    /// `index.html` with its icon, styles and boot script. Its `head` and `body` slots are open.
    pub page: String,
    /// `embed.html`. Its `head` slot is open.
    pub frame: String,
    pub wasm: Vec<u8>,
    /// The TypeScript declarations of the wasm's exports.
    pub types: String,
    /// ES modules, by their specifier less [`PACKAGE`].
    pub modules: BTreeMap<String, String>,
    /// What the host's `load` can read.
    pub texts: BTreeMap<String, String>,
}

impl Parts {
    /// Reads `www/`, and the wasm that Trunk left in `staging`.
    pub fn read(staging: &Path) -> Result<Self> {
        ensure!(
            !staging.join("snippets").exists(),
            "the offline file cannot hold wasm-bindgen's snippets: move that code to www/loader/"
        );
        let built = |ending| staging.join(format!("{CRATE}{ending}"));

        let mut files = BTreeMap::from([("wasm.js".to_owned(), read(built(".js"))?)]);
        read_folder(Path::new("www/loader"), "", &mut files)?;
        // Only what the first picture waits for is worth compacting.
        files.values_mut().for_each(|code| *code = compact(code));
        for folder in ["tools", "lessons", "atlas"] {
            read_folder(&Path::new("www").join(folder), &format!("{folder}/"), &mut files)?;
        }
        let boot = files.remove("boot.js").context("www/loader/boot.js is missing")?;
        let frame = files.remove("embed.html").context("www/loader/embed.html is missing")?;
        let (modules, texts) = files.into_iter().partition(|(name, _)| name.ends_with(".js"));

        let icon = data_url("image/svg+xml", read("www/icon.svg")?);
        let icon = format!(r#"<link rel="icon" href="{icon}">"#);
        let styles = compact(&fs::read_to_string("www/styles/page.css").unwrap_or_default());
        let page = read("index.html")?;
        let page = fill(&without_trunk_link(&page)?, "icon", &icon)?;
        let page = fill(&page, "styles", &format!("<style>{styles}</style>"))?;
        let page = fill(&page, "boot", &format!(r#"<script type="module">{boot}</script>"#))?;

        Ok(Self {
            page,
            frame: fill(&frame, "icon", &icon)?,
            wasm: fs::read(built("_bg.wasm")).context("Trunk built no wasm")?,
            types: read(built(".d.ts"))?,
            modules,
            texts,
        })
    }
}

/// A URL that holds `content` itself.
pub fn data_url(media_type: &str, content: impl AsRef<[u8]>) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(content))
}

fn without_trunk_link(page: &str) -> Result<String> {
    let (before, link) = page.split_once("<link data-trunk").context("no Trunk link")?;
    let (_, after) = link.split_once('>').context("the Trunk link has no end")?;
    Ok([before.trim_end(), after].concat())
}

/// The text of a file.
pub fn read(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    fs::read_to_string(path).with_context(|| format!("cannot read {} as text", path.display()))
}

/// Adds every file under `folder`, hidden ones aside, with `prefix` before its name.
fn read_folder(folder: &Path, prefix: &str, files: &mut BTreeMap<String, String>) -> Result<()> {
    for path in shell::entries(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') {
            continue;
        }
        if path.is_dir() {
            read_folder(&path, &format!("{prefix}{name}/"), files)?;
        } else {
            files.insert(format!("{prefix}{name}"), read(&path)?);
        }
    }
    Ok(())
}
