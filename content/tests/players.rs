//! Simulated players of the built-in numbers: knowing more must pay, and so must knowing what one knows.
//!
//! Run with `--nocapture` for the mean scores.

use quizzard_core::{Action, Cell, Command, Entry, Game, Options, Phase, Room, Session, Stakes, View, Way};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng as Rng;

const GAMES: usize = 150;

#[derive(Clone, Copy, Debug)]
enum Player {
    Knower,
    /// Within 25% of an amount, or within 25 years.
    Estimator,
    /// Any number of the board's length, or with no board from 1 to 10,000.
    Blind,
}
const PLAYERS: [Player; 3] = [Player::Knower, Player::Estimator, Player::Blind];

fn value(text: &str) -> Option<f64> {
    text.replace(',', "").parse::<u32>().ok().map(f64::from)
}

/// Those whose answers are whole numbers.
fn entries() -> Vec<Entry> {
    let mut entries = quizzard_content::library().entries("general", Some(Game::Estimate)).unwrap();
    entries.retain(|entry| Game::Estimate.deals(entry) && Game::Wagers.deals(entry) && value(entry.answer()).is_some());
    entries
}

fn deal(game: Game, entries: &[Entry], rng: &mut Rng) -> (Vec<Entry>, Session) {
    let dealt: Vec<_> = entries.sample(rng, 5).cloned().collect();
    let mut options = Options::default();
    options.stakes = Stakes::Chips;
    options.nudge = Some(true);
    (dealt.clone(), Session::new(game, dealt, &options).unwrap())
}

impl Player {
    /// The range in which they believe the answer to lie. Their guess is its middle.
    fn belief(self, entry: &Entry, rng: &mut Rng) -> (f64, f64) {
        let answer = value(entry.answer()).unwrap();
        let is_year = entry.answer().len() == 4 && (1000.0..2100.0).contains(&answer);
        let (guess, doubt) = match self {
            Self::Knower => (answer, 0.0),
            Self::Estimator => {
                let doubt = if is_year { 25.0 } else { answer / 4.0 };
                (answer + doubt * rng.random_range(-1.0..=1.0), doubt)
            }
            Self::Blind => {
                let guess = 10_f64.powf(rng.random_range(0.0..4.0));
                (guess, guess)
            }
        };
        (guess - doubt, guess + doubt)
    }

    fn estimate(self, entry: &Entry, rng: &mut Rng) -> f64 {
        let (low, high) = self.belief(entry, rng);
        f64::midpoint(low, high).round()
    }

    /// Halves what is left of their range at each nudge.
    fn find_digits(self, session: &mut Session, rng: &mut Rng) {
        let digits = session.view().board.cells.unwrap().iter().filter(|cell| **cell == Cell::Hidden).count() as i32;
        let (least, most) = (10_f64.powi(digits - 1), 10_f64.powi(digits) - 1.0);
        let (mut low, mut high) =
            if matches!(self, Self::Blind) { (least, most) } else { self.belief(session.entry(), rng) };
        while session.view().phase == Phase::Guess {
            let guess = f64::midpoint(low, high).round().clamp(least, most);
            if session.apply(Action::solve(guess.to_string())).is_err() {
                session.apply(Action::GiveUp).unwrap();
            }
            match session.view().staking.nudges.last().map(|nudge| nudge.go) {
                Some(Way::Higher) => low = guess + 1.0,
                _ => high = guess - 1.0,
            }
        }
    }
}

/// The mean score. For each round, `choose` says who plays it and which of the `chips` they stake.
fn wagers(mut choose: impl FnMut(&[u64], &mut Rng) -> (Player, u64)) -> u64 {
    let (entries, rng) = (entries(), &mut Rng::seed_from_u64(1));
    let play = |_| {
        let (_, mut session) = deal(Game::Wagers, &entries, rng);
        while let View { chips: Some(chips), .. } = session.view() {
            let (player, chip) = choose(&chips, rng);
            session.apply(Action::stake(chip)).unwrap();
            player.find_digits(&mut session, rng);
            session.apply(Action::Next).unwrap();
        }
        session.view().score
    };
    (0..GAMES).map(play).sum::<u64>() / GAMES as u64
}

fn assert_in_order(game: &str, scores: [u64; 3]) {
    println!("{game}: {:?}", PLAYERS.iter().zip(scores).collect::<Vec<_>>());
    assert!(scores.is_sorted_by(|ahead, behind| ahead * 10 > behind * 11) && scores[2] > 0, "{game}: {scores:?}");
}

#[test]
fn with_chips_and_nudges_the_knower_beats_the_estimator_who_beats_the_blind_guesser() {
    assert_in_order("Wagers", PLAYERS.map(|player| wagers(|chips, _| (player, chips[0]))));
}

#[test]
fn spending_chips_by_confidence_beats_spending_them_at_random() {
    let by_confidence = wagers(|chips, rng| match *PLAYERS.choose(rng).unwrap() {
        Player::Knower => (Player::Knower, chips[chips.len() - 1]),
        Player::Estimator => (Player::Estimator, chips[chips.len() / 2]),
        Player::Blind => (Player::Blind, chips[0]),
    });
    let at_random = wagers(|chips, rng| (*PLAYERS.choose(rng).unwrap(), *chips.choose(rng).unwrap()));
    println!("Chips by confidence: {by_confidence}; at random: {at_random}");
    assert!(by_confidence * 10 > at_random * 11);
}

#[test]
fn closest_guess_ranks_them_alike_alone_and_with_bets() {
    let (entries, rng) = (entries(), &mut Rng::seed_from_u64(2));
    let (mut alone, mut in_a_room) = ([0; 3], [0; 3]);
    for _ in 0..GAMES {
        let (dealt, session) = deal(Game::Estimate, &entries, rng);
        let mut sessions = [(); 3].map(|()| session.clone());
        let mut room = Room::new(&session, None);
        let seats = ["A", "B", "C"].map(|name| room.join(name, name).unwrap());
        room.command(&Command::Start, 0).unwrap();
        for entry in &dealt {
            let guesses = PLAYERS.map(|player| player.estimate(entry, rng));
            for seat in seats {
                let action = Action::solve(guesses[seat].to_string());
                room.apply(seat, action.clone().into(), 0).unwrap();
                sessions[seat].apply(action).and_then(|_| sessions[seat].apply(Action::Next)).unwrap();
            }
            for seat in seats {
                let Some(betting) = room.view(seat).unwrap().betting else { break };
                let own = betting.guesses.iter().position(|offer| value(&offer.text) == Some(guesses[seat])).unwrap();
                let index = if matches!(PLAYERS[seat], Player::Blind) {
                    rng.random_range(0..betting.guesses.len())
                } else {
                    own
                };
                room.apply(seat, Action::Back { index }.into(), 0).unwrap();
            }
            room.command(&Command::Next, 0).unwrap();
        }
        for seat in seats {
            alone[seat] += sessions[seat].view().score;
            in_a_room[seat] += room.view(seat).unwrap().score;
        }
    }
    assert_in_order("Closest guess", alone.map(|total| total / GAMES as u64));
    assert_in_order("Closest guess with bets", in_a_room.map(|total| total / GAMES as u64));
}
