//! Shrinks scripts and styles. Trunk's minifier cannot parse wasm-bindgen's output.

/// `code` without its indentation and the comments that start a line.
///
/// Every line keeps its number, so a stack trace still points into the source.
pub fn compact(code: &str) -> String {
    let mut compacted = String::new();
    let mut in_comment = false;
    let mut in_template = false;
    for mut line in code.lines() {
        if !in_template {
            line = line.trim_start();
            if in_comment || line.starts_with("/*") {
                let after_comment = line.split_once("*/").map(|(_, after)| after);
                in_comment = after_comment.is_none();
                line = after_comment.unwrap_or_default();
            } else if line.starts_with("//") {
                line = "";
            }
        }
        let backticks = line.matches('`').count() - line.matches("\\`").count();
        in_template ^= backticks % 2 == 1;
        compacted.extend([line, "\n"]);
    }
    compacted
}

#[cfg(test)]
mod tests {
    use super::compact;

    #[test]
    fn drops_comments_and_indentation_but_no_line() {
        let code = "// a `\n/**\n * b\n */\n  f(\"//\");\n  /** @type {T} */ (x);\n* { top: 0 }\n";
        assert_eq!(compact(code), "\n\n\n\nf(\"//\");\n (x);\n* { top: 0 }\n");
    }

    #[test]
    fn leaves_a_template_literal_as_it_is() {
        let template = "f(`\n  // kept \\`\n  /* kept\n`);\n";
        assert_eq!(compact(&format!("{template}  g();\n")), format!("{template}g();\n"));
    }
}
