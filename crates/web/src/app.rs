//! What every request handler shares.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;
use quizzard_questions::Library;
use quizzard_store::Store;
use tokio::sync::Semaphore;

use crate::clerk::{Clerk, Desk};
use crate::failure::Failure;
use crate::guard;
use crate::live::Rooms;
use crate::recent::Games;
use crate::throttle::Throttle;

const MOST_SOCKETS: usize = 20_000;

pub(crate) struct App {
    pub(crate) library: Library,
    pub(crate) clerk: Clerk<Tables>,
    pub(crate) new_games: Throttle,
    pub(crate) wrong_codes: Throttle,
    pub(crate) sockets: Semaphore,
    address: SocketAddr,
    host_key: String,
}

/// All that is in play.
#[derive(Default)]
pub(crate) struct Tables {
    pub(crate) games: Games,
    pub(crate) rooms: Rooms,
}

impl Desk for Tables {
    fn settle(&mut self, stored: bool) {
        self.games.settle(stored);
        self.rooms.settle(stored);
    }
}

impl App {
    pub(crate) fn new(library: Library, store: Store, address: SocketAddr, host_key: String) -> Self {
        Self {
            library,
            clerk: Clerk::start(store, Tables::default()),
            // A whole school may share one address, and start games or mistype codes all at once.
            new_games: Throttle::new(5_000, 10),
            wrong_codes: Throttle::new(60, 1),
            sockets: Semaphore::new(MOST_SOCKETS),
            address,
            host_key,
        }
    }

    pub(crate) fn is_host(&self, key: &str) -> bool {
        // Every byte is compared, so that the time taken says nothing about the key.
        key.len() == self.host_key.len()
            && key.bytes().zip(self.host_key.bytes()).fold(0, |differs, (a, b)| differs | (a ^ b)) == 0
    }

    pub(crate) fn require_host(&self, headers: &HeaderMap) -> Result<(), Failure> {
        match guard::text(headers, "authorization").and_then(|value| value.split_once(' ')) {
            Some((scheme, key)) if scheme.eq_ignore_ascii_case("bearer") && self.is_host(key) => Ok(()),
            _ => Err(Failure::unauthorized("This needs the host key. It is in the link that the server printed.")),
        }
    }

    /// Where phones find the page. It is worked out each time, because a laptop may change networks.
    pub(crate) fn join_url(&self) -> String {
        join_url(self.address)
    }
}

pub(crate) fn join_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        // Virtual machines, containers and VPNs have addresses too, which no phone can reach.
        let is_virtual = |name: &str| {
            ["docker", "br", "veth", "vEthernet", "vir", "vm", "vbox", "tun", "utun", "tail", "wg"]
                .iter()
                .any(|start| name.starts_with(start))
        };
        interfaces.retain(|interface| interface.ip().is_ipv4());
        interfaces
            .sort_by_key(|interface| (interface.is_loopback(), is_virtual(&interface.name), interface.is_link_local()));
        address.set_ip(interfaces.first().map_or(IpAddr::from([127, 0, 0, 1]), if_addrs::Interface::ip));
    }
    format!("http://{address}/join")
}
