//! Any bytes, in any format: reading never panics, and what was read can be written and read again.
#![no_main]

use quizzard_import::{Format, ReadOptions, Report};
use quizzard_questions::{Pack, append_entry};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut options = ReadOptions::default();
    options.advise = true;
    options.format = Format::names().nth(bytes.len() % 32).and_then(|name| name.parse().ok());
    let Ok(pack) = Report::of_bytes("pack".as_ref(), bytes, &options).into_pack() else { return };
    let again = Pack::from_yaml(&pack.to_yaml()).expect("a written pack reads back");
    let answers = |pack: &Pack| pack.entries().iter().map(|entry| entry.answer().to_owned()).collect::<Vec<_>>();
    assert_eq!(answers(&pack), answers(&again));
    let _ = append_entry(bytes, &pack.entries()[0]);
});
