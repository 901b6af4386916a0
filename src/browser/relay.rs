//! The brokers, by way of `assets/shell/relay.js`.

use jamaica::app::Message;
use jamaica::saves::Broker;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, Event};

use super::shell::{object, send};

const BROKERS: &str = "jamaica:brokers";
const CONNECTED: &str = "jamaica:connected";
pub const EVENTS: [&str; 3] = [BROKERS, CONNECTED, "jamaica:packet"];

pub fn hear(event: &Event) -> Option<Message> {
    let detail = event.dyn_ref::<CustomEvent>()?.detail();
    Some(match event.type_().as_str() {
        BROKERS => Message::Brokers(detail.as_string()),
        CONNECTED => Message::Connected(detail.is_truthy()),
        _ => Message::Packet(detail.dyn_ref::<Uint8Array>()?.to_vec()),
    })
}

pub fn list_brokers() {
    send("jamaica:list-brokers", &JsValue::NULL);
}

pub fn connect(brokers: &[Broker], topic: &str) {
    let addresses: Vec<_> = brokers.iter().map(Broker::address).collect();
    send("jamaica:connect", &object(&[("brokers", &addresses.join(" ")), ("topic", topic)]));
}

pub fn publish(topic: &str, packet: &[u8]) {
    let detail = object(&[("topic", topic)]);
    let _ = js_sys::Reflect::set(&detail, &"bytes".into(), &Uint8Array::from(packet));
    send("jamaica:publish", &detail);
}

pub fn disconnect() {
    send("jamaica:disconnect", &JsValue::NULL);
}
