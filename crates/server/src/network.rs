//! Which of this computer's addresses a phone is likeliest to reach.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

use if_addrs::Interface;
use serde::Serialize;

/// This address is reserved for documentation, so only a default route leads to it.
const BEYOND_EVERY_NETWORK: (Ipv4Addr, u16) = (Ipv4Addr::new(203, 0, 113, 1), 9);

/// Unix names an adapter after its driver, as in `tun0`. Windows gives a friendly name, as in
/// `VMware Network Adapter VMnet8`, where the telling word may be anywhere.
struct NamePatterns {
    starts: &'static [&'static str],
    words: &'static [&'static str],
}

const TUNNELS: NamePatterns = NamePatterns {
    starts: &["tun", "utun", "tap", "wg", "ppp", "ipsec", "zt", "feth", "ham", "cscotun", "gpd"],
    words: &[
        "vpn",
        "tailscale",
        "zerotier",
        "wireguard",
        "wintun",
        "nordlynx",
        "mullvad",
        "hamachi",
        "cloudflare",
        "anyconnect",
        "globalprotect",
    ],
};

const VIRTUAL_MACHINES: NamePatterns = NamePatterns {
    starts: &["br", "veth", "vir", "vm", "vbox", "vnic", "lxc", "lxd", "cni", "podman"],
    words: &["vmware", "virtualbox", "hyper-v", "wsl", "docker", "parallels", "loopback"],
};

/// How the hardware addresses of VirtualBox's and VMware's host adapters begin. Windows may call such an adapter
/// just `Ethernet 2`.
const VIRTUAL_MACHINE_HARDWARE: [&[u8]; 2] = [&[0x0A, 0x00, 0x27], &[0x00, 0x50, 0x56, 0xC0]];

/// One of this computer's IPv4 addresses, and what the system says of its adapter.
#[derive(Serialize)]
pub(crate) struct Adapter {
    name: String,
    pub(crate) address: Ipv4Addr,
    #[serde(skip)]
    hardware: Option<[u8; 6]>,
    #[serde(skip)]
    is_point_to_point: bool,
    #[serde(skip)]
    is_down: bool,
}

/// How likely a phone is to reach an adapter, from the most likely to the least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    DefaultRoute,
    Physical,
    /// The adapter chose its own address, because no router gave it one.
    SelfAssigned,
    VirtualMachine,
    Tunnel,
    Down,
    Loopback,
}

/// Every adapter, likeliest first and loopback last.
pub(crate) fn adapters() -> Vec<Adapter> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    likeliest_first(interfaces.into_iter().filter_map(Adapter::of).collect(), default_route())
}

/// The address that traffic to the internet would leave from. Connecting a UDP socket sends nothing.
fn default_route() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(BEYOND_EVERY_NETWORK).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

fn likeliest_first(mut adapters: Vec<Adapter>, default_route: Option<IpAddr>) -> Vec<Adapter> {
    adapters.sort_by_key(|adapter| (adapter.rank(default_route), !adapter.address.is_private()));
    adapters
}

impl NamePatterns {
    fn include(&self, name: &str) -> bool {
        let name = name.to_lowercase();
        self.starts.iter().any(|start| name.starts_with(start)) || self.words.iter().any(|word| name.contains(word))
    }
}

impl Adapter {
    fn of(interface: Interface) -> Option<Self> {
        let IpAddr::V4(address) = interface.ip() else { return None };
        Some(Self {
            hardware: interface.mac_addr.map(|hardware| hardware.octets()),
            is_point_to_point: interface.is_p2p,
            is_down: !interface.is_oper_up(),
            name: interface.name,
            address,
        })
    }

    fn rank(&self, default_route: Option<IpAddr>) -> Rank {
        if self.address.is_loopback() {
            Rank::Loopback
        } else if self.is_down {
            Rank::Down
        } else if self.is_tunnel() {
            Rank::Tunnel
        } else if default_route == Some(self.address.into()) {
            // This comes before the test for virtual machines, because Hyper-V's external switch is a bridge
            // that holds the real network's address.
            Rank::DefaultRoute
        } else if self.is_for_virtual_machines() {
            Rank::VirtualMachine
        } else if self.address.is_link_local() {
            Rank::SelfAssigned
        } else {
            Rank::Physical
        }
    }

