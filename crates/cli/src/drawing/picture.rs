//! What the misses draw.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Picture {
    /// A figure on a gallows
    #[default]
    Gallows,
    /// A bunch of balloons that float away
    Balloons,
}

pub(crate) const WIDTH: usize = 9;

/// Each picture is its art, and beside it a map of the stage at which each character comes or goes.
const GALLOWS: [(&str, &str); 6] = [
    (r" ┌───┐   ", "         "),
    (r" │   O   ", "     1   "),
    (r" │  /|\  ", "    324  "),
    (r" │  / \  ", "    5 6  "),
    (r" │       ", "         "),
    (r"─┴─────  ", "         "),
];
const BALLOONS: [(&str, &str); 6] = [
    (r" O  O  O ", " 1  3  2 "),
    (r"  O O O  ", "  4 6 5  "),
    (r"   \|/   ", "   465   "),
    (r"   \o    ", "         "),
    (r"    |\   ", "         "),
    (r"   / \   ", "         "),
];
/// After a win the figure stands beside the gallows, or flies off with the balloons.
const OFF_THE_GALLOWS: [&str; 6] = [r" ┌───┐   ", r" │     * ", r" │ * \O/ ", r" │    |  ", r" │   / \ ", r"─┴─────  "];
const IN_THE_AIR: [&str; 6] = [r"* O O O *", r"   \|/   ", r"   \o/   ", r" *  |  * ", r"   / \   ", r"         "];

impl Picture {
    pub(crate) fn other(self) -> Self {
        if self == Self::Gallows { Self::Balloons } else { Self::Gallows }
    }

    /// What settings and the catalogue call it.
    pub(crate) fn name(self) -> &'static str {
        if self == Self::Gallows { "gallows" } else { "balloons" }
    }

    /// The picture after a win.
    pub(crate) fn freed(self) -> [String; 6] {
        if self == Self::Gallows { OFF_THE_GALLOWS } else { IN_THE_AIR }.map(String::from)
    }

    /// The picture at `stage`, from 0 to 6.
    pub(crate) fn rows(self, stage: u8) -> [String; 6] {
        let (art, grows) = if self == Self::Gallows { (GALLOWS, true) } else { (BALLOONS, false) };
        let shown = |mark: char| mark.to_digit(10).is_none_or(|from| (u32::from(stage) >= from) == grows);
        art.map(|(art, map)| art.chars().zip(map.chars()).map(|(c, mark)| if shown(mark) { c } else { ' ' }).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_picture_has_seven_different_stages() {
        for picture in [Picture::Gallows, Picture::Balloons] {
            let stages: std::collections::HashSet<_> = (0..=6).map(|stage| picture.rows(stage)).collect();
            assert_eq!(stages.len(), 7);
        }
    }
}
