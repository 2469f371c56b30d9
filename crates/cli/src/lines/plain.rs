//! One action a line, for pipes, simple terminals and screen readers.

use std::io::{self, IsTerminal};

use quizzard_core::text::{digit, printable};
use quizzard_core::{Action, ActionKind, Cell, Input, Mode, Outcome, Phase, PieceKind, Verdict, View};
use quizzard_messages::{Message, message};
use unicode_segmentation::UnicodeSegmentation;

use crate::drawing::summary::{nearest, par_line, rows, scores, sitting_lines, winners, wins};
use crate::drawing::width::equally_wide;
use crate::drawing::{choices, difference, number_line};
use crate::table::Table;
use crate::terminal::stdio::{reply_to, say, say_each};

const LINE_WIDTH: usize = 41;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Voice {
    Plain,
    Spoken,
}

pub(crate) fn plain(table: &mut Table, voice: Voice) -> io::Result<()> {
    if voice == Voice::Spoken || io::stdin().is_terminal() {
        say(instructions(table.session().game().modes()))?;
    }
    say_each(table.best_run().map(|best| message!("plain-best-run", best = best)))?;
    let mut before: Option<View> = None;
    loop {
        let view = table.view();
        introduce(&view, before.as_ref())?;
        let action = match view.phase {
            Phase::Finished => return close(table),
            Phase::RoundOver => {
                result(&view, voice)?;
                Action::Next
            }
            Phase::Stake | Phase::Guess => {
                let Some(line) = ask(&view, voice)? else { return say("") };
                if !io::stdin().is_terminal() {
                    say(printable(&line))?;
                }
                action_for(&line, &view)
            }
        };
        match table.apply(action.into()) {
            Err(refusal) => say(refusal)?,
            Ok(Verdict::Miss) if view.question.input == Input::Text && view.lives > 1 => {
                say(if table.view().board.almost { message!("plain-almost") } else { message!("plain-wrong") })?
            }
            Ok(_) if !view.question.input.has_board() => {}
            Ok(Verdict::Hit) if voice == Voice::Spoken => say(message!("plain-right"))?,
            Ok(Verdict::Miss) if voice == Voice::Spoken => say(message!("plain-wrong"))?,
            Ok(_) => {}
        }
        before = Some(view);
    }
}

fn instructions(modes: &[Mode]) -> Message {
    match modes {
        [only] if only.input() == Input::Number => message!("plain-number-instructions"),
        [first, ..] if first.input().has_board() => message!("plain-instructions"),
        _ => message!("plain-answer-instructions"),
    }
}

fn action_for(line: &str, view: &View) -> Action {
    match line {
        "?" => Action::Hint,
        "!" => Action::GiveUp,
        _ if view.phase == Phase::Stake => {
            // A line that is not a number is staked as 0, so that the refusal names the allowed range.
            let digits: Option<String> = line.chars().map(digit).collect();
            Action::stake(digits.and_then(|digits| digits.parse().ok()).unwrap_or(0))
        }
        _ if view.question.choices.is_some() => Action::solve(choices::meant(line, view)),
        _ if line.graphemes(true).count() > 1 || !view.actions.contains(&ActionKind::Guess) => Action::solve(line),
        _ => Action::guess(line),
    }
}

/// Prints each of the round's texts once, when it first appears.
fn introduce(view: &View, before: Option<&View>) -> io::Result<()> {
    let is_new_round = before.is_none_or(|before| before.round != view.round);
    if is_new_round && view.rounds > 1 {
        if before.is_some() {
            say("")?;
        }
        say(match view.run {
            Some(_) => message!("plain-survival-round", round = view.round),
            None => message!("plain-round", round = view.round, rounds = view.rounds),
        })?;
    }
    let shown = before.filter(|_| !is_new_round).map(texts).unwrap_or_default();
    say_each(texts(view).into_iter().zip(shown).filter_map(|(text, shown)| text.filter(|_| shown.is_none())))
}

fn texts(view: &View) -> [Option<Message>; 8] {
    let category = view.category.as_ref().filter(|&topic| view.question.section.as_ref() != Some(topic));
    [
        view.question.section.as_ref().map(|text| message!("plain-section", text = text)),
        category.map(|text| message!("plain-category", text = text)),
        view.question.tie_break.then(|| message!("plain-tie-break")),
        view.question.image_text.as_ref().map(|text| message!("plain-picture", text = text)),
        view.text.as_ref().map(|text| message!("plain-clue", input = view.question.input.to_string(), text = text)),
        view.question.clue_hidden.then(|| message!("plain-clue-hidden")),
        view.unit.as_ref().map(|text| message!("plain-unit", text = text)),
        view.board.hint.as_ref().map(|text| message!("plain-hint", text = text)),
    ]
}

/// Prints what the player needs for their next action, and returns the line that they type.
fn ask(view: &View, voice: Voice) -> io::Result<Option<String>> {
    say_each(view.turn.map(|turn| message!("plain-turn", name = &view.players[turn].name)))?;
    if let (Some(most), Some(odds)) = (view.staking.max_stake, view.staking.odds) {
        say(message!("plain-balance", score = view.score))?;
        say(message!("plain-odds", odds = odds.to_string()))?;
        return reply_to(message!("plain-your-stake", most = most));
    }
    if let Some(chips) = &view.chips {
        let chips: Vec<_> = chips.iter().map(u64::to_string).collect();
        return reply_to(message!("plain-your-chip", chips = chips.join(", ")));
    }
    if !view.question.input.has_board() {
        return ask_for_answer(view);
    }
    say_each(view.staking.pays.map(|pays| message!("plain-pays", pays = pays)))?;
    if !view.board.misses.is_empty() {
        say(message!("plain-misses", misses = view.board.misses.join(", ")))?;
    }
    for nudge in &view.staking.nudges {
        say(message!("plain-nudge", go = nudge.go.to_string(), text = &nudge.text))?;
    }
    say(message!("plain-lives", lives = view.lives))?;
    say(board(view, voice))?;
    reply_to(message!("plain-your-guess"))
}

