//! Finding comments.

use std::ops::Range;

use granit_parser::{Event, Parser};

/// Each comment in `text`, from its `#` to the end of its line. After a syntax error, whatever
/// looks like one counts.
pub(crate) fn comments(text: &str) -> Vec<Range<usize>> {
    if !text.contains('#') {
        return Vec::new();
    }
    let events = Parser::new_from_str(text).map_while(Result::ok);
    let spans = events.filter(|(event, _)| matches!(event, Event::Scalar { .. })).map(|(_, span)| span);
    let mut scalars = spans.filter_map(|span| Some(span.start.byte_offset()?..span.end.byte_offset()?)).peekable();

    let mut found: Vec<Range<usize>> = Vec::new();
    for (at, _) in text.match_indices('#') {
        while scalars.next_if(|scalar| scalar.end <= at).is_some() {}
        let is_inside = scalars.peek().into_iter().chain(found.last()).any(|span| span.contains(&at));
        if !is_inside && text[..at].chars().next_back().is_none_or(char::is_whitespace) {
            found.push(at..text[at..].find('\n').map_or(text.len(), |length| at + length));
        }
    }
    found
}
