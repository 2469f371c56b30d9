//! How an uploaded or pasted list would be read. Only its pictures are kept.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::Response;
use quizzard_core::Language;
use quizzard_import::{FileBundle, Format, ReadOptions, Reading, Report};
use quizzard_questions::{Content, EditablePack, LeftOut, Problem};
use serde::{Deserialize, Serialize};

use super::{in_folder, unwritable, upload};
use crate::app::App;
use crate::failure::{Failure, parse};
use crate::home::pictures::add_pictures;
use crate::home::upload::MOST_PROBLEMS;
use crate::json::reply;
use crate::own_packs::Folder;

#[derive(Deserialize)]
pub(super) struct Upload {
    /// It suggests the format and the title, and is never a path.
    name: String,
    /// JSON for a [`How`].
    how: Option<String>,
}

/// The reading flags of the command line.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct How {
    language: Option<String>,
    from: Option<String>,
    encoding: Option<String>,
    separator: Option<String>,
    answer_column: Option<String>,
    text_column: Option<String>,
    other_columns: BTreeMap<usize, String>,
    header: Option<bool>,
    first_option: Option<usize>,
    swap: bool,
    keep_whole: bool,
    /// For each picture that came with the file, its name there and its path in the packs folder.
    pictures: BTreeMap<String, String>,
}

impl How {
    fn options(self) -> ReadOptions {
        let mut options = ReadOptions::default().with_advice();
        options.language = self.language.and_then(|code| code.parse::<Language>().ok());
        options.format = self.from.and_then(|name| name.parse().ok());
        options.encoding = self.encoding;
        options.separator = self.separator;
        options.answer_column = self.answer_column;
        options.text_column = self.text_column;
        options.other_columns = self.other_columns;
        options.header = self.header;
        options.first_option = self.first_option;
        options.swap = self.swap;
        options.keep_left_out = true;
        options.keep_whole = self.keep_whole;
        options
    }

    /// What asks for `reading`.
    fn of(reading: &Reading) -> Self {
        let ReadOptions { format, encoding, separator, answer_column, text_column, first_option, .. } =
            reading.options(&ReadOptions::default());
        let from = format.map(|format| format.name().to_owned());
        Self { from, encoding, separator, answer_column, text_column, first_option, ..Self::default() }
    }
}

#[derive(Serialize)]
struct OfferedReading<'a> {
    #[serde(flatten)]
    reading: &'a Reading,
    how: How,
}

#[derive(Serialize)]
struct Preview<'a> {
    unclear: bool,
    /// The person must say which language the answers are in.
    needs_language: bool,
    readings: Vec<OfferedReading<'a>>,
    notes: &'a [String],
    problems: &'a [Problem],
    skipped: usize,
    playable: usize,
    /// The file is one of Quizzard's own packs, so its sides cannot be swapped.
    is_pack: bool,
    manuscript: EditablePack,
    /// What the editor could mend, beyond what the manuscript has.
    left_out: &'a [LeftOut],
}

pub(super) async fn read(
    State(app): State<Arc<App>>,
    Query(Upload { name, how }): Query<Upload>,
    body: Body,
) -> Result<Response, Failure> {
    let content = upload::receive_parcel(&app, body).await?;
    let mut how: How = how.map_or_else(|| Ok(How::default()), |how| parse(how.as_bytes()))?;
    in_folder(&app, move |folder| {
        let mut parcel = content.into_parcel(&name)?;
        add_pictures(&mut parcel, std::mem::take(&mut how.pictures), folder);
        let options = how.options();
        let report = parcel.report(&options);
        parcel.check_size_for_editing(&report)?;
        let is_pack = report.format == Some(Format::Yaml);
        let as_written = Some(parcel.content()).filter(|_| is_pack).and_then(EditablePack::read);
        let outcome = Preview {
            unclear: report.is_unclear(),
            needs_language: report.needs_language(),
            readings: report.readings.iter().map(|reading| OfferedReading { reading, how: How::of(reading) }).collect(),
            notes: &report.notes,
            problems: &report.problems[..report.problems.len().min(MOST_PROBLEMS)],
            skipped: report.skipped(),
            playable: report.pack.entries().len(),
            is_pack,
            left_out: if as_written.is_some() { &[] } else { &report.left_out },
            manuscript: manuscript(as_written, &parcel, &report, &options, folder)?,
        };
        Ok(reply(StatusCode::OK, &outcome))
    })
    .await
}

/// The pack that the upload would be, with its pictures already in the `folder`.
fn manuscript(
    as_written: Option<EditablePack>,
    parcel: &FileBundle,
    report: &Report,
    options: &ReadOptions,
    folder: &Folder,
) -> Result<EditablePack, Failure> {
    let mut manuscript = as_written.unwrap_or_else(|| EditablePack::of_pack(&report.pack));
    manuscript.head.keys.entry("title".into()).or_insert_with(|| Content::Text(report.pack.title().into()));
    if let Some(language) = &options.language {
        manuscript.head.keys.insert("language".into(), Content::Text(language.to_string()));
    }
    for file in manuscript.pictures() {
        if let Ok(image) = parcel.picture(file) {
            *file = folder.keep_picture(&image).map_err(unwritable)?;
        }
    }
    Ok(manuscript)
}
