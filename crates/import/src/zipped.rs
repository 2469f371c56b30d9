//! A zip file whose parts are expanded only as they are needed.

use std::io::{self, Read, Seek, SeekFrom};
use std::sync::{Mutex, MutexGuard, PoisonError};

use quizzard_questions::limits::MAX_ENTRIES;
use quizzard_questions::picture::{Fault, Origin, Start};
use zip::ZipArchive;

/// The most parts in a zip file: a picture for each entry, and as many again for the files that an archiver adds.
const MOST_PARTS: u64 = 2 * MAX_ENTRIES as u64;
/// The records that end a zip file are within this many bytes of its end.
const ENDING_BYTES: u64 = 66 << 10;

pub(crate) struct Zipped<R>(Mutex<ZipArchive<R>>);

impl<R: Read + Seek> Zipped<R> {
    pub(crate) fn open(mut file: R) -> Option<Self> {
        if has_too_many_parts(&mut file).ok()? {
            return None;
        }
        ZipArchive::new(file).ok().map(Mutex::new).map(Self)
    }

    /// The path of every file in it.
    pub(crate) fn paths(&self) -> Vec<String> {
        self.archive().file_names().flatten().filter(|name| !name.ends_with('/')).map(String::from).collect()
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        self.archive().index_for_name(path).is_some()
    }

    fn archive(&self) -> MutexGuard<'_, ZipArchive<R>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Checks the number of parts before the archive is opened, because opening it holds their list in memory. Only a ZIP64
/// record can give a number past the limit, so no other record is checked.
fn has_too_many_parts(file: &mut (impl Read + Seek)) -> io::Result<bool> {
    let length = file.seek(SeekFrom::End(0))?;
    file.seek(SeekFrom::Start(length.saturating_sub(ENDING_BYTES)))?;
    let mut ending = Vec::new();
    file.read_to_end(&mut ending)?;
    let record = ending.windows(40).rfind(|record| record.starts_with(b"PK\x06\x06"));
    Ok(record.and_then(<[u8]>::last_chunk).is_some_and(|&parts| u64::from_le_bytes(parts) > MOST_PARTS))
}

impl<R: Read + Seek + Send> Origin for Zipped<R> {
    fn read(&self, file: &str, most: usize) -> Result<Start, Fault> {
        let mut archive = self.archive();
        let part = archive.by_name(file).map_err(unreadable)?;
        let (mut bytes, whole_length) = (Vec::new(), part.size());
        let mut wanted = part.take(most as u64);
        wanted.read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() as u64 >= whole_length {
            // The zip reader checks the checksum only when a read reaches the end of the part, so one more read is
            // made.
            io::copy(&mut wanted.into_inner().take(1), &mut io::sink()).map_err(unreadable)?;
        }
        Ok(Start { bytes, whole_length })
    }
}

fn unreadable(cause: impl std::fmt::Display) -> Fault {
    Fault::Unreadable(cause.to_string())
}
