//! Each message becomes a method of `Language`, with the English text's placeholders as arguments.
//! A translation that lacks a message or a placeholder, or has one too many, fails the build.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use crate::Result;

type Messages = BTreeMap<String, String>;

/// What can follow a placeholder's name.
const AFTER_NAME: [char; 3] = ['}', '|', '/'];

pub fn generate(folder: &Path) -> Result<String> {
    let english = read(&folder.join("en.toml"))?;
    let mut code = String::new();
    for language in ["en", "de", "fr"] {
        let path = folder.join(format!("{language}.toml"));
        let texts =
            packed(&read(&path)?, &english).map_err(|error| format!("{}: {error}", path.display()))?;
        // One string with a table of offsets is half the download of an array of strings.
        let ends = texts.iter().scan(0, |end, text| {
            *end += text.len();
            Some(*end)
        });
        let starts: Vec<_> = std::iter::once(0).chain(ends).collect();
        let name = language.to_uppercase();
        writeln!(
            code,
            "static {name}: Catalogue = Catalogue {{ text: {:?}, starts: &{starts:?} }};",
            texts.concat()
        )?;
    }
    code += "impl Language {\n";
    for (index, (key, text)) in english.iter().enumerate() {
        let names = placeholders(text);
        let parameters: String = names.iter().map(|name| format!(", {name}: impl Display")).collect();
        let arguments: String = names.iter().map(|name| format!("&{name}, ")).collect();
        writeln!(code, "pub fn {key}(self{parameters}) -> String {{ self.fill({index}, &[{arguments}]) }}")?;
    }
    Ok(code + "}\n")
}

fn read(path: &Path) -> Result<Messages> {
    Ok(toml::from_str(&fs::read_to_string(path)?)
        .map_err(|error| format!("{}: {}", path.display(), error.message()))?)
}

/// The texts in the order of the English keys, with numbers for the placeholders' names.
fn packed(messages: &Messages, english: &Messages) -> Result<Vec<String>> {
    if let Some(key) = messages.keys().find(|key| !english.contains_key(*key)) {
        return Err(format!("{key} is not in the English catalogue").into());
    }
    let pack = |(key, original): (&String, &String)| {
        let text = messages.get(key).filter(|text| !text.is_empty()).ok_or(format!("{key} is missing"))?;
        let names = placeholders(original);
        if BTreeSet::from_iter(placeholders(text)) != BTreeSet::from_iter(names.clone()) {
            return Err(format!("{key} must have the placeholders {names:?}").into());
        }
        Ok(names.iter().enumerate().fold(text.trim().to_owned(), |text, (number, name)| {
            let renumber =
                |text: String, end| text.replace(&format!("{{{name}{end}"), &format!("{{{number}{end}"));
            AFTER_NAME.into_iter().fold(text, renumber)
        }))
    };
    english.iter().map(pack).collect()
}

/// The names of the placeholders, in the order in which they first appear.
fn placeholders(text: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for name in text.split('{').skip(1).filter_map(|rest| rest.split(AFTER_NAME).next()) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
