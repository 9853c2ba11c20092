//! Reading sources, filling templates and writing folders.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use crate::shell;

/// Files, by their path with `/` inside one folder.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The text of a file.
pub fn read(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    fs::read_to_string(path).with_context(|| format!("cannot read {} as text", path.display()))
}

/// The content of a file.
pub fn read_bytes(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = path.as_ref();
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The text of every file under `folder`, hidden ones aside, with `prefix` before its name.
pub fn read_folder(folder: impl AsRef<Path>, prefix: &str) -> Result<BTreeMap<String, String>> {
    let mut texts = BTreeMap::new();
    for path in shell::entries(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') {
            continue;
        }
        if path.is_dir() {
            texts.extend(read_folder(&path, &format!("{prefix}{name}/"))?);
        } else {
            texts.insert(format!("{prefix}{name}"), read(&path)?);
        }
    }
    Ok(texts)
}

/// Puts `files` in place of all that `folder` holds.
pub fn refill(folder: &Path, files: &Files) -> Result<()> {
    for old in shell::entries(folder)? {
        let removed = if old.is_dir() { fs::remove_dir_all(&old) } else { fs::remove_file(&old) };
        removed.with_context(|| format!("cannot remove {}", old.display()))?;
    }
    files.iter().try_for_each(|(name, content)| write(&folder.join(name), content))
}

/// Writes a file, and any folder that it lacks.
pub fn write(path: &Path, content: &[u8]) -> Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, content))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Puts each content in place of the template's `<!-- build: SLOT -->` comment.
pub fn fill(template: &str, slots: &[(&str, &str)]) -> Result<String> {
    slots.iter().try_fold(template.to_owned(), |page, (slot, content)| {
        let marker = format!("<!-- build: {slot} -->");
        let (before, after) =
            page.split_once(&marker).with_context(|| format!("a page lacks `{marker}`"))?;
        Ok([before, content, after].concat())
    })
}

/// `text` as the content of an element or a quoted attribute.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

/// A URL that holds `content` itself.
pub fn data_url(media_type: &str, content: impl AsRef<[u8]>) -> String {
    format!("data:{media_type};base64,{}", base64(content))
}

/// Bytes as text.
pub fn base64(content: impl AsRef<[u8]>) -> String {
    BASE64_STANDARD.encode(content)
}

/// A name that changes whenever `content` does.
pub fn fingerprint(content: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// JSON without a `<`, so that no text in it can end its script element.
pub fn inert(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inlined_text_cannot_end_its_block() {
        let value = serde_json::json!({ "lesson": "</script><!-- \\<" });
        let block = inert(&value);
        assert!(!block.contains('<'));
        assert_eq!(serde_json::from_str::<Value>(&block).unwrap(), value);
    }
}
