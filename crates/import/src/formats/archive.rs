//! The zip archives that hold workbooks and documents, opened within the limits.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use quizzard_messages::message;
use quizzard_questions::Finding;
use quizzard_questions::limits::{self, MAX_BYTES};
use zip::ZipArchive;

pub(crate) fn damaged(cause: impl Display) -> Finding {
    let message = message!("finding-damaged-archive", complaint = cause.to_string());
    Finding::error("syntax", 0, message, message!("fix-damaged-archive"))
}

pub(crate) struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    /// Whether `bytes` are an archive with this part. Nothing is expanded.
    pub(crate) fn lists(bytes: &[u8], name: &str) -> bool {
        ZipArchive::new(Cursor::new(bytes)).is_ok_and(|archive| archive.index_for_name(name).is_some())
    }

    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self, Finding> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        // An archive's own account of its sizes may be false, so each part is expanded and counted.
        let mut room = MAX_BYTES as u64;
        for index in 0..archive.len() {
            let part = archive.by_index(index).map_err(damaged)?;
            let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
            room = room.checked_sub(size).ok_or_else(|| limits::too_large(0))?;
        }
        Ok(Self(archive))
    }

    pub(crate) fn has_folder(&self, folder: &str) -> bool {
        let is_inside = |name: &str| name.strip_prefix(folder).is_some_and(|file| !file.is_empty());
        self.0.file_names().flatten().any(|name| is_inside(&name))
    }

    /// The text of a part, if there is one of that name.
    pub(crate) fn text(&mut self, name: &str) -> Result<Option<String>, Finding> {
        let Ok(mut part) = self.0.by_name(name) else { return Ok(None) };
        let mut bytes = Vec::new();
        part.read_to_end(&mut bytes).map_err(damaged)?;
        // Decoding also drops a byte order mark, which would shift every offset.
        Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
    }
}
