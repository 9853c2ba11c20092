//! The site for a web server: a few stable names, and one folder named after its content.

use anyhow::{Context, Result};
use serde_json::json;

use super::kit::{About, Kit, icon};
use super::lessons;
use super::modules::{module_graph, resolve_imports};
use super::offline::STAND_INS;
use super::parts::{FONTS, messages_file};
use super::wasm::Role;
use crate::files::{Files, fill};
use crate::locale::ENGLISH;

/// What the front door's preview card shows.
const CARD_FIGURE: &str = "coins?row=6,10,2,3,5,4&view=play&help=ask";

/// The pages, and all that they download.
pub fn files(kit: &Kit) -> Result<Files> {
    let mut files = assets(kit);
    // `www/publish/keep-earlier.js` reads this from the site that a deploy replaces.
    let releases = json!([{ "folder": kit.assets, "files": Vec::from_iter(files.keys()) }]);
    files.insert("releases.json".into(), releases.to_string().into());

    let embed = kit.parts.modules.get("embed.js").context("www/loader/embed.js is missing")?;
    files.insert("embed.js".into(), resolve_imports(embed, &format!("./{}", kit.assets)).into());
    files.insert("embed.html".into(), frame(kit)?.into());
    lessons::write(kit, &mut files)?;
    let index = index(kit, &mut files)?;
    files.insert("index.html".into(), index.into());
    Ok(files)
}

fn assets(kit: &Kit) -> Files {
    let modules = kit.parts.modules.iter().filter(|(name, _)| !name.starts_with(STAND_INS));
    let modules = modules.map(|(name, code)| {
        let depth = name.matches('/').count();
        let root = if depth == 0 { "./".to_owned() } else { "../".repeat(depth) };
        (name, resolve_imports(code, &root).into_bytes())
    });
    let texts = kit.parts.texts.iter().map(|(name, text)| (name, text.clone().into_bytes()));
    let binaries = kit.parts.binaries.iter().map(|(name, bytes)| (name, bytes.clone()));
    let all = modules.chain(texts).chain(binaries);
    all.map(|(name, content)| (format!("{}{name}", kit.assets), content)).collect()
}

fn index(kit: &Kit, files: &mut Files) -> Result<String> {
    let parts = kit.parts;
    let [title, description] =
        ["site-title", "site-summary"].map(|id| parts.words.get(ENGLISH, id));
    let (title, description) = (title?, description?);
    let about =
        About { language: ENGLISH, path: "index.html", title, description, figure: CARD_FIGURE };
    let mut head = kit.hosted_head(&about, files)? + &kit.preload_modules("./", "page.js");
    // Only the visit says which wasm and language are wanted, so `boot.js` puts these to work.
    for role in [Role::Page, Role::Tools] {
        let links = kit.preload(&role.binary()) + &kit.preload_modules("./", &role.script());
        head += &format!(r#"<template id="preload-{}">{links}</template>"#, role.name());
    }
    for language in parts.words.translations() {
        let link = kit.preload(&messages_file(language));
        head += &format!(r#"<template id="preload-{language}">{link}</template>"#);
        let door = kit.pictures.front_door(language)?;
        files.extend(door.map(|markup| (format!("{language}/door.html"), markup.into())));
    }
    head += &parts.inline_script("boot.js")?;
    let door = match kit.pictures.front_door(ENGLISH)? {
        Some(markup) => format!(
            r#"<div class="page at-puzzle at-door" id="early-door" hidden>{markup}</div>{}"#,
            parts.inline_script("door.js")?
        ),
        None => String::new(),
    };
    fill(&parts.template(ENGLISH, "index.html")?, &[("head", &head), ("door", &door), ("body", "")])
}

fn frame(kit: &Kit) -> Result<String> {
    let head = kit.parts.inline_script("frame-boot.js")?
        + &kit.preload(&Role::Player.binary())
        + &kit.preload_modules("./", "frame.js")
        + &format!(r#"<script type="module" src="{}frame.js"></script>"#, kit.assets);
    fill(&kit.parts.template(ENGLISH, "loader/embed.html")?, &[("head", &head), ("icon", &icon()?)])
}

/// The files that are downloaded for the first picture that a wasm draws.
pub fn first_downloads(kit: &Kit, role: Role) -> Vec<String> {
    let (entry, module) =
        if role == Role::Player { ("embed.js", "embed.js") } else { ("index.html", "page.js") };
    let (script, binary) = (role.script(), role.binary());
    let mut names = module_graph(&kit.parts.modules, module);
    names.remove(entry);
    names.extend([script.as_str(), binary.as_str()]);
    names.extend(FONTS.map(|(name, _)| name));
    let assets = names.into_iter().map(|name| format!("{}{name}", kit.assets));
    assets.chain([entry.to_owned()]).collect()
}
