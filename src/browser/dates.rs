//! Dates, as the browser writes them.

use jamaica::daily::Day;
use jamaica::record::Named;
use jamaica::saves::Language;
use js_sys::Date;
use wasm_bindgen::prelude::*;

use super::shell::object;

/// A time in milliseconds since 1970.
pub fn date_and_time(time: u64, language: Language) -> String {
    in_style(time, language, &[("dateStyle", "medium"), ("timeStyle", "short")])
}

pub fn day(day: Day, language: Language) -> String {
    in_style(day.start(), language, &[("dateStyle", "long"), ("timeZone", "UTC")])
}

pub fn weekday(day: Day, language: Language) -> String {
    in_style(day.start(), language, &[("weekday", "short"), ("timeZone", "UTC")])
}

/// The number of the day, and for the 1st its month too.
pub fn day_of_month(day: Day, language: Language) -> String {
    match Date::new(&(day.start() as f64).into()).get_utc_date() {
        1 => in_style(day.start(), language, &[("day", "numeric"), ("month", "short"), ("timeZone", "UTC")]),
        number => number.to_string(),
    }
}

fn in_style(time: u64, language: Language, style: &[(&str, &str)]) -> String {
    Date::new(&(time as f64).into()).to_locale_string(&locale(language), &object(style)).into()
}

#[wasm_bindgen]
extern "C" {
    // It throws for a tag that is not well formed, such as `en-US@posix`, which some browsers do give.
    #[wasm_bindgen(js_namespace = Intl, js_name = getCanonicalLocales, catch)]
    fn canonical_locales(tag: &str) -> Result<JsValue, JsValue>;
}

/// The language as this browser's country writes it, such as `en-GB`.
fn locale(language: Language) -> String {
    let fits = |tag: &String| Language::of_tag(tag) == Some(language) && canonical_locales(tag).is_ok();
    super::languages().into_iter().find(fits).unwrap_or_else(|| language.name().into())
}
