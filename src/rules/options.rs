//! Reading the options that someone asked for, one by one.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::Variant;
use super::setup::{InvalidSetup, quoted};

/// The options of a request. Each reader leaves its default alone if the option is not given.
pub(super) struct Given<'a> {
    fields: Option<&'a Map<String, Value>>,
    known: ArrayVec<&'static str, 8>,
}

impl<'a> Given<'a> {
    pub(super) fn new(options: &'a Value) -> Result<Self, InvalidSetup> {
        if !options.is_null() && !options.is_object() {
            return Err(InvalidSetup::new(
                "options must be an object of names and values".into(),
            ));
        }
        Ok(Given {
            fields: options.as_object(),
            known: ArrayVec::new(),
        })
    }

    pub(super) fn read<T>(
        &mut self,
        name: &'static str,
        option: &mut T,
        parse: impl FnOnce(&Value) -> Option<T>,
        expected: impl std::fmt::Display,
    ) -> Result<(), InvalidSetup> {
        self.known.push(name);
        let value = self.fields.and_then(|fields| fields.get(name));
        if let Some(value) = value.filter(|value| !value.is_null()) {
            *option = parse(value).ok_or_else(|| {
                InvalidSetup::new(format!("the option {name} must be {expected}"))
            })?;
        }
        Ok(())
    }

    pub(super) fn flag(
        &mut self,
        name: &'static str,
        option: &mut bool,
    ) -> Result<(), InvalidSetup> {
        self.read(name, option, Value::as_bool, "true or false")
    }

    pub(super) fn number(
        &mut self,
        name: &'static str,
        option: &mut u8,
        range: RangeInclusive<u8>,
    ) -> Result<(), InvalidSetup> {
        let expected = format_args!("a whole number from {} to {}", range.start(), range.end());
        self.read(name, option, |value| number_in(value, &range), expected)
    }

    pub(super) fn word<T: DeserializeOwned>(
        &mut self,
        name: &'static str,
        option: &mut T,
        expected: &str,
    ) -> Result<(), InvalidSetup> {
        // Serde would also take `{"draw": null}` for the word `"draw"`.
        let parse = |value: &Value| T::deserialize(value).ok().filter(|_| value.is_string());
        self.read(name, option, parse, expected)
    }

    pub(super) fn refuse_the_rest(self, variant: Variant) -> Result<(), InvalidSetup> {
        let mut names = self.fields.into_iter().flat_map(Map::keys);
        match names.find(|name| !self.known.contains(&name.as_str())) {
            None => Ok(()),
            Some(name) => Err(InvalidSetup::new(format!(
                "{} has no option {}; its options are {}",
                variant.name(),
                quoted(name),
                self.known.join(", ")
            ))),
        }
    }
}

pub(super) fn number_in(value: &Value, range: &RangeInclusive<u8>) -> Option<u8> {
    u8::try_from(value.as_u64()?)
        .ok()
        .filter(|number| range.contains(number))
}
