//! What lets the hosted page work with no network, and be added to a home screen.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::json;

use super::kit::Kit;
use super::offline;
use super::wasm::Role;
use crate::files::{Files, fingerprint, read, read_bytes};

/// Adds the manifest, its icon, and a service worker that keeps the rest of `site`.
pub fn add(kit: &Kit, site: &mut Files) -> Result<()> {
    let manifest = kit.parts.words.fill_json(&read("www/manifest.json")?)?;
    site.insert("manifest.json".into(), manifest.into());
    site.insert("icon.png".into(), read_bytes("www/icon.png")?);

    let kept = Vec::from_iter(site.iter().filter(|(name, _)| is_for_visitors(name)));
    // The folder's name already stands for all that is in it.
    let outside = Vec::from_iter(kept.iter().filter(|(name, _)| !name.starts_with(&kit.assets)));
    let mut names = Vec::from_iter(kept.iter().map(|(name, _)| name));
    let mut translations = BTreeMap::new();
    for language in kit.parts.words.translations() {
        let folders = [format!("{language}/"), format!("{}locales/{language}/", kit.assets)];
        let own =
            names.extract_if(.., |name| folders.iter().any(|folder| name.starts_with(folder)));
        translations.insert(language, Vec::from_iter(own));
    }
    let (id, assets) = (fingerprint(&outside), &kit.assets);
    let release =
        json!({ "id": id, "assets": assets, "files": names, "translations": translations });
    let worker = format!("const RELEASE = {release};\n\n{}", read("www/worker/sw.js")?);
    site.insert("sw.js".into(), worker.into());
    Ok(())
}

/// Whether our own pages need this file. The rest is for other sites, stands in for the wasm, or
/// is a second copy of it all.
fn is_for_visitors(name: &str) -> bool {
    let for_embeds = [&Role::Player.binary(), &Role::Player.script(), "embed.js", "embed.html"];
    !(for_embeds.iter().any(|end| name.ends_with(end))
        || name.starts_with("cards/")
        || name.contains("lessons/pictures/")
        || name == offline::NAME
        || name == "releases.json")
}
