//! The `#key:value` lines at the top of an Anki file.

use crate::plain_text::delimited::lines;
use crate::tables::key::position;

const KEYS: [&str; 11] = [
    "separator",
    "html",
    "columns",
    "tags",
    "deck",
    "notetype",
    "if matches",
    "guid column",
    "tags column",
    "deck column",
    "notetype column",
];
const SEPARATORS: [(&str, &str); 6] =
    [("tab", "\t"), ("pipe", "|"), ("semicolon", ";"), ("comma", ","), ("colon", ":"), ("space", " ")];
/// What a spreadsheet adds to a short line when it saves the file.
const PADDING: [char; 4] = [',', ';', '\t', ' '];
const SAMPLE_LINES: usize = 50;

pub(super) struct Header<'a> {
    /// Where the notes start.
    pub(super) end: usize,
    pub(super) separator: &'static str,
    pub(super) is_html: bool,
    /// The columns' names, and where they are given.
    pub(super) names: Option<(usize, &'a str)>,
    pub(super) deck: Option<&'a str>,
    pub(super) deck_column: Option<usize>,
    pub(super) guid_column: Option<usize>,
    /// The columns that are not fields of a note.
    pub(super) bookkeeping: Vec<usize>,
}

/// The settings, and the comments and blank lines among them.
fn top_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    lines(text, 0).take_while(|(_, line)| line.starts_with('#') || line.trim_matches(PADDING).is_empty())
}

fn setting(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix('#')?.split_once(':')
}

pub(crate) fn has_header(text: &str) -> bool {
    // Anki would allow a space after the #, but `# tags: easy` is a comment in many other files.
    let is_known = |key: &str| KEYS.iter().any(|known| known.eq_ignore_ascii_case(key));
    top_lines(text).filter_map(|(_, line)| setting(line)).any(|(key, _)| is_known(key))
}

impl<'a> Header<'a> {
    pub(super) fn read(text: &'a str) -> Self {
        let end = top_lines(text).last().map_or(0, |(at, line)| text.len().min(at + line.len() + 1));
        let given = |wanted: &str| {
            let settings = top_lines(text).filter_map(|(at, line)| Some((at, setting(line)?)));
            let (at, (_, value)) = settings.filter(|(_, (key, _))| key.trim().eq_ignore_ascii_case(wanted)).last()?;
            Some((at, value))
        };
        let unpadded = |key: &str| given(key).map(|(_, value)| value.trim_matches(PADDING));
        let column = |key: &str| unpadded(key).and_then(position);
        let separator = given("separator").and_then(|(_, value)| named_separator(value));
        Self {
            end,
            separator: separator.unwrap_or_else(|| guessed_separator(&text[end..])),
            is_html: !unpadded("html").is_some_and(|value| value.eq_ignore_ascii_case("false")),
            names: given("columns"),
            deck: unpadded("deck"),
            deck_column: column("deck column"),
            guid_column: column("guid column"),
            bookkeeping: KEYS.into_iter().filter(|key| key.ends_with(" column")).filter_map(column).collect(),
        }
    }
}

fn named_separator(value: &str) -> Option<&'static str> {
    let by_name = SEPARATORS.iter().find(|(name, _)| value.trim_matches(PADDING).eq_ignore_ascii_case(name));
    let by_mark = || SEPARATORS.iter().find(|(_, mark)| value.trim_start_matches(' ').starts_with(mark));
    let by_space = || SEPARATORS.iter().find(|(_, mark)| value == *mark);
    by_name.or_else(by_mark).or_else(by_space).map(|&(_, mark)| mark)
}

/// Guesses the separator. Anki takes the first mark that it finds anywhere, and lets the person correct it. We cannot
/// ask, so any mark but a tab has to be on most lines, and a space never counts.
fn guessed_separator(notes: &str) -> &'static str {
    let is_note = |line: &&str| !line.trim().is_empty() && !line.starts_with('#');
    let without_markup = |line: &str| html_escape::decode_html_entities(line).replace("::", "");
    let sample: Vec<_> = notes.lines().filter(is_note).take(SAMPLE_LINES).map(without_markup).collect();
    let lines_with = |mark: &str| sample.iter().filter(|line| line.contains(mark)).count();
    let on_most_lines = ["|", ";", ",", ":"].into_iter().find(|mark| lines_with(mark) * 2 > sample.len());
    on_most_lines.filter(|_| lines_with("\t") == 0).unwrap_or("\t")
}
