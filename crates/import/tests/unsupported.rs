//! Files that cannot be read are refused by name.

use std::io::{Cursor, Write};

use quizzard_import::{FileBundle, ReadOptions};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub(crate) fn zip(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn each_refusal_names_the_format_and_the_way_out() {
    let mut backup = rusqlite::Connection::open_in_memory().unwrap();
    backup.execute_batch("PRAGMA application_id = 0x5175697a; CREATE TABLE pack_files (name, content)").unwrap();
    for (name, bytes, format, way) in [
        ("set.h5p", include_bytes!("fixtures/question-set.h5p").to_vec(), "H5P", "spreadsheet"),
        ("quiz.zip", include_bytes!("fixtures/qti-1.2.zip").to_vec(), "QTI", "Moodle XML"),
        ("quiz.xml", b"<?xml version='1.0'?><questestinterop/>".to_vec(), "QTI", "Moodle XML"),
        ("game.zip", zip(&[("imsmanifest.xml", b"<manifest/>")]), "SCORM", "made from"),
        ("quiz.txt", b"%PDF-1.4\nstuff".to_vec(), "PDF", "copy its text"),
        ("backup", backup.serialize(rusqlite::MAIN_DB).unwrap().to_vec(), "Quizzard backup", "Restore"),
        ("quiz.doc", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".to_vec(), "Word 97", "docx"),
        ("quiz.rtf", b"{\\rtf1 cat}".to_vec(), "RTF", "docx"),
        ("quiz.odt", zip(&[("mimetype", b"application/vnd.oasis.opendocument.text")]), "odt", "docx"),
        ("quiz.pptx", zip(&[("ppt/presentation.xml", b"")]), "PowerPoint", "slides"),
        ("quiz.pages", zip(&[("Index/Document.iwa", b"")]), "Pages", "docx"),
        ("quiz.numbers", zip(&[("Index/Document.iwa", b"")]), "Numbers", "xlsx"),
    ] {
        let report = FileBundle::new(name, bytes).report(&ReadOptions::default());
        let error = report.first_error().unwrap();
        assert!(error.code == "unsupported" && error.message.contains(format) && error.fix.contains(way), "{error:?}");
    }
}
