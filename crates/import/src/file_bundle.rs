//! A file together with its pictures: as it is uploaded, and as one zip file that can be passed on.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::io::{self, Cursor, Read, Seek, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use quizzard_core::Image;
use quizzard_questions::limits::{MAX_BYTES, MAX_ZIP_BYTES};
use quizzard_questions::picture::{Fault, Folder, Keeping, Origin, PictureError, Pictures, Start, relative_path};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::Format;
use crate::formats::anki::collection::is_database;
use crate::formats::anki::package::Package;
use crate::unsupported::Unsupported;
use crate::zipped::Zipped;

pub(crate) const ZIP_SIGNATURE: &[u8] = b"PK";
/// A zip file that has one of these parts is a workbook or a document, and not a list with its pictures.
const OFFICE_PARTS: [&str; 2] = ["[Content_Types].xml", "mimetype"];

/// A file in memory, with the pictures that it may name. Those are read only as they are needed.
pub struct FileBundle {
    pub(crate) name: String,
    pub(crate) content: Vec<u8>,
    enclosed: Arc<Enclosed>,
    /// A cache of the enclosed pictures that have been loaded. It is cleared whenever a picture is added.
    pictures: OnceLock<Mutex<Pictures>>,
}

impl FileBundle {
    /// The most bytes that a file may have, also once it is unzipped. Its pictures are not counted.
    pub const MAX_BYTES: usize = MAX_BYTES;
    /// The most bytes that a zip file of a list and its pictures needs.
    pub const MAX_ZIP_BYTES: usize = MAX_ZIP_BYTES;

    /// Makes a bundle of the file called `name`. A zip file that holds one list and its pictures is opened, and the
    /// bundle holds those instead. Of Anki's package it holds the collection and the pictures.
    pub fn new(name: &str, content: Vec<u8>) -> Self {
        let unzipped = content.starts_with(ZIP_SIGNATURE).then(|| Self::unzip(name, Cursor::new(content.clone())));
        unzipped.flatten().unwrap_or_else(|| Self::plain(name, content))
    }

    /// Like [`new`](Self::new), for a `file` that need not be in memory.
    ///
    /// # Errors
    ///
    /// Fails if `file` cannot be read.
    pub fn open(name: &str, mut file: impl Read + Seek + Send + 'static) -> io::Result<Self> {
        file.rewind()?;
        let content = read_within_limit(&mut file)?;
        let unzipped = content.starts_with(ZIP_SIGNATURE).then(|| Self::unzip(name, file));
        Ok(unzipped.flatten().unwrap_or_else(|| Self::plain(name, content)))
    }

    /// Makes a bundle of the file called `name` just as it is, even if it is a zip file.
    pub fn plain(name: &str, content: Vec<u8>) -> Self {
        Self { name: last_part(name).to_owned(), content, enclosed: Arc::default(), pictures: OnceLock::new() }
    }

    pub(crate) fn unzip(name: &str, file: impl Read + Seek + Send + 'static) -> Option<Self> {
        let zip = Zipped::open(file)?;
        if let Some(package) = Package::of(&zip) {
            let mut bundle = Self::plain(name, package.collection(&zip).ok().filter(|found| is_database(found))?);
            let (pictures, files) = package.media(zip);
            for (file, part) in files {
                bundle.enclose(&file, Arc::clone(&pictures), part);
            }
            return Some(bundle);
        }
        if Unsupported::of_zip(Path::new(name), &zip).is_some() {
            return None;
        }
        let paths = zip.paths();
        if paths.iter().any(|path| OFFICE_PARTS.contains(&path.as_str())) {
            return None;
        }
        let lists: Vec<_> = paths.iter().filter(|path| Format::is_likely(Path::new(last_part(path)))).collect();
        let [list] = lists[..] else { return None };
        let mut bundle = Self::plain(list, zip.read(list, MAX_BYTES + 1).ok()?.bytes);
        // Zipping a folder puts its name before every path.
        let folder = &list[..list.len() - bundle.name.len()];
        let zip: Arc<dyn Origin> = Arc::new(zip);
        for path in paths.iter().filter(|&path| path != list) {
            if let Some(file) = path.strip_prefix(folder) {
                bundle.enclose(file, Arc::clone(&zip), path.clone());
            }
        }
        Some(bundle)
    }

