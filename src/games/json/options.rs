//! The schemas of each game's options. Their names and defaults come from the rules.

use std::borrow::Cow;

use serde_json::Value;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{
        ArrayBuilder, ObjectBuilder, OneOfBuilder, Ref, RefOr, Schema, Type,
        schema::{AdditionalProperties, AnyOfBuilder},
    },
};

use super::schema::{Components, one_of};
use crate::rules::{Rules, Variant};

/// In an answer: every option of the game.
pub(crate) enum Options {}

/// In a request: only those that differ from the defaults.
pub(crate) enum OptionsRequest {}

/// What an option may be. A test holds this to what the rules accept.
fn values(option: &str) -> RefOr<Schema> {
    let number = |least: u8, most: u8| {
        let whole = ObjectBuilder::new().schema_type(Type::Integer);
        whole.minimum(Some(least)).maximum(Some(most))
    };
    match option {
        "size" => number(5, 9).into(),
        "pawns_per_colour" => number(1, 16).into(),
        "lines" => ArrayBuilder::new().items(number(1, 10)).into(),
        "king_capture" => one_of(["three", "surround"]),
        "repetition" => one_of(["draw", "white_loses", "ignore"]),
        "first_side" => one_of(["white", "black"]),
        _ => bool::schema(),
    }
}

fn names(defaults: &Value) -> impl Iterator<Item = &String> {
    defaults.as_object().into_iter().flat_map(|all| all.keys())
}

fn in_answer(_: &str, defaults: &Value) -> ObjectBuilder {
    let object = ObjectBuilder::new().default(Some(defaults.clone()));
    names(defaults).fold(object, |object, name| {
        object.property(name, values(name)).required(name)
    })
}

fn in_request(component: &str, defaults: &Value) -> ObjectBuilder {
    let closed = Some(AdditionalProperties::FreeForm(false));
    let object = ObjectBuilder::new().additional_properties(closed);
    names(defaults).fold(object, |object, name| {
        let null = ObjectBuilder::new().schema_type(Type::Null);
        let mut values = values(name);
        // A generated client names the enum by it.
        if let RefOr::T(Schema::Object(words)) = &mut values
            && words.enum_values.is_some()
        {
            words.title = Some(format!("{component}_{name}"));
        }
        object.property(name, OneOfBuilder::new().item(values).item(null))
    })
}

/// One component for each game, named like `EncircleOptions`.
fn each_game(suffix: Cow<str>, build: fn(&str, &Value) -> ObjectBuilder) -> Components {
    let component = |&variant: &Variant| {
        let name = format!("{}{suffix}", variant.name());
        let schema = build(&name, &Rules::from(variant).options());
        (name, schema.into())
    };
    Variant::ALL.iter().map(component).collect()
}

/// Not `oneOf`, since several games have the same options.
fn any_game<T: ToSchema>(description: &str) -> RefOr<Schema> {
    let mut games = Components::new();
    T::schemas(&mut games);
    let any = AnyOfBuilder::new().description(Some(description));
    let add = |any: AnyOfBuilder, (name, _)| any.item(Ref::from_schema_name(name));
    games.into_iter().fold(any, add).into()
}

impl PartialSchema for Options {
    fn schema() -> RefOr<Schema> {
        any_game::<Self>("Every option of the game, the defaults too.")
    }
}

impl ToSchema for Options {
    fn schemas(components: &mut Components) {
        components.extend(each_game(Self::name(), in_answer));
    }
}

impl PartialSchema for OptionsRequest {
    fn schema() -> RefOr<Schema> {
        any_game::<Self>("Options of the game that `variant` names. The rest keep their defaults.")
    }
}

impl ToSchema for OptionsRequest {
    fn schemas(components: &mut Components) {
        components.extend(each_game(Self::name(), in_request));
    }
}
