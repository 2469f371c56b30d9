//! One action a line, for pipes, simple terminals and screen readers.

use std::io::{self, IsTerminal, Write};

use quizzard_core::text::{digit, printable, tidy};
use quizzard_core::{Action, ActionKind, Cell, Input, Mode, Outcome, Phase, PieceKind, Verdict, View};
use quizzard_messages::{Message, message};
use unicode_segmentation::UnicodeSegmentation;

use crate::stdio::read_line;
use crate::summary::{nearest, rows, scores, winners, wins};
use crate::table::Table;
use crate::width::equally_wide;
use crate::{choices, difference, number_line};

const LINE_WIDTH: usize = 41;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Voice {
    Plain,
    Spoken,
}

pub(crate) fn plain(table: &mut Table, voice: Voice) -> io::Result<()> {
    let out = &mut io::stdout();
    if voice == Voice::Spoken || io::stdin().is_terminal() {
        writeln!(out, "{}", instructions(table.session().game().modes()))?;
    }
    if let Some(best) = table.best_run() {
        writeln!(out, "{}", message!("plain-best-run", best = best))?;
    }
    let mut before: Option<View> = None;
    loop {
        let view = table.view();
        introduce(out, &view, before.as_ref())?;
        let action = match view.phase {
            Phase::Finished => return close(out, table),
            Phase::RoundOver => {
                result(out, &view, voice)?;
                Action::Next
            }
            Phase::Stake | Phase::Guess => {
                prompt(out, &view, voice)?;
                let Some(line) = read_line()? else { return writeln!(out) };
                let line = tidy(&String::from_utf8_lossy(&line));
                if !io::stdin().is_terminal() {
                    writeln!(out, "{}", printable(&line))?;
                }
                action_for(&line, &view)
            }
        };
        match table.apply(action.into()) {
            Err(refusal) => writeln!(out, "{refusal}")?,
            Ok(Verdict::Miss) if view.question.input == Input::Text && view.lives > 1 => writeln!(
                out,
                "{}",
                if table.view().board.almost { message!("plain-almost") } else { message!("plain-wrong") }
            )?,
            Ok(_) if !view.question.input.has_board() => {}
            Ok(Verdict::Hit) if voice == Voice::Spoken => writeln!(out, "{}", message!("plain-right"))?,
            Ok(Verdict::Miss) if voice == Voice::Spoken => writeln!(out, "{}", message!("plain-wrong"))?,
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
            // What is no number goes in as 0, so that the refusal names the range.
            let digits: Option<String> = line.chars().map(digit).collect();
            Action::stake(digits.and_then(|digits| digits.parse().ok()).unwrap_or(0))
        }
        _ if view.question.choices.is_some() => Action::solve(choices::meant(line, view)),
        _ if line.graphemes(true).count() > 1 || !view.actions.contains(&ActionKind::Guess) => Action::solve(line),
        _ => Action::guess(line),
    }
}

/// Prints each of the round's texts once, when it first appears.
fn introduce(out: &mut impl Write, view: &View, before: Option<&View>) -> io::Result<()> {
    let is_new_round = before.is_none_or(|before| before.round != view.round);
    if is_new_round && view.rounds > 1 {
        if before.is_some() {
            writeln!(out)?;
        }
        let heading = match view.run {
            Some(_) => message!("plain-survival-round", round = view.round),
            None => message!("plain-round", round = view.round, rounds = view.rounds),
        };
        writeln!(out, "{heading}")?;
    }
    let shown = before.filter(|_| !is_new_round).map(texts).unwrap_or_default();
    for (text, shown) in texts(view).into_iter().zip(shown) {
        if let (Some(text), None) = (text, shown) {
            writeln!(out, "{text}")?;
        }
    }
    Ok(())
}

