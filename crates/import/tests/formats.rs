//! Each format means here what it means in the program that writes it.

use std::io::{Cursor, Read, Write};
use std::{env, fs};

use quizzard_core::{Action, Game, Options, Outcome, Session};
use quizzard_import::{Format, ReadOptions, Report};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Report {
    Report::of_bytes(name.as_ref(), bytes.as_ref(), &ReadOptions::default())
}

/// Each entry as `answer|accepted [unit] <- text (hint) #category`.
fn entries(report: &Report) -> Vec<String> {
    let entries = report.pack.entries().iter().map(|entry| {
        let details = entry.details();
        let part = |before: &str, text: &Option<String>, after: &str| {
            text.as_ref().map(|text| format!("{before}{text}{after}")).unwrap_or_default()
        };
        [
            entry.answer().to_owned(),
            details.accept.iter().map(|other| format!("|{other}")).collect(),
            part(" [", &details.unit, "]"),
            part(" <- ", &details.text, ""),
            part(" (", &details.hint, ")"),
            part(" #", &details.category, ""),
        ]
        .concat()
    });
    entries.collect()
}

fn has_note(report: &Report, words: &str) -> bool {
    report.notes.iter().any(|note| note.contains(words))
}

fn is_skipped(report: &Report, words: &str) -> bool {
    report.problems.iter().any(|problem| problem.skipped && problem.message.contains(words))
}

fn zipped(parts: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, content) in parts {
        archive.start_file(name.as_ref(), options).unwrap();
        archive.write_all(content.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A workbook of one sheet, whose style 1 has the number format `code`, and style 2 is Excel's short date.
fn xlsx(sheet: &str, code: &str) -> Vec<u8> {
    let code = html_escape::encode_double_quoted_attribute(code);
    let styles = format!(
        r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="{code}"/></numFmts>
        <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/><xf numFmtId="9"/></cellXfs></styleSheet>"#
    );
    let relation = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#)
    };
    zipped(&[
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml").as_str()),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="S" r:id="a"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/s.xml")),
        ("xl/styles.xml", &styles),
        ("xl/worksheets/s.xml", &format!("<worksheet>{sheet}</worksheet>")),
        ("xl/media/image1.png", ""),
    ])
}

