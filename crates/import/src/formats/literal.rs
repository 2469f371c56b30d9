//! A list in a program's source, as many Hangman games keep their words: `const words = [...];`

const DECLARATIONS: [&str; 5] = ["export", "default", "const", "let", "var"];

/// The list or object that `text` assigns, which reads as YAML. Everything else becomes spaces, so
/// that each value keeps its line and column.
pub(crate) fn as_yaml(text: &str) -> Option<String> {
    assigned(text).or_else(|| loose_objects(text)).or_else(|| loose_members(text))
}

/// Members that were copied out of an object without its braces: `"cat": "a pet",` on each line.
fn loose_members(text: &str) -> Option<String> {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_member = |line: &str| line.starts_with('"') && line.contains("\": \"") && line.ends_with("\",");
    let before_last = lines().count().checked_sub(1).filter(|&count| count > 0)?;
    lines().take(before_last).all(is_member).then(|| format!("{{{}}}", text.replace('\t', " ")))
}

/// Objects that were copied out of a list without its brackets: `{ word: "cat" }, { word: "dog" },`.
fn loose_objects(text: &str) -> Option<String> {
    let objects = text.trim_end().trim_end_matches(',');
    let (key, _) = objects.trim_start().strip_prefix('{')?.split_once(':')?;
    let mut depth = 0_usize;
    let (first_end, _) = objects.match_indices(['{', '}']).find(|&(_, brace)| {
        depth = if brace == "{" { depth + 1 } else { depth.saturating_sub(1) };
        depth == 0
    })?;
    let has_another = objects[first_end + 1..].trim_start().starts_with(',') && objects.ends_with('}');
    let is_name = key.trim().trim_matches(['"', '\'']).chars().all(|c| c.is_alphabetic() || c == '_');
    (has_another && is_name).then(|| format!("[{}]", objects.replace('\t', " ")))
}

fn assigned(text: &str) -> Option<String> {
    let is_comment = |line: &str| line.trim_start().starts_with("//") || line.trim_start().starts_with('#');
    let (at, first) = crate::plain_text::delimited::filled_lines(text, 0).find(|(_, line)| !is_comment(line))?;
    let open = first.find(['[', '{'])?;
    let before = first[..open].trim_end();
    let name = before.strip_suffix('=').or((before == "export default").then_some("list"))?;
    let mut words = name.split_whitespace().filter(|word| !DECLARATIONS.contains(word));
    let is_name = |word: &str| word.chars().all(|c| c.is_ascii_alphanumeric() || "_.$".contains(c));
    let close = text.trim_end().trim_end_matches(';').strip_suffix([']', '}'])?.len();
    let value = at + open..=close;
    // "cat = [noun]" and "dog = [noun]" are two lines of a word list.
    let is_one_value = !first.trim_end().ends_with([']', '}']) || close < at + first.len();
    if !(words.next().is_some_and(is_name) && words.next().is_none() && is_one_value && text.contains(['"', '\''])) {
        return None;
    }

    let mut yaml = String::with_capacity(text.len());
    for (at, line) in crate::plain_text::delimited::lines(text, 0) {
        let is_comment = is_comment(line);
        let is_kept = |offset: usize, c: char| value.contains(&(at + offset)) && !is_comment && c != '\t';
        yaml.extend(line.char_indices().map(|(offset, c)| if is_kept(offset, c) { c } else { ' ' }));
        yaml.push('\n');
    }
    Some(yaml)
}
