//! How much each drawback counts against a reading. The reading with the least weight is the likeliest.
//!
//! A drawback of single rows is multiplied by the share of rows that have it.

/// A flaw, which makes a reading unbelievable.
pub(crate) const FLAW: f32 = 100.0;

// The use of the columns.

/// A row gives no playable entry.
pub(crate) const LOST_ROWS: f32 = 80.0;
/// Answers tend to come early, so each column before them counts a little.
pub(crate) const EACH_COLUMN_BEFORE_ANSWERS: f32 = 1.0;
/// An answer mixes two alphabets, and so probably holds its clue too.
pub(crate) const ANSWERS_IN_TWO_SCRIPTS: f32 = 40.0;
/// An answer looks like a label.
pub(crate) const ANSWERS_LIKE_LABELS: f32 = 30.0;
/// The answers' heading says that they are something else.
pub(crate) const ANSWERS_HEADED_OTHERWISE: f32 = 50.0;
/// The clues are no questions, and yet come before the answers.
pub(crate) const CLUES_BEFORE_ANSWERS: f32 = 4.0;
/// The answers are much longer than their clues.
pub(crate) const ANSWERS_LONGER_THAN_CLUES: f32 = 8.0;
/// The answers look like the ranks or the frequencies of the words beside them.
pub(crate) const ANSWERS_ARE_RANKS: f32 = 60.0;
/// The answers are numbers that nothing asks for, while a column of words is left out.
pub(crate) const NUMBERS_OVER_WORDS: f32 = 25.0;
/// A column of questions is left out.
pub(crate) const QUESTIONS_LEFT_OUT: f32 = 60.0;
/// The table has several columns, and none is taken for clues.
pub(crate) const NO_CLUES: f32 = 15.0;
/// A clue has a separator in it, and so should have been cut further.
pub(crate) const CLUES_HOLD_SEPARATORS: f32 = 60.0;
/// A clue holds its answer, in a column where nearly all do.
pub(crate) const CLUES_ARE_EXAMPLES: f32 = 40.0;
/// A clue holds its answer, in a column where only some do.
pub(crate) const CLUES_GIVE_AWAY: f32 = 14.0;
/// A clue is markup.
pub(crate) const CLUES_HOLD_MARKUP: f32 = 40.0;
/// A clue is blank.
pub(crate) const CLUES_BLANK: f32 = 20.0;
/// The clues repeat, as categories do.
pub(crate) const CLUES_REPEAT: f32 = 10.0;
/// The clues' heading says that they are something else.
pub(crate) const CLUES_HEADED_OTHERWISE: f32 = 30.0;
/// The clues' heading is not one that is known.
pub(crate) const CLUES_HEADING_UNKNOWN: f32 = 3.0;
/// Clues tend to stand beside their answers, so each column of distance counts a little.
pub(crate) const EACH_COLUMN_BETWEEN_SIDES: f32 = 0.5;
/// The right option is named otherwise than the heading suggests. This only breaks ties.
pub(crate) const UNUSUAL_OPTION_KEY: f32 = 0.1;

// The way in which plain text is cut into rows and cells.

/// The records or the Markdown table are only a small part of the text. This outweighs a flaw.
pub(crate) const STRAY_RECORDS: f32 = 150.0;
/// The layout finds fewer than two known headings.
pub(crate) const NO_KNOWN_HEADINGS: f32 = 20.0;
/// The layout takes blocks of unmarked lines, which almost any text can be cut into.
pub(crate) const UNMARKED_BLOCKS: f32 = 12.0;
/// The grid is one long list, which speaks for it.
pub(crate) const GRID_OF_ONE_LIST: f32 = -10.0;
/// The grid could as well be a table.
pub(crate) const GRID_OF_ROWS: f32 = 30.0;
/// A row has another number of cells than is usual.
pub(crate) const UNEVEN_ROWS: f32 = 20.0;
/// Brackets are taken for clues, though few lines have them.
pub(crate) const FEW_BRACKETS: f32 = 40.0;
/// A comma inside a number is taken for the separator.
pub(crate) const NUMBERS_CUT: f32 = 60.0;
/// A row is not cut. Where fewer than half are uncut, this speaks for the layout.
pub(crate) const UNCUT_ROWS: f32 = 20.0;
/// A line has the separator only in another form, such as a longer dash.
pub(crate) const SEPARATOR_IN_OTHER_FORM: f32 = 10.0;
/// The layout is not a usual one for this kind of file.
pub(crate) const UNUSUAL_LAYOUT: f32 = 3.0;
/// Each separator that is commoner than this one counts a little.
pub(crate) const EACH_COMMONER_SEPARATOR: f32 = 0.3;
/// An answer could be cut further, in a layout that finds clues.
pub(crate) const LEFTOVERS_BESIDE_CLUES: f32 = 10.0;
/// An answer could be cut further, in a layout that finds no clues.
pub(crate) const LEFTOVERS_WITHOUT_CLUES: f32 = 35.0;
