//! The npm package: the element and `solve`. `package.json` names these files.

use anyhow::Result;
use serde_json::{Map, Value};

use super::modules::{module_graph, resolve_imports};
use super::parts::{FONTS, Parts, messages_file};
use super::wasm::Role;
use crate::files::{Files, base64, data_url, read};

/// Where the package's files are written.
pub const FOLDER: &str = "pkg";

/// Every file of the package but `package.json` and the project's licences.
pub fn files(parts: &Parts) -> Result<Files> {
    let wasm = &parts.binaries[&Role::Player.binary()];
    let mut files = Files::from([(Role::Player.binary(), wasm.clone())]);
    let mut add = |name: &str, text: String| files.insert(name.into(), text.into());
    let mut modules = parts.modules.clone();
    modules.insert("source.js".into(), read("www/package/source.js")?);
    for name in module_graph(&modules, "embed.js") {
        add(name, resolve_imports(&modules[name], "./"));
    }
    add("index.d.ts", read("www/package/index.d.ts")?);

    // As modules, these are found by every bundler, and loaded on demand.
    for folder in ["atlas", "code"] {
        let texts = parts.texts.iter().filter(|(name, _)| name.starts_with(&format!("{folder}/")));
        let texts = texts.map(|(name, text)| (name.as_str(), text.clone()));
        add(&format!("{folder}.js"), data_module(texts));
    }
    add("font-files.js", data_module(FONTS.map(|(name, _)| (name, base64(&parts.binaries[name])))));

    let mut loaders = String::new();
    for language in parts.words.translations() {
        let (file, module) = (messages_file(language), format!("messages/{language}.js"));
        add(&module, format!("export default {};\n", Value::from(parts.texts[&file].as_str())));
        loaders += &format!("  {file:?}: () => import(\"./{module}\"),\n");
    }
    add("message-files.js", format!("export default {{\n{loaders}}};\n"));

    let import = "import { inlineWasm } from \"./source.js\";";
    add(
        "inline-wasm.js",
        format!("{import}\ninlineWasm(\"{}\");\n", data_url("application/wasm", wasm)),
    );
    add("inlined.js", "import \"./inline-wasm.js\";\nexport * from \"./embed.js\";\n".into());
    Ok(files)
}

fn data_module<'a>(texts: impl IntoIterator<Item = (&'a str, String)>) -> String {
    let texts: Map<_, _> =
        texts.into_iter().map(|(name, text)| (name.into(), text.into())).collect();
    format!("export default {};\n", Value::from(texts))
}
