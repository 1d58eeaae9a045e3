//! The flags for Web Push. Clients name the endpoints that the server calls, so only listed hosts will do.

use url::Url;

/// Those of Chrome, Firefox, Safari and Edge.
const BROWSERS: &str = "fcm.googleapis.com,updates.push.services.mozilla.com,\
    *.push.apple.com,*.notify.windows.com";

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Web Push")]
pub(crate) struct PushConfig {
    /// The server's address as people see it, which push services are given as its contact
    #[arg(long, env = "KINGSBOARD_PUBLIC_URL", value_name = "URL", value_parser = web_address)]
    pub(super) public_url: Option<String>,
    /// The push services that may be called, as HOST, HOST:PORT or *.HOST, with commas; empty for none
    #[arg(long, env = "KINGSBOARD_PUSH_HOSTS", value_name = "HOSTS", default_value = BROWSERS,
        value_parser = hosts)]
    push_hosts: Hosts,
}

#[derive(Clone)]
struct Hosts(Vec<Host>);

#[derive(Clone)]
struct Host {
    name: String,
    port: u16,
    /// It stands for the names below it, and not for itself.
    is_wildcard: bool,
}

impl PushConfig {
    pub(super) fn allows(&self, endpoint: &Url) -> bool {
        self.push_hosts.allow(endpoint)
    }
}

impl Hosts {
    fn allow(&self, url: &Url) -> bool {
        let name = url.host_str().unwrap_or_default();
        let matches = |host: &Host| {
            let before = name.strip_suffix(&host.name);
            url.port_or_known_default() == Some(host.port)
                && before.is_some_and(|b| {
                    if host.is_wildcard {
                        b.ends_with('.')
                    } else {
                        b.is_empty()
                    }
                })
        };
        url.scheme() == "https" && !url.authority().contains('@') && self.0.iter().any(matches)
    }
}

fn hosts(text: &str) -> Result<Hosts, String> {
    let host = |text: &str| {
        let bare = text.strip_prefix("*.").unwrap_or(text);
        let url = Url::parse(&format!("https://{bare}")).ok();
        let url = url.filter(|_| !bare.contains(['/', '@', '*', '?', '#']))?;
        Some(Host {
            name: url.host_str()?.to_owned(),
            port: url.port_or_known_default()?,
            is_wildcard: bare != text,
        })
    };
    let listed = text.split(',').map(str::trim).filter(|t| !t.is_empty());
    let wrong = |text| format!("write {text:?} as HOST, HOST:PORT or *.HOST, with no https://");
    let hosts = listed.map(|text| host(text).ok_or_else(|| wrong(text)));
    hosts.collect::<Result<_, _>>().map(Hosts)
}

/// The origin of an `http` or `https` URL.
pub(super) fn web_address(text: &str) -> Result<String, &'static str> {
    let url = Url::parse(text.trim()).ok();
    let url = url.filter(|url| matches!(url.scheme(), "http" | "https"));
    let origin = url.map(|url| url.origin().ascii_serialization());
    origin.ok_or("write an address such as https://play.example.org")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_https_at_a_listed_host_and_port_is_allowed() {
        let listed = hosts("Push.example, *.many.example,,other.example:8443").unwrap();
        let allows = |url: &str| listed.allow(&url.parse().unwrap());
        for url in [
            "https://push.example/a",
            "https://PUSH.example:443/a",
            "https://a.b.many.example/a",
            "https://other.example:8443/a",
        ] {
            assert!(allows(url), "{url}");
        }
        for url in [
            "http://push.example:443/a",
            "https://push.example:8443/a",
            "https://a.push.example/a",
            "https://push.example.test/a",
            "https://push.example@elsewhere.example/a",
            "https://user@push.example/a",
            "https://many.example/a",
            "https://toomany.example/a",
            "https://other.example/a",
        ] {
            assert!(!allows(url), "{url}");
        }
    }

    #[test]
    fn a_list_of_hosts_may_be_empty_but_not_misspelt() {
        assert!(hosts("").unwrap().0.is_empty());
        assert_eq!(hosts(BROWSERS).unwrap().0.len(), 4);
        for text in ["https://push.example", "*", "a.*.example", "a.example:x"] {
            assert!(hosts(text).is_err(), "{text}");
        }
    }
}
