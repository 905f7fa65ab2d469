//! Where the server listens, and where a phone finds it.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::ops::RangeInclusive;

use axum::http::Uri;
use socket2::SockRef;

use super::error::Error;

/// The first is nearly always free, so the link on a phone's home screen keeps working.
const USUAL_PORTS: RangeInclusive<u16> = 8470..=8479;
/// A whole class connects in the same moment. Past the usual 128, a phone would try again only a second later.
const BACKLOG: i32 = 1024;
/// What the adapters of containers, virtual machines and VPNs have in their names.
const VIRTUAL: [&str; 15] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "tun",
    "tap",
    "wg",
    "tailscale",
    "zt",
    "vpn",
];

/// The address of a proxy that stands in front.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PublicUrl {
    pub(super) host: String,
    /// As a browser writes it.
    pub(super) origin: String,
    /// It has no slash at its end.
    path: String,
}

impl PublicUrl {
    pub fn parse(text: &str) -> Option<Self> {
        if !text.is_ascii() || text.contains(['?', '#', '@']) {
            return None;
        }
        let uri: Uri = text.parse().ok()?;
        let (scheme, host) = (uri.scheme_str()?, uri.host()?.to_ascii_lowercase());
        let usual_port = match scheme {
            "http" => 80,
            "https" => 443,
            _ => return None,
        };
        let has_port = uri.authority()?.as_str().len() > host.len();
        let origin = match if has_port { uri.port_u16()? } else { usual_port } {
            _ if host.is_empty() => return None,
            port if port == usual_port => format!("{scheme}://{host}"),
            port => format!("{scheme}://{host}:{port}"),
        };
        Some(Self { host, origin, path: uri.path().trim_end_matches('/').to_owned() })
    }

    pub(super) fn whole(&self) -> String {
        format!("{}{}", self.origin, self.path)
    }
}

/// With no `port`, it takes the first of the usual ones that is free.
pub(super) fn listen(port: Option<u16>, is_on_lan: bool) -> Result<(TcpListener, u16), Error> {
    let address = if is_on_lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let bind = |port: u16| {
        let listener = TcpListener::bind((address, port))?;
        listener.set_nonblocking(true)?;
        SockRef::from(&listener).listen(BACKLOG)?;
        let port = listener.local_addr()?.port();
        std::io::Result::Ok((listener, port))
    };
    let ports = port.map_or(USUAL_PORTS, |port| port..=port);
    let is_in_use = |cause: &std::io::Error| cause.kind() == ErrorKind::AddrInUse;
    let first_free = ports.clone().map(bind).find(|bound| !bound.as_ref().is_err_and(is_in_use));
    first_free
        .unwrap_or_else(|| Err(ErrorKind::AddrInUse.into()))
        .map_err(|cause| Error::CannotListen { port: *ports.start(), cause })
}

/// This computer's addresses on its networks, the one that a phone is likeliest to reach first.
pub(super) fn on_lan() -> Vec<Ipv4Addr> {
    let adapters = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    ranked(adapters.map(|adapter| (adapter.ip(), adapter.name)).collect())
}

fn ranked(adapters: Vec<(IpAddr, String)>) -> Vec<Ipv4Addr> {
    let mut usable: Vec<(Ipv4Addr, String)> = Vec::new();
    for (address, name) in adapters {
        if let IpAddr::V4(address) = address
            && !address.is_loopback()
            && !address.is_link_local()
        {
            usable.push((address, name.to_lowercase()));
        }
    }
    usable.sort_by_key(|(address, name)| {
        let is_virtual = VIRTUAL.iter().any(|part| name.contains(part));
        // Home routers hand out 192.168, and containers are given 172.
        (is_virtual, !address.is_private(), address.octets()[0] != 192, address.octets()[0] == 172)
    });
    usable.into_iter().map(|(address, _)| address).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order(adapters: &[(&str, &str)]) -> Vec<String> {
        let adapters = adapters.iter().map(|&(name, address)| (address.parse().unwrap(), name.to_owned()));
        ranked(adapters.collect()).iter().map(ToString::to_string).collect()
    }

    #[test]
    fn the_wifi_goes_before_containers_and_vpns() {
        let linux =
            [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("tun0", "10.8.0.2"), ("wlan0", "172.30.1.5")];
        assert_eq!(order(&linux), ["172.30.1.5", "10.8.0.2", "172.17.0.1"]);
        let windows = [("vEthernet (WSL)", "192.168.96.1"), ("Wi-Fi", "10.0.3.7"), ("Wi-Fi", "fe80::1")];
        assert_eq!(order(&windows), ["10.0.3.7", "192.168.96.1"]);
        assert_eq!(order(&[("lo", "127.0.0.1"), ("eth0", "169.254.3.4")]), [""; 0]);
    }

    #[test]
    fn a_public_address_is_written_as_a_browser_does() {
        let whole = |text| PublicUrl::parse(text).map(|url| url.whole());
        assert_eq!(whole("https://Words.Example:443/").unwrap(), "https://words.example");
        assert_eq!(whole("https://words.example:8443/mina/").unwrap(), "https://words.example:8443/mina");
        for text in
            ["words.example", "ftp://a", "https://", "https://a/?x", "https://u@a", "https://a:99999", ""]
        {
            assert_eq!(whole(text), None, "{text}");
        }
    }
}
