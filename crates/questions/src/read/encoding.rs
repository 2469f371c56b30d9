//! From a file's bytes to its text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use quizzard_core::Language;
use quizzard_messages::{Message, message};

use super::Draft;
use crate::Finding;
use crate::problem::quoted;

/// The detector is slow, and this much text after the first byte that is not UTF-8 is enough for it.
const SAMPLE_BYTES: usize = 64 << 10;

/// The detector's hint is a country's domain. These are the languages whose own code is not such a domain.
const DOMAINS: &str = "ar:sa be:by bs:ba ca:es cs:cz da:dk el:gr en:uk et:ee fa:ir he:il ja:jp kk:kz ko:kr \
    sl:si sr:rs sv:se uk:ua ur:pk vi:vn zh:cn";

/// The text of a file. Its encoding is the one that its byte order mark says, or else the one that is `named`,
/// or else a guess that takes `language` as a hint. A guess other than UTF-8 gets a note in `draft`.
///
/// # Errors
///
/// Fails if no encoding has that name, or the file is not text.
pub fn decode<'a>(
    bytes: &'a [u8],
    named: Option<&str>,
    language: Option<&Language>,
    draft: &mut Draft,
) -> Result<Cow<'a, str>, Finding> {
    let refuse = |message: Message, fix: Message| Finding::error("encoding", 0, message, fix);
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(refuse(message!("finding-old-office"), message!("fix-old-office")));
    }
    // A UTF-8 byte order mark is dropped and not trusted, because a program may have appended lines in another
    // encoding.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let likeliest = match named {
        Some(name) => Encoding::for_label_no_replacement(name.as_bytes()).ok_or_else(|| {
            refuse(message!("finding-no-such-encoding", name = quoted(name)), message!("fix-no-such-encoding"))
        })?,
        None => guess(bytes, language),
    };
    let (text, encoding, is_damaged) = likeliest.decode(bytes);
    let is_utf16 = [UTF_16LE, UTF_16BE].contains(&encoding);
    if named.is_some() {
        return Ok(text);
    } else if is_utf16 && is_damaged {
        return Err(refuse(message!("finding-damaged-utf16"), message!("fix-save-as-utf8")));
    } else if is_binary(&text) {
        return Err(refuse(message!("finding-binary"), message!("fix-binary")));
    } else if encoding != UTF_8 && !is_utf16 {
        draft.note(message!("note-encoding", encoding = encoding.name().replacen("win", "Win", 1)));
    }
    Ok(text)
}

fn guess(bytes: &[u8], language: Option<&Language>) -> &'static Encoding {
    let Err(error) = str::from_utf8(bytes) else { return UTF_8 };
    let sample = &bytes[..bytes.len().min(error.valid_up_to() + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(language.and_then(domain).map(str::as_bytes), Utf8Detection::Allow)
}

fn domain(language: &Language) -> Option<&str> {
    let code = language.code();
    let listed = DOMAINS.split(' ').find_map(|pair| pair.strip_prefix(code)?.strip_prefix(':'));
    // The detector panics on a hint that is not in lower case.
    listed.or(Some(code)).filter(|domain| domain.bytes().all(|byte| byte.is_ascii_lowercase()))
}

fn is_binary(text: &str) -> bool {
    let odd = text.chars().take(4096).filter(|c| c.is_control() && !c.is_whitespace() && *c != '\x1b').count();
    text.starts_with("%PDF") || text.starts_with("{\\rtf") || odd * 12 > text.len().min(4096)
}
