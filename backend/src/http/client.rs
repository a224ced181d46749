//! Who is calling, seen through any trusted proxies.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;

#[derive(Clone, Copy)]
pub struct ClientInfo {
    /// What limits are counted against. For IPv6 that is the /64, which one subscriber owns.
    pub address: IpAddr,
    pub exact_address: IpAddr,
    /// Whether a trusted proxy has named the caller.
    pub is_named_by_proxy: bool,
}

impl ClientInfo {
    pub fn identify(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> Self {
        let is_proxy = |address| is_trusted_proxy(address, proxies);
        let mut address = peer.to_canonical();
        // From the right, since each proxy appends to whatever the client made up.
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map(parse_hop);
        let mut is_named_by_proxy = false;
        while is_proxy(address)
            && let Some(Some(hop)) = hops.next()
        {
            (address, is_named_by_proxy) = (hop, true);
        }
        let exact_address = address;
        if let IpAddr::V6(full) = address {
            address = Ipv6Addr::from_bits(full.to_bits() >> 64 << 64).into();
        }
        Self { address, exact_address, is_named_by_proxy }
    }
}

pub fn is_trusted_proxy(address: IpAddr, proxies: &[IpNet]) -> bool {
    proxies.iter().any(|network| network.contains(&address.to_canonical()))
}

fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    let address: IpAddr =
        hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()?;
    Some(address.to_canonical())
}

#[test]
fn only_trusted_proxies_are_believed() {
    for (peer, forwarded, client) in [
        ("192.0.2.9", "192.0.2.1", "192.0.2.9"),
        ("127.0.0.1", "192.0.2.1, 192.0.2.2", "192.0.2.2"),
        ("::ffff:127.0.0.1", "192.0.2.1:5000, 127.0.0.2", "192.0.2.1"),
        ("127.0.0.1", "192.0.2.1, nonsense", "127.0.0.1"),
        ("127.0.0.1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
    ] {
        let headers =
            HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), forwarded.parse().unwrap())]);
        let found = ClientInfo::identify(peer.parse().unwrap(), &headers, &["127.0.0.0/8".parse().unwrap()]);
        assert_eq!(found.address.to_string(), client);
    }
}
