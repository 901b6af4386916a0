//! Hints: who may have one, and that what they say is so.

use super::*;
use crate::bots::Rated;
use crate::rules::Good;
use crate::rules::tests::random_game;
use crate::seat::{Advice, Trouble};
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
        let (scene, t) = (self.scene(), Text::english());
        let (board, play) = scene.playing().unwrap();
        let Awaited::Done(advice) = &play.hint.as_ref().unwrap().advice else { panic!("no advice") };
        let rows =
            advice.options.iter().map(|option| t.advised(option.plan, play.dice, &board.race, &board.crew));
        (rows.collect(), t.reason(advice, &board.crew))
    }
}

#[test]
fn a_hint_says_to_swap_the_dice_until_they_are_swapped() {
    let mut tab = sit_down(&fault("hint-dice-swap"));
    assert_eq!(tab.hint().0[0], "Swap the dice; 4 ahead, then 5 ahead");
    assert_eq!(tab.tap(Amend::SwapDice).hint_on_show().0[0], "4 ahead, then 5 ahead");
}

#[test]
fn a_hint_tells_of_the_shortage_on_its_way() {
    let (rows, reason) = sit_down(&fault("hint-hides-shortage")).hint();
    assert_eq!(rows[0], "6 ahead, then 1 gunpowder");
    assert!(reason.starts_with(
        "You cannot pay 5 gold on the way: you lose your 3 gold and fall back. It can reach a lair"
    ));
}

#[test]
fn a_hint_counts_the_spaces_gained_behind_the_start() {
    let (record, t) = (fault("lap-distance"), Text::english());
    let view = record.game().view(record.game().race().actor().unwrap());
    let plan = crate::bots::hint(&view, 1)
        .into_iter()
        .find(|it| t.plan(it.plan, view.race(), &Crew::new(&record, t)) == "6 ahead, then 5 gunpowder");
    let reason = t.reason(&Advice::new(view, vec![plan.unwrap()]).unwrap(), &Crew::new(&record, t));
    assert!(reason.contains(" 6 spaces and "), "{reason}");
}

#[test]
fn the_ghost_ship_has_reasons_of_its_own() {
    let mut steering = sit_down(&fault("hint-ghost"));
    assert!(steering.tap(Tap::GoOn).until_asked().hint().1.contains("Ghost Ship"));
    let (rows, reason) = sit_down(&fault("ghost-loot-sinks")).hint();
    assert_eq!(
        (rows[0].as_str(), reason.as_str()),
        ("Sink 6 food", "It sinks, and Anne must do without it.")
    );
}

#[test]
fn a_hint_has_few_rows_and_calls_a_sure_win_sure() {
    let (rows, reason) = sit_down(&fault("hint-long-powder")).hint();
    assert_eq!(rows.len(), 4);
    assert!(!reason.contains("100%"), "{reason}");
}

#[test]
fn every_option_has_a_reason_that_hides_no_shortage_and_fits_the_ship() {
    let (t, mut shortages, mut ghosts) = (Text::english(), 0, 0);
    for record in (0..10).map(random_game) {
        let crew = Crew::new(&record, t);
        for (game, step) in crate::rules::Replay::new(record.start(), &record.steps).positions() {
            let Some(view) = game.race().actor().map(|seat| game.view(seat)) else { continue };
            let card = view.own().hand.iter().next().filter(|_| matches!(step, Step::Morning(_)));
            // Of splits that come to the same, only one is ever advised.
            let step = if view.choices().contains(&step) { step } else { view.choices()[0] };
            let advice =
                Advice::new(view, vec![Rated { plan: crate::bots::Plan { step, card }, value: 0.5 }])
                    .unwrap();
            let reason = t.reason(&advice, &crew);
            assert!(
                reason.ends_with(['.', '!']) && !reason.contains("100%") && !reason.contains("NaN"),
                "{reason}"
            );
            if advice.previews.iter().any(|preview| preview.warning(Trouble::Shortage).is_some()) {
                assert!(reason.contains("cannot pay") || reason.contains("Shortage"), "{reason}");
                shortages += 1;
            }
            if game.race().acting_ship() == game.race().ghost() {
                let stores = [t.goods(Good::Food, 0), "You".into(), "for you".into()];
                assert!(
                    matches!(step, Step::Attack(_)) || !stores.iter().any(|words| reason.contains(words)),
                    "{reason}"
                );
                ghosts += 1;
            }
        }
    }
    assert!(shortages > 100 && ghosts > 20);
}

#[test]
fn escape_puts_a_hint_away_and_the_focus_back() {
    let mut tab = sit_down(&fault("hint-dice-swap"));
    tab.hint();
    assert!(tab.tap(Intent::Escape).scene().play.unwrap().hint.is_none());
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
    assert!(tab.scene().play.unwrap().hint.is_none());
}