    /// The file's bytes.
    pub fn content(&self) -> &[u8] {
        &self.content
    }

    /// Adds the picture that the file calls `file`. A bare file name also matches any path that ends with that name.
    pub fn add_picture(&mut self, file: &str, bytes: Vec<u8>) {
        self.enclose(file, Arc::new(bytes), String::new());
    }

    /// Adds `pictures` that are in `folder`. Each pair is the name that the file uses for a picture, and the picture's
    /// path within that folder.
    pub fn add_pictures_in(&mut self, folder: &Path, pictures: impl IntoIterator<Item = (String, String)>) {
        let Ok(folder) = Folder::at(folder).map(Folder::shared) else { return };
        for (file, path) in pictures {
            if let (Ok(file), Ok(path)) = (relative_path(&file), relative_path(&path)) {
                self.enclose(&file, Arc::clone(&folder), path);
            }
        }
    }

    fn enclose(&mut self, file: &str, origin: Arc<dyn Origin>, path: String) {
        self.pictures.take();
        let enclosed = Arc::make_mut(&mut self.enclosed);
        enclosed.in_lower_case.entry(file.to_lowercase()).or_insert_with(|| file.to_owned());
        enclosed.places.insert(file.to_owned(), (origin, path));
    }

    pub(crate) fn origin(&self) -> Arc<dyn Origin> {
        self.enclosed.clone()
    }

    pub(crate) fn pictures(&self) -> MutexGuard<'_, Pictures> {
        let pictures = self.pictures.get_or_init(|| Mutex::new(Pictures::new(Some(self.origin()), Keeping::Digest)));
        pictures.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The picture that the file means by `image: file`.
    ///
    /// # Errors
    ///
    /// Fails if the bundle has no such file, or the file is not a picture within the limits.
    pub fn picture(&self, file: &str) -> Result<Image, PictureError> {
        self.pictures().load(file)
    }

    /// Writes the file and its pictures as one zip file, and returns `true`. If there are no usable pictures, it writes
    /// the file alone and returns `false`.
    ///
    /// # Errors
    ///
    /// Fails if the pictures together exceed their limit, one of them changes meanwhile, or `out` cannot be written.
    pub fn write_as_one_file(&self, mut out: impl Write + Seek) -> io::Result<bool> {
        let mut sources = Vec::new();
        for file in self.enclosed.places.keys() {
            match self.picture(file) {
                Ok(image) => sources.extend(image.source.map(|source| (file, source))),
                Err(error) if error.is_one_too_many() => return Err(io::Error::other(error)),
                // A picture that cannot be loaded is left out, since the pack cannot show it from this bundle either.
                Err(_) => {}
            }
        }
        if sources.is_empty() {
            return out.write_all(&self.content).map(|()| false);
        }
        // Pictures are compressed already.
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        let mut zip = ZipWriter::new(out);
        zip.start_file(&self.name, stored)?;
        zip.write_all(&self.content)?;
        for (file, source) in sources {
            zip.start_file(file, stored)?;
            zip.write_all(&source.read()?)?;
        }
        zip.finish()?;
        Ok(true)
    }
}

impl fmt::Debug for FileBundle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FileBundle({:?}, {:?})", self.name, self.enclosed.places.keys())
    }
}

/// Reads `file`, but stops one byte past the size limit, so that the caller can tell that it is too large.
pub(crate) fn read_within_limit(file: impl Read) -> io::Result<Vec<u8>> {
    let mut content = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut content)?;
    content.shrink_to_fit();
    Ok(content)
}

fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The pictures that came with a file.
#[derive(Clone, Default)]
struct Enclosed {
    /// Maps the name that the file uses for each picture to the picture's origin and its path there.
    places: BTreeMap<String, (Arc<dyn Origin>, String)>,
    /// Maps each key of `places`, in lower case, to the key itself.
    in_lower_case: HashMap<String, String>,
}

impl Origin for Enclosed {
    fn read(&self, file: &str, most: usize) -> Result<Start, Fault> {
        let by_name = || self.places.get(self.in_lower_case.get(&last_part(file).to_lowercase())?);
        let (origin, path) = self.places.get(file).or_else(by_name).ok_or(Fault::Missing)?;
        origin.read(path, most)
    }
}
