//! A cell's length and key in four bytes. A pack at its limits has 33 million cells.

use unicode_segmentation::UnicodeSegmentation;

const KEY_BITS: u32 = 21;
/// Marks a cell that has no key. The value is above every code point, so no real key can equal it.
const NO_KEY: u32 = (1 << KEY_BITS) - 1;
/// A stored length of `LONG` means this many bytes or more. No cell of an answer within the limits is so long.
const LONG: usize = (1 << (u32::BITS - KEY_BITS)) - 1;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cut(u32);

impl Cut {
    pub(crate) fn new(cell: &str, key: Option<char>) -> Self {
        Self((cell.len().min(LONG) as u32) << KEY_BITS | key.map_or(NO_KEY, u32::from))
    }

    /// The key that reveals the cell. A cell with no key is shown from the start.
    pub(crate) fn key(self) -> Option<char> {
        char::from_u32(self.0 & NO_KEY)
    }

    /// Splits `rest`, which must start with this cell, into the cell's text and the text after it.
    pub(crate) fn split(self, rest: &str) -> Option<(&str, &str)> {
        match (self.0 >> KEY_BITS) as usize {
            LONG => rest.split_at_checked(rest.graphemes(true).next()?.len()),
            length => rest.split_at_checked(length),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Cut;

    #[test]
    fn any_cell_and_key_come_back() {
        for (cell, key) in [("é".to_owned(), Some(char::MAX)), (format!("e{}", "\u{301}".repeat(2_000)), None)] {
            let cut = Cut::new(&cell, key);
            assert_eq!((cut.split(&format!("{cell}x")), cut.key()), (Some((cell.as_str(), "x")), key));
        }
    }
}
