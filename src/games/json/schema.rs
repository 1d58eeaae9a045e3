//! OpenAPI schemas for the types of the rules and the game, which know nothing of OpenAPI.

use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

use crate::rules::Variant;

/// Schemas with their names.
pub(super) type Components = Vec<(String, RefOr<Schema>)>;

pub(crate) enum VariantName {}
pub(crate) enum SideName {}
pub(crate) enum OfferName {}
pub(super) enum ReasonName {}
pub(super) enum VerdictName {}
pub(super) enum FaultKind {}
pub(super) enum ResultName {}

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

impl PartialSchema for OfferName {
    fn schema() -> RefOr<Schema> {
        one_of(["draw", "takeback", "rematch"])
    }
}

impl PartialSchema for ReasonName {
    fn schema() -> RefOr<Schema> {
        let reasons = "encircled box_empty king_captured king_escaped no_moves repetition \
            move_limit ring exit_fort resigned timeout abandoned agreed aborted recorded";
        one_of(reasons.split(' '))
    }
}

impl PartialSchema for VerdictName {
    fn schema() -> RefOr<Schema> {
        one_of(["mistake", "blunder"])
    }
}

impl PartialSchema for FaultKind {
    fn schema() -> RefOr<Schema> {
        let kinds = "missed_win king_escapes king_captured encircled loses_game loses_soldiers \
            missed_capture opens_route loses_route cramps_king frees_king";
        one_of(kinds.split(' '))
    }
}

impl PartialSchema for ResultName {
    fn schema() -> RefOr<Schema> {
        one_of(["white", "black", "draw"])
    }
}

impl ToSchema for VariantName {}
impl ToSchema for SideName {}
impl ToSchema for OfferName {}
impl ToSchema for ReasonName {}
impl ToSchema for VerdictName {}
impl ToSchema for FaultKind {}
impl ToSchema for ResultName {}
