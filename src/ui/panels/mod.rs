//! The panels that the dialog can show.

mod about;
mod daily;
mod logbook;
mod menu;
mod questions;
mod rules;
mod shelf;

use jamaica::app::scene::Scene;
use jamaica::app::{Entry, Intent, Panel, Screen};
use jamaica::rules::Event;
use jamaica::saves::Clash;
use jamaica::seat::Thing;
use jamaica::text::{Crew, Text};

use super::kit::{Markup, all, button, crest, div, element, icon, part};
use super::seating;

/// The panel that is open, whatever its number.
pub fn panel(_: usize) -> Markup {
    let head = part(heading, |heading, t| {
        let close = button("drop", Intent::ClosePanel).icon("close").label(t.close()).testid("close");
        all([element("h2", "").attr("id", "panel-title").text(heading), close])
    });
    all([div("head").child(head), div("body").attr("tabindex", "0").child(body())])
}

fn heading(scene: &Scene) -> Option<String> {
    let (t, (_, panel)) = (scene.text, scene.panel.as_ref()?);
    let name = |seat| scene.board.as_ref().map(|board| board.crew.name(seat));
    Some(match *panel {
        Panel::Menu => t.menu(),
        Panel::Options => t.options(),
        Panel::Log { .. } => t.log(),
        Panel::Rules(_) => t.rules(),
        Panel::InWords => t.in_words(),
        Panel::About(Thing::Space(space)) => t.site(scene.board.as_ref()?.race.track(), space),
        Panel::About(Thing::Ship(seat) | Thing::Hold(seat, _)) => name(seat)?.to_string(),
        Panel::WhoLooks => t.look(),
        Panel::Seats => t.seats(),
        Panel::Reveals(_) => t.reveals(),
        Panel::Shelf(_) => t.shelf(),
        Panel::Share(_) => t.share_game(),
        Panel::Logbook(_) => t.logbook(),
        Panel::Invitation(ref invitation) if invitation.to_beat.is_none() => t.daily(),
        Panel::Invitation(_) => t.challenge(),
        Panel::Challenge(_) => t.challenge_send(),
        Panel::Refused(_) => t.import_failed(),
        Panel::OldLink { .. } => t.old_link(),
        Panel::TakeSeat(seat) => t.take_seat(name(seat)?),
        Panel::StorageRisk => t.install_title(),
        Panel::Overtaken(Clash::Replaced) => t.replaced(),
        Panel::Overtaken(_) => t.overtaken(),
        Panel::UnsavedUpdate => t.update_unsaved(),
    })
}

/// Nothing moves while a panel is open, so each is drawn from all that a panel can be about.
fn body() -> Markup {
    let about = |scene: &Scene| {
        let board = scene.board.as_ref().map(|board| (board.race, board.crew.clone()));
        let people = scene.play.as_ref().map(|play| play.people).unwrap_or_default();
        let setup = scene.title.as_ref().map(|title| title.setup.clone());
        let play = scene.play.as_ref().filter(|_| scene.screen == Some(Screen::Play));
        let game = scene.board.as_ref().and(scene.sitters.as_ref()).map(|sitters| menu::Abilities {
            can_reseat: sitters.can_change,
            is_tutorial: play.is_some_and(|play| play.is_tutorial),
            can_replay: play.is_some_and(|play| play.can_replay),
            can_pause: play.is_some_and(|play| play.stage.is_busy() && !play.is_paused),
        });
        let table = (people, scene.sitters.clone(), game);
        Some((scene.panel.clone()?.1, board, table, setup, scene.settings, scene.shell))
    };
    part(about, |(panel, board, (people, sitters, game), setup, settings, shell), t| -> Option<Markup> {
        let board = board.as_ref().map(|(race, crew)| (race, &**crew));
        Some(match panel {
            Panel::Menu => menu::menu(*settings, *game, t),
            Panel::Seats => seating::panel(sitters.as_ref()?, board.is_some(), t),
            Panel::Reveals(reseat) => questions::reveals(*reseat, board?.1, t),
            Panel::Options => menu::options(setup.as_ref()?, t),
            Panel::Log { entries, is_shortened } => log(entries, *is_shortened, board?.1, t),
            Panel::Rules(topic) => {
                let options =
                    board.map(|(race, _)| race.options).or(setup.as_ref().map(|setup| setup.options));
                rules::rules(*topic, options?.track.island, t)
            }
            Panel::InWords => about::everything(board?, t),
            Panel::About(thing) => about::thing(*thing, board?, t),
            Panel::WhoLooks => questions::who_looks(*people, board?.1, t),
            Panel::Shelf(shelf) => shelf::shelf(shelf, t),
            Panel::Share(share) => shelf::share(share, shell.framed, t),
            Panel::Logbook(page) => logbook::logbook(page, t),
            Panel::Invitation(invitation) => daily::invitation(invitation, t),
            Panel::Challenge(share) => daily::challenge(share, shell.framed, t),
            Panel::Refused(problem) => shelf::refusal(problem, t),
            Panel::OldLink { slot, own, linked, link_is } => {
                questions::old_link(slot, [own, linked], *link_is, t)
            }
            Panel::TakeSeat(seat) => questions::take_seat(board?.1.name(*seat), t),
            Panel::StorageRisk => questions::storage_risk(shell.storage_risk?, t),
            Panel::Overtaken(clash) => questions::overtaken(*clash, t),
            Panel::UnsavedUpdate => questions::unsaved_update(t),
        })
    })
}

fn log(entries: &[Entry], is_shortened: bool, crew: &Crew, t: Text) -> Markup {
    let line = |(index, &entry): (usize, &Entry)| {
        element("li", "")
            .class("new-round", matches!(entry, Entry::Event { event: Event::Rolled { .. }, .. }))
            .class("sought", index + 1 == entries.len())
            .child(entry.seat().map(|seat| icon(&crest(crew[seat].colour))))
            .caption(t.entry(entry, crew))
    };
    let note = is_shortened.then(|| element("p", "note").text(t.log_shortened(entries.len())));
    all([note, Some(element("ol", "log").testid("log").children(entries.iter().enumerate().map(line)))])
}
