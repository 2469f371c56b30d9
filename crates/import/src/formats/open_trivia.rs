//! The Open Trivia Database's replies: their three encodings, and their codes for no questions.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use quizzard_messages::message;
use quizzard_questions::Finding;
use quizzard_questions::read::Node;

use crate::tables::Row;

/// Fails if the reply's response code says that it has no questions.
pub(crate) fn check_response(document: &Node) -> Result<(), Finding> {
    match document.pairs().unwrap_or_default().iter().find(|(key, _)| key.text() == Some("response_code")) {
        Some((_, code)) if code.key() != "0" => {
            let message = message!("finding-trivia-response", code = code.key().parse::<i64>().unwrap_or(-1));
            Err(Finding::error("empty", code.at, message, message!("fix-trivia-response")))
        }
        _ => Ok(()),
    }
}

/// Decodes `rows`, if their `header` is the database's. One encoding serves a whole reply.
pub(crate) fn decode(header: &Row, rows: &mut [Row]) {
    let column = |name: &str| header.filled().find(|&column| header.get(column) == name);
    let (Some(question), Some(_)) = (column("question"), column("correct_answer")) else { return };
    let all = |test: &dyn Fn(&str) -> bool| rows.iter().all(|row| test(row.get(question)));
    let from_base64 = |text: &str| String::from_utf8(STANDARD.decode(text).ok()?).ok();
    let is_base64 = all(&|text| from_base64(text).is_some());
    let is_percent_encoded = all(&|text| {
        !text.contains(' ') && (text.contains("%20") || text.contains('+') && text.contains(char::is_alphabetic))
    });
    for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
        cell.text = if is_base64 {
            from_base64(&cell.text).unwrap_or_else(|| cell.text.clone())
        } else if is_percent_encoded {
            percent_encoding::percent_decode_str(&cell.text.replace('+', " ")).decode_utf8_lossy().into_owned()
        } else {
            html_escape::decode_html_entities(&cell.text).into_owned()
        };
    }
}
