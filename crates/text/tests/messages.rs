//! Holds the messages of `locales/en/` against every use of them in the workspace's code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

type Arguments = BTreeSet<String>;

/// Looked up without the macros, by the files that the macros depend on.
const USED_DIRECTLY: [&str; 3] = ["quoted", "player-one-computer", "list-item"];

struct Message {
    file: String,
    arguments: Arguments,
}

struct Use {
    file: PathBuf,
    id: String,
    arguments: Arguments,
}

#[derive(Default)]
struct Code {
    uses: Vec<Use>,
    /// Every identifier and string.
    words: BTreeSet<String>,
    /// The files that build words with the release's macros.
    glued: BTreeSet<PathBuf>,
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn messages() -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    let is_ftl = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "ftl");
    for path in files(&root().join("locales/en")).into_iter().filter(is_ftl) {
        let (file, text) =
            (path.file_name().unwrap().to_str().unwrap(), fs::read_to_string(&path).unwrap());
        for entry in fluent_syntax::parser::parse(text.as_str()).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let (id, mut arguments) = (message.id.name, Arguments::new());
            in_pattern(message.value.as_ref().unwrap(), &mut arguments);
            let earlier =
                messages.insert(id.to_owned(), Message { file: file.to_owned(), arguments });
            assert!(earlier.is_none(), "{id} is there twice");
        }
    }
    messages
}

fn in_pattern(pattern: &Pattern<&str>, found: &mut Arguments) {
    for element in &pattern.elements {
        match element {
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                in_inline(inline, found)
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                in_inline(selector, found);
                variants.iter().for_each(|variant| in_pattern(&variant.value, found));
            }
            PatternElement::TextElement { .. } => {}
        }
    }
}

fn in_inline(inline: &InlineExpression<&str>, found: &mut Arguments) {
    match inline {
        InlineExpression::VariableReference { id } => found.extend([id.name.to_owned()]),
        InlineExpression::FunctionReference { id, arguments } => {
            assert_eq!(id.name, "WHO");
            arguments.positional.iter().for_each(|argument| in_inline(argument, found));
        }
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        other => panic!("a message stands alone, and refers to no other: {other:?}"),
    }
}

fn code() -> Code {
    let mut code = Code::default();
    let is_source = |path: &PathBuf| {
        let is_in = |folder| path.strip_prefix(root()).unwrap().iter().any(|part| part == folder);
        path.extension().is_some_and(|ending| ending == "rs") && !is_in("tests")
    };
    for path in files(&root().join("crates")).into_iter().filter(is_source) {
        let tokens = fs::read_to_string(&path).unwrap().parse().unwrap();
        scan(tokens, path.strip_prefix(root()).unwrap(), &mut code);
    }
    code
}

/// Reads tokens and not syntax, so that it also sees inside `html!`.
fn scan(stream: TokenStream, file: &Path, code: &mut Code) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(group) => scan(group.stream(), file, code),
            word => code.words.extend([word.to_string().trim_matches('"').to_owned()]),
        }
        let [TokenTree::Ident(name), TokenTree::Punct(bang), TokenTree::Group(call), ..] =
            &tokens[at..]
        else {
            continue;
        };
        match (name.to_string().as_str(), bang.as_char()) {
            ("t" | "sentence" | "refusal", '!') => code.uses.extend(read_use(call.stream(), file)),
            ("say" | "error", '!') => code.glued.extend([file.to_owned()]),
            _ => {}
        }
    }
}

fn read_use(call: TokenStream, file: &Path) -> Option<Use> {
    let tokens: Vec<TokenTree> = call.into_iter().collect();
    let mut parts = tokens.split(|token| token.to_string() == ",");
    let [TokenTree::Literal(id)] = parts.next()? else { return None };
    let named = parts
        .filter(|part| part.len() == 1 || part.get(1).is_some_and(|sign| sign.to_string() == "="));
    let arguments = named.map(|part| part[0].to_string()).collect();
    Some(Use { file: file.to_owned(), id: id.to_string().trim_matches('"').to_owned(), arguments })
}

/// Whether the program that `source` is part of has loaded the messages of `file`.
fn is_loaded(file: &str, source: &Path) -> bool {
    let is_in = |name: &str| source.starts_with(Path::new("crates").join(name));
    let users: [(&str, &[&str]); 3] =
        [("page", &["web", "tools"]), ("tools", &["tools"]), ("command", &["cli"])];
    let part = users.iter().find(|(part, _)| file.starts_with(part));
    // An example is a program of its own, and loads what it needs.
    let is_example = source.iter().any(|folder| folder == "examples");
    is_example || part.is_none_or(|(_, crates)| crates.iter().copied().any(is_in))
}

fn assert_none(faults: impl Iterator<Item = String>) {
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_use_names_a_message_and_gives_exactly_its_arguments() {
    let (messages, code) = (messages(), code());
    assert!(code.uses.len() > 100, "the scan has found the uses");
    assert_none(code.uses.iter().filter_map(|Use { file, id, arguments }| {
        let fault = match messages.get(id) {
            None => "is missing".to_owned(),
            Some(message) if !is_loaded(&message.file, file) => format!("is in {}", message.file),
            Some(message) if message.arguments != *arguments => {
                format!("takes {:?}, and is given {arguments:?}", message.arguments)
            }
            Some(_) => return None,
        };
        Some(format!("{}: {id} {fault}", file.display()))
    }));
}

#[test]
fn every_message_is_used() {
    let code = code();
    // The build writes these into scripts and pages, which name them.
    let templates = [
        files(&root().join("www/loader")),
        files(&root().join("www/package")),
        ["index.html", "article.html", "manifest.json"]
            .map(|file| root().join("www").join(file))
            .into(),
    ];
    let templates: String =
        templates.concat().iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    let is_used = |id: &str, message: &Message| match id.strip_prefix("label-") {
        Some(name) => code.words.contains(&name.to_uppercase().replace('-', "_")),
        None if message.file.starts_with("site") => {
            code.words.contains(id) || templates.contains(id)
        }
        // The build reads these.
        None if message.file == "language.ftl" => true,
        None if USED_DIRECTLY.contains(&id) => code.words.contains(id),
        None => code.uses.iter().any(|used| used.id == id),
    };
    let unused = messages().into_iter().filter(|(id, message)| !is_used(id, message));
    assert_none(unused.map(|(id, message)| format!("{}: {id} is unused", message.file)));
}

#[test]
fn no_sentence_is_built_in_code() {
    assert_none(code().glued.iter().map(|file| file.display().to_string()));
}
