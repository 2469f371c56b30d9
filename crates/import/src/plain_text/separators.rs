//! The marks that people type between cells, in each of their forms.

use super::layout::script_change;

pub(crate) const COMMAS: [char; 4] = [',', '،', '，', '、'];
pub(crate) const SEMICOLONS: [char; 3] = [';', '؛', '；'];
const COLONS: [char; 2] = [':', '：'];
const DASHES: [char; 6] = ['-', '–', '—', '―', '−', '－'];
const EQUALS: [char; 2] = ['=', '＝'];

/// What stands before a separator, and what stands after it.
type Sides<'a> = (&'a str, &'a str);

/// Whether `c` is a comma or a semicolon, in any script.
pub(crate) fn parts_a_list(c: char) -> bool {
    COMMAS.contains(&c) || SEMICOLONS.contains(&c)
}

/// Whether `separator` is one of `marks`, with or without spaces around it.
pub(crate) fn is_one_of(separator: &str, marks: &[char]) -> bool {
    separator.trim().strip_prefix(marks) == Some("")
}

/// Whether `separator` is a dash, a colon or an equals sign, which people also type in a title.
pub(crate) fn is_punctuation(separator: &str) -> bool {
    [&DASHES[..], &COLONS, &EQUALS].iter().any(|marks| is_one_of(separator, marks))
}

/// Cuts `line` at another form of `separator`. Autocorrect lengthens only some dashes, a space is easily missed, and a
/// person who types in two scripts gets the punctuation of both.
pub(crate) fn at_other_form<'a>(line: &'a str, separator: &str) -> Option<Sides<'a>> {
    if separator == "\t" {
        return line.trim().split_once("  ").filter(has_both_sides);
    }
    if separator == "  " {
        return script_change(line).map(|end| line.split_at(end));
    }
    if is_one_of(separator, &DASHES) {
        return at_dash(line);
    }
    let marks = [&COLONS[..], &EQUALS, &COMMAS, &SEMICOLONS].into_iter().find(|marks| is_one_of(separator, marks))?;
    at_mark(line, marks)
}

/// Cuts `line` at its first tab, dash, colon or equals sign.
pub(crate) fn at_any(line: &str) -> Option<Sides<'_>> {
    let at_tab = line.split_once('\t').filter(has_both_sides);
    let cuts = [at_tab, at_dash(line), at_mark(line, &COLONS), at_mark(line, &EQUALS)];
    cuts.into_iter().flatten().min_by_key(|(before, _)| before.len())
}

fn has_both_sides((before, after): &Sides<'_>) -> bool {
    before.contains(char::is_alphanumeric) && after.contains(char::is_alphanumeric)
}

/// The first few places where one of `marks`, or a run of them, stands in `line`. A mark inside a number, a time or a
/// web address does not count.
fn places<'a>(line: &'a str, marks: &[char]) -> impl Iterator<Item = Sides<'a>> {
    const MOST: usize = 20;
    let sides =
        line.match_indices(marks).take(MOST).map(move |(at, _)| (&line[..at], line[at..].trim_start_matches(marks)));
    sides.filter(move |sides| {
        let (before, after) = sides;
        let is_in_number = before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
        has_both_sides(sides) && !before.ends_with(marks) && !is_in_number && !after.starts_with("//")
    })
}

fn at_mark<'a>(line: &'a str, marks: &[char]) -> Option<Sides<'a>> {
    places(line, marks).next()
}

/// Cuts `line` at a dash with a space on both sides, or else at one that cannot be a hyphen or a minus sign.
fn at_dash(line: &str) -> Option<Sides<'_>> {
    let is_spaced =
        |(before, after): &Sides<'_>| before.ends_with(char::is_whitespace) && after.starts_with(char::is_whitespace);
    let is_no_hyphen = |(before, after): &Sides<'_>| {
        let is_long = !matches!(&line[before.len()..line.len() - after.len()], "-" | "−");
        // In "die Lampe, -n" the hyphen starts an ending.
        let opens_a_clue = before.ends_with(' ') && !before.ends_with(", ") && after.starts_with(char::is_alphabetic);
        is_long || after.starts_with(' ') || opens_a_clue
    };
    places(line, &DASHES).find(is_spaced).or_else(|| places(line, &DASHES).find(is_no_hyphen))
}
