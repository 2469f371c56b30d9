//! Writes the protocol's types for the pages, whose JavaScript is checked against them.
//!
//! A field that may be left out needs `#[serde(default)]` beside its `skip_serializing_if`, which is how
//! `ts-rs` knows that it is optional. That is why these types use `serde_with::apply`, and not `skip_serializing_none`.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use crate::{Command, Reply, Request, RoomView, Solution, Standing, Tally};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/browser/types/shared/protocol.d.ts");
const REWRITE: &str = "REWRITE_TYPES=1 cargo test -p quizzard-core --lib typescript";

/// `ts-rs` cannot flatten an `Option`, so such fields have `ts(skip)`, and their types are added here.
const OPTIONAL_PARTS: [(&str, &str); 2] =
    [("RoomView", " & Partial<Standing>"), ("RoomQuestion", " & Partial<Solution> & Partial<Tally>")];

/// The declaration of each type that has been visited, and of the types in its fields, by name.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // A type that TypeScript already has, such as a string or a list, has no path.
        if T::output_path().is_some() && !self.by_name.contains_key(&T::ident(&self.config)) {
            self.by_name.insert(T::ident(&self.config), T::decl(&self.config));
            T::visit_dependencies(self);
        }
    }
}

/// Drops the comments, which are in Rust's terms, and the `null` of each field that is left out when it is `None`.
fn tidy(declaration: &str) -> String {
    let is_code = |line: &&str| !line.trim_start().starts_with(['/', '*']);
    let code = Vec::from_iter(declaration.lines().filter(is_code).map(str::trim)).join(" ");
    let without_null =
        |field: &str| if field.contains("?: ") { field.replace(" | null", "") } else { field.to_owned() };
    code.trim_end_matches(';').split_inclusive(',').map(without_null).collect()
}

#[test]
fn the_types_of_the_pages_are_not_stale() {
    let mut types = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    types.visit::<Request>();
    types.visit::<Command>();
    types.visit::<Reply>();
    types.visit::<RoomView<'_>>();
    types.visit::<Standing<'_>>();
    types.visit::<Solution>();
    types.visit::<Tally<'_>>();

    let mut text = format!("// Generated from the Rust. Do not edit it, but run:\n// {REWRITE}\n");
    for (name, declaration) in &types.by_name {
        let parts = OPTIONAL_PARTS.iter().find(|(owner, _)| owner == name).map_or("", |(_, parts)| parts);
        text += &format!("\nexport {}{parts};\n", tidy(declaration));
    }
    if env::var_os("REWRITE_TYPES").is_some() {
        fs::write(FILE, &text).unwrap();
    }
    let stored = fs::read_to_string(FILE).unwrap_or_default();
    assert!(stored.lines().eq(text.lines()), "protocol.d.ts is stale. Rewrite it with: {REWRITE}");
}
