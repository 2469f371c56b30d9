//! No built-in answer can be typed with one of its digits or signs changed, dropped or added, and still win.

use quizzard_core::{Action, Entry, Game, Options, Outcome, Session};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

const DIGITS: [char; 10] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'];
/// These carry meaning wherever they stand.
const SIGNS: [char; 6] = ['+', '#', '=', '<', '²', '^'];

fn wins(entry: &Entry, typed: &str) -> bool {
    let mut session = Session::new(Game::Typed, [entry.clone()], &Options::default()).unwrap();
    session.apply(Action::solve(typed)).is_ok() && session.view().outcome == Some(Outcome::Won)
}

/// `answer` with one slip for each of its digits and signs, and for some places between its characters.
fn slips(answer: &str, rng: &mut ChaCha8Rng) -> Vec<String> {
    let characters: Vec<char> = answer.chars().collect();
    let is_digit = |at: usize| characters.get(at).is_some_and(|c| c.is_numeric());
    let replaced = |range: std::ops::Range<usize>, with: &[char]| {
        String::from_iter([&characters[..range.start], with, &characters[range.end..]].concat())
    };
    let mut slips = Vec::new();
    for (at, &character) in characters.iter().enumerate() {
        let follows_a_digit = at.checked_sub(1).is_some_and(is_digit);
        // A mark before three digits may only group them.
        let is_a_decimal_mark = ".,".contains(character) && follows_a_digit && is_digit(at + 1) && !is_digit(at + 3);
        let is_a_minus = "-−".contains(character) && is_digit(at + 1) && (at == 0 || follows_a_digit);
        let is_a_divider = "/:".contains(character) && follows_a_digit && is_digit(at + 1);
        if is_digit(at) || SIGNS.contains(&character) || is_a_decimal_mark || is_a_minus || is_a_divider {
            let value = quizzard_core::text::digit(character).unwrap_or(character);
            let others: Vec<char> = DIGITS.into_iter().chain(SIGNS).filter(|&other| other != value).collect();
            slips.extend([replaced(at..at + 1, &[]), replaced(at..at + 1, &[*others.choose(rng).unwrap()])]);
        }
    }
    let places: Vec<usize> = (0..=characters.len()).collect();
    for added in [&DIGITS[..], &SIGNS] {
        let at = *places.choose(rng).unwrap();
        slips.push(replaced(at..at, &[*added.choose(rng).unwrap()]));
    }
    slips.extend(is_digit(0).then(|| format!("-{answer}")));
    slips
}

#[test]
fn no_answer_wins_with_a_digit_or_a_sign_changed_dropped_or_added() {
    let library = quizzard_content::library();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (mut tried, mut faults) = (0, Vec::new());
    for pack in library.packs() {
        let entries = library.entries(&pack.name, Some(Game::Typed)).unwrap();
        let typed: Vec<_> = entries.iter().filter(|entry| Game::Typed.deals(entry)).collect();
        // Most answers are plain words or plain numbers, and a few of each pack's will do for those.
        let is_mixed = |entry: &&Entry| {
            let has = |kind: fn(char) -> bool| entry.answer().contains(kind);
            has(|c| SIGNS.contains(&c)) || has(char::is_numeric) && has(|c| !c.is_numeric() && c != ',')
        };
        for entry in typed.iter().copied().filter(is_mixed).chain(typed.sample(&mut rng, 4).copied()) {
            assert!(wins(entry, entry.answer()), "{}", entry.answer());
            for typed in slips(entry.answer(), &mut rng) {
                tried += 1;
                if wins(entry, &typed) && !entry.details().accept.contains(&typed) {
                    faults.push(format!("{typed} wins for {} in {}", entry.answer(), pack.name));
                }
            }
        }
    }
    assert!(faults.is_empty() && tried > 2_000, "of {tried}: {faults:#?}");
}
