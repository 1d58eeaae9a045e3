//! Making and reading JSON.

use serde_json::Value;

/// `base` with these fields added or replaced.
pub fn with(mut base: Value, fields: Value) -> Value {
    let Value::Object(fields) = fields else {
        panic!("{fields} is no object")
    };
    base.as_object_mut().unwrap().extend(fields);
    base
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// Checks that `actual` has these fields with these values. A null must be there, not absent.
#[track_caller]
pub fn assert_has(actual: &Value, fields: Value) {
    for (name, value) in fields.as_object().unwrap() {
        assert_eq!(actual.get(name), Some(value), "{name} in {actual}");
    }
}

#[track_caller]
pub fn assert_mentions(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in {text:?}");
}

pub fn ids(page: &Value) -> Vec<&str> {
    let items = page["items"].as_array().unwrap();
    items.iter().map(|item| text(&item["id"])).collect()
}
