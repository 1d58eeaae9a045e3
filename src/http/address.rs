//! Whom a request comes from, for the limits.

use std::{
    convert::Infallible,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
};

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, request::Parts},
};
use ipnet::IpNet;

/// An IPv4 address, or an IPv6 network: whoever has one address of a /64 has them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Address(IpAddr);

impl Address {
    /// Follows `X-Forwarded-For` from the right for as long as a trusted proxy vouches for it.
    /// Whatever stands further left was written by the client.
    pub(crate) fn new(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> Self {
        let lines = headers.get_all("x-forwarded-for").iter();
        let mut hops = lines
            .flat_map(|line| line.as_bytes().split(|&b| b == b','))
            .rev();
        let mut ip = peer.to_canonical();
        while trusted.iter().any(|net| net.contains(&ip))
            && let Some(hop) = hops.next().and_then(read_hop)
        {
            ip = hop.to_canonical();
        }
        Self::of(ip)
    }

    pub(super) fn of(ip: IpAddr) -> Self {
        Self(match ip {
            IpAddr::V4(_) => ip,
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        })
    }
}

fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse()
        .or_else(|_| hop.parse::<SocketAddr>().map(|a| a.ip()))
        .ok()
}

/// The listener attaches it to each request.
impl<S: Sync> FromRequestParts<S> for Address {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let unknown = Self(Ipv4Addr::UNSPECIFIED.into());
        Ok(parts.extensions.get().copied().unwrap_or(unknown))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(peer: &str, forwarded: &str, trusted: &str) -> String {
        let headers = HeaderMap::from_iter([(
            "x-forwarded-for".parse().unwrap(),
            forwarded.parse().unwrap(),
        )]);
        Address::new(peer.parse().unwrap(), &headers, &[trusted.parse().unwrap()])
            .0
            .to_string()
    }

    #[test]
    fn only_the_hops_that_a_trusted_proxy_vouches_for_count() {
        let proxies = "192.0.2.0/24";
        assert_eq!(
            address("198.51.100.1", "203.0.113.9", proxies),
            "198.51.100.1"
        );
        assert_eq!(address("192.0.2.1", "203.0.113.9", proxies), "203.0.113.9");
        assert_eq!(
            address(
                "192.0.2.1",
                "198.51.100.7, 203.0.113.9:4711, 192.0.2.2",
                proxies
            ),
            "203.0.113.9"
        );
        assert_eq!(
            address("192.0.2.1", "203.0.113.9, unknown", proxies),
            "192.0.2.1"
        );
        assert_eq!(
            address("::ffff:192.0.2.1", "2001:db8:1:2:3:4:5:6", proxies),
            "2001:db8:1:2::"
        );
    }
}
