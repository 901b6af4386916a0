//! Each message becomes a method of `Text`, with the English message's placeholders as arguments.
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
    let is_catalogue = |file: &Path| file.extension().is_some_and(|end| end == "toml");
    for file in crate::files(folder)?.into_iter().filter(|file| is_catalogue(file)) {
        check(&english, &read(&file)?).map_err(|fault| format!("{}: {fault}", file.display()))?;
    }
    let packed = english
        .values()
        .map(|message| message.trim())
        .collect::<Vec<_>>()
        .join(&syntax::SEPARATOR.to_string());
    let mut code = format!("const PACKED_ENGLISH: &str = {packed:?};\nimpl Text {{\n");
    for (index, (key, message)) in english.iter().enumerate() {
        let names = syntax::placeholders(message);
        let parameters: String = names.iter().map(|name| format!(", {name}: impl Argument")).collect();
        let arguments: String = names.iter().map(|name| format!("&{name}, ")).collect();
        writeln!(code, "pub fn {key}(self{parameters}) -> String {{ self.fill({index}, &[{arguments}]) }}")?;
    }
    Ok(code + "}\n")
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
        if !message.is_some_and(|message| syntax::have_same_placeholders(original, message)) {
            return Err(format!("{key} is missing, or has other placeholders").into());
        }
    }
    Ok(())
}