fn ask_for_answer(view: &View) -> io::Result<Option<String>> {
    for (label, choice) in choices::labels(view).iter().zip(view.question.choices.iter().flatten()) {
        say(format!("  {label}) {choice}"))?;
    }
    if view.max_lives > 1 {
        say(message!("plain-lives", lives = view.lives))?;
    }
    let is_number = view.question.input == Input::Number;
    reply_to(if is_number { message!("plain-your-number") } else { message!("plain-your-answer") })
}

fn board(view: &View, voice: Voice) -> String {
    if voice == Voice::Spoken {
        return view.spoken_board().map(String::from).unwrap_or_default();
    }
    let cells: Vec<_> = view.board.cells.iter().flatten().map(|cell| Cell::text(cell).unwrap_or("_")).collect();
    format!("[ {} ]", cells.join(" "))
}

fn result(view: &View, voice: Voice) -> io::Result<()> {
    let Some(answer) = &view.result.answer else { return Ok(()) };
    let Some(outcome) = view.outcome else {
        say(format!("{}: {answer}", message!("learn-card")))?;
        return say_remarks(view);
    };
    if outcome == Outcome::Won && voice == Voice::Plain && view.question.input.has_board() {
        say(board(view, voice))?;
    } else {
        say(message!("plain-answer-was", input = view.question.input.to_string(), answer = answer))?;
    }
    if let (Some(line), Some(guess)) = (view.result.line, &view.board.guess) {
        if voice == Voice::Plain {
            say_each(number_line::rows(line, answer, guess, LINE_WIDTH))?;
        }
        say(message!("plain-closeness", guess = guess, closeness = u32::from(line.closeness)))?;
    }
    show_difference(view, voice)?;
    for player in &view.players {
        say_each(player.guess.as_ref().map(|guess| message!("plain-guessed", name = &player.name, guess = guess)))?;
    }
    say(match nearest(view) {
        Some(names) => message!("plain-nearest", names = names),
        None if outcome == Outcome::Won => message!("plain-won"),
        None => message!("plain-lost"),
    })?;
    if let Some(sitting) = &view.sitting {
        say(message!("learn-done-so-far", done = sitting.done, entries = sitting.entries))?;
    } else if view.players.is_empty() {
        say(message!("plain-score", score = view.score))?;
    } else {
        say(message!("plain-scores", scores = scores(view)))?;
    }
    say_remarks(view)
}

fn say_remarks(view: &View) -> io::Result<()> {
    say_each(&view.result.sentence)?;
    say_each(view.result.note.as_ref().map(|text| message!("plain-note", text = text)))?;
    say_each(view.result.source.as_ref().map(|text| message!("plain-source", text = text)))
}

fn show_difference(view: &View, voice: Voice) -> io::Result<()> {
    if view.board.almost {
        say(message!("plain-almost"))?;
    }
    let side = |own| String::from_iter(difference::side(&view.result.difference, own).map(|(text, _)| text));
    let spelled = |kind| difference::spelled_out(&view.result.difference, kind);
    if voice == Voice::Spoken {
        say_each(spelled(PieceKind::Extra).map(|letters| message!("plain-letters-extra", letters = letters)))?;
        say_each(spelled(PieceKind::Missing).map(|letters| message!("plain-letters-missing", letters = letters)))
    } else if view.result.difference.is_empty() {
        Ok(())
    } else if view.board.almost {
        let [typed, right] = equally_wide([message!("plain-you-typed"), message!("plain-right-answer")]);
        say(format!("{typed} {}\n{right} {}", side(PieceKind::Extra), side(PieceKind::Missing)))
    } else {
        say(format!("{} {}", message!("plain-mind-the-accents"), side(PieceKind::Missing)))
    }
}

fn close(table: &Table) -> io::Result<()> {
    let view = table.view();
    if let Some(lines) = sitting_lines(&view) {
        return say_each(lines);
    }
    if view.rounds > 1 {
        summarise(&view)?;
    }
    say_each(winners(&view).map(|(names, count)| message!("plain-winners", names = names, count = count)))?;
    say_each(view.run.map(|run| message!("plain-run", run = run)))?;
    say_each(table.beaten().map(|former| match view.run {
        Some(_) => message!("plain-new-best-run", former = former),
        None => message!("plain-best-score", former = former),
    }))?;
    say_each(table.par().map(|par| par_line(&view, par)))?;
    let Some(share) = table.share() else { return Ok(()) };
    let heading = if share.replayed { message!("plain-share-replayed") } else { message!("plain-share") };
    say(format!("\n{heading}\n{}", share.lines.join("\n")))
}

fn summarise(view: &View) -> io::Result<()> {
    let rounds = view.summary.as_deref().unwrap_or_default();
    say(format!("\n{}", message!("plain-summary")))?;
    say_each(rows(view, message!("plain-summary-won"), message!("plain-summary-lost")))?;
    if view.out_of_points {
        say(message!("plain-out-of-points"))?;
    }
    if !view.players.is_empty() {
        return say(message!("plain-scores", scores = scores(view)));
    }
    say(message!("plain-summary-total", won = wins(rounds), rounds = rounds.len(), score = view.score))
}
