//! CSV that spreadsheets open properly.

/// A CSV file in which people's text stays text.
///
/// ```
/// let mut sheet = quizzard_store::Sheet::new(&["name", "points"]);
/// sheet.row(&["=1+1"], &[-5]);
/// assert_eq!(sheet.finish(), b"name,points\r\n'=1+1,-5\r\n");
/// ```
#[derive(Debug)]
pub struct Sheet(csv::Writer<Vec<u8>>);

impl Sheet {
    /// Starts a sheet with these headings.
    pub fn new(headings: &[&str]) -> Self {
        let mut sheet = Self::empty();
        sheet.row(headings, &[]);
        sheet
    }

    fn empty() -> Self {
        Self(csv::WriterBuilder::new().flexible(true).terminator(csv::Terminator::CRLF).from_writer(Vec::new()))
    }

    /// Adds a row of `texts` and then `numbers`. A text that could be taken for a formula gets an
    /// apostrophe, also after a semicolon, where some countries' Excel starts a new cell.
    pub fn row(&mut self, texts: &[&str], numbers: &[i64]) {
        self.row_with_more(texts, numbers, &[]);
    }

    /// Like [`row`](Self::row), with `more` texts after the numbers.
    pub fn row_with_more(&mut self, texts: &[&str], numbers: &[i64], more: &[&str]) {
        let is_formula = |part: &str| part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '\t', '\r']);
        let defuse = |part: &str| if is_formula(part) { format!("'{part}") } else { part.to_owned() };
        let cell = |text: &&str| text.split(';').map(defuse).collect::<Vec<_>>().join(";");
        let cells = texts.iter().map(cell).chain(numbers.iter().map(i64::to_string)).chain(more.iter().map(cell));
        self.0.write_record(cells).expect("writing to memory cannot fail");
    }

    /// The rows since the last call, with no BOM, for a file that is sent a part at a time.
    pub fn take_rows(&mut self) -> Vec<u8> {
        std::mem::replace(self, Self::empty()).0.into_inner().expect("writing to memory cannot fail")
    }

    /// What goes before the rows: unless they are all ASCII a BOM, by which Excel knows UTF-8.
    pub fn opening(is_ascii: bool) -> &'static [u8] {
        if is_ascii { b"" } else { "\u{feff}".as_bytes() }
    }

    /// The file's bytes, with a BOM if they need one.
    pub fn finish(mut self) -> Vec<u8> {
        let bytes = self.take_rows();
        [Self::opening(bytes.is_ascii()), &bytes].concat()
    }
}
