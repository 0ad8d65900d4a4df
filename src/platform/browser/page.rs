//! What `web/src/page.ts` offers.

use std::io;

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = krajPage)]
extern "C" {
    /// The listener gets a kind of event, its text and its bytes. Larger files are not read.
    pub fn listen(listener: &Closure<dyn Fn(String, String, Vec<u8>)>, largest_file: f64);
    pub fn ready();
    pub fn fail(cause: &str);
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub fn is_touch_screen() -> bool;
    /// Both take JSON.
    pub fn describe(state: &str);
    #[wasm_bindgen(js_name = placeEditor)]
    pub fn place_editor(editor: &str);

    pub fn wait(milliseconds: u32) -> Promise;
    pub fn publish(fragment: &str) -> String;
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = readClipboard)]
    pub fn read_clipboard() -> Promise;
    #[wasm_bindgen(js_name = writeClipboard)]
    pub fn write_clipboard(text: &str) -> Promise;
    #[wasm_bindgen(catch)]
    pub fn load(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    pub fn store(key: &str, text: Option<&str>) -> Result<(), JsValue>;

    /// A user's program, which runs in a worker. Its promises give JSON.
    pub type Program;
    #[wasm_bindgen(constructor)]
    pub fn new(language: &str, name: &str, text: &str) -> Program;
    /// How much of its runtime has been fetched, from 0 to 1.
    #[wasm_bindgen(method, getter)]
    pub fn fetched(this: &Program) -> f32;
    #[wasm_bindgen(method)]
    pub fn build(this: &Program) -> Promise;
    #[wasm_bindgen(method)]
    pub fn run(this: &Program, input: &str, milliseconds: f64, memory: f64, output: f64)
    -> Promise;
    #[wasm_bindgen(method)]
    pub fn stop(this: &Program);
}

/// What a script threw.
pub fn error(thrown: JsValue) -> io::Error {
    io::Error::other(String::from(thrown.unchecked_into::<js_sys::Object>().to_string()))
}

/// The text that a promise gives.
pub async fn text(promise: Promise) -> io::Result<String> {
    let value = wasm_bindgen_futures::JsFuture::from(promise).await.map_err(error)?;
    Ok(value.as_string().unwrap_or_default())
}
