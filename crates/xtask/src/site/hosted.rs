//! The site for a web server: three stable names, and one folder named after its content.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{Context, Result};
use serde_json::json;

use super::parts::{PACKAGE, Parts};
use super::{Files, fill};

/// The name that `www/loader/source.js` fetches.
pub const WASM: &str = "app.wasm.bin";

/// Every file of `dist/` but the offline one.
pub fn files(parts: &Parts) -> Result<Files> {
    let assets = assets_folder(parts);
    let mut files = Files::from([(format!("{assets}{WASM}"), parts.wasm.clone())]);
    for (name, text) in &parts.texts {
        files.insert(format!("{assets}{name}"), text.clone().into());
    }
    for (name, code) in &parts.modules {
        let depth = name.matches('/').count();
        let root = if depth == 0 { "./".to_owned() } else { "../".repeat(depth) };
        files.insert(format!("{assets}{name}"), resolve_imports(code, &root).into());
    }

    let embed = parts.modules.get("embed.js").context("www/loader/embed.js is missing")?;
    files.insert("embed.js".into(), resolve_imports(embed, &format!("./{assets}")).into());

    let import_map = json!({ "imports": { PACKAGE: format!("./{assets}") } });
    let head = format!(r#"<script type="importmap">{import_map}</script>"#)
        + &preloads(parts, &assets, "page.js");
    files.insert("index.html".into(), fill(&fill(&parts.page, "body", "")?, "head", &head)?.into());

    let head = preloads(parts, &assets, "frame.js")
        + &format!(r#"<script type="module" src="{assets}frame.js"></script>"#);
    files.insert("embed.html".into(), fill(&parts.frame, "head", &head)?.into());
    Ok(files)
}

/// The files that the page, and those that an embed, needs for its first picture.
pub fn first_downloads(parts: &Parts) -> [Vec<String>; 2] {
    let assets = assets_folder(parts);
    let downloads = |entry: &str, modules: BTreeSet<&str>| {
        let needs = modules.into_iter().chain([WASM]).map(|name| format!("{assets}{name}"));
        needs.chain([entry.to_owned()]).collect()
    };
    let mut embed_modules = module_graph(parts, "embed.js");
    embed_modules.remove("embed.js");
    [downloads("index.html", module_graph(parts, "page.js")), downloads("embed.js", embed_modules)]
}

/// Any change renames the whole folder, so a cache cannot mix two releases.
fn assets_folder(parts: &Parts) -> String {
    let mut hasher = DefaultHasher::new();
    parts.hash(&mut hasher);
    format!("assets/{:016x}/", hasher.finish())
}

/// Links that start all of a page's downloads at once, the largest first.
fn preloads(parts: &Parts, assets: &str, entry: &str) -> String {
    let wasm = format!(r#"<link rel="preload" href="{assets}{WASM}" as="fetch" crossorigin>"#);
    let modules = module_graph(parts, entry).into_iter();
    modules.fold(wasm, |links, name| {
        links + &format!(r#"<link rel="modulepreload" href="{assets}{name}">"#)
    })
}

/// `entry`, and all that it imports statically.
pub fn module_graph<'a>(parts: &'a Parts, entry: &'a str) -> BTreeSet<&'a str> {
    let mut graph = BTreeSet::new();
    let mut waiting = vec![entry];
    while let Some(name) = waiting.pop() {
        if let Some(code) = parts.modules.get(name)
            && graph.insert(name)
        {
            waiting.extend(static_imports(code));
        }
    }
    graph
}

fn static_imports(code: &str) -> Vec<&str> {
    let opening = format!("\"{PACKAGE}");
    code.match_indices(&opening)
        .filter(|&(at, _)| opens_static_import(&code[..at]))
        .filter_map(|(at, _)| code[at + opening.len()..].split('"').next())
        .collect()
}

fn opens_static_import(before: &str) -> bool {
    let line = before.rsplit('\n').next().unwrap_or_default().trim();
    let in_comment = line.starts_with(['/', '*']);
    !in_comment && (line.ends_with("from") || line.ends_with("import"))
}

/// Points our bare specifiers at `root`, because an embed cannot bring an import map.
pub fn resolve_imports(code: &str, root: &str) -> String {
    let opening = format!("\"{PACKAGE}");
    let mut pieces = code.split(&opening);
    let mut resolved = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if opens_static_import(&resolved) || resolved.ends_with("import(") {
            resolved.extend(["\"", root, piece]);
        } else {
            resolved.extend([&opening, piece]);
        }
    }
    resolved
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn resolves_imports_and_leaves_other_strings() {
        let code = r#"import a from "perfect-play/a.js"; import("perfect-play/b.js");"#;
        let resolved = r#"import a from "../a.js"; import("../b.js");"#;
        assert_eq!(resolve_imports(code, "../"), resolved);
        let text = r#"const name = "perfect-play/embed.js";"#;
        assert_eq!(resolve_imports(text, "../"), text);
    }

    #[test]
    fn the_graph_follows_static_imports_through_a_cycle() {
        let modules = [
            ("a.js", "import \"perfect-play/b.js\";\nimport(\"perfect-play/c.js\");"),
            ("b.js", "import a from \"perfect-play/a.js\";"),
            ("c.js", ""),
        ];
        let modules = modules.map(|(name, code)| (name.into(), code.into())).into();
        let parts = Parts { modules, ..Parts::default() };
        assert_eq!(module_graph(&parts, "a.js"), ["a.js", "b.js"].into());
    }

    #[test]
    fn a_changed_lesson_renames_the_folder() {
        let with_lesson = |text: &str| {
            let texts = [("lessons/nim.html".into(), text.into())].into();
            assets_folder(&Parts { texts, ..Parts::default() })
        };
        assert_eq!(with_lesson("old"), with_lesson("old"));
        assert_ne!(with_lesson("old"), with_lesson("new"));
    }
}
