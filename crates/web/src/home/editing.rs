//! Opening and saving a pack in the editor.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::{fs, io};

use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use quizzard_import::{FileBundle, ReadOptions, Report};
use quizzard_messages::message;
use quizzard_questions::{EditablePack, Place, Problem, Written};
use serde::{Deserialize, Serialize};

use super::{in_folder, no_such_pack, unwritable, upload};
use crate::app::App;
use crate::download::{self, Kind};
use crate::failure::Failure;
use crate::home::manuscripts::{parse, too_large, write};
use crate::home::pictures::{add_pictures, parcel};
use crate::home::upload::MOST_PROBLEMS;
use crate::json::reply;
use crate::own_packs::Folder;

#[derive(Serialize)]
struct Finding<'a> {
    #[serde(flatten)]
    problem: &'a Problem,
    #[serde(flatten)]
    place: Place,
}

/// A pack as it is on the disk.
#[derive(Serialize)]
struct Saved<'a> {
    file: &'a str,
    name: &'a str,
    /// It changes with the file, and must be sent back with the next save.
    version: String,
    playable: usize,
    findings: Vec<Finding<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    manuscript: Option<&'a EditablePack>,
}

impl<'a> Saved<'a> {
    /// `report` is of what was `written`.
    fn new(folder: &'a Folder, file: &'a str, content: &[u8], written: &Written, report: &'a Report) -> Self {
        let finding = |problem: &'a Problem| Finding { problem, place: written.place(problem.line) };
        let findings =
            report.problems.iter().filter(|problem| problem.code != "empty").take(MOST_PROBLEMS).map(finding);
        let playable = report.pack.entries().len();
        Self {
            file,
            name: folder.name_of(file),
            version: version(content),
            playable,
            findings: findings.collect(),
            manuscript: None,
        }
    }
}

fn version(content: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn content_of(folder: &Folder, file: &str) -> Result<Vec<u8>, Failure> {
    let path = folder.path_of(file).ok_or_else(no_such_pack)?;
    if fs::metadata(&path).is_ok_and(|metadata| metadata.len() > FileBundle::MAX_BYTES as u64) {
        return Err(too_large());
    }
    fs::read(path).map_err(|error| Failure::bad_request(message!("home-unreadable", cause = error.to_string())))
}

pub(super) async fn open(State(app): State<Arc<App>>, Path(file): Path<String>) -> Result<Response, Failure> {
    in_folder(&app, move |folder| {
        let content = content_of(folder, &file)?;
        let is_yaml = [".yaml", ".yml"].iter().any(|extension| file.to_lowercase().ends_with(extension));
        let foreign = || Failure::new(StatusCode::CONFLICT, "not_a_pack", message!("home-not-a-pack"));
        if !is_yaml {
            return Err(foreign());
        }
        EditablePack::check_file_size(&content)?;
        let mut manuscript = EditablePack::read(&content).ok_or_else(foreign)?;
        let written = manuscript.write();
        let report = parcel(&mut manuscript, &written, folder).report(&ReadOptions::default().with_advice());
        Ok(reply(
            StatusCode::OK,
            &Saved { manuscript: Some(&manuscript), ..Saved::new(folder, &file, &content, &written, &report) },
        ))
    })
    .await
}

pub(super) async fn create(State(app): State<Arc<App>>, body: Body) -> Result<Response, Failure> {
    let body = upload::receive(&app, body).await?;
    in_folder(&app, move |folder| {
        let manuscript: EditablePack = parse(body)?;
        let written = write(&manuscript)?;
        let file = folder.create(manuscript.title().unwrap_or_default(), &written.yaml).map_err(unwritable)?;
        drop(manuscript);
        let report = folder.read(&file).report;
        Ok(reply(StatusCode::CREATED, &Saved::new(folder, &file, written.yaml.as_bytes(), &written, &report)))
    })
    .await
}

pub(super) async fn save(
    State(app): State<Arc<App>>,
    Path(file): Path<String>,
    body: Body,
) -> Result<Response, Failure> {
    #[derive(Deserialize)]
    struct Change {
        version: String,
        manuscript: EditablePack,
    }
    let body = upload::receive(&app, body).await?;
    in_folder(&app, move |folder| {
        let Change { version: edited_version, manuscript } = parse(body)?;
        let (present, written) = (content_of(folder, &file)?, write(&manuscript)?);
        // Reading the file takes as much memory again.
        drop(manuscript);
        // A save whose reply was lost finds itself there already.
        if present != written.yaml.as_bytes() {
            if edited_version != version(&present) {
                return Err(Failure::new(StatusCode::PRECONDITION_FAILED, "changed", message!("home-changed")));
            }
            if EditablePack::read(&present).is_none_or(|old| old.is_partial) {
                folder.set_aside(&file).map_err(unwritable)?;
            }
            folder.overwrite(&file, &written.yaml).map_err(unwritable)?;
        }
        let report = folder.read(&file).report;
        Ok(reply(StatusCode::OK, &Saved::new(folder, &file, written.yaml.as_bytes(), &written, &report)))
    })
    .await
}

pub(super) async fn built_in(State(app): State<Arc<App>>, Path(name): Path<String>) -> Result<Response, Failure> {
    in_folder(&app, move |folder| {
        let manuscript = folder.built_in().built_in_yaml(&name).and_then(|yaml| EditablePack::read(yaml.as_bytes()));
        Ok(reply(StatusCode::OK, &manuscript.ok_or_else(no_such_pack)?))
    })
    .await
}

/// The file as it is, or with pictures a zip file of it and them.
pub(super) async fn download(State(app): State<Arc<App>>, Path(file): Path<String>) -> Result<Response, Failure> {
    let made = in_folder(&app, move |folder| {
        let content = content_of(folder, &file)?;
        let mut files = BTreeSet::from_iter(folder.read(&file).picture_files().iter().cloned());
        // An entry that is still being written may have its picture already.
        if EditablePack::check_file_size(&content).is_ok() {
            files.extend(EditablePack::read(&content).unwrap_or_default().pictures().map(|file| file.clone()));
        }
        let mut parcel = FileBundle::new(&file, content);
        add_pictures(&mut parcel, files.into_iter().map(|file| (file.clone(), file)), folder);

        let mut whole = download::spool();
        let refusal =
            |error: io::Error| Failure::bad_request(message!("home-cannot-download", cause = error.to_string()));
        let is_zip = parcel.write_as_one_file(&mut whole).map_err(refusal)?;
        Ok((if is_zip { Kind::Zip } else { Kind::Binary }, whole))
    });
    let (kind, whole) = made.await?;
    download::send(&app, kind, whole).await
}
