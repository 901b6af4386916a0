//! The islands' data files as constants, for `src/rules/track/island.rs`, which checks them.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::Result;
use crate::layout::{fields, list};

/// The data files, in the order of `Island::ALL`.
pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_data = |file: &PathBuf| file.extension().is_some_and(|end| end == "toml");
    Ok(crate::files(folder)?.into_iter().filter(is_data).collect())
}

pub fn generate(folder: &Path) -> Result<String> {
    let mut code = String::new();
    let mut all = String::new();
    for (number, file) in files(folder)?.iter().enumerate() {
        let id = file.file_stem().unwrap_or_default().to_string_lossy();
        let data = data(number, &id, file).map_err(|fault| format!("{}: {fault}", file.display()))?;
        writeln!(code, "static {}: Island = Island::checked({data});", id.to_uppercase())?;
        write!(all, "&{}, ", id.to_uppercase())?;
    }
    Ok(format!("{code}static ISLANDS: &[&Island] = &[{all}];\n"))
}

fn data(number: usize, id: &str, file: &Path) -> Result<String> {
    let data: Value =
        toml::from_str(&fs::read_to_string(file)?).map_err(|error| error.message().to_owned())?;
    let [name, harbour, spaces, forks, scores, finish, measured] =
        fields(&data, ["name", "harbour", "spaces", "forks", "scores", "finish", "measured"])?;
    let [rounds, wins] = fields(measured, ["rounds", "head_start_wins"])?;
    let words = spaces.as_str().unwrap_or_default().split_whitespace();
    let sites = words.map(site).collect::<Result<String>>()?;
    let forks = list(forks, fork)?;
    Ok(format!(
        "Data {{ number: {number}, id: {id:?}, name: {name}, harbour: {harbour}, sites: &[{sites}], \
         forks: {forks}, scores: &{scores}, finish: {finish}, \
         measured: Measured {{ rounds: {rounds}, head_start_wins: {wins} }} }}"
    ))
}

fn site(word: &str) -> Result<String> {
    match word.split_at_checked(1) {
        Some(("L", "")) => Ok("Site::Lair, ".into()),
        Some(("S", price)) => Ok(format!("Site::Sea({price}), ")),
        Some(("P", price)) => Ok(format!("Site::Port({price}), ")),
        _ => Err(format!("\"{word}\" is no space").into()),
    }
}

fn fork(fork: &Value) -> Result<String> {
    let [part, first_inner, meet] = fields(fork, ["part", "first_inner", "meet"])?;
    Ok(format!("Fork {{ part: {part}, first_inner: {first_inner}, meet: {meet} }}"))
}
