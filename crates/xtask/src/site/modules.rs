//! The site's ES modules, and how they import each other.

use std::collections::{BTreeMap, BTreeSet};

/// The start of the specifiers by which the site's modules import each other.
pub const PACKAGE: &str = "perfect-play/";

/// Each module's code, by its specifier less [`PACKAGE`].
pub type Modules = BTreeMap<String, String>;

/// `entry`, and all that it imports statically.
pub fn module_graph<'a>(modules: &'a Modules, entry: &'a str) -> BTreeSet<&'a str> {
    let mut graph = BTreeSet::new();
    let mut waiting = vec![entry];
    while let Some(name) = waiting.pop() {
        if let Some(code) = modules.get(name)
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
        assert_eq!(module_graph(&modules, "a.js"), ["a.js", "b.js"].into());
    }
}
