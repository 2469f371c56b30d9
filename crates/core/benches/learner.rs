//! Whether Learn teaches more than dealing the longest unseen first: `cargo bench --bench learner`.
//!
//! A simulated learner has one sitting a day. The same learner is then given as many rounds on each day by the simpler
//! rule. Neither model of their memory is the one that FSRS has.

use quizzard_core::{
    Action, Day, Details, Entry, Game, Mode, Order, PackSummary, Phase, Plan, Schedule, Spelling, Venue,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const WORDS: usize = 300;
const DAYS: usize = 60;
const LEARNERS: u64 = 20;
/// Eight seconds, in days.
const ROUND: f64 = 8.0 / 86_400.0;

/// What a learner has of one word. Times are in days.
trait Trace: Clone {
    /// A word that has not been met. Its `ease` is from -1 to 1.
    fn new(ease: f64) -> Self;
    fn chance(&self, now: f64) -> f64;
    /// The word is seen with its answer, which the learner had or had not `recalled`.
    fn meet(&mut self, now: f64, recalled: bool);
}

/// Exponential forgetting. A recall lengthens the half-life, by more the harder it was, and a lapse halves it.
#[derive(Clone)]
struct HalfLife {
    first: f64,
    half_life: f64,
    seen: Option<f64>,
}

impl Trace for HalfLife {
    fn new(ease: f64) -> Self {
        let first = 2.0 * 3_f64.powf(ease);
        Self { first, half_life: first, seen: None }
    }

    fn chance(&self, now: f64) -> f64 {
        self.seen.map_or(0.0, |seen| 0.5_f64.powf((now - seen) / self.half_life))
    }

    fn meet(&mut self, now: f64, recalled: bool) {
        let growth = if recalled { 1.2 + 4.0 * (1.0 - self.chance(now)) } else { 0.5 };
        (self.half_life, self.seen) = ((self.half_life * growth).max(self.first), Some(now));
    }
}

/// The ACT-R model of Pavlik and Anderson (2005). Every meeting leaves a trace, recalled or not, which fades faster if
/// the word was fresh at the time.
#[derive(Clone)]
struct Activation {
    ease: f64,
    /// When each meeting was, and how fast it fades.
    meetings: Vec<(f64, f64)>,
}

impl Activation {
    fn level(&self, now: f64) -> f64 {
        // The model counts seconds, and time between sittings counts for a fortieth.
        let age = |then: f64| 86_400.0 * (0.025 * (now.floor() - then.floor()) + now.fract() - then.fract()).max(ROUND);
        self.meetings.iter().map(|&(then, decay)| age(then).powf(-decay)).sum::<f64>().ln() + 0.5 * self.ease
    }
}

impl Trace for Activation {
    fn new(ease: f64) -> Self {
        Self { ease, meetings: Vec::new() }
    }

    fn chance(&self, now: f64) -> f64 {
        1.0 / (1.0 + ((-0.704 - self.level(now)) / 0.255).exp())
    }

    fn meet(&mut self, now: f64, _: bool) {
        self.meetings.push((now, 0.217 * self.level(now).exp() + 0.177));
    }
}

/// Gives how many rounds each day's sitting had, cards included.
fn learn(traces: &mut [impl Trace], rng: &mut ChaCha8Rng) -> Vec<usize> {
    let word = |index: usize| {
        let answer = String::from_iter([index / 26, index % 26].map(|letter| char::from(b'a' + letter as u8)));
        Entry::new(&format!("word{answer}"), Details::with_text(index.to_string()), &Spelling::default()).unwrap()
    };
    let (entries, mut order) = (Vec::from_iter((0..WORDS).map(word)), Order::default());
    order.mode = Some(Game::Learn);
    let plan = Plan::new(order, &PackSummary::of(&entries), Venue::Terminal).unwrap();
    let (mut schedule, mut lengths) = (Schedule::default(), vec![0; DAYS]);
    for (day, rounds) in lengths.iter_mut().enumerate() {
        let mut sitting = plan.deal_sitting(&entries, &schedule, Day::default().later(day as i64)).unwrap();
        while sitting.view().phase != Phase::Finished {
            let (now, entry) = (day as f64 + *rounds as f64 * ROUND, sitting.entry().clone());
            let (trace, mode) = (&mut traces[entry.clue().parse::<usize>().unwrap()], sitting.view().question.mode);
            let recalled = rng.random_bool(trace.chance(now));
            if mode != Mode::Card {
                sitting.apply(if recalled { Action::solve(entry.answer()) } else { Action::GiveUp }).unwrap();
            }
            trace.meet(now, recalled);
            if let Some(review) = sitting.review() {
                schedule.note(&review);
            }
            sitting.apply(Action::Next).unwrap();
            *rounds += 1;
        }
    }
    lengths
}

/// Dealing the longest unseen first goes round and round the list.
fn take_in_turn(traces: &mut [impl Trace], lengths: &[usize], rng: &mut ChaCha8Rng) {
    let times = lengths
        .iter()
        .enumerate()
        .flat_map(|(day, &rounds)| (0..rounds).map(move |round| day as f64 + round as f64 * ROUND));
    for (now, word) in times.zip((0..WORDS).cycle()) {
        let recalled = rng.random_bool(traces[word].chance(now));
        traces[word].meet(now, recalled);
    }
}

fn compare<T: Trace>(model: &str) {
    let (mut rounds, mut met, mut retained) = (0, 0, [0.0; 2]);
    for seed in 0..LEARNERS {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut by_learn = Vec::from_iter((0..WORDS).map(|_| T::new(rng.random_range(-1.0..1.0))));
        let mut in_turn = by_learn.clone();
        let lengths = learn(&mut by_learn, rng);
        take_in_turn(&mut in_turn, &lengths, rng);
        met += by_learn.iter().filter(|trace| trace.chance(DAYS as f64) > 0.0).count() as u64;
        rounds += lengths.iter().sum::<usize>() as u64;
        for (sum, traces) in retained.iter_mut().zip([by_learn, in_turn]) {
            *sum += traces.iter().map(|trace| trace.chance(DAYS as f64)).sum::<f64>() / LEARNERS as f64;
        }
    }
    let ([learn, in_turn], rounds, met) = (retained, rounds / LEARNERS, met / LEARNERS);
    println!("{model}, {rounds} rounds: Learn meets {met} words and retains {learn:.0}.");
    println!("    Dealing the longest unseen first meets all {WORDS} and retains {in_turn:.0}.");
}

fn main() {
    compare::<HalfLife>("Half-life");
    compare::<Activation>("ACT-R");
}
