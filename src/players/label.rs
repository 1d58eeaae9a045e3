//! What a device is called in its owner's list.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::{header::USER_AGENT, request::Parts};

/// The first match counts: Edge also says that it is Chrome, and Chrome that it is Safari.
const BROWSERS: [(&str, &str); 8] = [
    ("Edg", "Edge"),
    ("OPR/", "Opera"),
    ("SamsungBrowser/", "Samsung Internet"),
    ("Firefox/", "Firefox"),
    ("FxiOS/", "Firefox"),
    ("Chrome/", "Chrome"),
    ("CriOS/", "Chrome"),
    ("AppleWebKit/", "Safari"),
];
const SYSTEMS: [(&str, &str); 7] = [
    ("Android", "Android"),
    ("iPhone", "iPhone"),
    ("iPad", "iPad"),
    ("Windows", "Windows"),
    ("Macintosh", "Mac"),
    ("CrOS", "Chromebook"),
    ("Linux", "Linux"),
];
const LONGEST: usize = 40;

/// As `Firefox, Android`, or a program's own name. It has no word of any language.
pub(super) struct Label(pub(super) String);

impl Label {
    fn of(user_agent: &str) -> Self {
        let find = |names: &[(&str, &'static str)]| {
            let found = names.iter().find(|(mark, _)| user_agent.contains(mark));
            found.map(|(_, name)| *name)
        };
        let program = user_agent.split(['/', ' ']).next().unwrap_or_default();
        let program = &program[..program.floor_char_boundary(LONGEST)];
        let program = find(&BROWSERS).unwrap_or(program);
        Self(match find(&SYSTEMS) {
            Some(system) => format!("{program}, {system}"),
            None => program.to_owned(),
        })
    }
}

impl<S: Sync> FromRequestParts<S> for Label {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let user_agent = parts.headers.get(USER_AGENT).and_then(|v| v.to_str().ok());
        Ok(Self::of(user_agent.unwrap_or_default()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_browser_is_named_with_its_system_and_a_program_by_itself() {
        let webkit = "AppleWebKit/537.36 (KHTML, like Gecko)";
        for (user_agent, label) in [
            (
                format!("Mozilla/5.0 (Linux; Android 10; K) {webkit} Chrome/130.0 Safari/537.36"),
                "Chrome, Android",
            ),
            (
                format!(
                    "Mozilla/5.0 (Windows NT 10.0) {webkit} Chrome/130.0 Safari/537.36 Edg/130"
                ),
                "Edge, Windows",
            ),
            (
                format!("Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) {webkit} Mobile"),
                "Safari, iPhone",
            ),
            ("curl/8.5.0".into(), "curl"),
            (String::new(), ""),
        ] {
            assert_eq!(Label::of(&user_agent).0, label);
        }
    }
}
