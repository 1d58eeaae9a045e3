//! Nothing that a release's OpenAPI document describes has gone from the current one.

use std::{collections::BTreeSet, fs};

use serde_json::{Value, json};

use super::releases;
use crate::support::Server;

/// A line for each route, parameter, body, field, type and enum value of a document. It doesn't
/// depend on how schemas are named or put together.
struct Promises<'a> {
    document: &'a Value,
    lines: BTreeSet<String>,
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

impl<'a> Promises<'a> {
    fn of(document: &'a Value) -> BTreeSet<String> {
        let lines = BTreeSet::new();
        let mut promises = Self { document, lines };
        for (path, operations) in entries(&document["paths"]) {
            for (method, operation) in entries(operations) {
                promises.add_operation(&format!("{method} {path}"), operation);
            }
        }
        promises.lines
    }

    fn resolve(&self, value: &'a Value) -> &'a Value {
        match value["$ref"].as_str() {
            Some(target) => self.resolve(self.document.pointer(&target[1..]).expect(target)),
            None => value,
        }
    }

    fn add_operation(&mut self, route: &str, operation: &'a Value) {
        self.lines.insert(route.to_owned());
        for parameter in items(&operation["parameters"]) {
            let parameter = self.resolve(parameter);
            let at = format!("{route} {} {}", parameter["in"], parameter["name"]);
            self.add_schema(&at, &parameter["schema"]);
        }
        self.add_body(&format!("{route} request"), &operation["requestBody"]);
        for (status, response) in entries(&operation["responses"]) {
            self.add_body(&format!("{route} {status}"), response);
        }
    }

    fn add_body(&mut self, at: &str, body: &'a Value) {
        if !body.is_null() {
            self.lines.insert(at.to_owned());
        }
        for (media_type, content) in entries(&self.resolve(body)["content"]) {
            self.add_schema(&format!("{at} {media_type} "), &content["schema"]);
        }
    }

    fn add_schema(&mut self, at: &str, schema: &'a Value) {
        let schema = self.resolve(schema);
        self.lines.insert(at.to_owned());
        let types = items(&schema["type"]).chain([&schema["type"]]);
        for name in types.filter_map(Value::as_str) {
            self.lines.insert(format!("{at}: {name}"));
        }
        for value in items(&schema["enum"]).chain(schema.get("const")) {
            self.lines.insert(format!("{at} = {value}"));
        }
        for part in ["allOf", "oneOf", "anyOf"].map(|key| &schema[key]) {
            items(part).for_each(|part| self.add_schema(at, part));
        }
        for (name, field) in entries(&schema["properties"]) {
            self.add_schema(&format!("{at}.{name}"), field);
        }
        for (key, mark) in [("items", "[]"), ("additionalProperties", ".*")] {
            if schema[key].is_object() {
                self.add_schema(&format!("{at}{mark}"), &schema[key]);
            }
        }
    }
}

fn gone(old: &Value, new: &Value) -> Vec<String> {
    let (old, new) = (Promises::of(old), Promises::of(new));
    old.difference(&new).cloned().collect()
}

fn document(release: &std::path::Path) -> Value {
    serde_json::from_slice(&fs::read(release.join("openapi.json")).unwrap()).unwrap()
}

#[tokio::test]
async fn no_route_parameter_or_field_has_gone() {
    let server = Server::start().await;
    let current = server.visitor().get("//api/openapi.json").await.expect(200);
    for release in releases() {
        let gone = gone(&document(&release), &current);
        assert!(gone.is_empty(), "{release:?} had:\n{}", gone.join("\n"));
    }
}

#[test]
fn a_loss_is_noticed_wherever_it_lies_and_a_rearrangement_is_none() {
    let old = document(&releases()[0]);
    for (pointer, loss) in [
        ("/paths/~1api~1v1~1me", "patch /api/v1/me"),
        ("/paths/~1api~1v1~1games/get/parameters", "\"cursor\""),
        (
            "/components/schemas/Clock/properties",
            ".items[].clock.running",
        ),
        ("/components/schemas/Action/oneOf", ".what = \"takeback\""),
    ] {
        let mut new = old.clone();
        new.pointer_mut(pointer).unwrap().take();
        let gone = gone(&old, &new);
        assert!(gone.iter().any(|line| line.ends_with(loss)), "{gone:?}");
    }

    let mut new = old.clone();
    let schemas = &mut new["components"]["schemas"];
    schemas["Renamed"] = schemas["Clock"].take();
    schemas["Clock"] = json!({"allOf": [{"oneOf": [{"$ref": "#/components/schemas/Renamed"}]}]});
    assert_eq!(gone(&old, &new), [""; 0]);
}
