//! Tables to take away, and their plain CSV form.

use std::borrow::Cow;

/// One cell of a table.
#[derive(Clone, Debug)]
pub enum Cell<'a> {
    /// What someone wrote, which stays text whatever it looks like.
    Text(Cow<'a, str>),
    /// A fixed English word, such as a heading. Scripts read it as it is, and a workbook translates it.
    Term(&'static str),
    /// A count or a score.
    Number(f64),
    /// Nothing.
    Empty,
}

impl<'a> From<&'a str> for Cell<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Cell<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

macro_rules! number_cells {
    ($($kind:ty),+) => {$(
        impl From<$kind> for Cell<'_> {
            fn from(number: $kind) -> Self {
                Self::Number(number as f64)
            }
        }
    )+};
}
number_cells!(i64, u64, usize);

impl<'a, T: Into<Cell<'a>>> From<Option<T>> for Cell<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

/// A CSV file in which people's text stays text.
///
/// ```
/// use quizzard_store::{Cell, Sheet};
///
/// let mut sheet = Sheet::default();
/// sheet.row(&["name", "points"].map(Cell::Term));
/// sheet.row(&["=1+1".into(), Cell::Number(-5.0)]);
/// assert_eq!(sheet.finish(), b"name,points\r\n'=1+1,-5\r\n");
/// ```
#[derive(Debug)]
pub struct Sheet(csv::Writer<Vec<u8>>);

impl Default for Sheet {
    fn default() -> Self {
        Self(csv::WriterBuilder::new().flexible(true).terminator(csv::Terminator::CRLF).from_writer(Vec::new()))
    }
}

impl Sheet {
    /// Adds a row. A text that could be taken for a formula gets an apostrophe, also after a semicolon, where some
    /// countries' Excel starts a new cell.
    pub fn row(&mut self, cells: &[Cell<'_>]) {
        let is_formula = |part: &str| part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '\t', '\r']);
        let defuse = |part: &str| if is_formula(part) { format!("'{part}") } else { part.to_owned() };
        let written = |cell: &Cell<'_>| match cell {
            Cell::Text(text) => text.split(';').map(defuse).collect::<Vec<_>>().join(";"),
            Cell::Term(term) => (*term).to_owned(),
            // Whole numbers are far quicker to write as such.
            Cell::Number(number) if number.fract() == 0.0 => (*number as i64).to_string(),
            Cell::Number(number) => number.to_string(),
            Cell::Empty => String::new(),
        };
        self.0.write_record(cells.iter().map(written)).expect("writing to memory cannot fail");
    }

    /// The rows since the last call, with no BOM, for a file that is sent a part at a time.
    pub fn take_rows(&mut self) -> Vec<u8> {
        std::mem::take(self).0.into_inner().expect("writing to memory cannot fail")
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
