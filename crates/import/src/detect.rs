//! Telling the formats apart.

use std::path::Path;

use quizzard_questions::Field;
use quizzard_questions::fields::is_pack_key;

use crate::Format;
use crate::format::has_extension;
use crate::formats::{anki, gift, moodle};

/// The format of `text`: by its content, and where that could be several, by its extension.
pub(crate) fn format(path: &Path, text: &str) -> Format {
    let start = text[..text.floor_char_boundary(1 << 16)].trim_start();
    let lines: Vec<_> =
        start.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    let named_yaml = has_extension(path, &["yaml", "yml"]);
    let opens_json = start.starts_with(['[', '{']) && start[1..].trim_start().starts_with(['"', '[', '{', ']', '}']);
    let has_yaml_marks =
        || lines.len() < 2 || lines.iter().any(|line| line.starts_with(['-', '[', '{']) || line.contains(':'));
    if moodle::is_quiz(start) {
        Format::Moodle
    } else if start.starts_with("<?xml") || start.starts_with('<') && start.contains("<kvtml") {
        Format::Kvtml
    } else if anki::has_header(start) {
        Format::Anki
    } else if named_yaml && has_yaml_marks() {
        Format::Yaml
    } else if opens_json || has_extension(path, &["json"]) && start.starts_with(['[', '{']) {
        Format::Json
    } else if has_extension(path, &["csv", "tsv", "md", "markdown"]) {
        Format::Table
    } else if looks_like_yaml(&lines) {
        Format::Yaml
    } else if has_extension(path, &["gift"]) || gift::has_answers(start) {
        Format::Gift
    } else {
        Format::Table
    }
}

fn looks_like_yaml(lines: &[&str]) -> bool {
    let lines: Vec<_> = lines.iter().filter(|line| **line != "---").take(30).collect();
    let key = |line: &str| Some(line.split_once(':')?.0.trim_start_matches(['-', '{', ' ']).to_lowercase());
    let opens_a_list = |pair: &[&&str]| pair[0].ends_with(':') && pair[1].starts_with("- ");
    let is_pack_list =
        |line: &&&str| key(line).is_some_and(|key| key == "words" || key == "questions") && line.contains('[');
    let Some(first) = lines.first() else { return false };
    // A YAML map has each key only once, so a repeated `Q:` or `Question:` shows a sheet of questions and not YAML.
    let repeats_first_key = lines[1..].iter().any(|line| key(line).is_some() && key(line) == key(first));
    if repeats_first_key && key(first).is_some_and(|key| key == "q" || key == "question") && !first.starts_with('-') {
        return false;
    }
    first.starts_with("- ") && key(first).is_some_and(|key| Field::for_key(&key).is_some())
        || lines.windows(2).any(opens_a_list)
        || key(first).is_some_and(|key| is_pack_key(&key)) && lines.iter().any(is_pack_list)
}
