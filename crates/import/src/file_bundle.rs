//! A file together with its pictures: as it is uploaded, and as one zip file that can be passed on.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::io::{self, Cursor, Read, Seek, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use quizzard_core::Image;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::format::Format;
use crate::zipped::Zipped;
use quizzard_questions::limits::{MAX_BYTES, MAX_ZIP_BYTES};
use quizzard_questions::picture::{Fault, Folder, Keeping, Origin, PictureError, Pictures, Start, relative_path};

pub(crate) const ZIP_SIGNATURE: &[u8] = b"PK";
/// Parts by which a zip file is a workbook or a document.
const OFFICE_PARTS: [&str; 2] = ["[Content_Types].xml", "mimetype"];

/// A file in memory, with the pictures that it may name. Those are read only as they are needed.
pub struct FileBundle {
    pub(crate) name: String,
    pub(crate) content: Vec<u8>,
    enclosed: Arc<Enclosed>,
    /// What has been found of the enclosed pictures since the last was added.
    pictures: OnceLock<Mutex<Pictures>>,
}

impl FileBundle {
    /// The most bytes that a file may have, also once it is unzipped. Its pictures are not counted.
    pub const MAX_BYTES: usize = MAX_BYTES;
    /// The most bytes that a zip file of a list and its pictures needs.
    pub const MAX_ZIP_BYTES: usize = MAX_ZIP_BYTES;

    /// The file called `name`, or if that is a zip file of one list and its pictures, those.
    pub fn new(name: &str, content: Vec<u8>) -> Self {
        let unzipped = content.starts_with(ZIP_SIGNATURE).then(|| Self::unzip(Cursor::new(content.clone())));
        unzipped.flatten().unwrap_or_else(|| Self::plain(name, content))
    }

    /// Like [`new`](Self::new), for a `file` that need not be in memory.
    ///
    /// # Errors
    ///
    /// If it cannot be read.
    pub fn open(name: &str, mut file: impl Read + Seek + Send + 'static) -> io::Result<Self> {
        file.rewind()?;
        let content = read_within_limit(&mut file)?;
        let unzipped = content.starts_with(ZIP_SIGNATURE).then(|| Self::unzip(file));
        Ok(unzipped.flatten().unwrap_or_else(|| Self::plain(name, content)))
    }

    fn plain(name: &str, content: Vec<u8>) -> Self {
        Self { name: last_part(name).to_owned(), content, enclosed: Arc::default(), pictures: OnceLock::new() }
    }

    pub(crate) fn unzip(file: impl Read + Seek + Send + 'static) -> Option<Self> {
        let zip = Zipped::open(file)?;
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

    /// Adds the picture that the file calls `file`. A name alone serves for any path that ends with it.
    pub fn add_picture(&mut self, file: &str, bytes: Vec<u8>) {
        self.enclose(file, Arc::new(bytes), String::new());
    }

    /// Adds `pictures` that are in `folder`. Each is what the file calls it, and its path from that folder.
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
    /// If it is not here, or is no picture within the limits.
    pub fn picture(&self, file: &str) -> Result<Image, PictureError> {
        self.pictures().load(file)
    }

    /// Writes one file that holds it all, and says whether that is a zip file. It is, unless there are no pictures.
    ///
    /// # Errors
    ///
    /// If the pictures are past their limit together, or one changes meanwhile, or `out` cannot be written.
    pub fn write_as_one_file(&self, mut out: impl Write + Seek) -> io::Result<bool> {
        let mut sources = Vec::new();
        for file in self.enclosed.places.keys() {
            match self.picture(file) {
                Ok(image) => sources.extend(image.source.map(|source| (file, source))),
                Err(error) if error.is_one_too_many() => return Err(io::Error::other(error)),
                // The pack lacks this picture here too.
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

/// The content of `file`, or else one byte more than a file may have.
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
    /// By what the file calls it, where each is kept and under which path.
    places: BTreeMap<String, (Arc<dyn Origin>, String)>,
    /// The keys of `places`.
    in_lower_case: HashMap<String, String>,
}

impl Origin for Enclosed {
    fn read(&self, file: &str, most: usize) -> Result<Start, Fault> {
        let by_name = || self.places.get(self.in_lower_case.get(&last_part(file).to_lowercase())?);
        let (origin, path) = self.places.get(file).or_else(by_name).ok_or(Fault::Missing)?;
        origin.read(path, most)
    }
}
