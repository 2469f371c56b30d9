//! A person's own pack, with everything that a server still needs from its file after reading it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use quizzard_core::Image;
use quizzard_messages::Locale;
use quizzard_questions::Pack;

use crate::survey::{Illustrated, Survey, pictures_by_id};
use crate::{Caution, ReadOptions, Report};

/// A pack that did not come with the program, with the remarks on how it was read and its pictures.
#[derive(Debug, Default)]
pub struct OwnPack {
    pack: Arc<Pack>,
    /// The pack's pictures, by their ids.
    pictures: HashMap<String, Image>,
    /// If `pack` was only surveyed, this loads its pictures when it is played.
    illustrated: Option<Arc<Illustrated>>,
    cautions: Vec<Caution>,
    remarks: Vec<String>,
    /// The language of `remarks`. Remarks are worded while a file is read, so the file must be read again to give them
    /// in another language or for another audience.
    remarks_locale: Locale,
    file: Option<(PathBuf, ReadOptions)>,
}

impl From<Pack> for OwnPack {
    fn from(pack: Pack) -> Self {
        Self { pictures: pictures_by_id(&pack), pack: pack.into(), ..Self::default() }
    }
}

impl OwnPack {
    /// The pack in a `report` that was made of the file at `path`, with these `options`.
    pub fn read(report: &Report, path: &Path, options: &ReadOptions) -> Self {
        Self {
            cautions: report.cautions(),
            remarks: report.remarks(),
            remarks_locale: Locale::current(),
            file: Some((path.to_owned(), options.clone())),
            ..report.pack.clone().into()
        }
    }

    /// Makes the pack from a `survey` of the file at `path`. The pictures are read when the pack is played, as they are
    /// at that time.
    pub fn surveyed(survey: &Survey, path: &Path, options: &ReadOptions) -> Self {
        let illustrated = survey.illustrated.clone();
        Self { illustrated, pictures: HashMap::new(), ..Self::read(&survey.report, path, options) }
    }

    /// The pack for counting and listing, which may lack its pictures.
    pub fn listed(&self) -> &Pack {
        &self.pack
    }

    /// The pack with its pictures.
    pub fn to_play(&self) -> Arc<Pack> {
        self.illustrated.as_ref().map_or_else(|| Arc::clone(&self.pack), |illustrated| illustrated.pack())
    }

    /// The picture with this `id`, if the pack had it when it was last played.
    pub fn picture(&self, id: &str) -> Option<Image> {
        self.illustrated.as_ref().map_or_else(|| self.pictures.get(id).cloned(), |illustrated| illustrated.picture(id))
    }

    /// The cautions to show before the pack is played.
    pub fn cautions(&self) -> &[Caution] {
        &self.cautions
    }

    /// How its file was read and the problems in it, in the interface's language.
    pub fn remarks(&self) -> Vec<String> {
        let (then, now) = (self.remarks_locale, Locale::current());
        let needs_rewording = !self.remarks.is_empty() && (then != now || then.audience() != now.audience());
        match &self.file {
            Some((path, options)) if needs_rewording && path.is_file() => {
                Survey::of_file(path, options).report.remarks()
            }
            _ => self.remarks.clone(),
        }
    }
}
