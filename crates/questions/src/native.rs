//! Quizzard's own pack format.

use quizzard_core::text::{MAX_TEXT_CHARS, is_control, tidy};

use crate::draft::{Draft, DraftEntry, ENTRY_KEYS, Field, choice};
use crate::problem::{Finding, quoted};
use crate::source::restore;
use crate::tree::{Node, Value};

/// The newest version of the format that this release reads.
const FORMAT: u32 = 1;

/// Every key that a pack may have.
pub(crate) const PACK_KEYS: [&str; 9] =
    ["title", "description", "language", "accents", "credit", "mode", "format", "questions", "words"];

const ENTRY_EXAMPLE: &str = "write each entry as `- text: The question`, with `answer: ...` lined up below `text`";

pub(crate) fn read(document: Node, draft: &mut Draft) -> Result<(), Finding> {
    let pairs = match document.value {
        Value::Map(pairs) => pairs,
        Value::List(_) => return entries(document, draft),
        Value::Text(_) => {
            return Err(shape(
                &document,
                "this is plain text, not a pack",
                "start with `words:` or `questions:` and a list",
            ));
        }
    };
    // A newer format may mean anything by its other keys, so it is refused before they are read.
    if let Some((_, version)) = pairs.iter().find(|(key, _)| key.key() == "format") {
        check_format(version)?;
    }
    let mut seen = Vec::new();
    for (key, value) in pairs {
        let name = key.key();
        match name.as_str() {
            "questions" | "words" => entries(value, draft)?,
            _ if !PACK_KEYS.contains(&name.as_str()) => draft.findings.push(unknown_key(&key, PACK_KEYS)),
            _ if seen.contains(&name) => draft.findings.push(twice(&key)),
            _ => {
                setting(&name, &value, draft)?;
                seen.push(name);
            }
        }
    }
    Ok(())
}

fn check_format(version: &Node) -> Result<(), Finding> {
    let typed = version.text().unwrap_or_default().trim();
    match typed.parse::<f64>() {
        Ok(number) if number == f64::from(FORMAT) => Ok(()),
        Ok(number) if number > f64::from(FORMAT) => {
            let message =
                format!("this pack is in format {typed}, newer than the format {FORMAT} that this Quizzard reads");
            Err(Finding::error("newer_format", version.at, message, "upgrade Quizzard"))
        }
        _ => Err(Finding::error(
            "bad_value",
            version.at,
            "`format` is not a version",
            "write `format: 1`, or leave it out",
        )),
    }
}

/// Sets one of the pack's own keys, `name`, other than its lists.
pub(crate) fn setting(name: &str, value: &Node, draft: &mut Draft) -> Result<(), Finding> {
    let text = value.text().ok_or_else(|| not_text(name, value))?;
    let slot = match name {
        "title" => &mut draft.title,
        "description" => &mut draft.description,
        "credit" => &mut draft.credit,
        "language" => return choice(name, text, value.at).map(|language| draft.spelling.language = language),
        "accents" => return choice(name, text, value.at).map(|a| draft.spelling.accents = a.unwrap_or_default()),
        "mode" => return choice(name, text, value.at).map(|mode| draft.mode = mode),
        _ => return Ok(()),
    };
    let text = tidy(&restore(text));
    if text.contains(is_control) {
        draft.findings.push(Finding::error(
            "control",
            value.at,
            format!("`{name}` holds a control character"),
            "delete it",
        ));
    } else if text.chars().count() > MAX_TEXT_CHARS {
        let message = format!("`{name}` is past the limit of {MAX_TEXT_CHARS} characters");
        draft.findings.push(Finding::error("limit", value.at, message, "shorten it"));
    } else if !value.is_empty() {
        *slot = Some(text);
    }
    Ok(())
}

fn entries(list: Node, draft: &mut Draft) -> Result<(), Finding> {
    let Value::List(items) = list.value else {
        if !list.is_empty() {
            draft.findings.push(
                shape(&list, "the entries are not a list", "start each entry on its own line with `- `").skipping(),
            );
        }
        return Ok(());
    };
    draft.entries.reserve(items.len());
    for item in items {
        let mut entry = DraftEntry::new(item.at);
        let mut errors = Vec::new();
        match &item.value {
            Value::Text(answer) => entry.set(Field::Answer, answer, item.at)?,
            Value::Map(pairs) => fields(pairs, &mut entry, &mut errors, &mut draft.findings),
            Value::List(_) => errors.push(shape(&item, "this entry is a list", ENTRY_EXAMPLE)),
        }
        match errors.pop() {
            None => draft.entries.push(entry),
            Some(last) => draft.findings.extend(errors.into_iter().chain([last.skipping()])),
        }
    }
    Ok(())
}

fn fields(pairs: &[(Node, Node)], entry: &mut DraftEntry, errors: &mut Vec<Finding>, warnings: &mut Vec<Finding>) {
    // YAML's `<<: *defaults` comes first, so that the entry's own keys win.
    let is_merge = |key: &Node| key.text() == Some("<<");
    for (key, defaults) in pairs {
        if let (true, Value::Map(defaults)) = (is_merge(key), &defaults.value) {
            fields(defaults, entry, errors, warnings);
        }
    }
    let mut seen = Vec::new();
    for (key, value) in pairs.iter().filter(|(key, value)| !is_merge(key) || !matches!(value.value, Value::Map(_))) {
        let name = key.key();
        let Some(field) = Field::for_key(&name) else {
            warnings.push(unknown_key(key, ENTRY_KEYS.map(|(name, _)| name)));
            continue;
        };
        if seen.contains(&field) {
            errors.push(twice(key));
            continue;
        }
        seen.push(field);
        let values = match &value.value {
            Value::List(items) if field == Field::Accept => items,
            _ => std::slice::from_ref(value),
        };
        for value in values.iter().filter(|value| !value.is_empty()) {
            let text = value.text().ok_or_else(|| not_text(&name, value));
            errors.extend(text.and_then(|text| entry.set(field, text, value.at)).err());
        }
    }
}

fn shape(node: &Node, message: impl Into<String>, fix: &str) -> Finding {
    Finding::error("wrong_shape", node.at, message, fix)
}

fn not_text(name: &str, value: &Node) -> Finding {
    let fix = match (name, &value.value) {
        ("answer" | "word", Value::List(_)) => "give one answer, and list the others under `accept`",
        _ => "write one text; put it in double quotes if it has a colon, or starts with [ or {",
    };
    shape(value, format!("`{name}` must be a single text"), fix)
}

fn twice(key: &Node) -> Finding {
    let message = format!("`{}` repeats a key given above", key.key());
    Finding::error("duplicate_key", key.at, message, "delete one, or start a new entry with `- `")
}

fn unknown_key<const N: usize>(key: &Node, known: [&str; N]) -> Finding {
    let name: String = key.key().chars().take(40).collect();
    let distance = |candidate: &&str| strsim::damerau_levenshtein(&name, candidate);
    let fix = match known.into_iter().min_by_key(distance).filter(|nearest| distance(nearest) <= nearest.len() / 2) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None => format!("the keys here are {}", known.join(", ")),
    };
    Finding::warning("unknown_key", key.at, format!("unknown key {}", quoted(key.text().unwrap_or_default())), fix)
}
