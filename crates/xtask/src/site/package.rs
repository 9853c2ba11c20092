//! The npm package: the element and `solve`. `package.json` names these files.

use std::path::Path;

use anyhow::Result;
use serde_json::{Map, Value};

use super::Files;
use super::hosted::{WASM, module_graph, resolve_imports};
use super::parts::{CRATE, Parts, data_url, read};

/// Where the package's files are written.
pub const FOLDER: &str = "pkg";

/// Every file of the package but `package.json` and the licences.
pub fn files(parts: &Parts) -> Result<Files> {
    let mut files = Files::from([(WASM.to_owned(), parts.wasm.clone())]);
    for name in module_graph(parts, "embed.js") {
        // A bundler follows wasm-bindgen's default address too, though it is never fetched.
        let code = parts.modules[name].replace(&format!("{CRATE}_bg.wasm"), WASM);
        files.insert(name.into(), resolve_imports(&code, "./").into());
    }
    for name in ["host.js", "source.js", "index.d.ts"] {
        files.insert(name.into(), read(Path::new("www/package").join(name))?.into());
    }

    let atlas = parts.texts.iter().filter(|(name, _)| name.starts_with("atlas/"));
    let atlas: Map<_, _> = atlas.map(|(name, text)| (name.clone(), text.as_str().into())).collect();
    files.insert("atlas.js".into(), format!("export default {};\n", Value::from(atlas)).into());

    let wasm = data_url("application/octet-stream", &parts.wasm);
    let inline =
        format!("import {{ inlineWasm }} from \"./source.js\";\ninlineWasm(\"{wasm}\");\n");
    files.insert("inline-wasm.js".into(), inline.into());
    let entry = "import \"./inline-wasm.js\";\nexport * from \"./embed.js\";\n";
    files.insert("inlined.js".into(), entry.into());
    Ok(files)
}
