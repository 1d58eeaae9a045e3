//! Schemas for JSON objects whose `type` says which fields they have.
//!
//! An OpenAPI discriminator works only between named components, so each form becomes one.

use utoipa::openapi::{OneOfBuilder, Ref, RefOr, Schema, schema::Discriminator};

pub(crate) struct Form {
    tag: String,
    name: String,
    schema: RefOr<Schema>,
}

impl Form {
    /// The tag `move` with the suffix `Action` gives the component `MoveAction`.
    pub(crate) fn new(tag: &str, suffix: &str, schema: impl Into<RefOr<Schema>>) -> Self {
        let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
        Self {
            tag: tag.to_owned(),
            name: tag.split('_').map(capitalised).collect::<String>() + suffix,
            schema: schema.into(),
        }
    }

    /// The forms in the derived schema of an enum that has `#[serde(tag = "type")]`.
    pub(crate) fn all_in(derived: RefOr<Schema>, suffix: &str) -> Vec<Self> {
        let RefOr::T(Schema::OneOf(forms)) = derived else {
            panic!("the schema is not an enum's");
        };
        let form = |schema| {
            let tag = tag_of(&schema).expect("each variant has a type").to_owned();
            Self::new(&tag, suffix, schema)
        };
        forms.items.into_iter().map(form).collect()
    }

    pub(crate) fn into_component(self) -> (String, RefOr<Schema>) {
        (self.name, self.schema)
    }
}

fn tag_of(form: &RefOr<Schema>) -> Option<&str> {
    match form {
        RefOr::T(Schema::AllOf(parts)) => parts.items.iter().find_map(tag_of),
        RefOr::T(Schema::Object(object)) => match object.properties.get("type")? {
            RefOr::T(Schema::Object(tag)) => tag.enum_values.as_ref()?.first()?.as_str(),
            _ => None,
        },
        _ => None,
    }
}

/// Exactly one of the forms, told apart by `type`.
pub(crate) fn union(forms: &[Form]) -> OneOfBuilder {
    let mut discriminator = Discriminator::new("type");
    let mut union = OneOfBuilder::new();
    for form in forms {
        let reference = Ref::from_schema_name(&form.name);
        let target = reference.ref_location.clone();
        discriminator.mapping.insert(form.tag.clone(), target);
        union = union.item(reference);
    }
    union.discriminator(Some(discriminator))
}
