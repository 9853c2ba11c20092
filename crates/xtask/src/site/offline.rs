//! The whole product in one file. `www/loader/offline/` reads what this writes.

use std::collections::BTreeMap;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::fill;
use super::parts::{PACKAGE, Parts, data_url};

/// Modules in this folder stand in for the ones of the same name.
const STAND_INS: &str = "offline/";

/// The text of `perfect-play.html`.
pub fn file(parts: &Parts) -> Result<String> {
    let url = |code| data_url("text/javascript", code);
    let mut imports = BTreeMap::new();
    for (name, code) in parts.modules.iter().filter(|(name, _)| !name.starts_with(STAND_INS)) {
        let code = parts.modules.get(&format!("{STAND_INS}{name}")).unwrap_or(code);
        imports.insert(format!("{PACKAGE}{name}"), url(code));
    }
    // The file carries its own empty shell, from which it can write itself again.
    let shell = page(parts, "", "")?;
    let wasm = BASE64_STANDARD.encode(&parts.wasm);
    let inlined = json!({ "shell": shell, "wasm": wasm, "texts": parts.texts });
    page(parts, &inert(&json!({ "imports": imports })), &inert(&inlined))
}

fn page(parts: &Parts, import_map: &str, inlined: &str) -> Result<String> {
    // In the body, so that the loading message shows while they are read.
    let blocks = format!(
        r#"<script type="application/json" id="saved-fragment">""</script>
<script type="importmap" id="saved-modules">{import_map}</script>
<script type="application/json" id="saved-parts">{inlined}</script>"#
    );
    fill(&fill(&parts.page, "head", "")?, "body", &blocks)
}

/// JSON without a `<`, so that no text in it can end its script element.
fn inert(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inlined_text_cannot_end_its_block() {
        let value = json!({ "lesson": "</script><!-- \\<" });
        let block = inert(&value);
        assert!(!block.contains('<'));
        assert_eq!(serde_json::from_str::<Value>(&block).unwrap(), value);
    }
}