    fn is_tunnel(&self) -> bool {
        // On Windows a WireGuard adapter can have any name, so it is recognised by having no hardware address.
        let has_hardware = self.hardware.is_some_and(|hardware| hardware != [0; 6]);
        self.is_point_to_point || !has_hardware || TUNNELS.include(&self.name)
    }

    fn is_for_virtual_machines(&self) -> bool {
        let is_virtual = |hardware: [u8; 6]| VIRTUAL_MACHINE_HARDWARE.iter().any(|start| hardware.starts_with(start));
        VIRTUAL_MACHINES.include(&self.name) || self.hardware.is_some_and(is_virtual)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn card(name: &str, address: &str) -> Adapter {
        let (name, address) = (name.into(), address.parse().unwrap());
        Adapter { name, address, hardware: Some([0x3C, 1, 2, 3, 4, 5]), is_point_to_point: false, is_down: false }
    }

    fn wifi() -> Adapter {
        card("Wi-Fi", "192.168.8.20")
    }

    fn order(adapters: Vec<Adapter>, default_route: Option<&str>) -> Vec<String> {
        let default_route = default_route.map(|address| address.parse().unwrap());
        likeliest_first(adapters, default_route).into_iter().map(|adapter| adapter.name).collect()
    }

    #[test]
    fn the_default_route_comes_first_and_loopback_last() {
        let adapters = vec![
            card("Loopback Pseudo-Interface 1", "127.0.0.1"),
            Adapter { is_down: true, ..card("Ethernet 4", "192.168.0.9") },
            card("Tailscale", "100.101.102.103"),
            card("docker0", "172.17.0.1"),
            card("Ethernet 3", "169.254.7.7"),
            card("Ethernet", "10.0.0.5"),
            wifi(),
        ];
        assert_eq!(
            order(adapters, Some("192.168.8.20")),
            ["Wi-Fi", "Ethernet", "Ethernet 3", "docker0", "Tailscale", "Ethernet 4", "Loopback Pseudo-Interface 1"]
        );
    }

    #[test]
    fn a_vpn_is_passed_over_even_with_the_default_route() {
        let named = ["Tailscale", "tailscale0", "utun4", "wg0", "NordLynx", "OpenVPN Wintun", "ZeroTier One [8056c2]"];
        let unnamed = [
            Adapter { is_point_to_point: true, ..card("School", "10.8.0.2") },
            Adapter { hardware: None, ..card("home", "10.8.0.2") },
        ];
        for vpn in named.map(|name| card(name, "10.8.0.2")).into_iter().chain(unnamed) {
            assert_eq!(order(vec![vpn, wifi()], Some("10.8.0.2"))[0], "Wi-Fi");
        }
    }

    #[test]
    fn with_no_default_route_a_real_network_comes_before_virtual_machines() {
        let named = [
            "VMware Network Adapter VMnet8",
            "VirtualBox Host-Only Network",
            "vEthernet (Default Switch)",
            "vEthernet (WSL (Hyper-V firewall))",
            "virbr0",
            "br-5f2a",
            "bridge100",
        ];
        let unnamed = Adapter { hardware: Some([0x0A, 0, 0x27, 0, 0, 7]), ..card("Ethernet 2", "192.168.56.1") };
        for machine in named.map(|name| card(name, "192.168.56.1")).into_iter().chain([unnamed]) {
            assert_eq!(order(vec![machine, wifi()], None)[0], "Wi-Fi");
        }
    }

    #[test]
    fn a_bridge_with_the_default_route_is_the_real_network() {
        let switches = vec![card("vEthernet (WSL)", "172.20.0.1"), card("vEthernet (External)", "192.168.1.4")];
        assert_eq!(order(switches, Some("192.168.1.4"))[0], "vEthernet (External)");
    }

    #[test]
    fn a_private_address_comes_before_a_public_one() {
        assert_eq!(order(vec![card("Ethernet", "198.51.100.7"), wifi()], None), ["Wi-Fi", "Ethernet"]);
    }
}
