//! The rules, in our own words.

use jamaica::rules::Island;
use jamaica::text::{Text, Topic};

use crate::ui::kit::{Markup, all, div, element, icon, words};

/// The whole page, scrolled to `sought`.
pub fn rules(sought: Topic, island: &Island, t: Text) -> Markup {
    let data = island.data;
    let [least, most] = [data.scores.first(), data.scores.last()].map(|score| score.copied().unwrap_or(0));
    // Each illustration is a row of pictures; a sign between them stands for itself.
    let chapters = [
        (Topic::Goal, t.rules_goal(), t.rules_goal_text(data.harbour), "ship-red → score + gold + chest"),
        (
            Topic::Round,
            t.rules_round(),
            t.rules_round_text(),
            "captain → sun die-4 food → moon die-2 forward",
        ),
        (Topic::Loading, t.rules_loading(), t.rules_loading_text(), "die-3 → food food food"),
        (
            Topic::Moving,
            t.rules_moving(),
            t.rules_moving_text(data.harbour),
            "sea-2 → food food · port-3 → gold gold gold",
        ),
        (
            Topic::Shortage,
            t.rules_shortage(),
            t.rules_shortage_text(data.harbour),
            "sea-4 warning → backward → lair",
        ),
        (
            Topic::Battle,
            t.rules_battle(),
            t.rules_battle_text(data.harbour),
            "powder + battle-6 battle powder + battle-star",
        ),
        (
            Topic::Treasures,
            t.rules_treasures(),
            t.rules_treasures_text(island.lair_count()),
            "lair-full → power-map power-beth power-hold power-sabre chest curse",
        ),
        (Topic::Secrets, t.rules_secrets(), t.rules_secrets_text(), "eye treasure-card"),
        (
            Topic::End,
            t.rules_end(),
            t.rules_end_text(data.harbour, data.finish, least, most),
            "score + gold + chest − curse",
        ),
        (Topic::Ghost, t.rules_ghost(), t.rules_ghost_text(), "ship-black + power-beth"),
        (Topic::Beyond, t.rules_beyond(), t.rules_beyond_text(), "sea-2 lair-full port-5 · food + gold"),
    ];
    all(chapters.map(|(topic, title, text, pictures)| {
        let picture =
            |name: &str| if name.chars().count() == 1 { words("", name).into() } else { icon(name) };
        let paragraph = |line: &str| match line.strip_prefix("§ ") {
            Some(ruling) => element("p", "ruling").child(words("tag", t.ruling())).child(words("", ruling)),
            None => element("p", "").text(line),
        };
        div("chapter")
            .class("sought", topic == sought)
            .child(element("h3", "").text(title))
            .child(div("figure").unspoken().children(pictures.split(' ').map(picture)))
            .children(text.lines().map(paragraph))
    }))
}
