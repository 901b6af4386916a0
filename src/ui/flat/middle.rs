//! What everybody must see. All that has to be read is there twice, once for each long side.

use jamaica::app::scene::Scene;
use jamaica::app::{Intent, Screen, Stage};

use crate::ui::dock::{dice, news};
use crate::ui::kit::{Element, button, div, part};
use crate::ui::play::{battle, tools, waters};
use crate::ui::shared::menu_knob;

pub fn middle() -> Element {
    let round_box = div("round-box")
        .child(div("far").unspoken().child(dice::round()))
        .child(dice::dice())
        .child(dice::round());
    let centrepiece = div("centrepiece").child(news::played("far")).child(round_box).child(news::played(""));
    let is_over = |scene: &Scene| (scene.play.as_ref()?.stage == Stage::Over).then_some(());
    let to_results = part(is_over, |(), t| {
        button("btn", Intent::Show(Screen::Results)).caption(t.see_results()).testid("to-results")
    });
    div("middle").child(waters(battle::two_sided())).child(centrepiece).child(div("tools").children([
        menu_knob("knob"),
        tools::pause("knob"),
        tools::replay("knob"),
        to_results,
    ]))
}
