//! Turns Trunk's output and `www/` into the published site.

mod compact;
mod hosted;
mod imports;
mod offline;
mod pack;
mod package;
mod parts;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

use self::parts::Parts;
use crate::shell::{self, announce};

/// Where the wasm's type declarations are kept for `tsconfig.json`.
pub const TYPES: &str = "target/types/wasm.d.ts";

/// The site's files, by their path in `dist/`.
type Files = BTreeMap<String, Vec<u8>>;

/// Rewrites Trunk's staging folder, which Trunk then moves to `dist/`.
pub fn assemble() -> Result<()> {
    let staging = env::var_os("TRUNK_STAGING_DIR")
        .map(PathBuf::from)
        .context("only Trunk runs this step. Run `cargo xtask build`")?;
    let is_release = env::var_os("TRUNK_PROFILE").is_some_and(|profile| profile == "release");
    let mut parts = Parts::read(&staging)?;
    let bindings = parts.modules.get_mut("wasm.js").context("Trunk built no script")?;
    imports::renumber(bindings, &mut parts.wasm);
    // Chromium then compiles the bindings as they download, and not within the first step.
    bindings.insert_str(0, "//# allFunctionsCalledOnLoad\n");
    parts.wasm = pack::pack(&parts.wasm, &pack::build_unpacker(&staging)?, is_release)?;
    let mut files = hosted::files(&parts)?;
    files.insert("perfect-play.html".into(), offline::file(&parts)?.into());

    write(Path::new(TYPES), parts.types.as_bytes())?;
    refill(Path::new(package::FOLDER), &package::files(&parts)?)?;
    refill(&staging, &files)?;

    if is_release {
        let [page, embed] = hosted::first_downloads(&parts).map(|names| {
            names.iter().map(|name| gzipped_size(&files[name])).sum::<Result<usize>>()
        });
        announce(&format!(
            "Gzipped bytes before the first picture: {} for the page, {} for an embed",
            page?, embed?
        ));
    }
    Ok(())
}

/// Puts `files` in place of those that `folder` holds.
fn refill(folder: &Path, files: &Files) -> Result<()> {
    for old in shell::entries(folder)? {
        fs::remove_file(&old).with_context(|| format!("cannot remove {}", old.display()))?;
    }
    files.iter().try_for_each(|(name, content)| write(&folder.join(name), content))
}

fn write(path: &Path, content: &[u8]) -> Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, content))
        .with_context(|| format!("cannot write {}", path.display()))
}

fn gzipped_size(content: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(content)?;
    Ok(encoder.finish()?.len())
}

/// Puts `content` in place of the template's `<!-- build: SLOT -->` comment.
fn fill(template: &str, slot: &str, content: &str) -> Result<String> {
    let marker = format!("<!-- build: {slot} -->");
    let (before, after) =
        template.split_once(&marker).with_context(|| format!("a page lacks `{marker}`"))?;
    Ok([before, content, after].concat())
}
