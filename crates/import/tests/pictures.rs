//! Pictures come from the pack's folder, and from nowhere else.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use crate::support::{check, check_file, codes, entries};
use quizzard_import::Report;
use quizzard_questions::read_picture;
use tempfile::TempDir;

const GIF: &[u8] = b"GIF89a";

/// A pack's folder with `pictures/a.gif` in it, and `secret.gif` outside it.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::create_dir_all(folder.path("pictures")).unwrap();
        fs::write(folder.path("pictures/a.gif"), GIF).unwrap();
        fs::write(folder.path("../secret.gif"), GIF).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("pack").join(name)
    }

    fn check(&self, name: &str, text: &str) -> Report {
        fs::write(self.path(name), text).unwrap();
        check_file(&self.path(name))
    }

    /// What is said of an entry with this `image`, which must be kept without it.
    fn refusal(&self, image: &str) -> String {
        let report = self.check("p.yaml", &format!("- {{text: Q, answer: cat, image: '{image}'}}"));
        assert_eq!(codes(&report), ["picture"], "{image}");
        assert!(report.pack.entries()[0].details().image.is_none());
        report.problems[0].message.clone()
    }
}

#[test]
fn a_picture_is_read_once_and_named_by_its_digest() {
    let pack = "- {answer: 7, image: pictures/a.gif, image_text: Dots}\n- {answer: cat, image: '.\\pictures\\a.gif'}";
    let report = Folder::new().check("p.yaml", pack);
    assert_eq!(codes(&report), ["no_image_text"]);
    let [first, second] = [0, 1].map(|index| report.pack.entries()[index].details().image.clone().unwrap());
    assert_eq!((second.file.as_str(), second.id.as_str()), ("pictures/a.gif", "610f5ae4d76e332636a17bd357fd6ce9"));
    assert!(Arc::ptr_eq(&first.source.unwrap(), &second.source.unwrap()));
}

#[test]
fn a_path_may_not_leave_the_folder() {
    let folder = Folder::new();
    let absolute = folder.path("pictures/a.gif").display().to_string();
    for image in ["../secret.gif", "pictures\\..\\..\\secret.gif", &absolute, "C:\\a.gif", "c:a.gif", "\\\\host\\a.gif"]
    {
        assert!(folder.refusal(image).contains("outside"), "{image}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_only_within_the_folder_and_a_pipe_is_not_opened() {
    use std::os::unix::fs::symlink;

    let folder = Folder::new();
    symlink("../secret.gif", folder.path("out.gif")).unwrap();
    symlink("..", folder.path("up")).unwrap();
    symlink("pictures/a.gif", folder.path("in.gif")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(folder.path("pipe.gif")).status().unwrap().success());
    assert!(folder.refusal("out.gif").contains("outside") && folder.refusal("up/secret.gif").contains("outside"));
    assert!(folder.refusal("pipe.gif").contains("not a PNG"));
    assert!(read_picture(&folder.path("p.yaml"), "in.gif").is_ok());
}

#[test]
fn one_that_cannot_be_shown_is_named_with_the_cause() {
    let folder = Folder::new();
    let mut largest = GIF.to_vec();
    largest.resize(5 << 20, 0);
    fs::write(folder.path("largest.png"), &largest).unwrap();
    largest.push(0);
    fs::write(folder.path("large.gif"), largest).unwrap();
    fs::write(folder.path("drawing.png"), "<svg/>").unwrap();
    for (image, cause) in [
        ("gone.png", "missing"),
        ("large.gif", "5 MiB"),
        ("drawing.png", "not a PNG"),
        ("pictures", "not a PNG"),
        ("https://example.org/a.png", "does not download"),
    ] {
        let said = folder.refusal(image);
        assert!(said.contains(image) && said.contains(cause), "{said}");
    }
    assert!(read_picture(&folder.path("p.yaml"), "largest.png").is_ok());
    assert!(check("p.yaml", "- {answer: cat, image: a.gif}").problems[0].message.contains("not read from a folder"));
}

#[test]
fn an_entry_goes_with_its_picture_only_if_nothing_is_left_to_ask() {
    let pack = "- {answer: cat, image: gone.png}\n- {answer: 7, image: gone.png}\n- {answer: owl, image: gone.png, mode: typed}";
    let report = Folder::new().check("p.yaml", pack);
    assert_eq!(entries(&report), ["cat"]);
    assert_eq!(codes(&report), ["picture", "picture!", "picture!"]);
}

#[test]
fn a_spreadsheet_names_its_pictures_in_a_column() {
    let folder = Folder::new();
    let rows = "Question,Answer,Answer image,Photo,Alt text\nWho is this?,Tom,,pictures/a.gif,A cat\n\
        Who is this?,Rex,,gone.png,A dog\nWho hoots?,Owl,pictures/a.gif,gone.png,\n\
        Who is shown?,Kit,,https://example.org/a.png,\nWho moos?,Cow,,https://example.org/b.png,";
    let report = folder.check("q.csv", rows);
    assert_eq!(entries(&report), ["Tom", "Owl", "Cow"]);
    assert_eq!(codes(&report), ["picture!", "picture", "unplayable!", "pictures"]);
    assert!(report.problems[3].message.contains("not downloaded"));
    assert_eq!(report.pack.entries()[0].details().image_text.as_deref(), Some("A cat"));

    let report = folder.check("q.csv", "Picture,Answer\npictures/a.gif,7\npictures/a.gif,12");
    assert!(report.pack.entries().iter().all(|entry| entry.details().text.is_none()));
    assert_eq!(entries(&report), ["7", "12"]);
}

#[test]
fn copying_replaces_nothing() {
    let (from, to) = (Folder::new(), Folder::new());
    fs::write(from.path("b.gif"), GIF).unwrap();
    let pack = from.check("p.yaml", "- {answer: cat, image: pictures/a.gif}\n- {answer: owl, image: b.gif}").pack;
    assert_eq!(pack.copy_pictures(&from.path(""), |path, bytes| std::fs::write(path, bytes)).unwrap(), 0);

    fs::write(to.path("pictures/a.gif"), "mine").unwrap();
    let refusal = pack.copy_pictures(&to.path(""), |path, bytes| std::fs::write(path, bytes)).unwrap_err().to_string();
    assert!(refusal.contains("pictures/a.gif") && refusal.contains("another folder"), "{refusal}");
    assert_eq!(fs::read(to.path("pictures/a.gif")).unwrap(), b"mine");
    assert!(!to.path("b.gif").exists());
}
