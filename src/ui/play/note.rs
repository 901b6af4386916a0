//! The tutorial's note, with how far it has got and the ways back.

use jamaica::app::scene::Note;
use jamaica::app::{Intent, NOTES};
use leptos::prelude::*;

use crate::ui::kit::{Button, Fresh, select, use_text};

#[component]
pub fn TutorialNote() -> impl IntoView {
    let t = use_text();
    view! {
        <Fresh of=select(|scene| scene.play()?.note.clone()) let(Note { number, words, .. })>
            <div class="coach paper">
                <Button
                    class="knob"
                    intent=Intent::GoToNote(number.saturating_sub(1))
                    icon="previous"
                    label=t.tutorial_back()
                    enabled=number != 0
                    testid="note-back"
                />
                <p data-testid="note">{words}</p>
                <span class="count-of-notes" aria-hidden="true">
                    {format!("{}/{NOTES}", number + 1)}
                </span>
                <Button
                    class="knob roomy"
                    intent=Intent::GoToNote(0)
                    icon="replay"
                    label=t.tutorial_again()
                    enabled=number != 0
                    testid="note-first"
                />
                <progress max=NOTES value=number + 1 aria-label=t.tutorial_progress(number + 1, NOTES)></progress>
            </div>
        </Fresh>
    }
}
