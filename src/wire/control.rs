//! The time control of a request, and its schema.

use serde::Deserialize;
use serde_json::{Map, Value};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, OneOfBuilder, RefOr, Schema, Type, schema::AdditionalProperties},
};

use crate::game::Control;

/// A name, with its least and greatest value.
type Field = (&'static str, u32, u32);

const INITIAL: Field = ("initial_s", 1, 10_800);
const INCREMENT: Field = ("increment_s", 0, 180);
const PER_MOVE: Field = ("per_move_s", 1, 1_209_600);

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Map<String, Value>")]
pub(super) struct ControlRequest(pub(super) Control);

impl TryFrom<Map<String, Value>> for ControlRequest {
    type Error = String;

    fn try_from(mut fields: Map<String, Value>) -> Result<Self, String> {
        let mut take = |(name, least, most): Field| {
            let value = fields.remove(name).filter(|value| !value.is_null());
            let seconds = |value: Value| u32::try_from(value.as_u64()?).ok();
            let checked = value.map(|v| seconds(v).filter(|s| (least..=most).contains(s)));
            let wrong = || format!("{name} must be a whole number from {least} to {most}");
            checked.map(|seconds| seconds.ok_or_else(wrong)).transpose()
        };
        let given = (take(INITIAL)?, take(INCREMENT)?, take(PER_MOVE)?);
        const FORMS: &str = "give initial_s and increment_s, or per_move_s alone";
        if let Some(unknown) = fields.keys().next() {
            return Err(format!("unknown field `{unknown}`; {FORMS}"));
        }
        match given {
            (Some(initial_s), increment_s, None) => Ok(Self(Control::Fischer {
                initial_s,
                increment_s: increment_s.unwrap_or(0),
            })),
            (None, None, Some(per_move_s)) => Ok(Self(Control::Correspondence { per_move_s })),
            _ => Err(FORMS.to_owned()),
        }
    }
}

impl PartialSchema for ControlRequest {
    fn schema() -> RefOr<Schema> {
        let seconds = |(_, least, most): Field| {
            let whole = ObjectBuilder::new().schema_type(Type::Integer);
            whole.minimum(Some(least)).maximum(Some(most))
        };
        let form = |field: Field| {
            let closed = ObjectBuilder::new()
                .additional_properties(Some(AdditionalProperties::FreeForm(false)));
            closed.property(field.0, seconds(field)).required(field.0)
        };
        let null = || ObjectBuilder::new().schema_type(Type::Null);
        let increment = OneOfBuilder::new().item(seconds(INCREMENT)).item(null());
        let fischer = form(INITIAL)
            .property(INCREMENT.0, increment)
            .property(PER_MOVE.0, null());
        let correspondence = form(PER_MOVE)
            .property(INITIAL.0, null())
            .property(INCREMENT.0, null());
        OneOfBuilder::new()
            .item(fischer)
            .item(correspondence)
            .into()
    }
}

impl ToSchema for ControlRequest {}
