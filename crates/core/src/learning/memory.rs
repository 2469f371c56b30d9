//! When an entry should next be asked. The FSRS library decides that, and this file is all that knows of it.

use chrono::{DateTime, NaiveTime, Utc};
use rs_fsrs::{Card, FSRS, Parameters, Rating, Seed, State};
use serde::{Deserialize, Serialize};

use crate::play::day::Day;

/// An entry is due on the day when the chance of recalling it has fallen to this.
const RETENTION: f64 = 0.9;

/// These are written out because `Parameters::default` reads the clock, which an exported game does not have.
const PARAMETERS: Parameters = Parameters {
    request_retention: RETENTION,
    maximum_interval: 36_500,
    w: [
        0.4072, 1.1829, 3.1262, 15.4722, 7.2102, 0.5316, 1.0651, 0.0234, 1.616, 0.1544, 1.0824, 1.9813, 0.0953, 0.2975,
        2.2042, 0.2407, 2.9466, 0.5034, 0.6567,
    ],
    decay: Parameters::DECAY,
    factor: Parameters::FACTOR,
    // A sitting has its own steps within a day, so FSRS is asked only for whole days.
    enable_short_term: false,
    enable_fuzz: false,
    seed: Seed::Empty,
};

/// How an entry's first typed try of a day went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the mark of that name")]
pub enum Grade {
    Wrong,
    Almost,
    Right,
}

/// What is known of how well a learner remembers one entry.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    /// How many days it takes for the chance of recalling the entry to fall to 90%.
    pub stability: f64,
    /// How hard the entry is for this learner, from 1 to 10.
    pub difficulty: f64,
    /// The day on which it was last graded.
    pub reviewed: Day,
    /// The day from which it is asked again.
    pub due: Day,
    /// Whether it was right on the day that it was last graded.
    pub known: bool,
}

impl Memory {
    /// The memory after a `grade` on `day`. Only the first grade of a day counts, so any other leaves it as it was
    /// `before`.
    pub fn after(before: Option<Self>, grade: Grade, day: Day) -> Self {
        if let Some(before) = before.filter(|before| before.reviewed >= day) {
            return before;
        }
        let rating = match grade {
            Grade::Wrong => Rating::Again,
            Grade::Almost => Rating::Hard,
            Grade::Right => Rating::Good,
        };
        let Card { stability, difficulty, scheduled_days, .. } =
            FSRS::new(PARAMETERS).next(as_card(before, day), midnight(day), rating).card;
        Self { stability, difficulty, reviewed: day, due: day.later(scheduled_days), known: grade == Grade::Right }
    }

    /// The chance of recalling the entry on `day`, from 0 to 1.
    pub(crate) fn chance_on(self, day: Day) -> f64 {
        Parameters::forgetting_curve((day.number() - self.reviewed.number()).max(0).into(), self.stability)
    }
}

/// `Card::new` would read the clock, which this crate never does.
fn as_card(memory: Option<Memory>, today: Day) -> Card {
    Card {
        due: midnight(memory.map_or(today, |memory| memory.due)),
        last_review: midnight(memory.map_or(today, |memory| memory.reviewed)),
        stability: memory.map_or(0.0, |memory| memory.stability),
        difficulty: memory.map_or(0.0, |memory| memory.difficulty),
        state: if memory.is_some() { State::Review } else { State::New },
        elapsed_days: 0,
        scheduled_days: 0,
        reps: 0,
        lapses: 0,
    }
}

fn midnight(day: Day) -> DateTime<Utc> {
    day.0.and_time(NaiveTime::MIN).and_utc()
}

#[test]
fn the_weights_are_the_librarys_own() {
    assert_eq!(PARAMETERS.w, Parameters::default().w);
}
