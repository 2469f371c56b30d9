//! A worksheet: the questions, for a quiz its answer sheets, and the key. Each starts a page.

use html_escape::{encode_double_quoted_attribute, encode_text};
use quizzard_core::{Cell, Direction, Entry, Input, Options, Session, Stakes, View};
use quizzard_messages::{Locale, Message, message};
use quizzard_questions::{Pack, random_seed};

use crate::html::{Html, PICTURE, picture_of};
use crate::{ExportError, Homework, OWN_NOTICES};

/// A worksheet includes the licence notices if its pack's credit names one of these holders, as the credit of a
/// built-in pack or of a copy of one does.
const NOTICE_HOLDERS: [&str; 2] = ["Quizzard", "Unicode"];

/// One question on the worksheet. The pupil's pages take their text from `view`, which hides the answer. Only the key
/// takes the answer from `entry`.
struct Question {
    number: usize,
    entry: Entry,
    view: View,
}

pub(crate) fn page(homework: &Homework<'_>) -> Result<Html, ExportError> {
    let (pack, questions) = (&homework.pack, deal(homework)?);
    let is_quiz = homework.plan.game.is_as_written();
    let parts = [
        paper(pack, &questions, is_quiz),
        if is_quiz { answer_sheets(pack, &questions) } else { String::new() },
        key(pack, &questions, is_quiz),
        notices(pack),
    ];
    let text = format!(
        include_str!("sheet.html"),
        language = Locale::current().tag(),
        direction = quizzard_pages::direction(Locale::current()),
        title = encode_text(pack.title()),
        styles = quizzard_pages::file("/export/sheet.css"),
        print = said(message!("sheet-print")),
        advice = said(message!("sheet-advice")),
        parts = parts.join("\n"),
    );
    Html::new(text, questions.iter().filter_map(|question| picture_of(&question.entry)).collect())
}

fn deal(Homework { entries, plan, order, .. }: &Homework<'_>) -> Result<Vec<Question>, ExportError> {
    let (game, count) = (plan.game, plan.rounds);
    let mut selection = plan.selection(random_seed()?);
    // If every entry fits on the worksheet and no seed was given, the entries keep their author's order.
    if order.seed.is_none() && selection.pool(entries, game)?.len() <= count {
        selection.seed = None;
    }
    let mut on_paper = Options::default();
    on_paper.stakes = Stakes::None;
    let question = |(entry, number): (Entry, usize)| {
        Ok(Question { number, view: Session::new(game, [entry.clone()], &on_paper)?.view(), entry })
    };
    selection.deal(entries, game, count, |_| None)?.into_iter().zip(1..).map(question).collect()
}

fn paper(pack: &Pack, questions: &[Question], is_quiz: bool) -> String {
    let blanks = if is_quiz { String::new() } else { blanks([message!("sheet-name"), message!("sheet-date")]) };
    let description = pack.description().map(|text| format!("<p>{}</p>", own(text))).unwrap_or_default();
    let rows = in_sections(questions, |question| {
        let view = &question.view;
        let space = if is_quiz && view.board.cells.is_none() { String::new() } else { answer_space(view) };
        [asking(view), picture(question), choices(view), space].concat()
    });
    format!(
        "<section class=\"paper\"><h1>{}</h1>{description}{blanks}{rows}{}</section>",
        own(pack.title()),
        credit(pack)
    )
}

/// Writes one answer sheet for each section of the quiz, so that a team can hand it in after that section.
fn answer_sheets(pack: &Pack, questions: &[Question]) -> String {
    let sheet = |section: &[Question]| {
        let name = section[0].view.question.section.as_deref().unwrap_or(pack.title());
        let worth: u64 = section.iter().filter_map(|question| question.view.question.worth).sum();
        let blanks = blanks([message!("sheet-team"), message!("sheet-score", most = worth)]);
        let rows = list(section, |question| line(&question.view));
        format!(
            "<div class=\"slip\"><h2><span>{} ·</span> {}</h2>{blanks}{rows}</div>",
            said(message!("sheet-answers")),
            own(name)
        )
    };
    format!("<section class=\"slips\">{}</section>", String::from_iter(sections(questions).map(sheet)))
}

fn key(pack: &Pack, questions: &[Question], is_quiz: bool) -> String {
    let rows = in_sections(questions, |Question { entry, view, .. }| {
        let details = entry.details();
        let place = view.question.choices.iter().flatten().position(|choice| choice == entry.answer());
        let letter = place.map(|index| format!("{} ", view.question.labels[index])).unwrap_or_default();
        let answer = own(&[entry.answer(), details.unit.as_deref().unwrap_or_default()].join(" "));
        let also = (!details.accept.is_empty()).then(|| message!("sheet-also", answers = details.accept.join("; ")));
        let worth = view.question.worth.filter(|_| is_quiz).map(|points| message!("sheet-points", points = points));
        let worth = if view.question.tie_break { Some(message!("game-tie-break")) } else { worth };
        let remarks = [also.map(String::from), worth.map(String::from), details.note.clone().filter(|_| is_quiz)];
        let remarks: String =
            remarks.iter().flatten().map(|remark| format!(" <small>{}</small>", own(remark))).collect();
        format!("<b>{letter}{answer}</b>{remarks}")
    });
    let kind = if is_quiz { "key" } else { "key short" };
    let heading = said(message!("sheet-key"));
    format!(
        "<section class=\"{kind}\"><h2><span>{heading} ·</span> {}</h2>{rows}{}</section>",
        own(pack.title()),
        credit(pack)
    )
}

