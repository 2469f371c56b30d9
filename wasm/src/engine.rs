//! One pack, and the game being played on it. Calls and replies are JSON.

use std::cell::RefCell;
use std::error::Error;

use quizzard_core::{
    Entry, ExportedEntry, Game, MarkedRound, Memory, Order, PackSummary, Plan, Refusal, Reply, Request, Schedule,
    Session, Venue, Verdict,
};
use serde::{Deserialize, Serialize};

#[derive(Default)]
struct Engine {
    entries: Vec<Entry>,
    session: Option<Session>,
    schedule: Schedule,
}

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Call {
    Load {
        language: String,
        catalogue: String,
        entries: Vec<ExportedEntry>,
    },
    /// Asks what would be decided of all that an order leaves out.
    Plan(Box<Order>),
    /// The seed is text, because a JavaScript number cannot hold every one.
    Start {
        order: Box<Order>,
        seed: String,
        bookmark: Option<String>,
        /// For Learn: what was remembered when the sitting began.
        #[serde(default)]
        schedule: Schedule,
    },
    /// A [`Request`], as text.
    Act(String),
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    Loaded {},
    Planned(Box<Order>),
    Shown(Box<Shown>),
    Failed { failure: String },
}

/// What the server's routes give, and what a learning platform is told.
#[derive(Serialize)]
struct Shown {
    #[serde(flatten)]
    reply: Reply,
    bookmark: String,
    mark: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    marked: Option<MarkedRound>,
    /// In Learn: an entry's key and its new memory, for the page to store.
    #[serde(skip_serializing_if = "Option::is_none")]
    learnt: Option<(String, Memory)>,
}

pub(crate) fn reply_to(call: &[u8]) -> Vec<u8> {
    let answer = ENGINE.with_borrow_mut(|engine| engine.answer(call));
    let answer = answer.unwrap_or_else(|error| Answer::Failed { failure: error.to_string() });
    serde_json::to_vec(&answer).unwrap_or_default()
}

impl Engine {
    fn plan(&self, order: Order) -> Result<Plan, Box<dyn Error>> {
        Ok(Plan::new(order, &PackSummary::of(&self.entries), Venue::Homework)?)
    }

    fn answer(&mut self, call: &[u8]) -> Result<Answer, Box<dyn Error>> {
        match serde_json::from_slice(call)? {
            Call::Load { language, catalogue, entries } => {
                quizzard_messages::supply(&language, &catalogue);
                self.entries = entries.iter().map(ExportedEntry::open).collect::<Result<_, _>>()?;
                Ok(Answer::Loaded {})
            }
            Call::Plan(order) => Ok(Answer::Planned(self.plan(*order)?.to_order().into())),
            Call::Start { order, seed, bookmark, schedule } => {
                let (today, plan) = (order.date.unwrap_or_default(), self.plan(*order)?);
                let mut session = match plan.game {
                    Game::Learn => plan.deal_sitting(&self.entries, &schedule, today)?,
                    _ => plan.deal(&self.entries, seed.parse()?, |_| None)?,
                };
                self.schedule = schedule;
                if let Some(bookmark) = bookmark {
                    session = session.open_at(&bookmark)?;
                }
                Ok(show(self.session.insert(session), Ok(Verdict::Ok), &mut self.schedule))
            }
            Call::Act(request) => {
                let session = self.session.as_mut().ok_or("no game has been started")?;
                let result = Request::from_json(request.as_bytes()).and_then(|request| session.apply(request));
                Ok(show(session, result, &mut self.schedule))
            }
        }
    }
}

fn show(session: &Session, result: Result<Verdict, Refusal>, schedule: &mut Schedule) -> Answer {
    Answer::Shown(Box::new(Shown {
        bookmark: session.bookmark(),
        mark: session.mark(),
        marked: session.marked_round(),
        learnt: session.review().map(|review| (review.key.clone(), schedule.note(&review))),
        reply: Reply::new(result, session.view()).with_speech(session),
    }))
}
