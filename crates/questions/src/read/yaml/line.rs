//! One line of YAML, as its author sees it rather than as a parser does.

use std::ops::Range;

#[derive(Clone, Copy)]
pub(super) struct YamlLine<'a> {
    pub(super) at: usize,
    /// The line's text, including its line end.
    text: &'a str,
}

/// The lines in `span`, which starts at the start of one.
pub(super) fn within(text: &str, span: Range<usize>) -> impl Iterator<Item = YamlLine<'_>> {
    let mut next = span.start;
    text[span].split_inclusive('\n').map(move |text| {
        let at = next;
        next += text.len();
        YamlLine { at, text }
    })
}

impl<'a> YamlLine<'a> {
    pub(super) fn span(&self) -> Range<usize> {
        self.at..self.at + self.text.len()
    }

    /// The width of the indent in bytes, so a tab counts as one.
    pub(super) fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start_matches([' ', '\t']).len()
    }

    /// The offset of the first tab in the line's indent, if it has one.
    pub(super) fn tab(&self) -> Option<usize> {
        let margin = self.text.len() - self.text.trim_start_matches([' ', '\t', '-']).len();
        self.text[..margin].find('\t').map(|column| self.at + column)
    }

    pub(super) fn body(&self) -> &'a str {
        self.text.trim()
    }

    pub(super) fn has_content(&self) -> bool {
        !self.body().is_empty() && !self.body().starts_with('#')
    }

    pub(super) fn is_mark(&self) -> bool {
        let first_word = self.text.split([' ', '\t', '\n']).next();
        matches!(first_word, Some("---" | "..." | "%YAML" | "%TAG"))
    }

    /// Whether it is meant to start a list's item, even with the space after the dash forgotten.
    pub(super) fn has_dash(&self) -> bool {
        self.body().starts_with('-')
    }

    fn after_dash(&self) -> &'a str {
        self.body().trim_start_matches(['-', ' ', '\t'])
    }

    fn key_and_value(&self) -> Option<(&'a str, &'a str)> {
        let item = self.after_dash();
        let pair = item.split_once(": ").or_else(|| Some((item.strip_suffix(':')?, "")));
        pair.filter(|_| !item.starts_with(['"', '\'', '[', '{']))
    }

    pub(super) fn key(&self) -> Option<&'a str> {
        self.key_and_value().map(|(key, _)| key)
    }

    /// What follows its key or its dash. A lone comment or anchor is no value.
    pub(super) fn value(&self) -> &'a str {
        let value = self.key_and_value().map_or(self.after_dash(), |(_, value)| value.trim_start());
        let is_anchor = value.len() > 1 && value.starts_with('&') && !value.contains(' ');
        if is_anchor || value.starts_with('#') { "" } else { value }
    }

    /// Whether the lines below may be a list or a text that is its value.
    pub(super) fn opens_nested(&self) -> bool {
        self.value().is_empty() || self.value().starts_with(['|', '>'])
    }
}
