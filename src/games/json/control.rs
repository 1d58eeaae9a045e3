//! The time control of a request, and its schema.

use serde::Deserialize;
use serde_json::{Map, Value};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, OneOfBuilder, RefOr, Schema, Type, schema::AdditionalProperties},
};

use crate::games::model::Control;

/// A name, with its least and greatest value.
type Field = (&'static str, u32, u32);

const INITIAL: Field = ("initial_s", 1, 10_800);
const INCREMENT: Field = ("increment_s", 0, 180);
const PER_MOVE: Field = ("per_move_s", 1, 1_209_600);
const BANK: Field = ("bank_s", 1, 2_592_000);
const BANK_INCREMENT: Field = ("increment_s", 0, 259_200);

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Map<String, Value>")]
pub(crate) struct ControlRequest(pub(super) Control);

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
        let given = (take(INITIAL)?, take(BANK)?, take(PER_MOVE)?);
        let increment = take(given.1.map_or(INCREMENT, |_| BANK_INCREMENT))?;
        const FORMS: &str =
            "give initial_s and increment_s, bank_s and increment_s, or per_move_s alone";
        if let Some(unknown) = fields.keys().next() {
            return Err(format!("unknown field `{unknown}`; {FORMS}"));
        }
        let increment_s = increment.unwrap_or(0);
        Ok(Self(match given {
            (Some(initial_s), None, None) => Control::Fischer {
                initial_s,
                increment_s,
            },
            (None, Some(bank_s), None) => Control::Bank {
                bank_s,
                increment_s,
            },
            (None, None, Some(per_move_s)) if increment.is_none() => {
                Control::Correspondence { per_move_s }
            }
            _ => return Err(FORMS.to_owned()),
        }))
    }
}

impl PartialSchema for ControlRequest {
    fn schema() -> RefOr<Schema> {
        let seconds = |(_, least, most): Field| {
            let whole = ObjectBuilder::new().schema_type(Type::Integer);
            whole.minimum(Some(least)).maximum(Some(most))
        };
        let null = || ObjectBuilder::new().schema_type(Type::Null);
        // The fields of the other forms may be there as null.
        let form = |time: Field, increment: Option<Field>| {
            let closed = ObjectBuilder::new()
                .additional_properties(Some(AdditionalProperties::FreeForm(false)));
            let form = [INITIAL, BANK, PER_MOVE, INCREMENT]
                .iter()
                .fold(closed, |form, field| form.property(field.0, null()))
                .property(time.0, seconds(time))
                .required(time.0);
            increment.into_iter().fold(form, |form, field| {
                form.property(
                    field.0,
                    OneOfBuilder::new().item(seconds(field)).item(null()),
                )
            })
        };
        OneOfBuilder::new()
            .item(form(INITIAL, Some(INCREMENT)).title(Some("FischerControlRequest")))
            .item(form(PER_MOVE, None).title(Some("PerMoveControlRequest")))
            .item(form(BANK, Some(BANK_INCREMENT)).title(Some("BankControlRequest")))
            .into()
    }
}

impl ToSchema for ControlRequest {}
