//! The folder of own packs, which may change while the server runs.

mod deleted;
mod files;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::{Mutex, RwLock};
use quizzard_dealer::Library;
use quizzard_import::{OwnFile, OwnPack, ReadOptions, Survey, own_files};
use quizzard_questions::Stamp;
use serde::Serialize;

pub(crate) use self::deleted::Deleted;

/// The packs that the server offers.
pub(crate) struct Packs {
    current: RwLock<Arc<Library>>,
    /// Without a folder, the packs never change.
    folder: Option<Mutex<Folder>>,
}

/// The packs folder, and what is known of its files. Whoever holds it is the only one here to write there.
pub(crate) struct Folder {
    pub(crate) path: PathBuf,
    /// The packs that are not in the folder, such as the built-in ones.
    pub(crate) others: Library,
    /// By file name.
    known: HashMap<String, Known>,
}

struct Known {
    stamp: Stamp,
    /// Just this pack, or none if nothing in it can be played.
    library: Library,
    listed: Listed,
}

/// A file in the list of own packs.
#[derive(Clone, Serialize)]
pub(crate) struct Listed {
    file: String,
    name: String,
    title: String,
    /// How many of its entries can be played, and how many problems it has.
    count: usize,
    problems: usize,
}

impl Packs {
    pub(crate) fn new(library: Library, folder: Option<PathBuf>) -> Self {
        let folder = folder.map(|path| Mutex::new(Folder { path, others: library.clone(), known: HashMap::new() }));
        Self { current: RwLock::new(Arc::new(library)), folder }
    }

    /// The packs as they were when the folder was last looked at. This never waits for the disk.
    pub(crate) fn library(&self) -> Arc<Library> {
        Arc::clone(&self.current.read())
    }

    /// Runs `work` on the folder, if there is one, and takes in whatever has changed there.
    pub(crate) fn in_folder<T>(&self, work: impl FnOnce(&mut Folder) -> T) -> Option<T> {
        let mut folder = self.folder.as_ref()?.lock();
        folder.look();
        let done = work(&mut folder);
        // A pack that was written or deleted may have taken another's name, or left its own to another.
        folder.look();
        *self.current.write() = Arc::new(folder.library());
        Some(done)
    }
}

impl Folder {
    /// Lists the files, with the one that changed last first.
    pub(crate) fn list(&self) -> Vec<Listed> {
        self.latest_first().into_iter().map(|known| known.listed.clone()).collect()
    }

    /// The path of `file`. A request can name only what is listed, and so no other path.
    pub(crate) fn path_of(&self, file: &str) -> Option<PathBuf> {
        self.known.contains_key(file).then(|| self.path.join(file))
    }

    /// The name that the pack in the listed `file` is played by.
    pub(crate) fn name_of<'a>(&'a self, file: &'a str) -> &'a str {
        self.known.get(file).map_or(stem(file), |known| &known.listed.name)
    }

    fn latest_first(&self) -> Vec<&Known> {
        let mut all: Vec<_> = self.known.values().collect();
        all.sort_by(|a, b| b.stamp.modified.cmp(&a.stamp.modified).then(a.listed.file.cmp(&b.listed.file)));
        all
    }

    fn library(&self) -> Library {
        let mut library = self.others.clone();
        for known in self.latest_first() {
            library.include(&known.library);
        }
        library
    }

    /// The packs that are there now, by file name.
    fn files(&self) -> HashMap<String, OwnFile> {
        let by_file_name = |own: OwnFile| Some((own.path.file_name()?.to_str()?.to_owned(), own));
        own_files(&self.path).into_iter().filter_map(by_file_name).collect()
    }

    fn look(&mut self) {
        let found = self.files();
        self.known.retain(|file, known| {
            found.get(file).is_some_and(|own| own.stamp == known.stamp && own.name == known.listed.name)
        });
        for (file, own) in found {
            if !self.known.contains_key(&file) {
                self.take_in(&file, own.name, own.stamp);
            }
        }
    }

    /// Reads `file` afresh, but for its pictures.
    pub(crate) fn read(&mut self, file: &str) -> Survey {
        match self.files().remove(file) {
            Some(own) => self.take_in(file, own.name, own.stamp),
            None => self.take_in(file, stem(file).to_owned(), Stamp::default()),
        }
    }

    fn take_in(&mut self, file: &str, name: String, stamp: Stamp) -> Survey {
        let (path, options) = (self.path.join(file), ReadOptions::default().with_advice());
        let survey = Survey::of_file(&path, &options);
        let report = &survey.report;
        let count = report.pack.entries().len();
        let mut library = Library::default();
        if count > 0 {
            library.add(&name, OwnPack::surveyed(&survey, &path, &options));
        }
        let title = Some(report.pack.title()).filter(|title| !title.is_empty()).unwrap_or(&name).to_owned();
        let listed = Listed { file: file.to_owned(), name, title, count, problems: report.problems.len() };
        self.known.insert(file.to_owned(), Known { stamp, library, listed });
        survey
    }
}

/// The name of `file` without its extension.
pub(crate) fn stem(file: &str) -> &str {
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}
