//! What is left in the terminal after a full-screen game.

use quizzard_messages::message;

use crate::drawing::summary::{par_line, rows, scores, sitting_lines, winners, wins};
use crate::table::Table;

/// The closing lines of a finished game. Their numbers add up to the final score.
pub(crate) fn summary(table: &Table) -> Vec<String> {
    let view = table.view();
    if let Some(lines) = sitting_lines(&view) {
        return lines;
    }
    let rounds = view.summary.as_deref().unwrap_or_default();
    let mut lines = Vec::new();
    if let Some(score) = view.starting_score.filter(|&score| score > 0) {
        lines.push(message!("screen-summary-start", score = score).into());
    }
    let rows = rows(&view, message!("screen-summary-won"), message!("screen-summary-lost"));
    for (round, row) in rounds.iter().zip(rows) {
        if round.fresh_start > 0 {
            lines.push(format!("    {}", message!("screen-summary-fresh-start", points = round.fresh_start)));
        }
        lines.push(row);
    }
    if view.out_of_points {
        lines.push(message!("game-out-of-points").into());
    }
    if let Some((names, count)) = winners(&view) {
        lines.extend([scores(&view), message!("game-winners", names = names, count = count).into()]);
    } else {
        let total = message!("screen-summary-total", won = wins(rounds), rounds = rounds.len(), score = view.score);
        lines.push(total.into());
    }
    lines.extend(view.run.map(|run| message!("game-run", run = run).into()));
    let record = match (table.beaten(), view.run) {
        (Some(former), Some(_)) => Some(message!("game-new-best-run", former = former)),
        (Some(former), None) => Some(message!("game-new-best-score", former = former)),
        (None, _) => table.best_run().map(|best| message!("game-best-run", best = best)),
    };
    lines.extend(record.map(String::from));
    lines.extend(table.par().map(|par| par_line(&view, par).into()));
    if let Some(share) = table.share() {
        let heading = if share.replayed { message!("daily-replayed") } else { message!("daily-share-heading") };
        lines.extend([String::new(), heading.into()]);
        lines.extend(share.lines);
    }
    lines
}
