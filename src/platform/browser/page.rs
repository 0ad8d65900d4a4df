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
    #[wasm_bindgen(js_name = isApple)]
    pub fn is_apple() -> bool;
    #[wasm_bindgen(js_name = wantsLessMotion)]
    pub fn wants_less_motion() -> bool;
    /// The factor by which the canvas is enlarged on the screen. It is 1 unless the adapter is too
    /// small for the screen.
    pub fn stretch() -> f32;
    /// The canvas's width and height, in the browser's points.
    #[wasm_bindgen(js_name = canvasSize)]
    pub fn canvas_size() -> Vec<u32>;
    /// This function and the next two take JSON.
    pub fn describe(state: &str);
    pub fn mirror(elements: &str);
    #[wasm_bindgen(js_name = placeEditor)]
    pub fn place_editor(editor: &str);

    pub fn wait(milliseconds: u32) -> Promise;
    #[wasm_bindgen(js_name = siteAddress)]
    pub fn site_address() -> String;
    /// Takes the link out of the page's address.
    #[wasm_bindgen(js_name = forgetLink)]
    pub fn forget_link();
    /// Sets the fragment of the link that leads from a chat app's browser to the user's own.
    #[wasm_bindgen(js_name = leadOutTo)]
    pub fn lead_out_to(fragment: &str);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    /// Offers a download. Returns false if the browser takes no downloads.
    pub fn download(name: &str, bytes: &[u8]) -> bool;
    /// The promise gives the text, or nothing if the browser refuses.
    #[wasm_bindgen(js_name = readClipboard)]
    pub fn read_clipboard() -> Promise;
    /// The promises of this function and the next give true if the text is now on the clipboard.
    pub fn copy(text: &str) -> Promise;
    pub fn share(link: &str) -> Promise;
    #[wasm_bindgen(catch)]
    pub fn load(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    pub fn store(key: &str, text: Option<&str>) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = storedKeys)]
    pub fn stored_keys() -> Result<Vec<String>, JsValue>;

    /// What this tab had open before it was reloaded. A new visit has nothing.
    #[wasm_bindgen(js_name = loadTab)]
    pub fn load_tab() -> Option<String>;
    #[wasm_bindgen(js_name = storeTab)]
    pub fn store_tab(json: &str);

    /// A user's program, which runs in a worker. It is made from JSON, and its promises give JSON.
    pub type Program;
    #[wasm_bindgen(constructor)]
    pub fn new(project: &str) -> Program;
    /// How much of the program's runtime has been fetched, from 0 to 1.
    #[wasm_bindgen(method, getter)]
    pub fn fetched(this: &Program) -> f32;
    #[wasm_bindgen(method)]
    pub fn build(this: &Program) -> Promise;
    #[wasm_bindgen(method)]
    pub fn run(
        this: &Program,
        input: &str,
        milliseconds: f64,
        memory: f64,
        output: f64,
        recording: Option<&str>,
    ) -> Promise;
    #[wasm_bindgen(method)]
    pub fn stop(this: &Program);
}

/// What the storage threw.
pub fn storage_error(thrown: JsValue) -> io::Error {
    if thrown.unchecked_into::<js_sys::Error>().name() == "QuotaExceededError" {
        io::ErrorKind::StorageFull.into()
    } else {
        io::ErrorKind::PermissionDenied.into()
    }
}

/// Waits for a promise. The page's promises fail with a plain message.
pub async fn outcome(promise: Promise) -> io::Result<JsValue> {
    let settled = wasm_bindgen_futures::JsFuture::from(promise).await;
    settled.map_err(|words| io::Error::other(words.as_string().unwrap_or_default()))
}

/// The text that a promise gives.
pub async fn text(promise: Promise) -> io::Result<String> {
    Ok(outcome(promise).await?.as_string().unwrap_or_default())
}
