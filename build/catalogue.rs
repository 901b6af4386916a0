//! Each catalogue becomes an array of messages, named after its file: `EN`, `DE`. Each key becomes a method
//! of `Text`, with the English message's placeholders as arguments.
//! A translation that lacks a message or a placeholder, or has one too many, fails the build.

#[path = "../src/text/syntax.rs"]
mod syntax;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use crate::Result;

type Messages = BTreeMap<String, String>;

pub fn generate(folder: &Path) -> Result<String> {
    let english = read(&folder.join("en.toml"))?;
    let mut code = String::new();
    for file in crate::files(folder)? {
        if file.extension().is_none_or(|end| end != "toml") {
            continue;
        }
        let catalogue = read(&file)?;
        check(&english, &catalogue).map_err(|fault| format!("{}: {fault}", file.display()))?;
        let name = file.file_stem().unwrap_or_default().to_string_lossy().to_uppercase();
        let messages: Vec<_> = catalogue.values().map(|message| message.trim()).collect();
        writeln!(code, "static {name}: [&str; {}] = {messages:?};", messages.len())?;
    }
    writeln!(code, "impl Text {{")?;
    for (index, (key, message)) in english.iter().enumerate() {
        let names = syntax::placeholders(message);
        let parameters: String = names.iter().map(|name| format!(", {name}: impl Argument")).collect();
        let arguments: String = names.iter().map(|name| format!("({name:?}, &{name}), ")).collect();
        writeln!(code, "pub fn {key}(self{parameters}) -> String {{ self.fill({index}, &[{arguments}]) }}")?;
    }
    writeln!(code, "}}")?;
    Ok(code)
}

fn read(file: &Path) -> Result<Messages> {
    let unreadable =
        |error: toml::de::Error| format!("{}: {}", file.display(), error.to_string().replace('\n', " "));
    Ok(toml::from_str(&fs::read_to_string(file)?).map_err(unreadable)?)
}

fn check(english: &Messages, translation: &Messages) -> Result<()> {
    if let Some(key) = translation.keys().find(|&key| !english.contains_key(key)) {
        return Err(format!("{key} is not in the English catalogue").into());
    }
    for (key, original) in english {
        let message = translation.get(key).filter(|message| !message.is_empty());
        if !message.is_some_and(|message| have_same_placeholders(original, message)) {
            return Err(format!("{key} is missing, or has other placeholders").into());
        }
    }
    Ok(())
}

fn have_same_placeholders(original: &str, translation: &str) -> bool {
    let wanted = syntax::placeholders(original);
    let found = syntax::placeholders(translation);
    wanted.len() == found.len() && wanted.iter().all(|name| found.contains(name))
}
