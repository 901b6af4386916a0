//! Each language's folder becomes an array of messages, named after it: `EN`, `DE`. Each key becomes a method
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
    let english = read(&folder.join("en"))?;
    let mut code = String::new();
    let mut languages: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    languages.sort();
    for language in languages.iter().filter(|path| path.is_dir()) {
        let catalogue = read(language)?;
        check(&english, &catalogue).map_err(|fault| format!("{}: {fault}", language.display()))?;
        let name = language.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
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

/// The messages of all of a language's files.
fn read(language: &Path) -> Result<Messages> {
    let mut all = Messages::new();
    for file in
        crate::files(language)?.iter().filter(|file| file.extension().is_some_and(|end| end == "toml"))
    {
        let unreadable =
            |error: toml::de::Error| format!("{}: {}", file.display(), error.to_string().replace('\n', " "));
        for (key, message) in toml::from_str::<Messages>(&fs::read_to_string(file)?).map_err(unreadable)? {
            if all.insert(key.clone(), message).is_some() {
                return Err(format!("{}: {key} is in another file too", file.display()).into());
            }
        }
    }
    Ok(all)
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
