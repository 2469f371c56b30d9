//! The table of a finished game's rounds, which the screen and the line modes each word for themselves.

use quizzard_core::{Attainment, Input, Outcome, RoundSummary, View};
use quizzard_dealer::Course;
use quizzard_messages::{Message, message};

use crate::drawing::width::equally_wide;

/// A row for each round, marked `won` or `lost`. What the player gave follows the answer in brackets, if it differs.
pub(crate) fn rows(view: &View, won: Message, lost: Message) -> Vec<String> {
    let rounds = view.summary.as_deref().unwrap_or_default();
    let [won, lost] = equally_wide([won, lost]);
    let width = rounds.iter().map(|round| round.points.to_string().len() + 1).max().unwrap_or(0);
    let row = |(index, round): (usize, &RoundSummary)| {
        let outcome = if round.outcome == Outcome::Won { &won } else { &lost };
        let points = if round.points == 0 { "0".to_owned() } else { format!("{:+}", round.points) };
        let unit = round.unit.as_ref().map(|unit| format!(" {unit}")).unwrap_or_default();
        let text = round.text.as_ref().map(|text| format!(" - {text}")).unwrap_or_default();
        let guess = round.guess.as_ref().filter(|&guess| round.mode.input() == Input::Number || *guess != round.answer);
        let guess = guess.map(|guess| format!(" ({guess})")).unwrap_or_default();
        let scorer =
            round.scorer.filter(|_| round.points != 0).map(|scorer| format!("{}: ", view.players[scorer].name));
        let scorer = scorer.unwrap_or_default();
        format!("{:>2}. {outcome} {points:>width$}  {scorer}{}{unit}{guess}{text}", index + 1, round.answer)
    };
    rounds.iter().enumerate().map(row).collect()
}

pub(crate) fn wins(rounds: &[RoundSummary]) -> usize {
    rounds.iter().filter(|round| round.outcome == Outcome::Won).count()
}

/// The names of those who have the best score, if there are several players, and how many they are.
pub(crate) fn winners(view: &View) -> Option<(String, usize)> {
    let best = view.players.iter().filter(|player| player.place == 1);
    let names: Vec<_> = best.map(|player| player.name.as_str()).collect();
    (!names.is_empty()).then(|| (names.join(", "), names.len()))
}

/// The names of those whose guess at a tie-break was nearest, once all have guessed.
pub(crate) fn nearest(view: &View) -> Option<String> {
    let names: Vec<_> =
        view.players.iter().filter(|player| player.nearest).map(|player| player.name.as_str()).collect();
    (!names.is_empty()).then(|| names.join(", "))
}

/// Each player's name and score.
pub(crate) fn scores(view: &View) -> String {
    view.players.iter().map(|player| format!("{} {}", player.name, player.score)).collect::<Vec<_>>().join(", ")
}

/// How a finished daily game compares with its `par`.
pub(crate) fn par_line(view: &View, par: u64) -> Message {
    message!("daily-par", outcome = if view.score > par { "beaten" } else { "other" }, par = par)
}

/// How a finished sitting of Learn went, or `None` for any other game. It names the entries that were missed.
pub(crate) fn sitting_lines(view: &View) -> Option<Vec<String>> {
    if let Some(date) = &view.sitting.as_ref()?.next_due {
        return Some(vec![message!("learn-idle", date = date).into()]);
    }
    let tries = view.summary.as_deref().unwrap_or_default();
    let missed = tries.iter().filter(|round| round.outcome == Outcome::Lost).map(|round| match &round.text {
        Some(text) => format!("  {} - {text}", round.answer),
        None => format!("  {}", round.answer),
    });
    let total = message!("learn-summary", right = wins(tries), entries = tries.len());
    Some(missed.chain([total.into()]).collect())
}

pub(crate) fn course_line(course: &Course) -> Message {
    let Attainment { known, count, due, .. } = course.attainment;
    message!("learn-progress", title = &course.title, known = known, count = count, due = due)
}