fn texts(view: &View) -> [Option<Message>; 8] {
    [
        view.question.section.as_ref().map(|text| message!("plain-section", text = text)),
        view.category
            .as_ref()
            .filter(|&topic| view.question.section.as_ref() != Some(topic))
            .map(|text| message!("plain-category", text = text)),
        view.question.tie_break.then(|| message!("plain-tie-break")),
        view.question.image_text.as_ref().map(|text| message!("plain-picture", text = text)),
        view.text.as_ref().map(|text| message!("plain-clue", input = view.question.input.to_string(), text = text)),
        view.question.clue_hidden.then(|| message!("plain-clue-hidden")),
        view.unit.as_ref().map(|text| message!("plain-unit", text = text)),
        view.board.hint.as_ref().map(|text| message!("plain-hint", text = text)),
    ]
}

fn prompt(out: &mut impl Write, view: &View, voice: Voice) -> io::Result<()> {
    if let Some(turn) = view.turn {
        writeln!(out, "{}", message!("plain-turn", name = &view.players[turn].name))?;
    }
    if let (Some(most), Some(odds)) = (view.staking.max_stake, view.staking.odds) {
        writeln!(out, "{}", message!("plain-balance", score = view.score))?;
        writeln!(out, "{}", message!("plain-odds", odds = odds.to_string()))?;
        write!(out, "{} ", message!("plain-your-stake", most = most))?;
        return out.flush();
    }
    if let Some(chips) = &view.chips {
        let chips: Vec<_> = chips.iter().map(u64::to_string).collect();
        write!(out, "{} ", message!("plain-your-chip", chips = chips.join(", ")))?;
        return out.flush();
    }
    if !view.question.input.has_board() {
        return ask_for_answer(out, view);
    }
    if let Some(pays) = view.staking.pays {
        writeln!(out, "{}", message!("plain-pays", pays = pays))?;
    }
    if !view.board.misses.is_empty() {
        writeln!(out, "{}", message!("plain-misses", misses = view.board.misses.join(", ")))?;
    }
    for nudge in &view.staking.nudges {
        writeln!(out, "{}", message!("plain-nudge", go = nudge.go.to_string(), text = &nudge.text))?;
    }
    writeln!(out, "{}", message!("plain-lives", lives = view.lives))?;
    writeln!(out, "{}", board(view, voice))?;
    write!(out, "{} ", message!("plain-your-guess"))?;
    out.flush()
}

fn ask_for_answer(out: &mut impl Write, view: &View) -> io::Result<()> {
    let choices = view.question.choices.as_deref().unwrap_or_default();
    for (label, choice) in choices::labels(view).iter().zip(choices) {
        writeln!(out, "  {label}) {choice}")?;
    }
    if view.max_lives > 1 {
        writeln!(out, "{}", message!("plain-lives", lives = view.lives))?;
    }
    let label = if view.question.input == Input::Number {
        message!("plain-your-number")
    } else {
        message!("plain-your-answer")
    };
    write!(out, "{label} ")?;
    out.flush()
}

fn board(view: &View, voice: Voice) -> String {
    if voice == Voice::Spoken {
        return view.spoken_board().map(String::from).unwrap_or_default();
    }
    let cells: Vec<_> = view.board.cells.iter().flatten().map(|cell| Cell::text(cell).unwrap_or("_")).collect();
    format!("[ {} ]", cells.join(" "))
}

