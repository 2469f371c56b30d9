//! Walking through XML, within the limits.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use quizzard_messages::{Message, message};
use quizzard_questions::Finding;
use quizzard_questions::limits::{self, MAX_DEPTH};
use quizzard_questions::problem::quoted;

pub(crate) enum Step<'a> {
    Open(&'a BytesStart<'a>),
    Text(&'a str),
    Close,
}

pub(crate) fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let found =
        attributes.with_checks(false).flatten().find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(html_escape::decode_html_entities(&found.value).into_owned())
}

pub(crate) fn unknown_root(root: &str, at: usize) -> Finding {
    Finding::error("wrong_shape", at, message!("finding-unknown-xml", root = quoted(root)), message!("fix-unknown-xml"))
}

/// Calls `visit` with each step, the names of the elements that it is in, and its offset.
pub(crate) fn walk(
    xml: &str,
    mut visit: impl FnMut(Step<'_>, &[&str], usize) -> Result<(), Finding>,
) -> Result<(), Finding> {
    let broken = |at: usize, message: Message| Finding::error("syntax", at, message, message!("fix-xml-invalid"));
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut path = Vec::new();
    loop {
        let at = reader.buffer_position() as usize;
        let invalid =
            |error: quick_xml::Error| broken(at, message!("finding-xml-invalid", complaint = error.to_string()));
        match reader.read_event().map_err(invalid)? {
            Event::Start(_) if path.len() == MAX_DEPTH => return Err(limits::too_deep(at)),
            Event::Start(element) => {
                let name = xml.get(at + 1..at + 1 + element.name().as_ref().len()).unwrap_or_default();
                path.push(name.rsplit(':').next().unwrap_or(name));
                visit(Step::Open(&element), &path, at)?;
            }
            Event::End(_) => {
                visit(Step::Close, &path, at)?;
                path.pop();
            }
            Event::Text(text) => visit(Step::Text(&text), &path, at)?,
            Event::CData(text) => visit(Step::Text(&text), &path, at)?,
            Event::GeneralRef(name) => {
                visit(Step::Text(&html_escape::decode_html_entities(&format!("&{};", &*name))), &path, at)?
            }
            Event::DocType(definition) if definition.contains("<!ENTITY") => {
                let message = message!("finding-xml-entities");
                return Err(Finding::error("limit", at, message, message!("fix-xml-entities")));
            }
            Event::Eof if path.is_empty() => return Ok(()),
            Event::Eof => return Err(broken(at, message!("finding-xml-cut-short"))),
            _ => {}
        }
    }
}

/// The encoding that an XML file declares, if the file needs it. Some programs declare one and then write UTF-8.
pub(crate) fn declared_encoding(bytes: &[u8]) -> Option<&'static str> {
    if !bytes.starts_with(b"<?xml") || str::from_utf8(bytes).is_ok() {
        return None;
    }
    let Event::Decl(declaration) = Reader::from_reader(bytes).read_event().ok()? else {
        return None;
    };
    let label = declaration.encoding()?.ok()?;
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes())?.output_encoding();
    (encoding != encoding_rs::UTF_8).then(|| encoding.name())
}
