//! The server's OpenAPI document, as the judge of what it sends and takes.

use std::collections::BTreeSet;

use boon::{Compiler, Schemas};
use serde_json::{Value, json};

use super::{Server, text, with};

pub struct Document(Value);

impl Document {
    pub async fn of(server: &Server) -> Self {
        Self(server.visitor().get("//api/openapi.json").await.expect(200))
    }

    pub fn schema(&self, name: &str) -> &Value {
        let schema = self.0["components"]["schemas"].get(name);
        schema.unwrap_or_else(|| panic!("no schema {name}"))
    }

    /// Checks values against a component. Unlike a client, it also refuses a field that has none.
    pub fn checker(&self, name: &str) -> impl Fn(&Value) -> Result<(), String> + use<> {
        let root = json!({
            "$ref": format!("#/components/schemas/{name}"),
            "unevaluatedProperties": false,
            "components": self.0["components"],
        });
        let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
        compiler.add_resource("urn:document", root).unwrap();
        let index = compiler.compile("urn:document", &mut schemas).unwrap();
        move |value| {
            let checked = schemas.validate(value, index);
            checked.map_err(|why| format!("{value}: {why:#}"))
        }
    }

    /// Checks each message against the union and against the form that its `type` leads to, and
    /// that there is a message of every form.
    pub fn assert_describes(&self, union: &str, messages: &[Value]) {
        let discriminator = &self.schema(union)["discriminator"];
        assert_eq!(discriminator["propertyName"], "type");
        let (mapping, check) = (&discriminator["mapping"], self.checker(union));
        for message in messages {
            check(message).unwrap();
            let form = text(&mapping[text(&message["type"])]).rsplit('/').next();
            self.checker(form.unwrap())(message).unwrap();
        }
        let seen: BTreeSet<_> = messages.iter().map(|m| text(&m["type"])).collect();
        assert_eq!(seen, keys(mapping));
        assert!(check(&with(messages[0].clone(), json!({"extra": 1}))).is_err());
    }
}

pub fn keys(object: &Value) -> BTreeSet<&str> {
    let fields = object.as_object().unwrap();
    fields.keys().map(String::as_str).collect()
}
