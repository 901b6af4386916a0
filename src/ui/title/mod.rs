//! The first screen.

mod comeback;
mod setup;
mod waters;

use jamaica::app::scene::Scene;
use jamaica::app::{Intent, Panel, Problem, Progress, Shell, Slot};
use jamaica::record::Colour;
use jamaica::rules::Track;
use jamaica::text::{Text, Topic};

use super::kit::{
    Element, Markup, all, button, captioned, div, element, file_picker, galleon, icon_of, part, words,
};
use super::shared::{menu_knob, problem_in_words, salvage, save_file};

pub fn screen() -> Markup {
    let heading = |_: &(), t: Text| {
        let tagline = element("small", "").text(t.tagline());
        element("h1", "").child(icon_of("logo", "logo")).child(words("spoken", t.title())).child(tagline)
    };
    let fleet =
        [("galleon far", Colour::Yellow), ("galleon near", Colour::Red), ("galleon lead", Colour::Black)];
    let hero = div("hero")
        .child(part(|_| Some(()), heading))
        .children(fleet.map(|(class, colour)| icon_of(class, &galleon(colour))));
    let track = |scene: &Scene| Some(scene.title.as_ref()?.setup.options.track);
    let waters = div("where")
        .child(part(
            move |scene| Some((track(scene)?, scene.title.as_ref()?.setup.islands.clone())),
            waters::islands,
        ))
        .child(part(move |scene| track(scene).filter(Track::is_shuffled), waters::shuffled))
        .child(part(comeback::Comeback::of, comeback::Comeback::draw));
    let sheet = div("sheet paper")
        .child(part(|scene| scene.title.as_ref()?.in_progress.clone(), in_progress))
        .child(part(|scene| learning(scene, true), |&is_begun, t| learn("btn resume", is_begun, t)))
        .child(part(|scene| Some((scene.title.as_ref()?.setup.clone(), scene.sitters.clone()?)), setup::form))
        .child(part(|scene| Some(learning(scene, false)), links));
    element("main", "scene start")
        .shortcut()
        .children([hero, waters, sheet])
        .child(part(|scene| Some(scene.shell), status))
        .child(menu_knob("knob corner"))
        .into()
}

fn status(shell: &Shell, t: Text) -> Element {
    let warning = || button("btn quiet", Panel::StorageRisk).caption(t.install_title()).testid("install");
    let offline = || element("p", "").testid("offline-ready").child(captioned("tick", t.offline_ready()));
    div("status").child(shell.storage_risk.map(|_| warning())).child(shell.offline.then(offline))
}

fn in_progress(game: &Result<Progress, Problem>, t: Text) -> Element {
    match game {
        Ok(Progress { round, winners, .. }) => {
            let is_over = !winners.is_empty();
            button("btn resume", Intent::OpenGame(Slot::InProgress))
                .class("quiet", is_over)
                .caption(if is_over { t.resume_results() } else { t.resume(round) })
                .testid("resume")
        }
        Err(problem) => div("damaged")
            .role("alert")
            .testid("damaged")
            .child(element("p", "").text(format!("{} {}", t.damaged_kept(), problem_in_words(problem, t))))
            .child(div("row").child(salvage(problem, Slot::InProgress, t)).child(save_file(
                "btn quiet",
                Slot::InProgress,
                t,
            ))),
    }
}

/// Whether the tutorial is begun, if this is the place to offer it: a first visit has it as a large button.
fn learning(scene: &Scene, is_large: bool) -> Option<bool> {
    scene.title.as_ref().filter(|title| title.is_first_visit == is_large).map(|title| title.tutorial_is_begun)
}

fn learn(class: &str, is_begun: bool, t: Text) -> Element {
    button(class, Intent::StartTutorial)
        .caption(if is_begun { t.learn_resume() } else { t.learn() })
        .testid("learn")
}

fn links(learning: &Option<bool>, t: Text) -> Element {
    div("links").child(learning.map(|is_begun| learn("link", is_begun, t))).child(all([
        button("link", Panel::Rules(Topic::Goal)).caption(t.rules()).testid("rules"),
        button("link", Intent::OpenShelf).caption(t.shelf()).testid("shelf"),
        file_picker("link", t.import_file(), "import"),
    ]))
}
