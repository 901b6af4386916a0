//! The charts' layouts as constants, for `src/ui/chart/layout.rs`.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::{Result, islands};

pub fn generate(folder: &Path) -> Result<String> {
    let of_island = |data: &Path| {
        let file = data.with_extension("layout.json");
        layout(&file).map_err(|fault| format!("{}: {fault}", file.display()).into())
    };
    let layouts = islands::files(folder)?.iter().map(|data| of_island(data)).collect::<Result<Vec<_>>>()?;
    // The berths for one ship on a space, then for two, and so on.
    let shared = |ships: &Value| list(ships, |at| berth(at, ["dx", "dy", "scale"]));
    let berths = list(&read(&folder.join("berths.json"))?, shared)?;
    Ok(format!(
        "static LAYOUTS: &[Layout] = &[{}];\nstatic BERTHS: &[&[Berth]] = {berths};\n",
        layouts.join(", ")
    ))
}

fn read(file: &Path) -> Result<Value> {
    Ok(serde_json::from_str(&fs::read_to_string(file)?)?)
}

fn layout(file: &Path) -> Result<String> {
    let layout = read(file)?;
    let [stage, middle, land, knobs, harbour, spaces, edges] =
        fields(&layout, ["stage", "middle", "land", "knobs", "harbour", "spaces", "edges"])?;
    if let Some((index, _)) = items(spaces).enumerate().find(|(index, space)| space["id"] != *index) {
        return Err(format!("space {index} is out of order").into());
    }
    let middle = point(middle)?;
    let knobs = point(knobs)?;
    let spots = list(spaces, spot)?;
    let edges = list(edges, edge)?;
    let harbour = list(harbour, |at| berth(at, ["x", "y", "scale"]))?;
    Ok(format!(
        "Layout {{ stage: {stage}, middle: {middle}, land: {land}, knobs: {knobs}, \
         harbour: {harbour}, spots: {spots}, edges: {edges} }}"
    ))
}

fn spot(space: &Value) -> Result<String> {
    let [_, x, y, faces, flag] = fields(space, ["id", "x", "y", "faces", "scoreFlag"])?;
    let flag = if flag.is_null() { "None".into() } else { format!("Some({})", point(flag)?) };
    let faces_left = faces == "left";
    Ok(format!("Spot {{ at: [{x}, {y}], flag: {flag}, faces_left: {faces_left} }}"))
}

fn edge(edge: &Value) -> Result<String> {
    let [from, to, path] = fields(edge, ["from", "to", "d"])?;
    let numbers: Vec<_> = path.as_str().unwrap_or("").split(['M', 'C', ',', ' ']).skip(1).collect();
    let curve: String = numbers.chunks(2).map(|pair| format!("[{}], ", pair.join(", "))).collect();
    Ok(format!("Edge {{ from: {from}, to: {to}, curve: [{curve}] }}"))
}

fn berth(at: &Value, keys: [&str; 3]) -> Result<String> {
    let [x, y, scale] = fields(at, keys)?;
    Ok(format!("([{x}, {y}], {scale})"))
}

fn point(at: &Value) -> Result<String> {
    let [x, y] = fields(at, ["x", "y"])?;
    Ok(format!("[{x}, {y}]"))
}

/// The values of these keys. Any other key is refused, as nothing would read it.
pub fn fields<'a, const N: usize>(object: &'a Value, keys: [&str; N]) -> Result<[&'a Value; N]> {
    let found = object.as_object().ok_or_else(|| format!("{object} should have the keys {keys:?}"))?;
    match found.keys().find(|key| !keys.contains(&key.as_str())) {
        Some(key) => Err(format!("nothing reads the key \"{key}\"").into()),
        None => Ok(keys.map(|key| &object[key])),
    }
}

pub fn list(array: &Value, code: impl Fn(&Value) -> Result<String>) -> Result<String> {
    Ok(format!("&[{}]", items(array).map(code).collect::<Result<Vec<_>>>()?.join(", ")))
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}
