//! HTML as plain text.

use html_escape::decode_html_entities;

use super::scripts;

/// Stands where an image was.
pub(crate) const PICTURE: char = '\u{fffc}';

/// The elements that are skipped, because they hold code or a pronunciation that is printed above a word.
const UNREAD: [&str; 4] = ["style", "script", "rt", "rp"];
const LINE_BREAKS: [&str; 12] = ["br", "div", "p", "li", "tr", "hr", "h1", "h2", "h3", "h4", "h5", "h6"];

pub(crate) fn to_text(html: &str) -> String {
    to_lines(html).replace('\n', " ")
}

/// The text of `html`, with a line end wherever a browser would start a new line.
pub(crate) fn to_lines(html: &str) -> String {
    let mut text = String::with_capacity(html.len());
    let mut script_start = None;
    let mut is_unread = false;
    let mut pieces = html.split('<');
    push_text(&mut text, pieces.next().unwrap_or_default());
    for piece in pieces {
        let Some((tag, after)) = piece.split_once('>').filter(|(tag, _)| is_tag(tag)) else {
            if !is_unread {
                text.push('<');
                push_text(&mut text, piece);
            }
            continue;
        };
        let closes = tag.starts_with('/');
        let name = tag.split([' ', '/', '\n', '\t']).find(|name| !name.is_empty()).unwrap_or_default();
        match name.to_ascii_lowercase().as_str() {
            name if UNREAD.contains(&name) => is_unread = !closes,
            // The end tag of a pronunciation is optional.
            "ruby" | "rb" => is_unread = false,
            _ if is_unread => {}
            "img" | "video" | "audio" if !closes => text.push(PICTURE),
            "td" | "th" => text.push(' '),
            "sup" | "sub" if !closes => script_start = Some(text.len()),
            name @ ("sup" | "sub") => {
                let script = text.split_off(script_start.take().unwrap_or(text.len()));
                text += &if name == "sup" { scripts::raised(&script) } else { scripts::lowered(&script) };
            }
            name if LINE_BREAKS.contains(&name) => text.push('\n'),
            _ => {}
        }
        if !is_unread {
            push_text(&mut text, after);
        }
    }
    text
}

/// `html` without the pictures that its author marked as decoration, as Moodle's editors let them.
pub(crate) fn without_decoration(html: &str) -> String {
    let mut pieces = html.split("<img");
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('>') {
            Some((tag, after)) if tag.contains(r#"role="presentation""#) || tag.contains("emoticon") => kept += after,
            _ => kept.extend(["<img", piece]),
        }
    }
    kept
}

fn is_tag(inside: &str) -> bool {
    inside.starts_with(|c: char| c.is_ascii_alphabetic() || "/!".contains(c))
}

fn push_text(text: &mut String, html: &str) {
    text.extend(decode_html_entities(html).chars().map(|c| if c == '\n' { ' ' } else { c }));
}
