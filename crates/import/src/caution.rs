//! The warnings that every front end shows about a file before it is played.

use std::collections::BTreeMap;

use quizzard_core::Language;
use quizzard_messages::{Audience, Locale, Message, message};
use quizzard_questions::Effect;

use crate::Report;

/// The most line numbers that a caution's message lists.
const NAMED: usize = 5;

/// All of a file's problems that change a result in one way. It quotes nothing from the file, so a player may see it.
#[derive(Clone, Debug)]
pub struct Caution {
    /// How the problems change the result.
    pub effect: Effect,
    lines: Vec<usize>,
    /// The lines are those of a YAML file, which someone who uses the pages never sees.
    is_of_yaml: bool,
    filled_points: u32,
    language: Language,
}

impl Report {
    /// One caution for each way in which its problems change a result.
    pub fn cautions(&self) -> Vec<Caution> {
        let mut lines = BTreeMap::<Effect, Vec<usize>>::new();
        for (effect, line) in self.problems.iter().filter_map(|problem| Some((problem.effect()?, problem.line))) {
            lines.entry(effect).or_default().push(line);
        }
        let caution = |(effect, mut lines): (Effect, Vec<usize>)| {
            lines.dedup();
            Caution {
                effect,
                lines,
                is_of_yaml: self.is_yaml(),
                filled_points: self.filled_points,
                language: self.pack.language(),
            }
        };
        lines.into_iter().map(caution).collect()
    }
}

impl Caution {
    /// Words the caution in the current interface language.
    pub fn message(&self) -> Message {
        let mut lines = Vec::from_iter(self.lines.iter().take(NAMED).map(usize::to_string));
        lines.extend((self.lines.len() > NAMED).then(|| "…".to_owned()));
        let lines = if self.is_of_yaml && Locale::current().audience() == Audience::Page {
            message!("caution-places", count = self.lines.len())
        } else {
            message!("caution-lines", count = self.lines.len(), lines = lines.join(", "))
        };
        match self.effect {
            Effect::Language => {
                message!("caution-language", language = message!("language-name", code = self.language.code()))
            }
            Effect::DoubledPoints => message!("finding-half-points"),
            Effect::FilledPoints => message!("caution-no-points", lines = lines, points = self.filled_points),
            Effect::Number => message!("caution-number", lines = lines),
            Effect::Marking => message!("caution-marking", lines = lines),
            Effect::Hash => message!("caution-hash", lines = lines),
            Effect::PartLost => message!("caution-part-lost", lines = lines),
            Effect::LeftOut => message!("caution-left-out", lines = lines),
        }
    }
}
