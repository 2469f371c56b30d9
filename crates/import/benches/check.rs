//! Checking a large pack, against `serde_yaml` merely loading it: `cargo bench --bench check`.

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use quizzard_import::{ReadOptions, Report};

#[derive(serde::Deserialize)]
struct Loaded {
    questions: Vec<LoadedEntry>,
}

#[derive(serde::Deserialize)]
#[expect(dead_code, reason = "loading the fields is the work being timed")]
struct LoadedEntry {
    text: String,
    answer: String,
    difficulty: String,
}

fn pack(entries: usize) -> String {
    let entry = |index: usize| {
        let word: String = index.to_string().bytes().map(|digit| char::from(digit + 49)).collect();
        let answer = if index.is_multiple_of(2) { format!("z{word}ium") } else { (index + 200_000).to_string() };
        format!(
            "  - text: What is the answer to question number {index} of this pack?\n    answer: {answer}\n    difficulty: medium\n"
        )
    };
    format!("questions:\n{}", (0..entries).map(entry).collect::<String>())
}

fn best_seconds(work: impl Fn()) -> f64 {
    let time = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64()
    };
    (0..5).map(time).fold(f64::MAX, f64::min)
}

/// Compares a large table whose reading is weighed with the same table where every choice is given.
fn measure_weighing() {
    let word = |index: usize| -> String { index.to_string().bytes().map(|digit| char::from(digit + 49)).collect() };
    let row = |index| format!("{index};z{0}ium;a thing, or sort - of: {0}y;noun\n", word(index));
    let table: String = (0..100_000).map(row).collect();
    let import = |options: &ReadOptions| {
        let read = || Report::of_bytes("words.txt".as_ref(), table.as_bytes(), options).pack.entries().len();
        best_seconds(|| assert_eq!(read(), 100_000))
    };
    let mut given = ReadOptions::default();
    given.separator = Some(";".to_owned());
    given.header = Some(false);
    given.answer_column = Some("2".to_owned());
    given.text_column = Some("3".to_owned());
    let (weighed, given) = (import(&ReadOptions::default()), import(&given));
    println!("import 100,000 rows: {weighed:.3} s, {:.2} times {given:.3} s with flags (target 1.25)", weighed / given);
}

/// The legal packs that take the most memory.
const WORST: [&str; 3] = ["values.yaml", "values.json", "answers.yaml"];

fn worst(name: &str) -> String {
    let word = |index: usize| -> String { index.to_string().bytes().map(|digit| char::from(digit + 49)).collect() };
    let others = ["a"; 15];
    let entries = (1..200_000).map(word).map(|word| match name {
        "values.yaml" => format!("- answer: {word}\n  accept: [{}]\n", others.join(", ")),
        "values.json" => format!("{{\"answer\": \"{word}\", \"accept\": {others:?}}}\n"),
        _ => format!("- {word:z<164}\n"),
    });
    entries.collect()
}

fn status(key: &str) -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix(key)).unwrap_or("unknown").trim().to_owned()
}

fn measure_worst(name: &str, options: &ReadOptions) {
    let report = Report::of_bytes(name.as_ref(), worst(name).as_bytes(), options);
    assert_eq!(report.pack.entries().len(), 199_999);
    println!("worst pack, {name}: {} resident, {} of address space (cap 1 GiB)", status("VmHWM:"), status("VmPeak:"));
}

fn main() {
    let mut options = ReadOptions::default();
    options.advise = true;
    if let Some(name) = env::args().find(|argument| WORST.contains(&argument.as_str())) {
        return measure_worst(&name, &options);
    }
    let check = |entries| {
        let yaml = pack(entries);
        best_seconds(|| {
            assert_eq!(Report::of_bytes("p.yaml".as_ref(), yaml.as_bytes(), &options).pack.entries().len(), entries)
        })
    };
    let (small, large) = (check(10_000), check(100_000));
    let peak = status("VmHWM:");
    let yaml = pack(100_000);
    let load = best_seconds(|| drop(black_box(serde_yaml::from_str::<Loaded>(&yaml).unwrap().questions)));
    println!("check 100,000 entries: {large:.3} s, {:.2} times serde_yaml's {load:.3} s (target 2.5)", large / load);
    println!("check 10,000 entries: {small:.3} s, so ten times the entries cost {:.1} times as much", large / small);
    println!("peak memory: {peak} (target 300 MB)");
    measure_weighing();
    // A peak never falls, so each has a process of its own.
    for name in WORST {
        assert!(Command::new(env::current_exe().unwrap()).arg(name).status().unwrap().success());
    }
}
