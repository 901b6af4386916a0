//! Games recorded by a separate implementation of the rules.

use jamaica::record::{self, Fault};
use serde_json::Value;

fn cases(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Puts the lists whose order is free into one order.
fn sorted(mut position: Value) -> Value {
    let sort = |list: &mut Value| list.as_array_mut().unwrap().sort_by_key(Value::to_string);
    sort(&mut position["lairs"]);
    sort(&mut position["winners"]);
    for ship in position["ships"].as_array_mut().unwrap() {
        sort(&mut ship["treasures"]);
        sort(&mut ship["hand"]);
    }
    position
}

#[test]
fn legal_games_reach_their_positions_and_are_written_back_unchanged() {
    let cases = cases(concat!(include_str!("games/legal.jsonl"), include_str!("games/islands-legal.jsonl")));
    assert_eq!(cases.len(), 126 + 64);
    for case in cases {
        let name = &case["name"];
        let record =
            record::read(&case["record"].to_string()).unwrap_or_else(|why| panic!("{name}: {:?}", why.fault));
        let position = serde_json::to_value(record::position(&record.game())).unwrap();
        assert_eq!(sorted(position), sorted(case["position"].clone()), "{name}");
        let written: Value = serde_json::from_str(&record.to_json()).unwrap();
        assert_eq!(written["steps"], case["record"]["steps"], "{name}");
        assert_eq!(record::read(&record.to_json()), Ok(record), "{name}");
    }
}

#[test]
fn illegal_games_are_refused_at_their_first_bad_step() {
    let cases =
        cases(concat!(include_str!("games/illegal.jsonl"), include_str!("games/islands-illegal.jsonl")));
    assert_eq!(cases.len(), 147 + 42);
    for case in cases {
        match record::read(&case["record"].to_string()).map_err(|refusal| refusal.fault) {
            Err(Fault::Step { index, .. }) => assert_eq!(index, case["step"], "{}", case["name"]),
            other => panic!("{}: {:?}", case["name"], other.err()),
        }
    }
}
