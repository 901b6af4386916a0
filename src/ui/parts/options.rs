//! The groups of a new game's options, in words.

use jamaica::app::scene::SetupScene;
use jamaica::app::{HouseRule, OptionGroup};
use jamaica::text::Text;

pub fn group_name(group: OptionGroup, t: Text) -> String {
    match group {
        OptionGroup::Island => t.island(),
        OptionGroup::HeadStart => t.head_start(),
        OptionGroup::HouseRules => t.house_rules(),
    }
}

/// One line on what the group does.
pub fn group_purpose(group: OptionGroup, t: Text) -> String {
    match group {
        OptionGroup::Island => t.island_does(),
        OptionGroup::HeadStart => t.head_start_does(),
        OptionGroup::HouseRules => t.house_rules_does(),
    }
}

/// What the group is set to.
pub fn group_value(group: OptionGroup, setup: &SetupScene, t: Text) -> String {
    match group {
        OptionGroup::Island => race_in_words(setup, t),
        OptionGroup::HeadStart if setup.head_starts.is_empty() => t.head_start_none(),
        OptionGroup::HeadStart => {
            let gifts = setup.head_starts.iter();
            t.list(
                gifts.map(|&(seat, gift)| t.head_start_has(setup.crew.name(seat), gift.tokens())).collect(),
            )
        }
        OptionGroup::HouseRules if setup.house_rules.is_empty() => t.house_rules_none(),
        OptionGroup::HouseRules => {
            setup.house_rules.iter().map(|&rule| house_rule(rule, t)).collect::<Vec<_>>().join(" · ")
        }
    }
}

/// "Tortuga · Shuffled waters · About 20 min".
pub fn race_in_words(setup: &SetupScene, t: Text) -> String {
    let track = setup.options.track;
    let parts = [
        Some(track.island.data.name.to_owned()),
        track.is_shuffled().then(|| t.shuffle()),
        setup.minutes_on(track.island).map(|minutes| t.island_minutes(minutes)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn house_rule(rule: HouseRule, t: Text) -> String {
    match rule {
        HouseRule::NoHints => t.house_no_hints(),
        HouseRule::NoGhostShip => t.house_no_ghost(),
        HouseRule::ReshuffleLastCard => t.option_reshuffle(),
    }
}
