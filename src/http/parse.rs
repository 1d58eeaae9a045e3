//! Reading requests, with errors that name the field.

use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error};
use serde_json::Value;

use super::{ErrorCode, Problem};

/// Serde quotes the offending value, which may be as long as the request.
const LONGEST_DETAIL: usize = 400;

/// Reads one JSON object. serde_json refuses nesting deeper than 128.
pub(crate) fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    // Serde would also take an array, as the fields in order.
    if !bytes.trim_ascii_start().starts_with(b"{") {
        return Err(bad(
            "send one JSON object, as in {\"field\": \"value\"}".into()
        ));
    }
    serde_json::from_slice(bytes).map_err(|error| {
        if !error.is_data() {
            return bad(format!("this is not valid JSON: {error}"));
        }
        // Tracking the path costs time, so it is done only for a request that is known to be bad.
        let mut again = serde_json::Deserializer::from_slice(bytes);
        let path = serde_path_to_error::deserialize::<_, T>(&mut again).err();
        let path = path.map(|error| error.path().to_string());
        let cause = error.to_string();
        let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(c, _)| c);
        bad(located(path.as_deref().unwrap_or("."), cause))
    })
}

pub(crate) fn from_query<T: DeserializeOwned>(query: &str) -> Result<T, Problem> {
    let pairs = serde_urlencoded::Deserializer::new(form_urlencoded::parse(query.as_bytes()));
    serde_path_to_error::deserialize(pairs).map_err(|error| {
        let detail = located(&error.path().to_string(), &error.inner().to_string());
        bad(match detail.split_once(" field ") {
            Some((fault @ ("unknown" | "missing" | "duplicate"), rest)) => {
                let rest = rest.replace("there are no fields", "this route takes none");
                format!("{fault} query parameter {rest}")
            }
            _ => detail,
        })
    })
}

/// Reads one of a few words. Left to itself serde takes `{"draw": null}` for `"draw"`, and calls a
/// number in its place invalid JSON.
pub(crate) fn word<'de, D: Deserializer<'de>, T: DeserializeOwned>(json: D) -> Result<T, D::Error> {
    match Value::deserialize(json)? {
        value @ (Value::String(_) | Value::Null) => T::deserialize(value).map_err(Error::custom),
        _ => Err(Error::custom("give a word, in quotes")),
    }
}

fn located(path: &str, cause: &str) -> String {
    // To our users a variant is a game.
    if let Some(rest) = cause.strip_prefix("unknown variant `") {
        format!("{path}: unknown value `{rest}")
    } else if path == "." || cause.starts_with(&format!("unknown field `{path}`")) {
        cause.to_owned()
    } else {
        format!("{path}: {cause}")
    }
}

fn bad(mut detail: String) -> Problem {
    if detail.len() > LONGEST_DETAIL {
        detail.truncate(detail.floor_char_boundary(LONGEST_DETAIL));
        detail.push('…');
    }
    ErrorCode::BadRequest.because(detail)
}
