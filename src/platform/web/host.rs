//! What the page provides, as `codeBreakerHost` in `assets/web`.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(js_namespace = codeBreakerHost)]
extern "C" {
    pub fn narrate(english: &str, spoken: &str);
    pub fn ready();
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(tag: &str);
    #[wasm_bindgen(js_name = browserLanguages)]
    pub fn browser_languages() -> String;
    #[wasm_bindgen(js_name = rememberLanguage)]
    pub fn remember_language(tag: &str, was_chosen_now: bool);
    #[wasm_bindgen(js_name = fetchLanguage)]
    pub fn fetch_language(tag: &str);
    /// Empty if the download failed.
    #[wasm_bindgen(js_name = takeLanguage)]
    pub fn take_language(tag: &str) -> Option<String>;
    #[wasm_bindgen(js_name = hasVoice)]
    pub fn has_voice() -> bool;
    pub fn say(text: &str, interrupts: bool);
    #[wasm_bindgen(js_name = launchQuery)]
    pub fn launch_query() -> String;
    pub fn crashed(message: &str);
    #[wasm_bindgen(js_name = loadSample)]
    pub fn load_sample(id: u32, samples: &[f32], sample_rate: u32);
    #[wasm_bindgen(js_name = playNotes)]
    pub fn play_notes(notes: &[f32], interrupts: bool);
    #[wasm_bindgen(js_name = holdLoops)]
    pub fn hold_loops(notes: &[f32], glide: f32, hold: f32, fade: f32);
    #[wasm_bindgen(js_name = storageWorks)]
    pub fn storage_works() -> bool;
    /// One to a line, without the prefix.
    #[wasm_bindgen(js_name = storageKeys)]
    pub fn storage_keys(prefix: &str) -> Option<String>;
    pub fn remember(key: &str, text: &str);
    pub fn recall(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = setBackDepth)]
    pub fn set_back_depth(depth: usize);
    #[wasm_bindgen(js_name = hasFocus)]
    pub fn has_focus() -> bool;
    /// `week` or `visit`, if the browser will not keep the save for longer.
    #[wasm_bindgen(js_name = storageLimit)]
    pub fn storage_limit() -> Option<String>;
    #[wasm_bindgen(js_name = takeBackPresses)]
    pub fn take_back_presses() -> u32;
    #[wasm_bindgen(js_name = canFullscreen)]
    pub fn can_fullscreen() -> bool;
    #[wasm_bindgen(js_name = isFullscreen)]
    pub fn is_fullscreen() -> bool;
    #[wasm_bindgen(js_name = setFullscreen)]
    pub fn set_fullscreen(on: bool);
    #[wasm_bindgen(js_name = closeCopyDialog)]
    pub fn close_copy_dialog();
    pub fn today() -> String;
    pub fn now() -> f64;
    #[wasm_bindgen(js_name = leaveInAddress)]
    pub fn leave_in_address(query: &str);
    #[wasm_bindgen(js_name = askForLastingStorage)]
    pub fn ask_for_lasting_storage();
    #[wasm_bindgen(js_name = siteAddress)]
    pub fn site_address() -> Option<String>;
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str, failure: &str, close: &str);
    #[wasm_bindgen(js_name = takeCopied)]
    pub fn take_copied() -> Option<bool>;
    #[wasm_bindgen(js_name = canSend)]
    pub fn can_send() -> bool;
    /// Copies it if the share sheet fails.
    #[wasm_bindgen(js_name = sendText)]
    pub fn send_text(text: &str, failure: &str, close: &str);
    #[wasm_bindgen(js_name = takeSent)]
    pub fn take_sent() -> bool;
    #[wasm_bindgen(js_name = offerGestures)]
    pub fn offer_gestures(json: &str);
    #[wasm_bindgen(js_name = takeWritten)]
    pub fn take_written() -> Option<String>;
    #[wasm_bindgen(js_name = askForPaste)]
    pub fn ask_for_paste();
    /// Empty if the browser refused.
    #[wasm_bindgen(js_name = takePasted)]
    pub fn take_pasted() -> Option<String>;
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file(most_bytes: u32);
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, bytes: &[u8]) -> bool;
    /// `saved`, `sent` or `offered`, a space, and the file's name.
    #[wasm_bindgen(js_name = takeSaved)]
    pub fn take_saved() -> Option<String>;
    #[wasm_bindgen(js_name = keepBackup)]
    pub fn keep_backup(link: &str);
    #[wasm_bindgen(js_name = takeOpenedLink)]
    pub fn take_opened_link() -> Option<String>;
    #[wasm_bindgen(js_name = drawText)]
    pub fn draw_text(
        text: &str,
        is_bold: bool,
        size: f32,
        height: usize,
        baseline: f32,
        margin: f32,
    ) -> Vec<u8>;
    pub fn rumble(strength: f32, milliseconds: f32);
    pub fn vibrate(pattern: &[u32]);
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = onWake)]
    pub fn on_wake(callback: JsValue);
    #[wasm_bindgen(js_name = showControls)]
    pub fn show_controls(json: &str);
    #[wasm_bindgen(js_name = showTree)]
    pub fn show_tree(json: &str);
    #[wasm_bindgen(js_name = takeActivated)]
    pub fn take_activated() -> Option<String>;
    #[wasm_bindgen(js_name = takeRevealed)]
    pub fn take_revealed() -> Option<String>;
}
