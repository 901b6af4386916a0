//! The focus, the dialog and the selection. A component marks what the app may send the focus to with
//! `data-focus`.

use jamaica::app::Focus;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlDialogElement, HtmlElement, HtmlInputElement};

fn find<T: JsCast>(selector: &str) -> Option<T> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub fn focus(target: Focus) {
    focus_first(match target {
        Focus::Screen => &["main input[type=range]", "main"],
        Focus::Choice => &[
            "main [data-focus=next-game]",
            // Beside its button and not on it, so that a second Enter opens nobody's hand.
            "main [data-focus=handover]",
            "main .confirm[data-choice]:enabled",
            ".dock .confirm:enabled",
            "main .options button:enabled",
            "main [data-focus=intro]",
            // Not a pad, so that a second Enter opens nobody's hand there either.
            ".station [data-choice]:enabled:not([data-pad])",
            "main .commands button:enabled",
        ],
        Focus::HintButton => &["[data-focus=hint]"],
        Focus::Language => &["[data-focus=language] select"],
        Focus::Question => &["dialog .question"],
    });
}

fn focus_first(selectors: &[&str]) {
    if let Some(element) = selectors.iter().find_map(|selector| find::<HtmlElement>(selector)) {
        let _ = element.focus();
    }
}

/// Opens or closes the page's one dialog. The browser traps the focus in it, and gives it back after.
pub fn show_dialog(open: bool) {
    let Some(dialog) = find::<HtmlDialogElement>("dialog") else { return };
    if !open {
        dialog.close();
        // What had the focus may have been drawn anew, as in another language.
        if find::<HtmlElement>(":focus").is_none() {
            focus_first(&["main"]);
        }
        return;
    }
    if !dialog.open() {
        let _ = dialog.show_modal();
    }
    focus_first(&["dialog .body"]);
    if let Some(sought) = find::<HtmlElement>("dialog .sought") {
        sought.scroll_into_view();
    }
}

#[wasm_bindgen]
extern "C" {
    // The newer clipboard API is missing on plain HTTP and refused in most frames.
    #[wasm_bindgen(js_namespace = document, js_name = execCommand, catch)]
    fn exec_command(command: &str) -> Result<bool, JsValue>;
}

/// Selects the game's link, and returns whether it could be copied.
pub fn copy_link() -> bool {
    let field = find::<HtmlInputElement>("dialog [data-focus=link]").or_else(|| find("[data-focus=link]"));
    let Some(field) = field else { return false };
    field.select();
    exec_command("copy").unwrap_or(false)
}
