//! HTML as plain text.

/// Stands where an image was.
pub(super) const PICTURE: char = '\u{fffc}';

pub(super) fn to_text(html: &str) -> String {
    let mut text = String::with_capacity(html.len());
    let mut pieces = html.split('<');
    text.extend(pieces.next());
    for piece in pieces {
        let tag = piece
            .split_once('>')
            .filter(|(tag, _)| tag.starts_with(|c: char| c.is_ascii_alphabetic() || "/!".contains(c)));
        let Some((tag, after)) = tag else {
            text.push('<');
            text.push_str(piece);
            continue;
        };
        match tag.split([' ', '/']).find(|name| !name.is_empty()).unwrap_or_default().to_ascii_lowercase().as_str() {
            "img" | "video" | "audio" => text.push(PICTURE),
            "br" | "div" | "p" | "li" | "td" | "hr" => text.push(' '),
            "style" | "script" if !tag.starts_with('/') => continue,
            _ => {}
        }
        text.push_str(after);
    }
    html_escape::decode_html_entities(&text).into_owned()
}
