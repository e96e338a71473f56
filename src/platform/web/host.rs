//! What the page provides, as `codeBreakerHost` in `assets/web`.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(js_namespace = codeBreakerHost)]
extern "C" {
    pub fn narrate(line: &str);
    #[wasm_bindgen(js_name = launchQuery)]
    pub fn launch_query() -> String;
    pub fn crashed(message: &str);
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], sample_rate: u32, gain: f32);
    #[wasm_bindgen(js_name = storageWorks)]
    pub fn storage_works() -> bool;
    pub fn remember(key: &str, text: &str);
    pub fn recall(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = setBackCatches)]
    pub fn set_back_catches(catches: bool);
    #[wasm_bindgen(js_name = takeBackPresses)]
    pub fn take_back_presses() -> u32;
    #[wasm_bindgen(js_name = canFullscreen)]
    pub fn can_fullscreen() -> bool;
    #[wasm_bindgen(js_name = isFullscreen)]
    pub fn is_fullscreen() -> bool;
    #[wasm_bindgen(js_name = setFullscreen)]
    pub fn set_fullscreen(on: bool);
    pub fn rumble(strength: f32, milliseconds: f32);
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = onWake)]
    pub fn on_wake(callback: JsValue);
    #[wasm_bindgen(js_name = showControls)]
    pub fn show_controls(json: &str);
}