fn xlsx_cells(texts: &[&str]) -> String {
    texts.iter().map(|text| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#)).collect()
}

fn one_number(number: f64, style: usize, code: &str) -> Report {
    let (header, clue) = (xlsx_cells(&["answer", "text"]), xlsx_cells(&["Which?"]));
    let sheet =
        format!(r#"<sheetData><row>{header}</row><row><c s="{style}"><v>{number:e}</v></c>{clue}</row></sheetData>"#);
    read("a.xlsx", xlsx(&sheet, code))
}

#[test]
fn a_cloze_plays_its_first_deletion() {
    for (note, entry) in [
        ("{{c1::Marie}} {{c1::Curie}} named it.", "Marie Curie <- _____ named it."),
        ("{{c1::Lima is in {{c2::Peru::land}}}}, they say.", "Lima is in Peru <- _____, they say."),
        ("A {{c1::<b>kid</b>::young}} is a {{c2::goat}}", "kid <- A _____ is a goat (young)"),
        ("{{c1::Rome}} is {{c2::Rome}} still", "Rome <- _____ is _____ still"),
        ("A [...] is a horse.\tA foal is a horse. Extra", "foal <- A _____ is a horse."),
        (
            r#"A <span class="cloze" data-cloze="foal" data-ordinal="1">[young]</span> runs"#,
            "foal <- A _____ runs (young)",
        ),
    ] {
        assert_eq!(entries(&read("a.txt", format!("#separator:tab\n{note}"))), [entry]);
    }
    let occlusion = read("a.txt", "#html:true\n{{c1::image-occlusion:rect:left=.1}}\t<img src=a.png>");
    assert!(is_skipped(&occlusion, "occlusion"));
}

#[test]
fn an_anki_field_keeps_its_meaning_without_its_markup() {
    for (note, entry) in [
        ("fast<br>quick\tschnell", "fast|quick <- schnell"),
        ("ewe\ta sheep,<br>fully grown", "ewe <- a sheep, fully grown"),
        ("dog\tHund<br><img src=a.png>", "dog <- Hund"),
        ("water\tH<sub>2</sub>O, 1<sup>st</sup>, e<sup>x+1</sup>", "water <- H₂O, 1st, e^(x+1)"),
        ("tea\tお 茶[ちゃ] <ruby>猫<rp>(</rp><rt>ねこ</ruby> [noun]", "tea <- お茶 猫 [noun]"),
    ] {
        assert_eq!(entries(&read("a.txt", format!("#separator:tab\n#columns:answer\ttext\n{note}"))), [entry]);
    }
    assert!(has_note(&read("a.txt", "#html:true\ndog\tHund<img src=a.png>"), "picture"));
    assert!(is_skipped(&read("a.txt", "#html:true\nWhose flag is this?<img src=a.png>\tPeru"), "picture"));
}

#[test]
fn a_power_is_not_won_by_its_digits_in_a_row() {
    let report = read("a.txt", "#html:true\nTen cubed, as a power?\t10<sup>3</sup>");
    for entry in report.pack.entries() {
        assert_eq!(entry.answer(), "10³");
        let mut session = Session::new(Game::Mixed, [entry.clone()], &Options::default()).unwrap();
        let _ = session.apply(Action::solve("103"));
        assert_ne!(session.view().outcome, Some(Outcome::Won));
    }
}

#[test]
fn ankis_header_may_be_padded_commented_or_short() {
    let text = "# mine\n#Deck column:1;;\n# more\nGerman::Pets;Hund;dog\n# no note\nDefault;Maus;mouse";
    assert_eq!(entries(&read("a.csv", text)), ["Hund <- dog #Pets", "Maus <- mouse"]);
    assert_eq!(read("a.yaml", "# tags: easy\nwords: [cat]").format, Some(Format::Yaml));
}

#[test]
fn gift_is_read_as_moodle_reads_it() {
    for (text, entry) in [
        ("[html]<p>Red?</p>{=[moodle]Mars ~Venus ####[html]<p>Rust</p>}", "Mars <- Red?"),
        ("Tint?{=colo*r =pigm* =hue =*}", "hue|pigm <- Tint?"),
        ("Star?{=a*b ~c}", "a*b <- Star?"),
        ("Arrow?{=a->b ~c}", "a->b <- Arrow?"),
        ("$CATEGORY: $course$/top/Default for Bio\n\nGoat?{=kid}", "kid <- Goat?"),
        ("$CATEGORY: top/In//Out\n\nGoat?{=kid}", "kid <- Goat? #In/Out"),
    ] {
        assert_eq!(entries(&read("a.txt", text)), [entry]);
    }
    assert!(is_skipped(&read("a.gift", "Anything?{=*}"), "patterns"));
    for table in ["question,answer\nWho writes {#if x}?,Svelte", "question,answer\nWho writes {=A1}?,Excel"] {
        assert_ne!(read("a.csv", table).format, Some(Format::Gift));
    }
}

const KVTML_1: &str = r#"<kvtml title="Verbs"><lesson><desc no="1">Moving</desc></lesson>
    <e m="1"><o l="de">gehen<conjugation><t><s1>gehe</s1></t></conjugation></o><t l="en">go</t><t l="fr">aller</t></e>
    <e i="1"><o>sein</o><t>be</t></e></kvtml>"#;

#[test]
fn kvtml_has_lessons_and_deactivated_entries() {
    let report = read("a.kvtml", KVTML_1);
    assert_eq!(entries(&report), ["gehen <- go #Moving"]);
    assert!(has_note(&report, "deactivated"));
    let nested = r#"<kvtml><entries><entry id="0"><translation id="0"><text>Hund</text></translation></entry>
        <entry id="1"><translation id="0"><text>Tier</text></translation></entry></entries>
        <lessons><container><name>Animals</name><container><name>Pets</name><entry id="0"/></container><entry id="1"/></container></lessons>
        <wordtypes><container><name>Noun</name><entry id="0"/></container></wordtypes></kvtml>"#;
    assert_eq!(entries(&read("a.kvtml", nested)), ["Hund #Pets", "Tier #Animals"]);
}

const MOODLE: &str = r#"<quiz><question type="category"><category><text>$course$/top/Space</text></category></question>
    <question type="multichoice"><questiontext format="html"><text><![CDATA[<p>Red &amp; cold?</p>]]></text><file>QUJD</file></questiontext>
      <answer fraction="0"><text>Venus</text></answer>
      <answer fraction="100.0000000"><text>&lt;b&gt;Mars&lt;/b&gt;</text><feedback><text>Yes</text></feedback></answer></question>
    <question type="numerical"><questiontext><text>Orbit?</text></questiontext><answer fraction="100"><text>88</text><tolerance>1</tolerance></answer>
      <units><unit><multiplier>1</multiplier><unit_name>days</unit_name></unit></units></question>
    <question type="shortanswer"><questiontext><text>Star?</text></questiontext><answer fraction="50"><text>star</text></answer>
      <answer fraction="100"><text>*Sun*</text></answer><answer fraction="100"><text>Sol</text></answer></question>
    <question type="truefalse"/><question type="matching"/><question type="calculated"/></quiz>"#;

#[test]
fn moodle_xml_plays_what_earns_full_marks() {
    let report = read("a.txt", MOODLE);
    assert_eq!(report.format, Some(Format::Moodle));
    assert_eq!(
        entries(&report),
        ["Mars <- Red & cold? #Space", "88|87..89 [days] <- Orbit? #Space", "Sun|Sol <- Star? #Space"]
    );
    for reason in ["no single right answer", "matching", "calculated"] {
        assert!(is_skipped(&report, reason), "{reason}");
    }
}

#[test]
fn a_number_reads_as_its_cell_shows_it() {
    let shown = |report: Report| entries(&report).concat().replace(" <- Which?", "");
    let mut faults = Vec::new();
    for (number, code, text) in [
        (0.1 + 0.2, "General", "0.3"),
        (1.0 / 3.0, "General", "0.333333333"),
        (123_456_789_012.0, "General", "123456789012"),
        (3.1, "0.00", "3.10"),
        (2.675, "0.00", "2.68"),
        (1.005, "0.00", "1.01"),
        (2.5, "0", "3"),
        (7.0, "000", "007"),
        (-1_234_567.5, "#,##0.##", "-1,234,567.5"),
        (1_234_567.0, "#\\ ##0", "1234 567"),
        (0.07, "0%", "7 [%]"),
        (7.0, "0\"%\"", "7 [%]"),
        (7.0, "0\\%", "7 [%]"),
        (42.0, "[Red]0\\ \\k\\m", "42 [km]"),
        (42.5, "General\" km\"", "42.5 [km]"),
        (-44.0, "0\" AD\";0\" BC\"", "44 [BC]"),
        (5.5, "\"$\"0.00", "5.50 [$]"),
        (5.5, "[$€-407]#,##0.00", "5.50 [€]"),
        (8.1e9, "0.0,,,\" billion\"", "8.1 [billion]"),
        (6.022e23, "0.00E+00", "6.02E+23"),
        (1.5, "# ?/?", "1 1/2"),
        (223.0 / 86_400.0, "mm:ss", "03:43"),
        (1.5, "[h]:mm", "36:00"),
        (25_404.0, "d mmmm yyyy", "20 July 1969"),
    ] {
        let found = shown(one_number(number, 1, code));
        if found != text {
            faults.push((code, found, text));
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
    assert_eq!(shown(one_number(25_404.0, 2, "0")), "1969-07-20");
    assert_eq!(shown(one_number(0.07, 3, "0")), "7 [%]");
}

#[test]
fn a_number_cell_keeps_its_value_in_any_language() {
    let answer = |file: &[u8], language: &str| {
        let mut options = ReadOptions::default();
        options.language = language.parse().ok();
        Report::of_bytes("a".as_ref(), file, &options).pack.entries()[0].answer().to_owned()
    };
    let (header, clue) = (xlsx_cells(&["answer", "text"]), xlsx_cells(&["Which?"]));
    for (value, code, german) in [("1.125", "General", "1,125"), ("2962", "#,##0", "2962"), ("45361", "dd.mm", "10.03")]
    {
        let sheet =
            format!(r#"<sheetData><row>{header}</row><row><c s="1"><v>{value}</v></c>{clue}</row></sheetData>"#);
        assert_eq!(answer(&xlsx(&sheet, code), "de"), german);
    }
    for (value, shown, english, german) in [("1.125", "1,125", "1.125", "1,125"), ("2962", "2.962", "2962", "2.962")] {
        let cell = |text: &str| format!("<table-cell><p>{text}</p></table-cell>");
        let (header, clue) = (cell("answer") + &cell("text"), cell("Which?"));
        let number = format!(r#"<table-cell value="{value}"><p>{shown}</p></table-cell>"#);
        let table = format!("<table><table-row>{header}</table-row><table-row>{number}{clue}</table-row></table>");
        let file = zipped(&[("content.xml", table)]);
        assert_eq!([answer(&file, "en"), answer(&file, "de")], [english, german]);
    }
}

fn busy_xlsx() -> Vec<u8> {
    let rows = [
        format!("<row>{}</row>", xlsx_cells(&["category", "question", "answer", "hint"])),
        format!(r#"<row hidden="1">{}</row>"#, xlsx_cells(&["Farm", "Young cat?", "kitten"])),
        format!("<row>{}</row>", xlsx_cells(&["", "Young goat?", "kid", "secret"])),
        format!(r#"<row>{}<c t="e"><v>#N/A</v></c></row>"#, xlsx_cells(&["", "Lookup?"])),
        format!("<row>{}</row>", xlsx_cells(&["", "Young horse?", "foal"])),
    ];
    let sheet = format!(
        r#"<cols><col min="4" max="4" hidden="1"/></cols><sheetData>{}</sheetData><mergeCells><mergeCell ref="A2:A5"/></mergeCells>"#,
        rows.concat()
    );
    xlsx(&sheet, "0")
}

fn busy_ods() -> Vec<u8> {
    let cells =
        |texts: &[&str]| texts.iter().map(|text| format!("<table-cell><p>{text}</p></table-cell>")).collect::<String>();
    let content = format!(
        r#"<d><table name="S"><table-column number-columns-repeated="3"/><table-column visibility="collapse"/>
        <table-row>{}</table-row>
        <table-row visibility="filter"><table-cell number-rows-spanned="4"><p>Farm</p></table-cell>{}</table-row>
        <table-row><covered-table-cell/>{}</table-row>
        <table-row><covered-table-cell/>{}<table-cell formula="of:=NA()"><p>#N/A</p></table-cell></table-row>
        <table-row><covered-table-cell/>{}<table-cell><frame><image><p>a foal</p></image></frame></table-cell></table-row></table></d>"#,
        cells(&["category", "question", "answer", "hint"]),
        cells(&["Young cat?", "kitten"]),
        cells(&["Young goat?", "kid", "secret"]),
        cells(&["Lookup?"]),
        cells(&["Young horse?", "foal"]),
    );
    zipped(&[("content.xml", content)])
}

#[test]
fn a_sheet_is_read_as_it_is_seen() {
    for report in [read("a.xlsx", busy_xlsx()), read("a.ods", busy_ods())] {
        assert_eq!(entries(&report), ["kid <- Young goat? #Farm", "foal <- Young horse? #Farm"]);
        assert!(is_skipped(&report, "#N/A"));
        assert!(has_note(&report, "hidden rows") && has_note(&report, "hidden columns"));
    }
    assert!(has_note(&read("a.ods", busy_ods()), "pictures"));
}

fn busy_docx() -> Vec<u8> {
    let body = r#"<document><body><tbl>
        <tr><tc><p><r><t>Question</t></r></p></tc><tc><p><r><t>Answer</t></r></p></tc></tr>
        <tr><tc><p><r><t>What is H</t></r><r><rPr><vertAlign val="subscript"/></rPr><t>2</t></r><r><t>O,</t></r></p><p><r><t>in a word?</t></r></p></tc>
        <tc><p><del><r><delText>ice</delText><br/></r></del><r><instrText>PAGE</instrText></r><ins><r><t>wa</t></r></ins><r><t>ter</t></r>
        <r><rPr><vanish/></rPr><t>secret</t></r></p></tc></tr></tbl></body></document>"#;
    zipped(&[("word/document.xml", body)])
}

#[test]
fn a_document_is_read_as_it_is_printed() {
    let report = read("a.docx", busy_docx());
    assert_eq!(report.format, Some(Format::Document));
    assert_eq!(entries(&report), ["water <- What is H₂O, in a word?"]);
}

const PIECES: [&str; 36] = [
    "0",
    "#",
    "?",
    "9999999999999999999",
    "00000000",
    "?/?",
    "/",
    ".",
    ",",
    "%",
    "E+",
    "[h]",
    "mm",
    "ss",
    "d",
    "y",
    ";",
    "\"",
    "\\",
    "[",
    "]",
    "[>1]",
    "_",
    "*",
    "@",
    "é",
    "犬[い",
    "{{c1::",
    "}}",
    "::",
    "[...]",
    "<sup>",
    "</sup>",
    "<p>",
    "</p>",
    " ",
];

fn pieces(rng: &mut ChaCha8Rng, most: usize) -> String {
    (0..rng.random_range(1..=most)).map(|_| *PIECES.choose(rng).unwrap()).collect()
}

/// `MUTATIONS=1000000` makes these longer hunts.
fn seeds() -> impl Iterator<Item = ChaCha8Rng> {
    (0..env::var("MUTATIONS").map_or(2_000, |count| count.parse().unwrap())).map(ChaCha8Rng::seed_from_u64)
}

fn damage(bytes: &mut Vec<u8>, rng: &mut ChaCha8Rng) {
    let start = rng.random_range(0..=bytes.len());
    let end = bytes.len().min(start + rng.random_range(0..4));
    bytes.splice(start..end, pieces(rng, 3).into_bytes());
}

fn assert_playable_or_explained(report: &Report) {
    assert!(!report.pack.entries().is_empty() || report.first_error().is_some());
}

#[test]
fn no_number_format_panics() {
    let numbers = [0.0, -0.5, 1e-300, 0.999_999_999, 59.0, -1e9, 2_958_465.999_999, 9.9e14, -9.9e14, 1e308];
    for mut rng in seeds() {
        let number = *numbers.choose(&mut rng).unwrap();
        let code: String = (0..rng.random_range(1..8)).map(|_| *PIECES[..26].choose(&mut rng).unwrap()).collect();
        let outcome = std::panic::catch_unwind(|| one_number(number, 1, &code));
        assert!(outcome.is_ok(), "{number} as {code}");
    }
}

#[test]
fn no_markup_panics() {
    for mut rng in seeds() {
        let notes = format!("#html:true\n{}\t{}", pieces(&mut rng, 20), pieces(&mut rng, 20));
        assert_playable_or_explained(&read("a.txt", notes));
        let mut xml = [MOODLE, KVTML_1].choose(&mut rng).unwrap().as_bytes().to_vec();
        damage(&mut xml, &mut rng);
        assert_playable_or_explained(&read("a.xml", xml));
    }
}

/// Damage to an archive's bytes stops at its checksums, so this damages the parts and packs them again.
#[test]
fn no_damaged_part_of_an_archive_panics() {
    let hidden_sheet = fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/hidden-sheet.ods")).unwrap();
    let archives = [busy_xlsx(), busy_ods(), busy_docx(), hidden_sheet].map(|bytes| {
        let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        let parts = (0..archive.len()).map(|index| {
            let mut part = archive.by_index(index).unwrap();
            let mut content = Vec::new();
            part.read_to_end(&mut content).unwrap();
            (part.name().unwrap().to_string(), content)
        });
        parts.collect::<Vec<_>>()
    });
    for mut rng in seeds() {
        let mut parts = archives.choose(&mut rng).unwrap().clone();
        let index = rng.random_range(0..parts.len());
        damage(&mut parts[index].1, &mut rng);
        assert_playable_or_explained(&read("a.zip", zipped(&parts)));
    }
}
