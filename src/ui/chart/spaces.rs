//! The spaces' tokens and score flags. They lie above the ships, so that a price is never hidden.

use jamaica::app::scene::Scene;
use jamaica::app::{Intent, Sight};
use jamaica::rules::{Place, Site, Space, Track};
use jamaica::seat::Thing;
use jamaica::text::Text;

use super::layout::{Layout, plus, position};
use crate::ui::kit::{Element, Markup, all, button, captioned, div, part, span, token};

pub fn spaces() -> Element {
    let spaces = (0..Space::MOST).filter_map(Space::new);
    div("spaces").children(spaces.map(|space| part(move |scene| Token::of(scene, space), Token::draw)))
}

#[derive(PartialEq)]
struct Token {
    track: Track,
    space: Space,
    picture: String,
    is_occupied: bool,
    is_lit: bool,
}

impl Token {
    fn of(scene: &Scene, space: Space) -> Option<Self> {
        let race = Some(&scene.board.as_ref()?.race).filter(|race| race.island().spaces().contains(space))?;
        let is_occupied = space != Space::HARBOUR && !race.ships_on(space).is_empty();
        let scores = space != Space::HARBOUR && race.island().is_past_red_line(Place::reached(space));
        let is_lit = scene.lights(Sight::Space(space.index())) || scores && scene.lights(Sight::PastRedLine);
        Some(Self { track: *race.track(), space, picture: token(race, space), is_occupied, is_lit })
    }

    fn draw(&self, t: Text) -> Markup {
        let (space, layout) = (self.space, Layout::of(self.track.island));
        let token = button("space at", Intent::Point(Thing::Space(space)))
            .class("occupied", self.is_occupied)
            .class("lit", self.is_lit)
            .class("harbour", space == Space::HARBOUR)
            .class("lair", self.track.site(space) == Site::Lair)
            .attr("style", position(layout.centre(space)))
            .label(t.space(&self.track, space))
            .shortcut()
            .icon(&self.picture);
        let flag = layout.score_flag(space).map(|flag| {
            let at = if self.is_occupied { plus(layout.centre(space), [-27.0, 14.0]) } else { flag };
            span("flag at")
                .attr("style", position(at))
                .unspoken()
                .child(captioned("score", self.track.island.points(Place::reached(space)).to_string()))
        });
        all([Some(token), flag])
    }
}
