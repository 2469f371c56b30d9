//! The entries that the days walk through.

use std::collections::HashSet;

use quizzard_core::{Action, Game, Order, Phase};
use quizzard_dealer::{Dealt, OrderError, Supply};

fn order(date: &str) -> Order {
    let mut order = Order::default();
    order.mode = Some(Game::Daily);
    order.date = date.parse().ok();
    order
}

#[test]
fn nothing_comes_twice_in_a_month_or_from_the_childrens_pack() {
    let packs = quizzard_content::library().entries("general", Some(Game::Daily)).unwrap();
    let mut seen = HashSet::new();
    for day in 1..=31 {
        let dealt = Supply::of(&packs).deal(&order(&format!("2027-01-{day:02}"))).unwrap();
        let Dealt::New { mut session, .. } = dealt else { panic!("nothing was stored") };
        while session.view().phase != Phase::Finished {
            assert!(seen.insert((session.entry().identity(), session.entry().clue().to_owned())));
            assert_ne!(session.entry().details().pack.as_deref(), Some("First words"));
            session.apply(Action::GiveUp).and_then(|_| session.apply(Action::Next)).unwrap();
        }
    }
    assert_eq!(seen.len(), 31 * 5);
}

#[test]
fn a_day_is_refused_rather_than_changed_while_a_room_has_one_of_its_entries() {
    let packs = quizzard_content::library().entries("general", Some(Game::Daily)).unwrap();
    let mut supply = Supply::of(&packs);
    let Ok(Dealt::New { session, .. }) = supply.deal(&order("2027-01-01")) else { panic!("it was not dealt") };
    supply.withheld.insert(session.entry().identity());
    assert!(matches!(supply.deal(&order("2027-01-01")), Err(OrderError::Withheld)));
}
