//! The shelf of saved games, and games on their way in and out as files and links.

use jamaica::app::{GameSummary, Intent, Problem, Share, Shelf, ShelfRow, Slot};
use jamaica::daily::Day;
use jamaica::rules::Standing;
use jamaica::saves::FINISHED_KEPT;
use jamaica::text::{Text, signed};

use crate::browser::{self, events};
use crate::ui::daily;
use crate::ui::kit::{Element, Markup, all, button, captioned, div, element, file_picker};
use crate::ui::shared::{problem_in_words, progress_in_words, salvage, save_file};

pub fn shelf(Shelf { rows, doomed, problem }: &Shelf, t: Text) -> Markup {
    let is_empty = rows.iter().all(|row| row.slot == Slot::InProgress);
    let games = element("ul", "shelf")
        .testid("shelved")
        .children(rows.iter().map(|game| row(game, doomed.as_ref() == Some(&game.slot), t)))
        .child(is_empty.then(|| element("li", "").text(t.shelf_empty())));
    let field = element("input", "field")
        .label(t.import_link())
        .attr("placeholder", t.import_link())
        .attr("enterkeyhint", "go")
        .testid("paste")
        .on("input", |event| Some(Intent::TypeLink(events::value(event))));
    let opening = div("row")
        .child(
            div("entry")
                .on("keydown", |event| events::is_enter(event).then_some(Intent::OpenTypedLink))
                .child(field),
        )
        .child(button("btn quiet", Intent::OpenTypedLink).caption(t.import_open()).testid("open-pasted"))
        .child(file_picker("btn quiet", t.import_file(), "pick-file"));
    let problem = problem.as_ref().map(|problem| div("damaged").child(refusal(problem, t)));
    all([Some(opening), problem, Some(games), Some(element("p", "note").text(t.shelf_note(FINISHED_KEPT)))])
}

fn row(ShelfRow { slot, time, game }: &ShelfRow, is_doomed: bool, t: Text) -> Element {
    let (title, state, buttons) = match game {
        Ok(GameSummary { crew, progress, standings, seed, .. }) => {
            let open = if progress.winners.is_empty() { t.shelf_resume() } else { t.shelf_open() };
            let buttons = [
                button("btn", Intent::OpenGame(slot.clone())).caption(open).testid("open-game"),
                button("btn quiet", Intent::Export(slot.clone())).caption(t.export()).testid("export"),
            ];
            let score =
                |it: &Standing| format!("{}\u{a0}{}", crew.name(it.seat), signed(it.score.total(), ""));
            let title = match standings.iter().map(score).collect::<Vec<_>>() {
                scores if scores.is_empty() => crew.names(progress.players, t).to_string(),
                scores => scores.join(" · "),
            };
            let race = seed.as_deref().map(|seed| daily::title(Day::of_seed(seed), t) + " · ");
            (title, race.unwrap_or_default() + &progress_in_words(*progress, crew, t), all(buttons))
        }
        Err(problem) => {
            let buttons = [salvage(problem, slot.clone(), t), Some(save_file("btn quiet", slot.clone(), t))];
            (t.shelf_damaged(), problem_in_words(problem, t), all(buttons))
        }
    };
    let (testid, when) = match (slot, time) {
        (Slot::InProgress, _) => ("current-game", t.shelf_current()),
        (_, Some(time)) => ("shelved-game", browser::date(*time, t.language())),
        (_, None) => ("shelved-game", t.shelf_unsaved()),
    };
    let delete = button("btn quiet", Intent::AskToDelete(slot.clone()))
        .caption(t.delete())
        .pressed(is_doomed)
        .testid("delete");
    let for_good = || button("btn danger", Intent::Delete).caption(t.delete_sure()).testid("delete-for-good");
    let forfeits = game.as_ref().is_ok_and(|game| game.is_first_try && game.standings.is_empty());
    let question = || {
        let warning = forfeits.then(|| element("p", "").text(t.daily_forfeit()));
        div("row question").attr("tabindex", "-1").child(warning).child(for_good())
    };
    element("li", "")
        .testid(testid)
        .child(element("p", "title").text(title))
        .child(element("p", "").text(format!("{state} · {when}")))
        .child(div("row").child(buttons).child(delete))
        .child(is_doomed.then(question))
}

pub fn refusal(problem: &Problem, t: Text) -> Markup {
    let why = element("p", "").role("alert").testid("refusal").text(problem_in_words(problem, t));
    all([Some(why), salvage(problem, Slot::Panel, t).map(|salvage| div("row").child(salvage))])
}

pub fn share(Share { link, tells_secrets, copied }: &Share, is_framed: bool, t: Text) -> Markup {
    let warning = |testid, words| element("p", "fact").testid(testid).child(captioned("warning", words));
    let field = element("input", "field").flag("readonly", true).label(t.share_link());
    let field = match link {
        Some(link) => field.testid("link").attr("value", &**link),
        None => field,
    };
    let copy = button("btn quiet", Intent::CopyLink).caption(if *copied {
        t.share_copied()
    } else {
        t.share_copy()
    });
    all([
        tells_secrets.then(|| warning("share-warning", t.share_warning())),
        Some(div("row").child(save_file("btn", Slot::Panel, t))),
        Some(div("row").child(field).child(copy.flag("disabled", link.is_none()))),
        is_framed.then(|| warning("link-warning", t.share_framed())),
    ])
}
