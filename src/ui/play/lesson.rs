//! One line on what a person has just met for the first time. It needs no tap, and goes with their next choice.

use jamaica::saves::Subject;
use leptos::prelude::*;

use crate::ui::kit::{Fresh, Labelled, use_text};

#[component]
pub fn Lesson(subject: Memo<Option<Subject>>) -> impl IntoView {
    let t = use_text();
    view! {
        <Fresh of=subject let:subject>
            <p class="lesson" role="status" data-testid="lesson">
                <Labelled icon="spark" text=t.lesson(subject) />
            </p>
        </Fresh>
    }
}