fn result(out: &mut impl Write, view: &View, voice: Voice) -> io::Result<()> {
    let (Some(outcome), Some(answer)) = (view.outcome, &view.result.answer) else { return Ok(()) };
    if outcome == Outcome::Won && voice == Voice::Plain && view.question.input.has_board() {
        writeln!(out, "{}", board(view, voice))?;
    } else {
        writeln!(out, "{}", message!("plain-answer-was", input = view.question.input.to_string(), answer = answer))?;
    }
    if let (Some(line), Some(guess)) = (view.result.line, &view.board.guess) {
        if voice == Voice::Plain {
            writeln!(out, "{}", number_line::rows(line, answer, guess, LINE_WIDTH).join("\n"))?;
        }
        writeln!(out, "{}", message!("plain-closeness", guess = guess, closeness = u32::from(line.closeness)))?;
    }
    show_difference(out, view, voice)?;
    for player in &view.players {
        if let Some(guess) = &player.guess {
            writeln!(out, "{}", message!("plain-guessed", name = &player.name, guess = guess))?;
        }
    }
    let verdict = match nearest(view) {
        Some(names) => message!("plain-nearest", names = names),
        None if outcome == Outcome::Won => message!("plain-won"),
        None => message!("plain-lost"),
    };
    writeln!(out, "{verdict}")?;
    if view.players.is_empty() {
        writeln!(out, "{}", message!("plain-score", score = view.score))?;
    } else {
        writeln!(out, "{}", message!("plain-scores", scores = scores(view)))?;
    }
    if let Some(text) = &view.result.note {
        writeln!(out, "{}", message!("plain-note", text = text))?;
    }
    if let Some(text) = &view.result.source {
        writeln!(out, "{}", message!("plain-source", text = text))?;
    }
    Ok(())
}

fn show_difference(out: &mut impl Write, view: &View, voice: Voice) -> io::Result<()> {
    if view.board.almost {
        writeln!(out, "{}", message!("plain-almost"))?;
    }
    let side = |own| String::from_iter(difference::side(&view.result.difference, own).map(|(text, _)| text));
    let spelled = |kind| difference::spelled_out(&view.result.difference, kind);
    if voice == Voice::Spoken {
        let extra = spelled(PieceKind::Extra).map(|letters| message!("plain-letters-extra", letters = letters));
        let missing = spelled(PieceKind::Missing).map(|letters| message!("plain-letters-missing", letters = letters));
        extra.into_iter().chain(missing).try_for_each(|line| writeln!(out, "{line}"))
    } else if view.result.difference.is_empty() {
        Ok(())
    } else if view.board.almost {
        let [typed, right] = equally_wide([message!("plain-you-typed"), message!("plain-right-answer")]);
        writeln!(out, "{typed} {}\n{right} {}", side(PieceKind::Extra), side(PieceKind::Missing))
    } else {
        writeln!(out, "{} {}", message!("plain-mind-the-accents"), side(PieceKind::Missing))
    }
}

fn close(out: &mut impl Write, table: &Table) -> io::Result<()> {
    let view = table.view();
    if view.rounds > 1 {
        summarise(out, &view)?;
    }
    if let Some((names, count)) = winners(&view) {
        writeln!(out, "{}", message!("plain-winners", names = names, count = count))?;
    }
    if let Some(run) = view.run {
        writeln!(out, "{}", message!("plain-run", run = run))?;
    }
    match (table.beaten(), view.run) {
        (Some(former), Some(_)) => writeln!(out, "{}", message!("plain-new-best-run", former = former))?,
        (Some(former), None) => writeln!(out, "{}", message!("plain-best-score", former = former))?,
        (None, _) => {}
    }
    if let Some(share) = table.share() {
        let heading = if share.replayed { message!("plain-share-replayed") } else { message!("plain-share") };
        writeln!(out, "\n{heading}\n{}", share.lines.join("\n"))?;
    }
    Ok(())
}

fn summarise(out: &mut impl Write, view: &View) -> io::Result<()> {
    let rounds = view.summary.as_deref().unwrap_or_default();
    writeln!(out, "\n{}", message!("plain-summary"))?;
    for row in rows(view, message!("plain-summary-won"), message!("plain-summary-lost")) {
        writeln!(out, "{row}")?;
    }
    if view.out_of_points {
        writeln!(out, "{}", message!("plain-out-of-points"))?;
    }
    if !view.players.is_empty() {
        return writeln!(out, "{}", message!("plain-scores", scores = scores(view)));
    }
    writeln!(out, "{}", message!("plain-summary-total", won = wins(rounds), rounds = rounds.len(), score = view.score))
}
