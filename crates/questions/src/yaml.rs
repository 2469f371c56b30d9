//! The only module that knows `serde_yaml`, which is archived upstream.
//!
//! Alone, it gives no position for a value, turns `007` into 7 unless it is asked for a string,
//! and has no limits. So a first pass takes the file's [`outline`] within the limits, and
//! `serde_yaml` then loads each value in the shape that the outline found.

mod outline;
mod syntax;

use std::{fmt, panic, thread};

use serde::de::{Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::options::ReadOptions;
use crate::problem::Finding;
use crate::tree::{Node, Value};

/// The documents in `text`, less any empty ones.
pub(crate) fn parse(text: &str, findings: &mut Vec<Finding>, options: &ReadOptions) -> Result<Vec<Node>, Finding> {
    let mut loader = serde_yaml::Deserializer::from_str(text);
    let (documents, first) = if is_large_and_tame(text) {
        thread::scope(|scope| {
            let outline = scope.spawn(|| outline::take(text, findings, options));
            let first = loader.next();
            (outline.join().unwrap_or_else(|cause| panic::resume_unwind(cause)), first)
        })
    } else {
        (outline::take(text, findings, options), None)
    };
    let mut documents = documents?;
    for (node, document) in documents.iter_mut().zip(first.into_iter().chain(loader)) {
        Fill(node).deserialize(document).map_err(|error| {
            let at = error.location().map_or(0, |location| location.index());
            syntax::explain(text, at, &error.to_string())
        })?;
    }
    documents.retain(|node| !node.is_empty());
    Ok(documents)
}

/// Whether `serde_yaml` should scan `text` while the outline is being taken. Scanning expands no
/// alias, so with few brackets and a bounded number of marks it needs no guard.
fn is_large_and_tame(text: &str) -> bool {
    let count = |marks: &[u8]| text.bytes().filter(|byte| marks.contains(byte)).count();
    text.len() > 1 << 18 && count(b"[{") < 1_000 && count(b"-:,?") < 1_000_000
}

/// `text` as a YAML value that any reader, old or new, takes for that text.
pub(crate) fn scalar(text: &str) -> String {
    let written = serde_yaml::to_string(text).unwrap_or_default();
    let written = written.trim_end();
    // serde_yaml leaves these bare, but YAML 1.1 reads them as truth values, numbers or dates.
    let risky = ["y", "n", "yes", "no", "on", "off", "=", "<<"].contains(&text.to_lowercase().as_str())
        || !text.contains(char::is_alphabetic);
    if written == text && risky { format!("'{}'", text.replace('\'', "''")) } else { written.to_owned() }
}

/// Loads the texts of an outlined node.
struct Fill<'a>(&'a mut Node);

impl<'de> DeserializeSeed<'de> for Fill<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        match &mut self.0.value {
            Value::Text(text) => String::deserialize(deserializer).map(|loaded| *text = loaded),
            Value::List(_) => deserializer.deserialize_seq(self),
            Value::Map(_) => deserializer.deserialize_map(self),
        }
    }
}

impl<'de> Visitor<'de> for Fill<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list, or keys with values")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut loaded: A) -> Result<(), A::Error> {
        if let Value::List(items) = &mut self.0.value {
            for item in items {
                loaded.next_element_seed(Fill(item))?;
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut loaded: A) -> Result<(), A::Error> {
        if let Value::Map(pairs) = &mut self.0.value {
            for (key, value) in pairs {
                loaded.next_entry_seed(Fill(key), Fill(value))?;
            }
        }
        Ok(())
    }
}
