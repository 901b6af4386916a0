//! The rules, in our own words.

use jamaica::rules::Island;
use jamaica::text::Topic;
use leptos::prelude::*;

use crate::ui::kit::{Icon, use_text};

/// The whole page, scrolled to `sought`.
#[component]
pub fn Rules(sought: Topic, island: &'static Island) -> impl IntoView {
    let t = use_text();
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
    chapters.map(
        |(topic, title, text, pictures)| view! { <Chapter title text pictures is_sought=topic == sought /> },
    )
}

/// Each line of `text` is a paragraph. One that begins with "§" is a ruling of ours.
#[component]
fn Chapter(title: String, text: String, pictures: &'static str, is_sought: bool) -> impl IntoView {
    let t = use_text();
    let picture = |name: &'static str| {
        if name.chars().count() == 1 {
            view! { <span>{name}</span> }.into_any()
        } else {
            view! { <Icon name /> }.into_any()
        }
    };
    let paragraph = |line: &str| match line.strip_prefix("§ ") {
        Some(ruling) => view! {
            <p class="ruling">
                <span class="tag">{t.ruling()}</span>
                <span>{ruling.to_owned()}</span>
            </p>
        }
        .into_any(),
        None => view! { <p>{line.to_owned()}</p> }.into_any(),
    };
    view! {
        <div class="chapter" class:sought=is_sought>
            <h3>{title}</h3>
            <div class="figure" aria-hidden="true">
                {pictures.split(' ').map(picture).collect_view()}
            </div>
            {text.lines().map(paragraph).collect_view()}
        </div>
    }
}
