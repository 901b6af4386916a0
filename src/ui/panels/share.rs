//! Exporting a game, as a file or a link.

use jamaica::record::{Record, link};
use leptos::prelude::*;

use crate::browser::files;
use crate::ui::parts::{Button, all, captioned, live};
use crate::ui::state::{games, t};

const LINK: &str = "game-link";

pub fn share(record: &Record) -> AnyView {
    let json = record.to_json();
    let warning = (!record.game().race().is_over()).then(|| {
        view! {
            <p class="fact" data-testid="share-warning">
                {captioned("warning", t().share_warning())}
            </p>
        }
    });
    let copied = ArcRwSignal::new(false);
    let copy = live(move || {
        let (text, copied) =
            (if copied.get() { t().share_copied() } else { t().share_copy() }, copied.clone());
        view! { <Button class="btn quiet" text press=move || copied.set(files::copy_from(LINK)) /> }
            .into_any()
    });
    view! {
        {all(warning)}
        <div class="row">
            <Button
                class="btn"
                text=t().share_file()
                testid="download"
                press=move || games::download(&json)
            />
        </div>
        <div class="row">
            <input
                id=LINK
                class="field"
                readonly
                aria-label=t().share_link()
                data-testid="link"
                value=files::address() + &link::fragment(record)
            />
            {copy}
        </div>
    }
    .into_any()
}
