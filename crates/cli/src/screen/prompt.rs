//! The foot of a round's screen: what to type, and the keys that work.

use quizzard_core::{ActionKind, Input, Outcome, Phase, View};
use quizzard_messages::{Message, message};

use super::Pending;
use super::frame::{KeyName, key_help};
use super::input::Field;
use super::text::{Line, Tone, flow};
use crate::picture::Picture;
use crate::summary::nearest;

fn result(view: &View, outcome: Outcome, answer: &str, points: i64) -> Line {
    let answer_was = message!("screen-answer-was", answer = crate::width::clip(answer, 40, str::len));
    let mut line = if let Some(names) = nearest(view) {
        Line::new(answer_was, Tone::Plain).and(message!("game-nearest", names = names), Tone::Good)
    } else if outcome == Outcome::Won {
        Line::new(message!("screen-won"), Tone::Good)
    } else if view.board.almost {
        Line::new(message!("game-almost"), Tone::Notice).and(answer_was, Tone::Plain)
    } else {
        Line::new(message!("screen-lost"), Tone::Bad).and(answer_was, Tone::Plain)
    };
    if let (Some(closeness), Some(guess)) = (view.result.line.map(|line| u32::from(line.closeness)), &view.board.guess)
    {
        line = line.and(message!("game-closeness", guess = guess, closeness = closeness), Tone::Plain);
    }
    if points != 0 {
        let change = message!("screen-points", points = format!("{points:+}"), count = points.unsigned_abs());
        if let Some(scorer) = view.result.scorer {
            line = line.and(format!("{}:", view.players[scorer].name), Tone::Strong);
        }
        line = line.and(change, Tone::Strong);
    }
    line
}

pub(super) fn prompt(view: &View, pending: &Pending, width: usize) -> Vec<Line> {
    if let (Some(outcome), Some(answer), Some(points)) = (view.outcome, &view.result.answer, view.result.points) {
        return result(view, outcome, answer, points).wrap(width);
    }
    let mut lines = Vec::new();
    if let Some(points) = view.staking.fresh_start {
        lines.extend(Line::new(message!("game-fresh-start", points = points), Tone::Notice).wrap(width));
    }
    lines.extend(pending.message.wrap(width));
    let is_quiet = lines.is_empty();
    if let Some(turn) = view.turn {
        lines.extend(Line::new(message!("game-turn", name = &view.players[turn].name), Tone::Good).wrap(width));
    }
    let empty = Field::default();
    let field = |label: Message| pending.field.as_ref().unwrap_or(&empty).line(label, width, false);
    if let Some(most) = view.staking.max_stake {
        lines.push(field(message!("screen-your-stake", most = most)));
    } else if let Some(chips) = &view.chips {
        if is_quiet {
            lines.extend(Line::new(message!("game-chips-rule"), Tone::Faint).wrap(width));
        }
        let chip = |&chip: &u64| match pending.chip(view) {
            Some(chosen) if chosen == chip => Line::new(format!("[{chip}]"), Tone::Good),
            _ => Line::new(format!(" {chip} "), Tone::Plain),
        };
        lines.extend(flow(chips.iter().map(chip), 1, width));
        lines.push(field(message!("screen-your-chip")));
    } else if view.question.input == Input::Number {
        lines.push(field(message!("screen-your-number")));
    } else if pending.field.is_some() || !view.question.input.has_board() {
        lines.push(field(message!("screen-your-answer")));
    } else if is_quiet {
        let what = if view.staking.nudges_on {
            message!("screen-type-for-a-nudge")
        } else {
            message!("screen-type", input = view.question.input.to_string())
        };
        lines.extend(Line::new(what, Tone::Plain).wrap(width));
    }
    lines
}

/// The help names a hint's price, unless that would take another row.
pub(super) fn help(view: &View, pending: &Pending, picture: Picture) -> Vec<Line> {
    let brief = key_help(&keys(view, pending, picture, message!("screen-key-hint")));
    let priced = key_help(&keys(view, pending, picture, message!("screen-key-hint-priced")));
    if priced.len() <= brief.len() { priced } else { brief }
}

fn keys(view: &View, pending: &Pending, picture: Picture, hint: Message) -> Vec<(KeyName, Message)> {
    let has_typed = !pending.typed().is_empty();
    let is_solving =
        view.phase == Phase::Guess && (has_typed || pending.field.is_some() && view.question.input.has_board());
    if is_solving {
        return vec![(KeyName::Enter, message!("screen-key-try")), (KeyName::Escape, message!("screen-key-cancel"))];
    }
    let enter = match view.phase {
        Phase::Stake if has_typed => message!("screen-key-stake"),
        Phase::Stake => message!("screen-key-stake-suggested", points = view.staking.suggested_stake.unwrap_or(1)),
        Phase::Guess if view.question.input.has_board() => message!("screen-key-solve"),
        Phase::Guess => message!("screen-key-try"),
        Phase::RoundOver | Phase::Finished => message!("screen-key-continue"),
    };
    let mut keys = vec![(KeyName::Enter, enter)];
    if view.chips.is_some() {
        keys.push((KeyName::Arrows, message!("screen-key-choose")));
    }
    if view.question.choices.is_some() && view.phase == Phase::Guess {
        keys.push((KeyName::UpAndDown, message!("screen-key-choose")));
    }
    if view.actions.contains(&ActionKind::Hint) {
        keys.push((KeyName::Char('?'), hint));
    }
    if view.actions.contains(&ActionKind::GiveUp) {
        keys.push((KeyName::Char('!'), message!("screen-key-give-up")));
    }
    if view.question.input == Input::Letters && view.phase == Phase::Guess {
        keys.push((KeyName::Tab, message!("screen-key-picture", picture = picture.other().name())));
    }
    if view.question.input == Input::Letters && view.phase == Phase::RoundOver {
        keys.push((KeyName::Char('?'), message!("screen-key-replay")));
    }
    keys.push((KeyName::Escape, message!("screen-key-leave")));
    keys
}
