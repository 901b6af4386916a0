//! What everybody must see. All that has to be read is there twice, once for each long side.

use jamaica::app::scene::Scene;
use jamaica::app::{Intent, Screen, Stage};

use crate::ui::chart::fits_a_phone;
use crate::ui::dock::{dice, news};
use crate::ui::kit::{Element, button, classes, div, part};
use crate::ui::play::overlays::Flourish;
use crate::ui::play::{battle, tools, waters};
use crate::ui::shared::menu_knob;

pub fn middle() -> Element {
    let round_box = div("round-box")
        .child(div("far").unspoken().child(dice::round()))
        .child(dice::dice())
        .child(dice::round());
    let centrepiece = div("centrepiece").child(news::played("far")).child(round_box).child(news::played(""));
    let to_results = part(
        |scene| is_over(scene).then_some(()),
        |(), t| button("btn", Intent::Show(Screen::Results)).caption(t.see_results()).testid("to-results"),
    );
    div("").live("class", class).child(waters(battle::two_sided())).child(centrepiece).child(
        div("tools").children([menu_knob("knob"), tools::pause("knob"), tools::replay("knob"), to_results]),
    )
}

fn is_over(scene: &Scene) -> bool {
    scene.play.as_ref().is_some_and(|play| play.stage == Stage::Over)
}

fn class(scene: &Scene) -> String {
    let board = scene.board.as_ref();
    let in_battle = board.is_some_and(|board| board.race.battle.is_some());
    let is_covered = in_battle || is_over(scene) || Flourish::of(scene).is_some();
    classes("middle", &[("small-island", board.is_some_and(fits_a_phone)), ("covered", is_covered)])
}
