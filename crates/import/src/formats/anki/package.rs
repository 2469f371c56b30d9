//! Anki's `.apkg` and `.colpkg`: a zip file with a collection, a list of media, and each of those under its number.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::io::{self, Cursor, Read, Seek};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use prost::Message;
use quizzard_core::text::tidy;
use quizzard_questions::Finding;
use quizzard_questions::limits::{self, MAX_BYTES, MAX_PICTURE_BYTES, MAX_ZIP_BYTES};
use quizzard_questions::picture::{Fault, Origin, Start};
use ruzstd::decoding::StreamingDecoder;

use super::collection::{damaged, is_database};
use crate::file_bundle::ZIP_SIGNATURE;
use crate::format::has_extension;
use crate::zipped::Zipped;

const MEDIA_LIST: &str = "media";
const MOST_MEDIA_LIST_BYTES: usize = 8 << 20;
/// How much zstd may hold in memory to expand a part. Anki itself needs a quarter of this.
const MOST_WINDOW_BYTES: usize = 8 << 20;

/// A version of the package.
#[derive(Clone, Copy)]
pub(crate) struct Package {
    collection: &'static str,
    /// Whether every part is compressed with zstd, and the list of media is in protobuf and not in JSON.
    is_compressed: bool,
}

/// The newest is first, because a package also has an older collection that only tells the reader to update Anki.
const VERSIONS: [Package; 3] = [
    Package { collection: "collection.anki21b", is_compressed: true },
    Package { collection: "collection.anki21", is_compressed: false },
    Package { collection: "collection.anki2", is_compressed: false },
];

/// The files of a compressed package. Each is in the part that is named by its index.
#[derive(Message)]
struct MediaList {
    #[prost(message, repeated, tag = "1")]
    files: Vec<MediaFile>,
}

#[derive(Message)]
struct MediaFile {
    #[prost(string, tag = "1")]
    name: String,
}

/// The collection's database, if the file at `path` with these `bytes` is one or is a package.
pub(crate) fn database_in<'a>(path: &Path, bytes: &'a [u8]) -> Result<Option<Cow<'a, [u8]>>, Finding> {
    if is_database(bytes) {
        return Ok(Some(bytes.into()));
    }
    let zip = bytes.starts_with(ZIP_SIGNATURE).then(|| Zipped::open(Cursor::new(bytes))).flatten();
    match zip.as_ref().and_then(|zip| Some(Package::of(zip)?.collection(zip))) {
        Some(Ok(database)) if database.len() > MAX_BYTES => Err(limits::too_large(0)),
        Some(Ok(database)) => Ok(Some(database.into())),
        Some(Err(_)) => Err(damaged()),
        None if has_extension(path, &["apkg", "colpkg"]) => Err(damaged()),
        None => Ok(None),
    }
}

impl Package {
    pub(crate) fn of(zip: &Zipped<impl Read + Seek>) -> Option<Self> {
        VERSIONS.into_iter().find(|version| zip.has(version.collection))
    }

    /// The collection's database, up to one byte past the size limit.
    pub(crate) fn collection(self, zip: &dyn Origin) -> Result<Vec<u8>, Fault> {
        self.part(zip, self.collection, MAX_BYTES + 1)
    }

    /// Where the media are read from, and each file's name with its path there. If the list of media is damaged there
    /// are none, and each note that needs one is reported.
    pub(crate) fn media(self, zip: impl Origin + 'static) -> (Arc<dyn Origin>, Vec<(String, String)>) {
        let list = self.part(&zip, MEDIA_LIST, MOST_MEDIA_LIST_BYTES).unwrap_or_default();
        if self.is_compressed {
            let files = MediaList::decode(&list[..]).unwrap_or_default().files.into_iter().enumerate();
            let files = files.filter(|(_, file)| !file.name.is_empty());
            let files = files.map(|(index, file)| (tidy(&file.name), index.to_string())).collect();
            (Arc::new(CompressedMedia { package: self, zip: Box::new(zip), expanded: Mutex::default() }), files)
        } else {
            let files: BTreeMap<String, String> = serde_json::from_slice(&list).unwrap_or_default();
            (Arc::new(zip), files.into_iter().map(|(part, name)| (tidy(&name), part)).collect())
        }
    }

    /// Up to `most` bytes of a part, expanded.
    fn part(self, zip: &dyn Origin, name: &str, most: usize) -> Result<Vec<u8>, Fault> {
        if !self.is_compressed {
            return Ok(zip.read(name, most)?.bytes);
        }
        // What cannot be compressed grows a little.
        let compressed = zip.read(name, most + most / 100)?.bytes;
        expand(&compressed, most).map_err(|error| Fault::Unreadable(error.to_string()))
    }
}

fn expand(compressed: &[u8], most: usize) -> io::Result<Vec<u8>> {
    let decoder = StreamingDecoder::new_with_max_window_size(compressed, MOST_WINDOW_BYTES as u64);
    let mut bytes = Vec::new();
    decoder.map_err(io::Error::other)?.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The media of a compressed package. A file's length is known only once it has been expanded.
struct CompressedMedia {
    package: Package,
    zip: Box<dyn Origin>,
    expanded: Mutex<Expanded>,
}

/// What has been expanded so far. It is limited, so that a small package cannot keep the reader busy for long.
#[derive(Default)]
struct Expanded {
    parts: HashSet<String>,
    total: usize,
}

impl Origin for CompressedMedia {
    fn read(&self, part: &str, most: usize) -> Result<Start, Fault> {
        let mut expanded = self.expanded.lock().unwrap_or_else(PoisonError::into_inner);
        let is_new = !expanded.parts.contains(part);
        if is_new && expanded.total > MAX_ZIP_BYTES {
            return Err(Fault::TooMany);
        }
        let read = self.package.part(&*self.zip, part, MAX_PICTURE_BYTES + 1);
        if is_new {
            expanded.parts.insert(part.to_owned());
            expanded.total += read.as_ref().map_or(MOST_WINDOW_BYTES, Vec::len);
        }
        let mut bytes = read?;
        let whole_length = bytes.len() as u64;
        bytes.truncate(most);
        Ok(Start { bytes, whole_length })
    }
}