fn sections(questions: &[Question]) -> impl Iterator<Item = &[Question]> {
    questions.chunk_by(|earlier, later| earlier.view.question.section == later.view.question.section)
}

fn in_sections(questions: &[Question], row: impl Fn(&Question) -> String) -> String {
    let section = |section: &[Question]| {
        let heading = section[0].view.question.section.as_deref().map(|name| format!("<h2>{}</h2>", own(name)));
        heading.unwrap_or_default() + &list(section, &row)
    };
    sections(questions).map(section).collect()
}

/// Writes the questions as a numbered list, in the writing direction of the first question's language.
fn list(questions: &[Question], row: impl Fn(&Question) -> String) -> String {
    let item = |question: &Question| format!("<li><span>{}</span><div>{}</div></li>\n", question.number, row(question));
    let language = questions[0].entry.language();
    let direction = if language.direction() == Direction::Rtl { "rtl" } else { "ltr" };
    format!("<ol lang=\"{language}\" dir=\"{direction}\">\n{}</ol>", String::from_iter(questions.iter().map(item)))
}

fn asking(view: &View) -> String {
    match &view.text {
        Some(text) => format!("<p>{}</p>", own(text)),
        None if view.question.image.is_some() => String::new(),
        None => format!("<p><small><bdi>{}</bdi></small></p>", said(message!("sheet-dictated"))),
    }
}

fn picture(Question { entry, view, .. }: &Question) -> String {
    let description = encode_double_quoted_attribute(view.question.image_text.as_deref().unwrap_or_default());
    picture_of(entry).map(|_| format!("<img src=\"{PICTURE}\" alt=\"{description}\">")).unwrap_or_default()
}

fn choices(view: &View) -> String {
    let choice =
        |(index, text): (usize, &String)| format!("<span><b>{}</b> {}</span>", view.question.labels[index], own(text));
    let all = view.question.choices.as_ref().map(|choices| String::from_iter(choices.iter().enumerate().map(choice)));
    all.map(|all| format!("<p class=\"choices\">{all}</p>")).unwrap_or_default()
}

/// Writes the space for an answer: a box for each cell of a board, or else a line. A multiple-choice question needs
/// neither, because the pupil circles a choice.
fn answer_space(view: &View) -> String {
    if view.board.cells.is_none() {
        return if view.question.input == Input::Choice { String::new() } else { line(view) };
    }
    let cell = |cell: &Cell| cell.text().map_or("<i></i>".to_owned(), |given| format!("<b>{}</b>", encode_text(given)));
    let words: String =
        view.words().map(|word| format!("<span>{}</span>", String::from_iter(word.iter().map(cell)))).collect();
    let direction =
        if view.question.direction == Direction::Rtl && view.question.input == Input::Letters { "rtl" } else { "ltr" };
    format!("<p class=\"answer\"><span class=\"boxes\" dir=\"{direction}\">{words}</span>{}</p>", unit(view))
}

fn line(view: &View) -> String {
    format!("<p class=\"answer\"><span class=\"line\"></span>{}</p>", unit(view))
}

fn unit(view: &View) -> String {
    view.unit.as_deref().map(own).unwrap_or_default()
}

fn blanks(labels: [Message; 2]) -> String {
    let blank = |label| format!("{} <span class=\"line\"></span>", said(label));
    format!("<p class=\"blanks\">{}</p>", labels.map(blank).concat())
}

fn credit(pack: &Pack) -> String {
    pack.credit().map(|credit| format!("<p class=\"credit\">{}</p>", own(credit))).unwrap_or_default()
}

fn notices(pack: &Pack) -> String {
    if !pack.credit().is_some_and(|credit| NOTICE_HOLDERS.iter().any(|holder| credit.contains(holder))) {
        return String::new();
    }
    let heading = said(message!("sheet-licences"));
    format!("<details><summary>{heading}</summary><pre>{}</pre></details>", encode_text(OWN_NOTICES))
}

/// Escapes text that comes from a pack, and isolates it so that it keeps its own writing direction.
fn own(text: &str) -> String {
    format!("<bdi>{}</bdi>", encode_text(text.trim()))
}

fn said(message: Message) -> String {
    encode_text(&message.to_string()).into_owned()
}
