//! Moodle's texts in several languages, of which a student sees only one.

use std::ops::Range;

/// One translation: `<span lang="de" class="multilang">…</span>` or `{mlang de}…{mlang}`.
struct Translation<'t> {
    language: &'t str,
    content: &'t str,
    /// Where it stands in the text, with its marks.
    whole: Range<usize>,
}

/// Keeps to one language throughout a file.
#[derive(Default)]
pub(crate) struct LanguageFilter {
    /// The language that the person asked for, or else the first one that was met.
    pub(crate) language: Option<String>,
    /// Whether any translation has been left out.
    pub(crate) has_left_out: bool,
}

impl LanguageFilter {
    /// `text`, with each run of translations replaced by the one in the filter's language, or else by the first.
    pub(crate) fn apply(&mut self, text: &str) -> String {
        let translations = translations(text);
        let mut kept = String::new();
        let mut end = 0;
        let mut rest = &translations[..];
        while let Some(first) = rest.first() {
            let goes_on = |&index: &usize| {
                let (previous, next) = (&rest[index - 1], &rest[index]);
                next.language != first.language && text[previous.whole.end..next.whole.start].trim().is_empty()
            };
            let run;
            (run, rest) = rest.split_at(1 + (1..rest.len()).take_while(goes_on).count());
            let wanted = self.language.get_or_insert_with(|| first.language.to_owned());
            let shown = run.iter().find(|each| base(each.language).eq_ignore_ascii_case(base(wanted))).unwrap_or(first);
            kept.extend([&text[end..first.whole.start], shown.content]);
            end = run[run.len() - 1].whole.end;
            self.has_left_out |= run.len() > 1;
        }
        kept + &text[end..]
    }
}

/// `pt` from `pt_br` or `pt-BR`.
fn base(code: &str) -> &str {
    code.split(['_', '-']).next().unwrap_or_default()
}

fn translations(text: &str) -> Vec<Translation<'_>> {
    let mut found = Vec::new();
    let mut from = 0;
    let next = if text.contains("{mlang}") { next_in_braces } else { next_span };
    while let Some(translation) = next(text, from) {
        from = translation.whole.end;
        found.push(translation);
    }
    found
}

fn next_in_braces(text: &str, from: usize) -> Option<Translation<'_>> {
    let (before, rest) = text[from..].split_once("{mlang ")?;
    let (language, rest) = rest.split_once('}')?;
    let (content, after) = rest.split_once("{mlang}")?;
    Some(Translation { language: language.trim(), content, whole: from + before.len()..text.len() - after.len() })
}

fn next_span(text: &str, mut from: usize) -> Option<Translation<'_>> {
    const END: &str = "</span>";
    loop {
        let start = from + text[from..].find("<span ")?;
        let (tag, rest) = text[start..].split_once('>')?;
        from = text.len() - rest.len();
        let Some((_, language)) = tag.split_once("lang=").filter(|_| tag.contains("multilang")) else { continue };
        let language = language.trim_start_matches(['"', '\'']).split(['"', '\'', ' ']).next()?;
        // A translation may have spans of its own, for colours and the like.
        let mut depth = 1;
        let (length, _) = rest.match_indices('<').find(|&(at, _)| {
            depth += i32::from(rest[at..].starts_with("<span")) - i32::from(rest[at..].starts_with(END));
            depth == 0
        })?;
        return Some(Translation { language, content: &rest[..length], whole: start..from + length + END.len() });
    }
}
