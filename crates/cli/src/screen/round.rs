//! Laying out a round, as roomily as the terminal allows.

use quizzard_core::{
    Cell, Direction, Game, Input, KeyState, Nudge, Outcome, Phase, PieceKind, Player, SittingView, View,
};
use quizzard_messages::{Message, message};

use super::Pending;
use super::frame::{self, Frame};
use super::prompt::{help, prompt};
use super::text::{Line, Tone, flow};
use crate::drawing::picture::{self, Picture};
use crate::drawing::width::equally_wide;
use crate::drawing::{choices, difference, number_line};
use crate::table::Table;
use crate::terminal::progress;

/// An invisible character that gives the text around it its direction.
const RIGHT_TO_LEFT: &str = "\u{200f}";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    Roomy,
    Snug,
    NoPicture,
}

pub(super) fn frame(
    view: &View,
    pending: &Pending,
    picture: Picture,
    heading: Option<&Message>,
    table: &Table,
) -> Frame {
    let width = frame::width();
    let layout = |fit: Fit, board_first: bool| {
        let pictured = fit != Fit::NoPicture && view.question.input == Input::Letters && width >= 36;
        let gutter = if fit == Fit::Roomy { 4 } else { 0 };
        let text_width = if pictured { width - picture::WIDTH - gutter } else { width };
        let mut first = clue(view, text_width, fit);
        let mut second = match &view.question.choices {
            Some(texts) => choice_list(view, texts, pending, text_width),
            None => board(view, text_width, fit),
        };
        if board_first {
            std::mem::swap(&mut first, &mut second);
        }
        let sections =
            [first, second, remarks(view, text_width), status(view, text_width), keyboard(view, text_width, fit)];
        let gap = if fit == Fit::Roomy { vec![Line::default()] } else { Vec::new() };
        let mut body = sections.into_iter().filter(|lines| !lines.is_empty()).collect::<Vec<_>>().join(&gap[..]);
        if pictured {
            let has_won = view.outcome == Some(Outcome::Won);
            let (art, tone) =
                if has_won { (picture.freed(), Tone::Good) } else { (picture.rows(view.board.stage), Tone::Plain) };
            body.resize(body.len().max(art.len()), Line::default());
            for (row, line) in body.iter_mut().enumerate() {
                let art = Line::new(art.get(row).cloned().unwrap_or_default(), tone);
                *line = art.padded(picture::WIDTH + gutter).join(std::mem::take(line));
            }
        }
        let head = [vec![header(view, heading, table, width)], players(view, width), gap.clone()].concat();
        let foot = [gap.clone(), prompt(view, pending, width), gap, help(view, pending, picture)].concat();
        Frame { head, body, foot }
    };
    let fits = [Fit::Roomy, Fit::Snug, Fit::NoPicture].into_iter().filter(|&fit| fit != Fit::Roomy || width >= 50);
    // When even the barest layout must scroll, the board is what stays in sight.
    fits.map(|fit| layout(fit, false)).find(Frame::fits).unwrap_or_else(|| layout(Fit::NoPicture, true))
}

fn header(view: &View, heading: Option<&Message>, table: &Table, width: usize) -> Line {
    if let Some(heading) = heading {
        return Line::new(heading.clone(), Tone::Strong);
    }
    if let Some(SittingView { done, entries, .. }) = view.sitting {
        let so_far = message!("learn-done-so-far", done = done, entries = entries);
        let line = Line::new(Game::Learn.name(), Tone::Strong).and(format!("  {so_far} "), Tone::Plain);
        let with_bar = line.clone().and(progress::bar(view.round - 1, view.rounds, 10), Tone::Notice);
        return if with_bar.width() <= width { with_bar } else { line };
    }
    let score = match (view.staking.odds, table.par()) {
        (Some(_), _) => message!("screen-balance", score = view.score),
        (None, Some(par)) => message!("screen-score-and-par", score = view.score, par = par),
        (None, None) => message!("screen-score", score = view.score),
    };
    let number = match view.question.worth {
        Some(_) => message!("screen-question", round = view.round, rounds = view.rounds),
        None => message!("screen-round", round = view.round, rounds = view.rounds),
    };
    let score = if view.players.is_empty() { Line::new(score, Tone::Strong) } else { Line::default() };
    let room = width.saturating_sub(score.width() + 1);
    let done = view.round - usize::from(view.phase != Phase::RoundOver);
    let round = match (view.run, table.best_run()) {
        (Some(run), Some(best)) => Line::new(message!("screen-run-and-best", run = run, best = best), Tone::Plain),
        (Some(run), None) => Line::new(message!("screen-run", run = run), Tone::Plain),
        (None, _) => {
            Line::new(number, Tone::Plain).and(" ", Tone::Plain).and(progress::bar(done, view.rounds, 10), Tone::Notice)
        }
    };
    let titled =
        Line::new(Game::from(view.question.mode).name(), Tone::Strong).and("  ", Tone::Plain).join(round.clone());
    if titled.width() <= room { titled } else { round }.padded(room + 1).join(score)
}

