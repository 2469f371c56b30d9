//! JSON as a tree, with numbers exactly as typed.

use std::fmt;

use quizzard_messages::message;
use quizzard_questions::Finding;
use quizzard_questions::limits::{self, MAX_DEPTH, MAX_ENTRIES, MAX_VALUES};
use quizzard_questions::read::decimal_marks::MachineNumbers;
use quizzard_questions::read::{Node, Value};
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::plain_text::delimited::lines;

/// One value, or a list of several, as in JSON Lines. Its unquoted numbers are added to `numbers`.
pub(crate) fn parse(text: &str, numbers: &mut MachineNumbers) -> Result<Node, Finding> {
    check_depth(text)?;
    let mut tree = Tree { text, values: 0, numbers };
    let mut documents = Vec::new();
    for raw in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>().take(MAX_ENTRIES + 1) {
        documents.push(tree.node(raw.map_err(|error| syntax(text, 0, &error))?)?);
    }
    Ok(if documents.len() == 1 { documents.remove(0) } else { Node { at: 0, value: Value::List(documents) } })
}

/// Checks the nesting depth. This runs before parsing, so that the error names the limit even if the brackets are never
/// closed.
fn check_depth(text: &str) -> Result<(), Finding> {
    let mut depth = 0_usize;
    for (at, byte) in limits::json_structure(text.as_bytes()) {
        match byte {
            b'[' | b'{' if depth == MAX_DEPTH => return Err(limits::too_deep(at)),
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

fn syntax(text: &str, offset: usize, error: &serde_json::Error) -> Finding {
    let line = lines(text, offset).nth(error.line().saturating_sub(1)).map_or(text.len(), |(at, _)| at);
    let complaint = error.to_string();
    let complaint = complaint.split(" at line ").next().unwrap_or_default();
    let message = message!("finding-json-invalid", complaint = complaint);
    Finding::error("syntax", line + error.column().saturating_sub(1), message, message!("fix-json-invalid"))
}

struct Tree<'a> {
    text: &'a str,
    values: usize,
    numbers: &'a mut MachineNumbers,
}

impl Tree<'_> {
    fn node(&mut self, raw: &RawValue) -> Result<Node, Finding> {
        let raw = raw.get();
        let at = raw.as_ptr().addr() - self.text.as_ptr().addr();
        let text = self.text;
        let invalid = |error| syntax(text, at, &error);
        self.values += 1;
        let value = match raw.as_bytes()[0] {
            _ if self.values > MAX_VALUES => return Err(limits::too_many_values(at)),
            b'"' => Value::Text(serde_json::from_str(raw).map_err(invalid)?),
            b'n' => Value::Text(String::new()),
            open @ (b'[' | b'{') => {
                let children = serde_json::Deserializer::from_str(raw).deserialize_any(Children).map_err(invalid)?;
                if children.len() > 2 * MAX_ENTRIES + 100 {
                    return Err(limits::too_many_entries(at));
                }
                let children = children.into_iter().map(|child| self.node(child)).collect::<Result<_, _>>()?;
                if open == b'[' { Value::list(children) } else { Value::map(children) }
            }
            _ => {
                self.numbers.add(raw);
                Value::Text(raw.to_owned())
            }
        };
        Ok(Node { at, value })
    }
}

/// A list's items, or an object's keys and values in turn.
struct Children;

impl<'de> Visitor<'de> for Children {
    type Value = Vec<&'de RawValue>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut pairs: A) -> Result<Self::Value, A::Error> {
        let mut children = Vec::new();
        while let Some((key, value)) = pairs.next_entry()? {
            children.extend::<[&RawValue; 2]>([key, value]);
        }
        Ok(children)
    }
}
