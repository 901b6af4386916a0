//! The browser's own zlib.

use jamaica::app::Message;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;

use super::{Sender, then};

// web-sys has `CompressionStream` only among its unstable interfaces.
#[wasm_bindgen]
extern "C" {
    type CompressionStream;
    #[wasm_bindgen(constructor, catch)]
    fn new(format: &str) -> Result<CompressionStream, JsValue>;

    type Stream;
    #[wasm_bindgen(method, js_name = pipeThrough)]
    fn pipe_through(this: &Stream, through: &CompressionStream) -> Stream;

    #[wasm_bindgen(js_name = Response)]
    type Body;
    #[wasm_bindgen(constructor, js_class = Response)]
    fn new(content: &JsValue) -> Body;
    #[wasm_bindgen(method, getter, js_class = Response)]
    fn body(this: &Body) -> Stream;
    #[wasm_bindgen(method, js_name = arrayBuffer, js_class = Response)]
    fn array_buffer(this: &Body) -> Promise;
}

pub(super) fn zlib(text: &str, send: Sender) {
    let Ok(compressor) = CompressionStream::new("deflate") else { return };
    let packed = Body::new(&Body::new(&text.into()).body().pipe_through(&compressor));
    then(&packed.array_buffer(), move |buffer| {
        buffer.into_iter().for_each(|buffer| send(Message::Compressed(Uint8Array::new(&buffer).to_vec())));
    });
}