/// Every player's score. The player whose turn it is stands in brackets.
fn players(view: &View, width: usize) -> Vec<Line> {
    let turn = view.turn.filter(|_| view.phase != Phase::RoundOver);
    let each =
        view.players.iter().enumerate().map(|(index, player)| match format!("{} {}", player.name, player.score) {
            text if turn == Some(index) => Line::new(format!("[{text}]"), Tone::Good),
            text => Line::new(text, Tone::Plain),
        });
    flow(each, 3, width)
}

fn choice_list(view: &View, texts: &[String], pending: &Pending, width: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    for (index, (label, text)) in choices::labels(view).iter().zip(texts).enumerate() {
        let (mark, tone) = match view.phase {
            Phase::Guess if pending.choice(view) == Some(index) => ('>', Tone::Good),
            Phase::RoundOver if view.result.answer.as_ref() == Some(text) => ('✓', Tone::Good),
            Phase::RoundOver if view.board.guess.as_ref() == Some(text) => ('✗', Tone::Bad),
            _ => (' ', Tone::Plain),
        };
        let mut lead = format!("{mark} {label}) ");
        let indent = lead.chars().count();
        for row in Line::new(text, tone).wrap(width.saturating_sub(indent).max(2)) {
            lines.push(Line::new(std::mem::take(&mut lead), tone).padded(indent).join(row));
        }
    }
    lines
}

fn labelled(label: impl Into<String>, text: Option<&String>, tone: Tone, width: usize) -> Vec<Line> {
    text.map(|text| Line::new(label, Tone::Faint).and(text, tone).wrap(width)).unwrap_or_default()
}

fn clue(view: &View, width: usize, fit: Fit) -> Vec<Line> {
    let category =
        view.question.section.as_ref().or(view.category.as_ref()).filter(|_| fit == Fit::Roomy || view.text.is_none());
    let hidden = view.question.clue_hidden.then(|| message!("game-clue-hidden").into());
    [
        labelled("", category, Tone::Faint, width),
        labelled("", view.text.as_ref(), Tone::Plain, width),
        labelled(message!("screen-picture"), view.question.image_text.as_ref(), Tone::Plain, width),
        labelled("", hidden.as_ref(), Tone::Faint, width),
    ]
    .concat()
}

/// What was typed above the right answer, or for a right answer the accents that it lacked.
fn difference_rows(view: &View, width: usize) -> Vec<Line> {
    let row = |label: String, own: PieceKind, tone: Tone| {
        let pieces = difference::side(&view.result.difference, own);
        let line = pieces
            .fold(Line::default(), |line, (text, is_own)| line.and(text, if is_own { tone } else { Tone::Plain }));
        flow([Line::new(label, Tone::Faint), line], 1, width)
    };
    if view.result.difference.is_empty() {
        Vec::new()
    } else if view.board.almost {
        let [typed, right] = equally_wide([message!("game-you-typed"), message!("game-right-answer")]);
        [row(typed, PieceKind::Extra, Tone::Bad), row(right, PieceKind::Missing, Tone::Good)].concat()
    } else {
        row(message!("game-mind-the-accents").into(), PieceKind::Missing, Tone::Good)
    }
}

/// Each player's guess at a tie-break.
fn guesses(view: &View, width: usize) -> Vec<Line> {
    let guess = |player: &Player| {
        let tone = if player.nearest { Tone::Good } else { Tone::Strong };
        Some(Line::new(format!("{}: ", player.name), Tone::Faint).and(player.guess.clone()?, tone))
    };
    flow(view.players.iter().filter_map(guess), 3, width)
}

fn remarks(view: &View, width: usize) -> Vec<Line> {
    let mut lines = guesses(view, width);
    if view.phase == Phase::RoundOver {
        lines.extend(difference_rows(view, width));
        lines.extend(labelled("", view.result.sentence.as_ref(), Tone::Plain, width));
        lines.extend(labelled("", view.result.note.as_ref(), Tone::Notice, width));
        lines.extend(labelled(message!("screen-source"), view.result.source.as_ref(), Tone::Faint, width));
    } else {
        lines.extend(labelled(message!("screen-hint"), view.board.hint.as_ref(), Tone::Notice, width));
    }
    lines
}

