//! Sittings of Learn, and the schedule that they keep.

use quizzard_core::{
    Action, Day, Details, Entry, Game, Mode, Order, PackSummary, Phase, Plan, Schedule, Session, Spelling, Venue,
    swapped,
};

const FRENCH: [(&str, &str); 5] =
    [("dog", "chien"), ("cat", "chat"), ("horse", "cheval"), ("bird", "oiseau"), ("dog", "toutou")];

fn list<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Vec<Entry> {
    let spelling = Spelling::new("fr".parse().ok(), Default::default());
    pairs.into_iter().map(|(clue, word)| Entry::new(word, Details::with_text(clue), &spelling).unwrap()).collect()
}

fn plan(game: Game, entries: &[Entry]) -> Plan {
    let mut order = Order::default();
    order.mode = Some(game);
    Plan::new(order, &PackSummary::of(entries), Venue::Terminal).unwrap()
}

fn day(number: i64) -> Day {
    "2026-03-01".parse::<Day>().unwrap().later(number)
}

fn sitting(entries: &[Entry], schedule: &Schedule, number: i64) -> Session {
    plan(Game::Learn, entries).deal_sitting(entries, schedule, day(number)).unwrap()
}

/// Plays to the end, giving up each step that `misses` picks. Gives each step's answer and mode.
fn play(
    mut sitting: Session,
    schedule: &mut Schedule,
    mut misses: impl FnMut(&str, Mode) -> bool,
) -> Vec<(String, Mode)> {
    let mut steps = Vec::new();
    while sitting.view().phase != Phase::Finished {
        let (view, answer) = (sitting.view(), sitting.entry().answer().to_owned());
        let mode = view.question.mode;
        let shows_the_answer = serde_json::to_string(&view).unwrap().contains(&answer);
        assert_eq!(shows_the_answer, matches!(mode, Mode::Card | Mode::Choice), "{answer} as {mode}");
        if mode != Mode::Card {
            sitting.apply(if misses(&answer, mode) { Action::GiveUp } else { Action::solve(&answer) }).unwrap();
        }
        if let Some(review) = sitting.review() {
            schedule.note(&review);
        }
        sitting.apply(Action::Next).unwrap();
        steps.push((answer, mode));
    }
    steps
}

fn steps_of(steps: &[(String, Mode)], answer: &str) -> Vec<Mode> {
    steps.iter().filter(|(other, _)| other == answer).map(|&(_, mode)| mode).collect()
}

#[test]
fn a_word_goes_from_a_card_to_a_choice_to_typing_and_hangman_helps_after_a_miss() {
    let (entries, mut schedule) = (list(FRENCH), Schedule::default());
    let mut to_miss = vec![("chat".to_owned(), Mode::Typed), ("cheval".to_owned(), Mode::Choice)];
    let steps = play(sitting(&entries, &schedule, 0), &mut schedule, |answer, mode| {
        to_miss.iter().position(|step| *step == (answer.to_owned(), mode)).map(|at| to_miss.remove(at)).is_some()
    });
    assert_eq!(steps_of(&steps, "chien"), [Mode::Card, Mode::Choice, Mode::Typed]);
    assert_eq!(steps_of(&steps, "chat"), [Mode::Card, Mode::Choice, Mode::Typed, Mode::Hangman, Mode::Typed]);
    assert_eq!(steps_of(&steps, "cheval"), [Mode::Card, Mode::Choice, Mode::Card, Mode::Choice, Mode::Typed]);
    assert_ne!(steps[0].0, steps[1].0);

    let idle = sitting(&entries, &schedule, 0).view();
    assert_eq!((idle.phase, idle.sitting.unwrap().next_due), (Phase::Finished, Some(day(1).to_string())));
    let next_day = play(sitting(&entries, &schedule, 1), &mut schedule, |_, _| false);
    assert_eq!(next_day, [("chat".to_owned(), Mode::Typed)]);
}

#[test]
fn a_sitting_ends_even_if_every_step_is_missed() {
    let (entries, mut schedule) = (list(FRENCH), Schedule::default());
    play(sitting(&entries, &schedule, 0), &mut schedule, |_, _| true);
    let attainment = schedule.attainment(entries.iter().map(Entry::learning_key), day(1));
    assert_eq!((attainment.begun, attainment.known, attainment.due), (5, 0, 5));
}

#[test]
fn a_month_away_brings_a_sitting_of_the_usual_size() {
    let words = Vec::from_iter(
        ('a'..='z').flat_map(|one| ['x', 'y', 'z'].map(|two| (format!("{one}{two}?"), format!("mot{one}{two}")))),
    );
    let (entries, mut schedule) = (list(words.iter().map(|(clue, word)| (&**clue, &**word))), Schedule::default());
    for _ in 0..6 {
        play(sitting(&entries, &schedule, 0), &mut schedule, |_, _| false);
    }
    assert_eq!(schedule.attainment(entries.iter().map(Entry::learning_key), day(30)).due, 60);
    assert_eq!(sitting(&entries, &schedule, 30).view().sitting.unwrap().entries, 20);
}

#[test]
fn each_direction_has_its_own_schedule_which_survives_a_longer_list() {
    let (entries, mut schedule) = (list(FRENCH), Schedule::default());
    play(sitting(&entries[..3], &schedule, 0), &mut schedule, |_, _| false);
    assert_eq!(sitting(&entries, &schedule, 0).view().sitting.unwrap().entries, 2);
    assert_eq!(sitting(&swapped(&entries), &schedule, 0).view().sitting.unwrap().entries, 5);
}

#[test]
fn a_plain_lists_choices_are_its_other_answers_but_never_a_second_right_one() {
    let entries = list(FRENCH);
    let game = plan(Game::Choice, &entries).deal(&entries, 1, |_| None).unwrap();
    let mut wrong = game.entries().find(|entry| entry.answer() == "chien").unwrap().details().wrong.clone();
    wrong.sort();
    assert_eq!(wrong, ["chat", "cheval", "oiseau"]);
}
