//! The focus, the dialog and the selection.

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
            "main :is([data-testid=rematch], [data-testid=challenge])",
            "main .confirm[data-choice]:enabled",
            ".dock .confirm:enabled",
            "main .options button:enabled",
            ".station [data-choice]:enabled",
            "main .commands button:enabled",
        ],
        Focus::HintButton => &["[data-testid=hint]"],
        Focus::Question => &["dialog .question"],
    });
}

fn focus_first(selectors: &[&str]) {
    let _ =
        selectors.iter().find_map(|selector| find::<HtmlElement>(selector)).map(|element| element.focus());
}

/// Opens or closes the page's one dialog. The browser traps the focus in it, and gives it back after.
pub fn show_dialog(open: bool) {
    let Some(dialog) = find::<HtmlDialogElement>("dialog") else { return };
    if !open {
        return dialog.close();
    }
    if !dialog.open() {
        let _ = dialog.show_modal();
    }
    focus_first(&["dialog .body"]);
    find::<HtmlElement>("dialog .sought").inspect(|sought| sought.scroll_into_view());
}

#[wasm_bindgen]
extern "C" {
    // The newer clipboard API is missing on plain HTTP and refused in most frames.
    #[wasm_bindgen(js_namespace = document, js_name = execCommand, catch)]
    fn exec_command(command: &str) -> Result<bool, JsValue>;
}

/// Selects the game's link, and returns whether it could be copied.
pub fn copy_link() -> bool {
    let field = find::<HtmlInputElement>("[data-testid=link]").inspect(HtmlInputElement::select);
    field.is_some() && exec_command("copy").unwrap_or(false)
}
