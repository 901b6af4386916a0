//! The chart's layout as constants, for `src/ui/chart/layout.rs`.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::Result;

pub fn generate(path: &Path) -> Result<String> {
    let layout: Value = serde_json::from_str(&fs::read_to_string(path)?)?;
    let [harbour, berths, spaces, edges] = fields(&layout, ["harbour", "berths", "spaces", "edges"])?;
    let spots = list(spaces, spot)?;
    if let Some((index, _)) = items(spaces).enumerate().find(|(index, space)| space["id"] != *index) {
        return Err(format!("layout: space {index} is out of order").into());
    }
    let edges = list(edges, edge)?;
    let harbour = list(harbour, |at| berth(at, ["x", "y", "scale"]))?;
    // The berths for one ship on a space, then for two, and so on.
    let berths = items(berths)
        .map(|shared| Ok(list(shared, |at| berth(at, ["dx", "dy", "scale"]))? + ", "))
        .collect::<Result<String>>()?;
    Ok(format!(
        "static SPOTS: &[Spot] = {spots};\nstatic EDGES: &[Edge] = {edges};\n\
         static HARBOUR: &[([i16; 2], f32)] = {harbour};\nstatic BERTHS: &[&[([i16; 2], f32)]] = &[{berths}];\n"
    ))
}

fn spot(space: &Value) -> Result<String> {
    let [_, x, y, faces, tag, flag] = fields(space, ["id", "x", "y", "faces", "tag", "scoreFlag"])?;
    let flag = if flag.is_null() { "None".into() } else { format!("Some({})", point(flag)?) };
    let (tag, faces_left) = (point(tag)?, faces == "left");
    Ok(format!("Spot {{ at: [{x}, {y}], tag: {tag}, flag: {flag}, faces_left: {faces_left} }}"))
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
fn fields<'a, const N: usize>(object: &'a Value, keys: [&str; N]) -> Result<[&'a Value; N]> {
    let found =
        object.as_object().ok_or_else(|| format!("layout: {object} should have the keys {keys:?}"))?;
    match found.keys().find(|key| !keys.contains(&key.as_str())) {
        Some(key) => Err(format!("layout: nothing reads the key \"{key}\"").into()),
        None => Ok(keys.map(|key| &object[key])),
    }
}

fn list(array: &Value, code: impl Fn(&Value) -> Result<String>) -> Result<String> {
    Ok(format!("&[{}]", items(array).map(code).collect::<Result<Vec<_>>>()?.join(", ")))
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}
