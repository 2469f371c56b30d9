//! Dealing.

use quizzard_core::{Difficulty, Game};
use quizzard_questions::{DealError, Dealing, Order, Pack};

fn deal(yaml: &str, order: Order, game: Game, count: usize) -> Vec<String> {
    let mut dealing = Dealing::default();
    dealing.order = order;
    let dealt = dealing.deal(Pack::from_yaml(yaml).unwrap().entries(), game, count).unwrap();
    dealt.iter().map(|entry| entry.answer().to_owned()).collect()
}

#[test]
fn a_seed_deals_alike_everywhere() {
    assert_eq!(deal("[a, b, c, d, e, f, g, h]", Order::Seeded(42), Game::Hangman, 5), ["f", "e", "g", "c", "d"]);
}

#[test]
fn no_entry_comes_up_twice() {
    assert_eq!(deal("[cat, dog, CAT]", Order::InOrder, Game::Hangman, 5), ["cat", "dog"]);
    assert_eq!(deal("[cat, dog, CAT]", Order::Random, Game::Hangman, 5).len(), 2);
}

#[test]
fn a_mixed_deal_has_both_kinds_however_lopsided_the_pack() {
    for seed in 0..20 {
        let dealt = deal("[a, b, c, d, e, f, g, h, {text: q, answer: 1}]", Order::Seeded(seed), Game::Mixed, 2);
        assert!(dealt.contains(&"1".to_owned()), "{dealt:?}");
    }
}

#[test]
fn a_deal_with_nothing_in_it_names_the_filter() {
    let pack = Pack::from_yaml("[cat]").unwrap();
    let mut dealing = Dealing::default();
    dealing.difficulty = Some(Difficulty::Hard);
    assert_eq!(dealing.deal(pack.entries(), Game::Wagers, 1).unwrap_err(), DealError::Game(Game::Wagers));
    assert_eq!(dealing.deal(pack.entries(), Game::Hangman, 1).unwrap_err(), DealError::Difficulty(Difficulty::Hard));
}
