//! The panels that say a few words and ask what to do.

use std::cmp::Ordering;

use jamaica::app::{GameSummary, Intent, Panel, Slot, StorageRisk, Tap};
use jamaica::record::Reseat;
use jamaica::rules::Seats;
use jamaica::saves::Clash;
use jamaica::text::{Crew, Name, Text};

use crate::ui::kit::{Element, Markup, all, button, crest, div, element};
use crate::ui::seating;
use crate::ui::shared::progress_in_words;

/// Each line of `words` is a paragraph.
fn question(testid: &str, words: &str, answers: Vec<Element>) -> Markup {
    let paragraphs = words.lines().map(|line| element("p", "").text(line));
    all([div("paragraphs").testid(testid).children(paragraphs), div("row").children(answers)])
}

pub fn who_looks(people: Seats, crew: &Crew, t: Text) -> Markup {
    let person = |seat| {
        button("btn quiet", Tap::Look(seat))
            .icon(&crest(crew[seat].colour))
            .caption(crew.name(seat).to_string())
    };
    all([
        element("p", "").text(t.look_who()),
        div("menu").testid("who-looks").children(people.iter().map(person)),
    ])
}

pub fn old_link(slot: &Slot, games: [&GameSummary; 2], link_is: Ordering, t: Text) -> Markup {
    let further = match link_is {
        Ordering::Less => t.old_link_behind(),
        Ordering::Equal => t.old_link_level(),
        Ordering::Greater => t.old_link_ahead(),
    };
    let [own, linked] = games.map(|game| progress_in_words(game.progress, &game.crew, t));
    let answers = vec![
        button("btn", Intent::OpenGame(slot.clone())).caption(t.old_link_mine(own)).testid("keep-own"),
        button("btn quiet", Intent::OpenGame(Slot::Panel))
            .caption(t.old_link_theirs(linked))
            .testid("open-link"),
    ];
    question("old-link", &format!("{further}\n{}", t.old_link_kept()), answers)
}

pub fn take_seat(name: &Name, t: Text) -> Markup {
    let answers = vec![
        button("btn", Intent::OpenGame(Slot::Panel)).caption(t.take_seat_yes(name)).testid("take-seat"),
        button("btn quiet", Intent::ClosePanel).caption(t.cancel()),
    ];
    question("taking-seat", &t.take_seat_more(name), answers)
}

pub fn reveals(reseat: Reseat, crew: &Crew, t: Text) -> Markup {
    let answers = vec![
        button("btn", Intent::ReseatAnyway(reseat)).caption(t.reveals_yes()).testid("reseat"),
        button("btn quiet", Panel::Seats).caption(t.cancel()),
    ];
    question("reveals", &seating::warning(reseat, crew, t), answers)
}

pub fn storage_risk(risk: StorageRisk, t: Text) -> Markup {
    let words = if risk == StorageRisk::AfterAWeek { t.install_ios() } else { t.install_frame() };
    question("storage-risk", &words, vec![button("btn", Intent::OpenShelf).caption(t.shelf())])
}

pub fn overtaken(clash: Clash, t: Text) -> Markup {
    let (words, slot, answer) = match clash {
        Clash::MovedOn => (t.overtaken_more(), Slot::InProgress, t.overtaken_load()),
        Clash::Diverged => (t.overtaken_kept(), Slot::InProgress, t.overtaken_load()),
        Clash::Replaced => (t.replaced_more(), Slot::Table, t.replaced_load()),
    };
    question(
        "overtaken",
        &words,
        vec![button("btn", Intent::OpenGame(slot)).caption(answer).testid("catch-up")],
    )
}

pub fn unsaved_update(t: Text) -> Markup {
    let answers = vec![
        button("btn", Intent::OpenShelf).caption(t.shelf()),
        button("btn danger", Intent::UpdateAnyway).caption(t.update_anyway()).testid("update-anyway"),
    ];
    question("unsaved-update", &t.update_unsaved_more(), answers)
}
