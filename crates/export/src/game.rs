//! One HTML file with the engine, the page's code and a pack in it.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use quizzard_core::{Entry, ExportedEntry, ImageSource, Order, Venue};
use quizzard_dealer::{Library, Menu};
use quizzard_messages::{Catalogue, Locale, message};
use quizzard_pages::{BASE_STYLES, SHARED_STYLES, SOLO_STYLES, Shell};
use quizzard_questions::Pack;
use serde::Serialize;
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::html::{Html, PICTURE, picture_of};
use crate::to_json;
use crate::{ExportError, ExportFormat, Homework, OWN_NOTICES, base85, bundle};

const UNPACKER: &[u8] = include_bytes!("../module/unpacker.wasm");
const ENGINE: &[u8] = include_bytes!("../module/engine.wasm.lzma");
const LIBRARY_NOTICES: &str = include_str!("../module/notices-libraries.txt");

/// The content security policy, which lets the file fetch nothing. It allows `eval` because WebAssembly counts as
/// `eval` before iOS 16.
const POLICY: &str =
    "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:";
/// How many bytes of the digest make up an export's id.
const ID_BYTES: usize = 6;

/// The page's `contents.js`.
#[derive(Serialize)]
struct Contents<'a> {
    /// Identifies the export. A saved game is resumed only by an export with the same id.
    id: String,
    title: &'a str,
    description: Option<&'a str>,
    credit: Option<&'a str>,
    language: String,
    /// The options that the teacher chose, with the planned game filled in.
    order: Order,
    seed: Option<String>,
    menu: Menu,
    is_scorm: bool,
    entries: Vec<ExportedEntry>,
    notices: [&'static str; 2],
    styles: String,
}

pub(crate) fn page(homework: &Homework<'_>, format: ExportFormat) -> Result<Html, ExportError> {
    let contents = to_json(&contents(homework, format));
    let script = |contents: &str, catalogues: &str| {
        let made =
            [("/export/contents.js", contents), ("/export/catalogues.js", catalogues), ("/shared/catalogue.js", "{}")];
        bundle::script("/export/main.js", &made)
    };
    let catalogues = catalogues(&script("{}", "{}"));
    // The program is compressed and encoded, so the answers are not plain text and the pack's text cannot close the
    // script element.
    let program = pack(&script(&contents, &catalogues))?;
    let held = |id: &str, text: &str| format!("<script type=\"text/plain\" id=\"{id}\">{text}</script>\n");
    let run = |text: &str| format!("<script>\n{text}</script>\n");
    let pictures = pictures(&homework.entries);
    let addresses = BTreeMap::from_iter(pictures.keys().map(|id| (id, PICTURE)));
    let scripts = [
        run(quizzard_pages::file("/shared/start.js")),
        held("cannot-open", &message!("export-cannot-open").to_string()),
        held("unpacker", &base85::encode(UNPACKER)),
        held("program", &base85::encode(&program)),
        held("engine", &base85::encode(ENGINE)),
        held("pictures", &to_json(&addresses)),
        run(&bundle::script("/export/boot.js", &[])),
    ];
    // Only the base styles are left unpacked, because a notice that the game cannot open needs no others. The other
    // styles are packed with the program.
    let styles = quizzard_pages::styles(BASE_STYLES);
    let shell = Shell {
        title: homework.pack.title(),
        icon: &format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(quizzard_pages::file("/favicon.svg"))),
        head: &format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n<style>\n{styles}</style>"),
        scripts: &scripts.concat(),
    };
    Html::new(shell.html(), pictures.into_values().collect())
}

fn contents<'a>(Homework { pack, entries, order, plan }: &'a Homework<'_>, format: ExportFormat) -> Contents<'a> {
    // In a plain HTML file a pupil may choose another game, which the engine plans afresh, so the order is kept as it
    // was given. A SCORM course is played exactly as it is planned here.
    let mut order = if format == ExportFormat::Scorm { plan.to_order() } else { Order::clone(order) };
    (order.mode, order.pack, order.category, order.difficulty) = (Some(plan.game), None, None, None);
    (order.swap, order.more_packs) = (None, Vec::new());
    // The engine is given only the entries, and so cannot tell whether their pack hides its clues.
    order.hide_clue = plan.to_order().hide_clue;
    let mut library = Library::default();
    library.add("pack", Pack::new(pack.title(), pack.spelling().clone(), entries.clone()));
    let saved: Vec<_> = entries.iter().map(ExportedEntry::from).collect();
    let digest = Sha256::digest(to_json(&(&saved, &order, order.seed)));
    Contents {
        id: digest.iter().take(ID_BYTES).map(|byte| format!("{byte:02x}")).collect(),
        title: pack.title(),
        description: pack.description(),
        credit: pack.credit(),
        language: pack.language().to_string(),
        seed: order.seed.map(|seed| seed.to_string()),
        order,
        menu: Menu::new(&library, Venue::Homework),
        is_scorm: format == ExportFormat::Scorm,
        entries: saved,
        notices: [OWN_NOTICES, LIBRARY_NOTICES],
        styles: quizzard_pages::styles(&[SHARED_STYLES, SOLO_STYLES, &["export/export"]].concat()),
    }
}

/// Builds the page's `catalogues.js`. It has every language, because a pupil's language may differ from the teacher's.
/// It keeps only those page messages whose ids appear in the export's `code`.
fn catalogues(code: &str) -> String {
    let of = |locale: Locale| {
        let Catalogue { pages, export, engine, .. } = locale.catalogue();
        let mut pages: BTreeMap<&str, Value> = serde_json::from_str(pages).expect("the build wrote this JSON");
        pages.retain(|id, _| code.contains(&format!("'{id}'")));
        let pages = to_json(&pages);
        format!(r#""{}":{{"pages":{pages},"export":{export},"engine":{}}}"#, locale.tag(), to_json(engine))
    };
    format!("{{{}}}", Vec::from_iter(Locale::all().map(of)).join(","))
}

/// Each picture, by its id.
fn pictures(entries: &[Entry]) -> BTreeMap<&str, Arc<dyn ImageSource>> {
    // Only alphanumeric ids are kept, because an embedding program may have chosen the ids and they are written into
    // the page unpacked.
    let is_plain = |id: &str| id.bytes().all(|byte| byte.is_ascii_alphanumeric());
    entries
        .iter()
        .filter_map(|entry| Some((entry.details().image.as_ref()?.id.as_str(), picture_of(entry)?)))
        .filter(|(id, _)| is_plain(id))
        .collect()
}

fn pack(text: &str) -> io::Result<Vec<u8>> {
    let mut options = LzmaOptions::with_preset(6);
    options.dict_size = 1 << 20;
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(text.len() as u64))?;
    writer.write_all(text.as_bytes())?;
    writer.finish()
}
