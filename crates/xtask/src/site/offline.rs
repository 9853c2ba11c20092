//! The whole product in one file. `www/loader/offline/` reads what this writes.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::json;

use super::kit::Kit;
use super::modules::PACKAGE;
use super::wasm::Role;
use crate::files::{base64, data_url, fill, inert};
use crate::locale::ENGLISH;

/// The file's name in the site.
pub const NAME: &str = "perfect-play.html";
/// Modules in this folder stand in for the ones of the same name.
pub const STAND_INS: &str = "offline/";

/// The file's text. Its one wasm is that of the page with its tools.
pub fn file(kit: &Kit) -> Result<String> {
    let parts = kit.parts;
    let unused = [Role::Player, Role::Page].map(|role| [role.script(), role.binary()]).concat();
    let is_used = |name: &String| !unused.contains(name) && !name.starts_with(STAND_INS);

    let mut imports = BTreeMap::new();
    for (name, code) in parts.modules.iter().filter(|(name, _)| is_used(name)) {
        let code = parts.modules.get(&format!("{STAND_INS}{name}")).unwrap_or(code);
        imports.insert(format!("{PACKAGE}{name}"), data_url("text/javascript", code));
    }
    let binaries = parts.binaries.iter().filter(|(name, _)| is_used(name));
    let binaries = BTreeMap::from_iter(binaries.map(|(name, bytes)| (name, base64(bytes))));
    // The file carries its own empty shell, from which it can write itself again.
    let inlined =
        json!({ "shell": page(kit, "", "")?, "binaries": binaries, "texts": parts.texts });
    page(kit, &inert(&json!({ "imports": imports })), &inert(&inlined))
}

fn page(kit: &Kit, import_map: &str, inlined: &str) -> Result<String> {
    let words = &kit.parts.words;
    let head = [
        r#"<script type="application/json" id="saved-fragment">""</script>"#,
        r#"<script type="application/json" id="saved-language">""</script>"#,
        &kit.parts.inline_script("boot.js")?,
        &kit.head(words.get(ENGLISH, "site-title")?, words.get(ENGLISH, "site-summary")?)?,
    ];
    // In the body, so that the loading message shows while they are read. A cut file lacks the last.
    let blocks = format!(
        r#"<script type="importmap" id="saved-modules">{import_map}</script>
<script type="application/json" id="saved-parts">{inlined}</script>
<template id="saved-end"></template>"#
    );
    let template = kit.parts.template(ENGLISH, "index.html")?;
    fill(&template, &[("door", ""), ("head", &head.join("\n")), ("body", &blocks)])
}
