//! Reads the catalogues once, so that a slip in one or in its use fails the build, and so that each
//! front gets only its part, the pages as plain data.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource, VariantKey};
use serde_json::{Map, Value, json};

type Fallible<T> = Result<T, Box<dyn Error>>;
type Messages = BTreeMap<String, Message<String>>;

/// The English files that only pages use. The rest are the program's.
const NOT_FOR_THE_PROGRAM: [&str; 3] = ["pages", "home", "export"];
const FOR_THE_ENGINE: &[&str] = &["engine", "games"];
const FOR_EVERY_PAGE: &[&str] = &["pages", "games"];

fn main() -> Fallible<()> {
    println!("cargo::rerun-if-changed=en");
    println!("cargo::rerun-if-changed=translations");
    let english = read_folder("en")?;
    let mut catalogues = catalogue("en", &english, &Messages::new())?;
    for (tag, translated) in read_folder("translations")? {
        catalogues += &catalogue(&tag, &english, &translated)?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("catalogues.rs"), format!("&[{catalogues}]"))?;
    Ok(fs::write(out.join("signatures.rs"), signatures(&english)?)?)
}

/// The messages of each file, by its name without `.ftl`.
fn read_folder(folder: &str) -> Fallible<BTreeMap<String, Messages>> {
    let mut files = BTreeMap::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            let messages = read_file(&path).map_err(|error| format!("{}: {error}", path.display()))?;
            files.insert(path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), messages);
        }
    }
    Ok(files)
}

fn read_file(path: &Path) -> Fallible<Messages> {
    let resource =
        fluent_syntax::parser::parse(fs::read_to_string(path)?).map_err(|(_, errors)| format!("{errors:?}"))?;
    let mut messages = Messages::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name.clone();
        parts_of(&message, &mut BTreeSet::new()).map_err(|error| format!("{id}: {error}"))?;
        if messages.insert(id.clone(), Message { comment: None, ..message }).is_some() {
            return Err(format!("{id} is there twice").into());
        }
    }
    Ok(messages)
}

/// One language's `Catalogue`, as Rust. What is not `translated` stays English.
fn catalogue(tag: &str, english: &BTreeMap<String, Messages>, translated: &Messages) -> Fallible<String> {
    let messages_of = |files: &[&str]| -> Vec<&Message<String>> {
        let originals = files.iter().flat_map(|&file| &english[file]);
        originals.map(|(id, original)| translated.get(id).unwrap_or(original)).collect()
    };
    // An empty comment marks the start of each message, so that the program can parse one without the others.
    let marked = |message: &Message<String>| {
        format!(
            "#\n{}",
            fluent_syntax::serializer::serialize(&Resource { body: vec![Entry::Message(message.clone())] })
        )
    };
    let as_fluent = |files: &[&str]| String::from_iter(messages_of(files).into_iter().map(marked));
    let as_json = |files: &[&str]| -> Fallible<String> {
        let pair = |message: &Message<String>| Ok((message.id.name.clone(), parts_of(message, &mut BTreeSet::new())?));
        Ok(Value::Object(messages_of(files).into_iter().map(pair).collect::<Fallible<_>>()?).to_string())
    };
    let is_the_rest = |file: &&str| !NOT_FOR_THE_PROGRAM.contains(file) && !FOR_THE_ENGINE.contains(file);
    let rest = as_fluent(&Vec::from_iter(english.keys().map(String::as_str).filter(is_the_rest)));
    let engine = as_fluent(FOR_THE_ENGINE);
    let (pages, home, export) = (as_json(FOR_EVERY_PAGE)?, as_json(&["home", "keys"])?, as_json(&["export"])?);
    Ok(format!(
        "Catalogue {{ tag: {tag:?}, rest: {rest:?}, engine: {engine:?}, \
        pages: {pages:?}, home: {home:?}, export: {export:?} }},\n"
    ))
}

/// Each of the program's messages with the names of its arguments, as Rust.
fn signatures(english: &BTreeMap<String, Messages>) -> Fallible<String> {
    let mut ids = BTreeSet::new();
    let mut signatures = String::new();
    for (file, messages) in english {
        for (id, message) in messages {
            if !ids.insert(id) {
                return Err(format!("{id} is in the catalogue twice").into());
            }
            if !NOT_FOR_THE_PROGRAM.contains(&file.as_str()) {
                let mut arguments = BTreeSet::new();
                parts_of(message, &mut arguments)?;
                signatures += &format!("({id:?}, &{:?}),\n", Vec::from_iter(arguments));
            }
        }
    }
    Ok(format!("&[{signatures}]"))
}

fn parts_of(message: &Message<String>, arguments: &mut BTreeSet<String>) -> Fallible<Value> {
    parts(message.value.as_ref().ok_or("it has no text")?, arguments)
}

/// `pattern` in the form that the pages' `words.js` reads. Adds the names of its `arguments`.
fn parts(pattern: &Pattern<String>, arguments: &mut BTreeSet<String>) -> Fallible<Value> {
    let mut parts = Vec::new();
    for element in &pattern.elements {
        parts.push(match element {
            PatternElement::TextElement { value } => json!(value),
            PatternElement::Placeable { expression } => placeable(expression, arguments)?,
        });
    }
    Ok(Value::Array(parts))
}

fn placeable(expression: &Expression<String>, arguments: &mut BTreeSet<String>) -> Fallible<Value> {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Ok(json!(fluent_syntax::unicode::unescape_unicode_to_string(value)))
        }
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            arguments.insert(id.name.to_owned());
            Ok(json!({"name": id.name}))
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            arguments.insert(id.name.to_owned());
            let mut cases = Map::new();
            for variant in variants {
                let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = &variant.key;
                cases.insert(
                    if variant.default { "*" } else { key.as_str() }.to_owned(),
                    parts(&variant.value, arguments)?,
                );
            }
            Ok(json!({"name": id.name, "cases": cases}))
        }
        _ => Err("a message may hold only text, arguments, and choices by an argument".into()),
    }
}
