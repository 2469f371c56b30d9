//! The address at which phones find the server.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Mutex, PoisonError};

use quizzard_store::{Store, StoreError};
use serde::Serialize;

use crate::network;

const SETTING: &str = "join address";

pub(crate) struct JoinAddress {
    listening: SocketAddr,
    /// The address that the host chose. It is used only while the computer still has that address.
    chosen: Mutex<Option<Ipv4Addr>>,
}

/// An address that the host may choose.
#[derive(Serialize)]
pub(crate) struct Network {
    name: String,
    pub(crate) address: Ipv4Addr,
}

impl JoinAddress {
    pub(crate) fn new(listening: SocketAddr, store: &Store) -> Self {
        let chosen = store.recall(SETTING).ok().flatten().and_then(|address| address.parse().ok());
        Self { listening, chosen: Mutex::new(chosen) }
    }

    /// The networks, with the one in use first. They are listed afresh each time, because a laptop may move.
    pub(crate) fn networks(&self) -> Vec<Network> {
        if !self.listening.ip().is_unspecified() {
            return Vec::new();
        }
        let chosen = *self.chosen.lock().unwrap_or_else(PoisonError::into_inner);
        let mut adapters = network::adapters();
        adapters.retain(|adapter| !adapter.address.is_loopback());
        adapters.sort_by_key(|adapter| Some(adapter.address) != chosen);
        adapters.into_iter().map(|adapter| Network { name: adapter.name, address: adapter.address }).collect()
    }

    pub(crate) fn choose(&self, address: Ipv4Addr) {
        *self.chosen.lock().unwrap_or_else(PoisonError::into_inner) = Some(address);
    }

    /// Keeps a choice for the next start.
    pub(crate) fn remember(address: Ipv4Addr, store: &Store) -> Result<(), StoreError> {
        store.remember(SETTING, &address.to_string())
    }

    pub(crate) fn url(&self) -> String {
        let mut address = self.listening;
        if address.ip().is_unspecified() {
            address.set_ip(self.networks().first().map_or(Ipv4Addr::LOCALHOST, |network| network.address).into());
        }
        format!("http://{address}/join")
    }
}
