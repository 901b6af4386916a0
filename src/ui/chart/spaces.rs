//! The spaces' tokens and score flags. They lie above the ships, so that a price is never hidden.

use jamaica::app::Intent;
use jamaica::app::scene::Scene;
use jamaica::rules::{Site, Space};
use jamaica::seat::Thing;
use jamaica::text::Text;

use super::layout::{self, plus, position};
use crate::ui::kit::{Element, Markup, all, button, captioned, div, part, span, token};

pub fn spaces() -> Element {
    div("spaces").children(Space::all().map(|space| part(move |scene| Token::of(scene, space), Token::draw)))
}

#[derive(PartialEq)]
struct Token {
    space: Space,
    picture: String,
    is_occupied: bool,
}

impl Token {
    fn of(scene: &Scene, space: Space) -> Option<Self> {
        let race = &scene.board.as_ref()?.race;
        let is_occupied = space != Space::PORT_ROYAL && !race.ships_on(space).is_empty();
        Some(Self { space, picture: token(race, space), is_occupied })
    }

    fn draw(&self, t: Text) -> Markup {
        let (space, centre) = (self.space, layout::centre(self.space));
        let token = button("space at", Intent::Point(Thing::Space(space)))
            .class("occupied", self.is_occupied)
            .class("harbour", space == Space::PORT_ROYAL)
            .class("lair", space.site() == Site::Lair)
            .attr("style", position(centre))
            .label(t.space(space))
            .shortcut()
            .icon(&self.picture);
        let flag = layout::score_flag(space).map(|flag| {
            let at = if self.is_occupied { plus(centre, [-27.0, 14.0]) } else { flag };
            span("flag at")
                .attr("style", position(at))
                .unspoken()
                .child(captioned("score", space.points().to_string()))
        });
        all([Some(token), flag])
    }
}
