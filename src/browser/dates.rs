//! Dates, as the browser writes them.

use jamaica::daily::Day;
use jamaica::record::Named;
use jamaica::saves::Language;
use js_sys::Date;

use super::shell::object;

/// A time in milliseconds since 1970.
pub fn date_and_time(time: u64, language: Language) -> String {
    in_style(time, language, &[("dateStyle", "medium"), ("timeStyle", "short")])
}

pub fn day(day: Day, language: Language) -> String {
    in_style(day.start(), language, &[("dateStyle", "long"), ("timeZone", "UTC")])
}

fn in_style(time: u64, language: Language, style: &[(&str, &str)]) -> String {
    Date::new(&(time as f64).into()).to_locale_string(language.name(), &object(style)).into()
}
