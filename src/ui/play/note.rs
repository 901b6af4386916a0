//! The tutorial's note, with how far it has got and the ways back.

use jamaica::app::scene::Note;
use jamaica::app::{Intent, NOTES};
use jamaica::text::Text;

use crate::ui::kit::{Element, Markup, button, div, element, part};

pub fn note() -> Markup {
    part(|scene| scene.play.as_ref()?.note.clone(), draw)
}

fn draw(Note { number, words, .. }: &Note, t: Text) -> Element {
    let knob = |class, to| button(class, Intent::GoToNote(to)).enabled(*number > 0);
    let progress = element("progress", "")
        .attr("max", NOTES.to_string())
        .attr("value", (number + 1).to_string())
        .label(t.tutorial_progress(number + 1, NOTES));
    div("coach paper").children([
        knob("knob", number.saturating_sub(1)).icon("previous").label(t.tutorial_back()).testid("note-back"),
        element("p", "").testid("note").text(words),
        element("span", "count-of-notes").unspoken().text(format!("{}/{NOTES}", number + 1)),
        knob("knob roomy", 0).icon("replay").label(t.tutorial_again()).testid("note-first"),
        progress,
    ])
}
