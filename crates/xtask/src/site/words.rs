//! The sentences that show while no wasm runs. A page or a script names one as `{{site-id}}`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, PatternElement};
use serde_json::Value;

use super::files::{escape, read_folder};

/// The messages of `locales/en/site*.ftl`, by id. An argument stays in its text as `{name}`.
#[derive(Default, Hash)]
pub struct Words(BTreeMap<String, String>);

impl Words {
    /// Reads the English messages.
    pub fn read() -> Result<Self> {
        let mut words = Self::default();
        for (name, source) in read_folder("locales/en", "")? {
            if name.starts_with("site") {
                words.add(&source).with_context(|| format!("cannot read {name}"))?;
            }
        }
        Ok(words)
    }

    fn add(&mut self, source: &str) -> Result<()> {
        let resource =
            fluent_syntax::parser::parse(source).map_err(|(_, errors)| anyhow!("{}", errors[0]))?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let (id, mut text) = (message.id.name, String::new());
            for element in message.value.into_iter().flat_map(|value| value.elements) {
                match element {
                    PatternElement::TextElement { value } => text += &value.replace('\n', " "),
                    PatternElement::Placeable {
                        expression: Expression::Inline(InlineExpression::VariableReference { id }),
                    } => text.extend(["{", id.name, "}"]),
                    PatternElement::Placeable { .. } => {
                        bail!("{id} may hold only text and arguments")
                    }
                }
            }
            self.0.insert(id.to_owned(), text);
        }
        Ok(())
    }

    /// One message.
    pub fn get(&self, id: &str) -> Result<&str> {
        self.0.get(id).map(String::as_str).with_context(|| format!("there is no message {id}"))
    }

    /// Writes the messages into markup.
    pub fn fill_html(&self, html: &str) -> Result<String> {
        self.fill(html, escape)
    }

    /// Writes the messages into the double-quoted strings of a script or of JSON.
    pub fn fill_script(&self, code: &str) -> Result<String> {
        self.fill(code, |text| {
            let quoted = Value::from(text).to_string().replace('<', "\\u003c");
            quoted[1..quoted.len() - 1].to_owned()
        })
    }

    fn fill(&self, source: &str, written: impl Fn(&str) -> String) -> Result<String> {
        let mut pieces = source.split("{{site-");
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_once("}}").context("a message's name has no end")?;
            filled.extend([written(self.get(&format!("site-{name}"))?).as_str(), rest]);
        }
        Ok(filled)
    }
}

#[cfg(test)]
mod tests {
    use super::Words;

    #[test]
    fn a_message_stays_text_in_markup_and_in_a_script() {
        let mut words = Words::default();
        words.add("site-a = \"<b>\" & { $name }\n").unwrap();
        assert_eq!(words.fill_html("<p>{{site-a}}").unwrap(), "<p>&quot;&lt;b>&quot; &amp; {name}");
        let script = words.fill_script(r#"f("{{site-a}}")"#).unwrap();
        assert_eq!(script, r#"f("\"\u003cb>\" & {name}")"#);
        assert!(words.fill_html("{{site-b}}").unwrap_err().to_string().contains("site-b"));
    }
}
