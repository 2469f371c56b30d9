//! The checked-in WebAssembly module is built from today's sources.

use std::fs;
use std::path::Path;

use quizzard_core::Game;
use quizzard_questions::{Dealing, Order, Pack};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::support::wasm::Engine;

const STALE: &str = "has changed since the WebAssembly module was built; run scripts/build-wasm";

fn rust_files(root: &Path, folder: &str, names: &mut Vec<String>) {
    for file in fs::read_dir(root.join(folder)).unwrap() {
        let name = format!("{folder}/{}", file.unwrap().file_name().to_str().unwrap());
        if root.join(&name).is_dir() {
            rust_files(root, &name, names);
        } else if name.ends_with(".rs") {
            names.push(name);
        }
    }
}

#[test]
fn it_is_not_stale() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let lock = fs::read_to_string(root.join("Cargo.lock")).unwrap();
    let sources = fs::read_to_string(root.join("crates/export/module/sources.txt")).unwrap();
    assert!(sources.contains("folder crates/core/src ") && sources.contains("library icu_collator "));
    for line in sources.lines() {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["folder", folder, digest] => {
                let mut names = Vec::new();
                rust_files(&root, folder, &mut names);
                names.sort();
                let content: Vec<u8> = names.iter().flat_map(|name| fs::read(root.join(name)).unwrap()).collect();
                assert!(format!("{:x}", Sha256::digest(content)) == digest, "{folder} {STALE}");
            }
            ["library", name, version] => {
                assert!(lock.contains(&format!("name = \"{name}\"\nversion = \"{version}\"")), "{name} {STALE}");
            }
            _ => panic!("{line}"),
        }
    }
}

#[test]
fn a_seed_deals_as_it_does_in_the_program() {
    let pack = Pack::from_yaml("words: [ant, bee, cat, dog, eel, fox, gnu, hen]").unwrap();
    let mut dealing = Dealing::default();
    dealing.order = Order::Seeded(u64::MAX);
    let mut engine = Engine::with(pack.entries());
    engine.call(json!({"start": {"order": {"rounds": 8}, "seed": u64::MAX.to_string()}}));
    for entry in dealing.deal(pack.entries(), Game::Hangman, 8).unwrap() {
        assert_eq!(engine.act(json!({"action": "give_up"}))["view"]["answer"], entry.answer());
        engine.act(json!({"action": "next"}));
    }
}