fn board(view: &View, width: usize, fit: Fit) -> Vec<Line> {
    if let (Some(line), Some(answer), Some(guess)) = (view.result.line, &view.result.answer, &view.board.guess) {
        let answer = view.unit.as_ref().map_or_else(|| answer.clone(), |unit| format!("{answer} {unit}"));
        let [answer, scale, guess] = number_line::rows(line, &answer, guess, width);
        return vec![Line::new(answer, Tone::Good), Line::new(scale, Tone::Plain), Line::new(guess, Tone::Strong)];
    }
    if view.question.input == Input::None {
        let answer = [&view.result.answer, &view.unit].into_iter().flatten().cloned();
        return Line::new(Vec::from_iter(answer).join(" "), Tone::Good).wrap(width);
    }
    if view.board.cells.is_none() {
        return labelled(message!("screen-unit"), view.unit.as_ref(), Tone::Plain, width);
    }
    let word = |cells: &[Cell], spacing: &str| {
        cells.iter().enumerate().fold(Line::default(), |line, (index, cell)| {
            let tone = if matches!(cell, Cell::Missed { .. }) { Tone::Bad } else { Tone::Strong };
            line.and(if index == 0 { "" } else { spacing }, Tone::Plain).and(cell.text().unwrap_or("_"), tone)
        })
    };
    let spaced = view.words().all(|cells| word(cells, " ").width() <= width);
    let words = view.words().map(|cells| word(cells, if spaced { " " } else { "" }));
    let unit = view.unit.iter().map(|unit| Line::new(unit, Tone::Plain));
    let mut lines = flow(words.chain(unit), 3, width);
    if view.question.direction == Direction::Rtl && view.question.input == Input::Letters {
        // Blanks have no direction of their own, so a terminal that reorders text must be told.
        let marked = |line| Line::new(RIGHT_TO_LEFT, Tone::Plain).join(line).and(RIGHT_TO_LEFT, Tone::Plain);
        lines = lines.into_iter().map(marked).collect();
    }
    let label = message!("game-board-label", input = view.question.input.to_string(), words = view.words().count());
    let label = Line::new(label, Tone::Faint);
    match lines.as_slice() {
        [line] if fit != Fit::Roomy => flow([label, line.clone()], 2, width),
        _ => [vec![label], lines].concat(),
    }
}

fn status(view: &View, width: usize) -> Vec<Line> {
    let item = |label: Message, value: String| Line::new(format!("{label} "), Tone::Faint).and(value, Tone::Strong);
    let mut items = Vec::new();
    let has_lives = view.question.input.has_board() || view.max_lives > 1;
    if view.phase != Phase::Stake && has_lives {
        let mut lives = item(message!("screen-lives"), view.lives.to_string());
        if view.max_lives <= 10 {
            let (left, lost) = ("♥".repeat(view.lives as usize), "·".repeat((view.max_lives - view.lives) as usize));
            lives = lives.and(" ", Tone::Plain).and(left, Tone::Bad).and(lost, Tone::Faint);
        }
        items.push(lives);
    }
    items.extend(view.staking.odds.map(|odds| {
        item(message!("screen-odds"), format!("×{odds}").replace('.', &message!("language-decimal-mark").to_string()))
    }));
    items.extend(view.staking.stake.map(|stake| item(message!("screen-stake"), stake.to_string())));
    items.extend(view.staking.pays.map(|pays| item(message!("screen-pays"), pays.to_string())));
    if view.question.tie_break {
        items.push(Line::new(message!("game-tie-break"), Tone::Notice));
    } else if view.phase == Phase::Guess && view.staking.pays.is_none() {
        items.extend(view.question.worth.map(|points| item(message!("screen-worth"), points.to_string())));
    }
    if !view.board.misses.is_empty() && (has_lives || view.question.input == Input::Text) {
        items.push(item(message!("screen-misses"), view.board.misses.join(", ")));
    }
    if view.phase == Phase::Guess {
        let nudge = |nudge: &Nudge| message!("game-nudge", go = nudge.go.to_string(), text = &nudge.text);
        items.extend(view.staking.nudges.iter().map(|each| Line::new(nudge(each), Tone::Notice)));
    }
    flow(items, 3, width)
}

/// A key that hit is in brackets and a key that missed becomes a dot, so that both can be told without colour.
fn keyboard(view: &View, width: usize, fit: Fit) -> Vec<Line> {
    if view.phase != Phase::Guess {
        return Vec::new();
    }
    let pad = if fit == Fit::Roomy { " " } else { "" };
    let keys = view.board.keys.as_deref().unwrap_or_default();
    let drawn = keys.iter().map(|key| match key.state {
        KeyState::Unused => Line::new(format!("{pad}{}{pad}", key.key), Tone::Plain),
        KeyState::Hit => Line::new(format!("[{}]", key.key), Tone::Good),
        KeyState::Miss => Line::new(format!("{pad}·{pad}"), Tone::Faint),
    });
    if fit == Fit::Roomy {
        let rows = (keys.len() * 3).div_ceil(width).max(1);
        flow(drawn, 0, width.min(keys.len().div_ceil(rows) * 3))
    } else {
        flow(drawn, 1, width)
    }
}
