//! What several screens have: the menu's knob, the guard's shields, and word of a game that will not open.

use jamaica::app::{GUARD_RADIUS, Intent, LogbookIntent, Panel, Problem, Progress, Slot};
use jamaica::logbook::Sailor;
use jamaica::text::{Crew, Text, signed};

use super::kit::{Element, Markup, all, button, div, element, part, words};

pub fn menu_knob(class: &'static str) -> Markup {
    part(|_| Some(()), move |(), t| button(class, Panel::Menu).icon("menu").label(t.menu()).testid("menu"))
}

/// An unseen square over each guarded place, so that what lies under it does not even look pressed. An
/// open dialog is above all else, and needs its own.
pub fn shields(in_dialog: bool) -> Markup {
    let shield = |&(_, [x, y]): &(u32, [i32; 2])| {
        let (left, top, size) = (x - GUARD_RADIUS, y - GUARD_RADIUS, 2 * GUARD_RADIUS);
        let place = format!("left:{left}px;top:{top}px;width:{size}px;height:{size}px");
        div("shield").attr("style", place).on_click(Intent::Miss)
    };
    part(
        move |scene| (scene.panel.is_some() == in_dialog).then(|| scene.guarded.clone()),
        move |places, _| all(places.iter().map(shield)),
    )
}

pub fn problem_in_words(problem: &Problem, t: Text) -> String {
    match problem {
        Problem::Unreadable => t.file_unreadable(),
        Problem::NothingTyped => t.import_empty(),
        Problem::Fault(fault, _) => t.fault(fault),
    }
}

/// The offer to go on from the sound part of a game, if it has one.
pub fn salvage(problem: &Problem, slot: Slot, t: Text) -> Option<Element> {
    let Problem::Fault(_, Some(round)) = problem else { return None };
    Some(button("btn", Intent::OpenGame(slot)).caption(t.shelf_salvage(round)).testid("salvage"))
}

/// Each row begins with its heading.
pub fn ledger(class: &str, heads: Vec<String>, rows: Vec<(Element, Vec<String>)>) -> Element {
    let head = |text| element("th", "").attr("scope", "col").text(text);
    let row = |(who, cells): (Element, Vec<String>)| {
        let cells = cells.into_iter().map(|cell| element("td", "").text(cell));
        element("tr", "").child(element("th", "").attr("scope", "row").child(who)).children(cells)
    };
    element("table", class)
        .child(element("thead", "").child(element("tr", "").children(heads.into_iter().map(head))))
        .child(element("tbody", "").children(rows.into_iter().map(row)))
}

/// The logbook's table. A name leads to its page.
pub fn family(table: &[Sailor], shown: Option<&str>, t: Text) -> Element {
    let row = |Sailor { name, races, wins, best, rating }: &Sailor| {
        let open = button("sailor", LogbookIntent::Open(Some(name.clone())))
            .attr("aria-current", (shown == Some(name)).to_string())
            .testid("sailor")
            .child(words("name", name).attr("translate", "no"));
        let rating = rating.map_or("–".into(), |rating| rating.to_string());
        (open, vec![races.to_string(), wins.to_string(), signed(*best, ""), rating])
    };
    let heads =
        vec![t.column_pirate(), t.column_races(), t.column_wins(), t.column_best(), t.column_rating()];
    ledger("family", heads, table.iter().map(row).collect()).testid("family")
}

pub fn save_file(class: &str, slot: Slot, t: Text) -> Element {
    button(class, Intent::SaveFile(slot)).caption(t.share_file()).testid("download")
}

pub fn progress_in_words(progress: Progress, crew: &Crew, t: Text) -> String {
    let state = match progress.winners.len() {
        0 => t.shelf_round(progress.round),
        1 => t.wins(crew.names(progress.winners, t)),
        _ => t.share_win(crew.names(progress.winners, t)),
    };
    let shuffled = if progress.track.is_shuffled() { t.shuffle() + " · " } else { String::new() };
    format!("{} · {shuffled}{state}", progress.track.island.data.name)
}

/// For a job of the worker's that has failed, or is taking long.
pub fn worker_trouble(has_failed: bool, t: Text) -> Markup {
    let words = if has_failed { t.needs_worker() } else { t.worker_slow() };
    let retry = button("btn quiet", Intent::Retry).caption(t.retry()).testid("retry");
    all([element("p", "").text(words), div("row").child(retry)])
}
