//! The flags of `learn`.

use clap::Args;
use quizzard_core::{Day, Game, Order};

use super::{Front, Reading};

#[derive(Args)]
pub(crate) struct Learn {
    /// A file or a pack to learn [default: the one that has most due]
    #[arg(value_name = "NAME|FILE")]
    first_packs: Vec<String>,
    /// The same, as `play` takes it; may be repeated
    #[arg(long = "pack", value_name = "NAME|FILE")]
    packs: Vec<String>,
    /// Learn only entries in this category, such as one lesson of a list
    #[arg(long, value_name = "NAME")]
    category: Option<String>,
    /// The most new entries in this sitting [default: 10]
    #[arg(long, value_name = "N")]
    new: Option<usize>,
    /// Learn as if today were this date
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Day>,
    #[command(flatten)]
    pub(crate) front: Front,
    #[command(flatten)]
    pub(crate) reading: Reading,
}

impl Learn {
    /// The sitting asked for, but for its packs, which may be files.
    pub(crate) fn order(&self) -> Order {
        let mut order = Order::default();
        (order.mode, order.new, order.date) = (Some(Game::Learn), self.new, self.date);
        order.category.clone_from(&self.category);
        order
    }

    pub(crate) fn packs(&self) -> Vec<String> {
        [&self.first_packs[..], &self.packs].concat()
    }
}
