//! The chart's layout as constants, for `src/ui/board/layout.rs`.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::Result;

pub fn generate(path: &Path) -> Result<String> {
    let layout: Value = serde_json::from_str(&fs::read_to_string(path)?)?;
    let spots = list(&layout["spaces"], |space| {
        let flag = space.get("scoreFlag").or((space["id"] == 0).then_some(&layout["portRoyal"]["scoreFlag"]));
        let flag = flag.map_or("None".into(), |flag| format!("Some({})", point(flag)));
        let (at, tag, faces_left) = (point(space), point(&space["alert"]), space["faces"] == "left");
        format!("Spot {{ at: {at}, tag: {tag}, flag: {flag}, faces_left: {faces_left} }}")
    });
    let edges = list(&layout["edges"], |edge| {
        let numbers: Vec<_> = edge["d"].as_str().unwrap_or("").split(['M', 'C', ',', ' ']).skip(1).collect();
        let curve: String = numbers.chunks(2).map(|pair| format!("[{}], ", pair.join(", "))).collect();
        format!("Edge {{ from: {}, to: {}, curve: [{curve}] }}", edge["from"], edge["to"])
    });
    let harbour =
        list(&layout["portRoyal"]["berths"], |berth| format!("({}, {})", point(berth), berth["scale"]));
    let berths: String = (1..=6)
        .map(|ships| {
            list(&layout["berths"][ships.to_string()], |at| {
                format!("([{}, {}], {})", at["dx"], at["dy"], at["scale"])
            }) + ", "
        })
        .collect();
    Ok(format!(
        "static SPOTS: &[Spot] = {spots};\nstatic EDGES: &[Edge] = {edges};\n\
         static HARBOUR: &[([i16; 2], f32)] = {harbour};\nstatic BERTHS: &[&[([i16; 2], f32)]] = &[{berths}];\n"
    ))
}

fn list(items: &Value, code: impl Fn(&Value) -> String) -> String {
    let items: Vec<_> = items.as_array().into_iter().flatten().map(code).collect();
    format!("&[{}]", items.join(", "))
}

fn point(at: &Value) -> String {
    format!("[{}, {}]", at["x"], at["y"])
}
