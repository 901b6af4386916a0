//! Each message becomes a method of `Text`, with the English message's placeholders as arguments.
//! A translation that lacks a message or a placeholder, or has one too many, fails the build.

#[path = "../src/text/syntax.rs"]
mod syntax;

use std::fmt::Write;
use std::fs;
use std::path::Path;

use crate::Result;

pub fn generate(folder: &Path) -> Result<String> {
    let source = fs::read_to_string(folder.join("en.toml"))?;
    let english = syntax::entries(&source);
    for file in
        crate::files(folder)?.into_iter().filter(|file| file.extension().is_some_and(|end| end == "toml"))
    {
        let translation = fs::read_to_string(&file)?;
        let stray = syntax::entries(&translation)
            .into_iter()
            .find(|(key, _)| english.iter().all(|(other, _)| key != other));
        if let Some((key, _)) = stray {
            return Err(format!("{}: {key} is not in the English catalogue", file.display()).into());
        }
        syntax::in_order(&english, &translation)
            .map_err(|key| format!("{}: {key} is missing, or has other placeholders", file.display()))?;
    }
    let mut code = "impl Text {\n".to_owned();
    for (index, (key, message)) in english.iter().enumerate() {
        let names = syntax::placeholders(message);
        let parameters: String = names.iter().map(|name| format!(", {name}: impl Argument")).collect();
        let arguments: String = names.iter().map(|name| format!("&{name}, ")).collect();
        writeln!(code, "pub fn {key}(self{parameters}) -> String {{ self.fill({index}, &[{arguments}]) }}")?;
    }
    Ok(code + "}\n")
}
