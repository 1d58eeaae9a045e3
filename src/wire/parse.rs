//! Reading requests, with errors that name the field.

use serde::de::DeserializeOwned;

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
        let cause = error
            .inner()
            .to_string()
            .replace("field", "query parameter");
        bad(located(&error.path().to_string(), &cause))
    })
}

fn located(path: &str, cause: &str) -> String {
    if path == "." || cause.starts_with(&format!("unknown field `{path}`")) {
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
