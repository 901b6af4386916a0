//! Hints: who may have one, where they point, and taking one. `seat/reason` tests their claims.

use super::*;
use crate::bots::Plan;
use crate::rules::Awaiting;
use crate::seat::{Merit, Reason};
use crate::text::Crew;

impl Tab {
    /// Takes the device where that is needed, and returns the hint's rows and its reason.
    fn hint(&mut self) -> (Vec<String>, String) {
        if matches!(self.stage(), Stage::Handover(..)) {
            self.tap(Tap::Take);
        }
        self.tap(Intent::ToggleHint).tap(Tap::Take).let_admiral_answer();
        self.hint_on_show()
    }

    fn hint_on_show(&self) -> (Vec<String>, String) {
        let (board, play, t) = (self.board(), self.play(), Text::english());
        let Awaited::Done(advice) = &play.hint.as_ref().unwrap().advice else { panic!("no advice") };
        let rows =
            advice.options.iter().map(|option| t.advised(option.plan, play.dice, &board.race, &board.crew));
        (rows.collect(), t.reason(advice.reason.as_ref().unwrap(), &board.crew))
    }
}

#[test]
fn a_hint_swaps_the_dice_and_selects_its_card_and_one_tap_takes_it() {
    let mut tab = sit_down(&fault("hint-dice-swap"));
    let before = tab.record().steps.len();
    assert_eq!(tab.hint().0[0], "4 ahead, then 5 ahead (dice swapped)");
    let (offer, seat) = (tab.scene().offer().unwrap().clone(), tab.scene().offer().unwrap().seat);
    let best = tab.play().advice_to(seat).unwrap().best;
    assert!(offer.plan() == Some(best) && offer.preview().is_some() && tab.record().steps.len() == before);
    assert_eq!(tab.tap(Amend::SwapDice).hint_on_show().0[0], "Swap the dice; 4 ahead, then 5 ahead");
    assert_eq!(tab.tap(Tap::Follow(seat)).record().steps[before..], best.steps().collect::<Vec<_>>());
    assert!(tab.saved().unwrap().hinted);
}

#[test]
fn a_hint_tells_of_the_shortage_on_its_way() {
    let (rows, reason) = sit_down(&fault("hint-hides-shortage")).hint();
    assert_eq!(rows[0], "6 ahead, then 1 powder");
    assert_eq!(
        reason,
        "The ship cannot pay and falls back, but it is worth it. This can get 4 spaces closer to the finish than the other choice."
    );
}

#[test]
fn a_reason_counts_the_spaces_gained_behind_the_start() {
    let (record, t) = (fault("lap-distance"), Text::english());
    let (game, crew) = (record.game(), Crew::new(&record, t));
    let view = game.view(game.race().actor().unwrap());
    let plans = crate::bots::every_plan(&game);
    let is_ahead = |plan: &&Plan| t.plan(**plan, view.race(), &crew) == "6 ahead, then 5 powder";
    let merits: Vec<_> = plans
        .iter()
        .map(|&other| {
            Reason::between(&view, *plans.iter().find(is_ahead).unwrap(), other, Default::default()).merit
        })
        .collect();
    assert!(merits.contains(&Merit::Further(6)), "{merits:?}");
}

#[test]
fn the_ghost_ship_has_reasons_of_its_own() {
    let mut steering = sit_down(&fault("hint-ghost"));
    let reason = steering.tap(Tap::GoOn).until_asked().hint().1;
    assert!(["food", "gold", "home", "pay"].iter().all(|own| !reason.contains(own)), "{reason}");
    let (rows, reason) = sit_down(&fault("ghost-loot-sinks")).hint();
    assert_eq!(
        (rows[0].as_str(), reason.as_str()),
        (
            "Sink 6 food",
            "Go for their cargo. This takes 6 food from Anne that the other choice leaves there."
        )
    );
}

#[test]
fn a_hint_has_few_amounts_of_gunpowder() {
    assert_eq!(sit_down(&fault("hint-long-powder")).hint().0.len(), 4);
}

#[test]
fn what_a_hint_has_selected_in_private_is_not_left_for_the_table_to_see() {
    let mut tab = sit_down(&fault("lane-undo"));
    tab.tap(Tap::GoOn).until_asked().hint();
    assert!(
        matches!(tab.stage(), Stage::Private(_, Purpose::Hint))
            && tab.scene().offer().unwrap().selected.is_some()
    );
    let scene = tab.tap(Tap::Hide).scene();
    assert!(matches!(tab.stage(), Stage::Public(_)) && scene.offer().unwrap().selected.is_none());
}

#[test]
fn at_a_flat_table_a_hint_shows_only_in_the_open_hand_and_one_tap_takes_it() {
    let mut record = fault("hint-dice-swap");
    record.seating = Seating::Flat;
    let (mut tab, captain) = (sit_down(&record), record.game().race().captain);
    let dice = tab.play().dice;
    tab.at(captain.index(), StationTap::Hint).let_admiral_answer();
    let best = tab.play().advice_to(captain).unwrap().best;
    assert_eq!(tab.play().dice, dice, "the dice that all can see give no hint away");
    let shows_others =
        |tab: &Tab| Some(tab.scene().station(captain)?.peek.as_ref()?.hint.as_ref()?.shows_others);
    assert_eq!([shows_others(&tab), shows_others(tab.tap(Tap::Others(captain)))], [Some(false), Some(true)]);
    assert!(tab.at(captain.index(), StationTap::Toggle).play().advice_to(captain).is_none());
    tab.at(captain.index(), StationTap::Toggle).tap(Tap::Follow(captain));
    assert!(matches!(tab.record().game().race().awaiting, Awaiting::Play { .. }));
    assert!(tab.scene().station(captain).unwrap().has_chosen);
    assert!(
        tab.play_steps(1).record().steps[record.steps.len()..].starts_with(&best.steps().collect::<Vec<_>>())
    );
}

#[test]
fn escape_puts_a_hint_away_and_the_focus_back() {
    let mut tab = sit_down(&fault("hint-dice-swap"));
    tab.hint();
    assert!(tab.tap(Intent::Escape).play().hint.is_none());
    assert_eq!(
        tab.effects.iter().rfind(|effect| matches!(effect, Effect::Focus(_))),
        Some(&Effect::Focus(Focus::HintButton))
    );
}

#[test]
fn a_hint_that_comes_after_its_question_has_gone_is_not_shown() {
    let mut tab = sit_down(&fault("hint-dice-swap"));
    tab.tap(Tap::Take)
        .tap(Intent::ToggleHint)
        .select("")
        .tap(Tap::Confirm)
        .tap(Tap::Take)
        .let_worker_answer();
    assert!(tab.play().hint.is_none());
}
