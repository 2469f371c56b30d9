//! The entries that a class missed, and a game of them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use crate::entries::entry::Entry;
use crate::entries::mode::Mode;
use crate::entries::rewording::Wording;
use crate::play::game::Game;
use crate::play::rules::Options;
use crate::play::session::{Session, Terms};
use crate::play::stakes::Stakes;
use crate::rooms::room::{Asked, Lesson};

const MOST_LISTED: usize = 100;
const MOST_WRONG_ANSWERS: usize = 10;
/// The most entries in a review, which is about enough for one lesson.
const MOST_REVIEWED: usize = 20;

/// An entry that some of a class missed.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Missed {
    /// The clue or question.
    pub text: String,
    /// The answer.
    pub answer: String,
    unit: Option<String>,
    image: Option<String>,
    image_text: Option<String>,
    /// The game that it was last missed in.
    pub mode: Mode,
    /// How many times a pupil was asked it.
    pub asked: usize,
    /// How many of those times they missed it.
    pub missed: usize,
    /// How many pupils missed it at their latest try.
    pub still_missed: usize,
    /// Up to ten wrong answers, the commonest first.
    pub wrong: Vec<CommonMistake>,
    #[serde(skip)]
    entry: Entry,
}

/// A wrong answer that some of a class gave.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CommonMistake {
    /// The answer, as the first pupil to give it wrote it.
    pub text: String,
    /// How often it was given.
    pub count: usize,
}

/// Every entry that a class has been asked.
#[derive(Default)]
pub(super) struct Histories<'a> {
    /// Each entry's history, keyed by the entry's latest wording.
    by_wording: BTreeMap<&'a Wording, History<'a>>,
    /// The wordings indexed by answer and by clue, to find the earlier wording that a new one may be correcting.
    by_part: HashMap<&'a str, Vec<&'a Wording>>,
}

#[derive(Default)]
struct History<'a> {
    /// The latest round in which it was missed.
    last_missed: Option<&'a Asked>,
    /// The latest round in which it was asked, which has any corrections.
    latest: Option<&'a Asked>,
    asked: usize,
    missed: usize,
    /// Whether each pupil was right at their latest try.
    was_last_right: HashMap<usize, bool>,
    /// The wrong answers keyed by gist, each with its first spelling and how often it was given.
    wrong: BTreeMap<&'a str, (&'a str, usize)>,
}

impl<'a> Histories<'a> {
    /// The history of the entry with this `wording`. A new wording that corrects an earlier one inherits its history.
    fn history(&mut self, wording: &'a Wording, lesson: &Lesson) -> &mut History<'a> {
        if !self.by_wording.contains_key(wording) {
            let parts = [wording.answer.as_str(), wording.clue.as_str()];
            // Two entries of one game are two entries, however alike they are.
            let is_corrected = |old: &&&Wording| {
                wording.is_a_correction_of(old) && lesson.rounds.iter().all(|round| round.wording != ***old)
            };
            let alike = parts.iter().filter_map(|part| self.by_part.get(part)).flatten();
            let earlier = alike.filter(is_corrected).find_map(|old| self.by_wording.remove(old));
            self.by_wording.insert(wording, earlier.unwrap_or_default());
            for part in parts.into_iter().filter(|part| !part.is_empty()) {
                self.by_part.entry(part).or_default().push(wording);
            }
        }
        self.by_wording.entry(wording).or_default()
    }

    /// Adds the next `round` of a `lesson`, with whether each pupil in it was right.
    pub(super) fn add(&mut self, round: &'a Asked, lesson: &Lesson, marks: &HashMap<usize, bool>) {
        let history = self.history(&round.wording, lesson);
        history.latest = Some(round);
        let missed = marks.values().filter(|&&is_right| !is_right).count();
        history.asked += marks.len();
        history.missed += missed;
        history.was_last_right.extend(marks);
        if missed > 0 {
            history.last_missed = Some(round);
        }
        for mistake in &round.wrong {
            let (_, count) = history.wrong.entry(&mistake.gist).or_insert((&mistake.text, 0));
            *count += mistake.count;
        }
    }

    /// The missed entries, ordered by how many pupils got them wrong at their latest try, so that entries which the
    /// class has since learnt drop down the list.
    pub(super) fn missed_most(&self) -> Vec<Missed> {
        let mut histories: Vec<_> = self.by_wording.values().collect();
        histories.sort_by_cached_key(|history| (Reverse((history.still_missed(), history.missed)), history.asked));
        histories.into_iter().filter_map(History::listed).take(MOST_LISTED).collect()
    }
}

impl History<'_> {
    fn still_missed(&self) -> usize {
        self.was_last_right.values().filter(|&&is_right| !is_right).count()
    }

    fn listed(&self) -> Option<Missed> {
        let round = self.last_missed?;
        let corrected = self.latest.filter(|latest| latest.wording != round.wording);
        let entry = Entry::restore(&corrected.unwrap_or(round).entry).ok()?;
        let mut wrong: Vec<_> =
            self.wrong.values().map(|&(text, count)| CommonMistake { text: text.to_owned(), count }).collect();
        wrong.sort_by_key(|mistake| Reverse(mistake.count));
        wrong.truncate(MOST_WRONG_ANSWERS);
        let details = entry.details().clone();
        Some(Missed {
            text: details.text.unwrap_or_default(),
            answer: entry.answer().to_owned(),
            unit: details.unit,
            image: details.image.map(|image| image.id),
            image_text: details.image_text,
            mode: round.mode,
            asked: self.asked,
            missed: self.missed,
            still_missed: self.still_missed(),
            wrong,
            entry,
        })
    }
}

pub(super) fn to_review(missed: &[Missed]) -> impl Iterator<Item = &Missed> {
    missed.iter().filter(|missed| missed.still_missed > 0).take(MOST_REVIEWED)
}

/// A game of the entries that pupils still miss. It is practice, so nothing is staked, every round is worth the same,
/// and any close guess wins.
pub(super) fn review(missed: &[Missed]) -> Option<Session> {
    let options = Options { stakes: Stakes::None, no_betting: true, ..Options::default() };
    let deal =
        to_review(missed).map(|missed| (missed.entry.for_review(missed.mode), missed.mode.play().rules(&options)));
    Session::start(Terms::plain(Game::Quiz), deal.collect())
}
