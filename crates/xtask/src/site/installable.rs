//! What lets the hosted page work with no network, and be added to a home screen.

use anyhow::Result;
use serde_json::json;

use super::files::{Files, fingerprint, read, read_bytes};
use super::kit::Kit;
use super::wasm::Role;

/// Adds the manifest, its icon, and a service worker that keeps the rest of `site`.
pub fn add(kit: &Kit, site: &mut Files) -> Result<()> {
    let manifest = kit.parts.words.fill_script(&read("www/manifest.json")?)?;
    site.insert("manifest.json".into(), manifest.into());
    site.insert("icon.png".into(), read_bytes("www/icon.png")?);

    let kept = Vec::from_iter(site.iter().filter(|(name, _)| is_for_visitors(name)));
    // The folder's name already stands for all that is in it.
    let outside = Vec::from_iter(kept.iter().filter(|(name, _)| !name.starts_with(&kit.assets)));
    let names = Vec::from_iter(kept.iter().map(|(name, _)| name));
    let release = json!({ "id": fingerprint(&outside), "assets": kit.assets, "files": names });
    let worker = format!("const RELEASE = {release};\n\n{}", read("www/worker/sw.js")?);
    site.insert("sw.js".into(), worker.into());
    Ok(())
}

/// Whether our own pages need this file. The rest is for other sites, or stands in for the wasm.
fn is_for_visitors(name: &str) -> bool {
    let for_embeds = [&Role::Player.binary(), &Role::Player.script(), "embed.js", "embed.html"];
    !(for_embeds.iter().any(|end| name.ends_with(end))
        || name.starts_with("cards/")
        || name.starts_with("lessons/pictures/")
        || name == "releases.json")
}
