//! OpenAPI schemas for the types of the rules and the game, which know nothing of OpenAPI.

use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

use crate::rules::Variant;

pub(crate) enum VariantName {}
pub(super) enum SideName {}
pub(super) enum ReasonName {}

pub(super) fn one_of(names: impl IntoIterator<Item = &'static str>) -> RefOr<Schema> {
    let text = ObjectBuilder::new().schema_type(Type::String);
    text.enum_values(Some(names)).into()
}

impl PartialSchema for VariantName {
    fn schema() -> RefOr<Schema> {
        one_of(Variant::ALL.iter().map(|variant| variant.id()))
    }
}

impl PartialSchema for SideName {
    fn schema() -> RefOr<Schema> {
        one_of(["white", "black"])
    }
}

impl PartialSchema for ReasonName {
    fn schema() -> RefOr<Schema> {
        let reasons = "encircled box_empty king_captured king_escaped no_moves repetition \
            move_limit ring exit_fort resigned timeout abandoned agreed aborted recorded";
        one_of(reasons.split(' '))
    }
}

impl ToSchema for VariantName {}
impl ToSchema for SideName {}
impl ToSchema for ReasonName {}
