//! The packs that a learner has begun, and how far they have come with each.

use std::cmp::Reverse;

use quizzard_core::{Attainment, Day, Entry, Game, Order, Schedule};
use quizzard_messages::message;
use quizzard_store::{Owner, Store, StoreError};
use serde::Serialize;

use crate::{Library, PackInfo};

/// One pack, in one direction, as a learner stands with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Course {
    /// The pack's name.
    pub pack: String,
    /// Whether it is learnt the other way round.
    pub swap: bool,
    /// The pack's title, which says so if it is.
    pub title: String,
    /// How many of its entries are known, and how many are due.
    #[serde(flatten)]
    pub attainment: Attainment,
}

impl Course {
    /// Every course that `owner` has begun in `library`, from the one with the most entries due `today`.
    ///
    /// # Errors
    ///
    /// Fails if the store cannot be read.
    pub fn begun(library: &Library, store: &Store, owner: &Owner, today: Day) -> Result<Vec<Self>, StoreError> {
        let (schedule, titles) = (store.schedule(owner)?, store.packs_begun(owner)?);
        // An own pack may have been renamed. A built-in one cannot, and so need not be read unless its title is known.
        let may_be_begun = |pack: &&PackInfo| pack.summary.own || titles.contains(&pack.shown_title());
        let packs = library.packs().filter(|_| !titles.is_empty()).filter(may_be_begun);
        let mut courses = Vec::from_iter(packs.flat_map(|pack| Self::both_ways(library, pack, &schedule, today)));
        courses.retain(|course| course.attainment.begun > 0);
        courses.sort_by_key(|course| Reverse(course.attainment.due));
        Ok(courses)
    }

    /// The courses of `pack`, as it is written and the other way round.
    pub fn both_ways(library: &Library, pack: &PackInfo, schedule: &Schedule, today: Day) -> [Self; 2] {
        let listed = library.own(&pack.name).map(|own| own.listed().entries().to_vec());
        let entries = listed.or_else(|| library.entries(&pack.name, Some(Game::Learn))).unwrap_or_default();
        [false, true].map(|swap| {
            let key = |entry: &Entry| if swap { entry.swapped_learning_key() } else { Some(entry.learning_key()) };
            let keys = entries.iter().filter(|entry| Game::Learn.deals(entry)).filter_map(key);
            let title = pack.shown_title();
            let title = if swap { message!("learn-swapped", title = title).into() } else { title };
            Self { pack: pack.name.clone(), swap, title, attainment: schedule.attainment(keys, today) }
        })
    }

    /// Makes `order` one for a sitting of this course.
    pub fn fill_in(&self, order: &mut Order) {
        (order.mode, order.pack, order.swap) = (Some(Game::Learn), Some(self.pack.clone()), Some(self.swap));
    }
}
