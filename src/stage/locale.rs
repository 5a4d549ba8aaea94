//! Plurals, numbers and dates, as the browser's `Intl` writes them. Outside a browser, numbers
//! are plain digits and plurals are English.

use crate::engine::date::Date;
use js_sys::{Array, Intl::PluralRules, JSON, Object};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A number or a date.
    type Localisable;
    #[wasm_bindgen(method, catch, js_name = toLocaleString)]
    fn in_locale(this: &Localisable, locale: &str, options: &JsValue) -> Result<String, JsValue>;
}

#[derive(Clone, Copy)]
pub enum DateStyle {
    /// Such as "Mar 9, 2025".
    Short,
    /// Such as "Sunday, March 9".
    Day,
    Month,
    Weekday,
}

/// `one`, `few`, `other` and so on.
pub(super) fn plural_category(language: &str, number: u32) -> String {
    if !cfg!(target_arch = "wasm32") {
        return if number == 1 { "one" } else { "other" }.into();
    }
    PluralRules::new(&Array::of1(&language.into()), &Object::new()).select(number.into()).into()
}

/// In the browser's own variety of the language, if it has one.
fn localise(value: JsValue, language: &str, options: &JsValue) -> String {
    let value = value.unchecked_into::<Localisable>();
    let own = web_sys::window()
        .and_then(|it| it.navigator().language())
        .filter(|tag| tag.starts_with(language));
    let mut locales = own.as_deref().into_iter().chain([language]);
    locales.find_map(|locale| value.in_locale(locale, options).ok()).unwrap_or_default()
}

pub fn number(language: &str, number: u64) -> String {
    // The first use of `Intl` takes some milliseconds, and short numbers have no separators.
    if number < 1000 || !cfg!(target_arch = "wasm32") {
        number.to_string()
    } else {
        // Browsers keep the formatter for next time only if there are no options.
        localise((number as f64).into(), language, &JsValue::UNDEFINED)
    }
}

pub fn date(language: &str, date: Date, style: DateStyle) -> String {
    let fields = match style {
        DateStyle::Short => r#""dateStyle":"medium""#,
        DateStyle::Day => r#""weekday":"long","month":"long","day":"numeric""#,
        DateStyle::Month => r#""year":"numeric","month":"long""#,
        DateStyle::Weekday => r#""weekday":"narrow""#,
    };
    let midnight = js_sys::Date::new(&(f64::from(date.0) * 86_400_000.0).into());
    let options = JSON::parse(&format!(r#"{{{fields},"timeZone":"UTC"}}"#));
    localise(midnight.into(), language, &options.unwrap_or_default())
}
