//! Sharing out a price or gunpowder over the holds, starting from the proposal.

use jamaica::app::scene::Scene;
use jamaica::record::Named;
use jamaica::rules::{Cargo, Good, Hold, Holds, Odds, Split, Step};
use jamaica::seat::{Amend, battle_odds};
use jamaica::text::{Caption, Text};

use super::picks;
use crate::ui::kit::{Element, Markup, advised, captioned, choice, div, element, part, span, words};

pub fn split() -> Markup {
    part(Spending::of, Spending::draw)
}

#[derive(PartialEq)]
struct Spending {
    good: Good,
    holds: Holds,
    split: Split,
    /// For a shot, the odds at their worst.
    odds: Option<Odds>,
    is_advised: bool,
    guarded: bool,
}

impl Spending {
    fn of(scene: &Scene) -> Option<Self> {
        let offer = scene.offer()?;
        let (good, holds, split) = offer.spending()?;
        let odds = battle_odds(&offer.race, Step::Powder(split)).pop().filter(|_| good == Good::Powder);
        let is_advised = scene.advice_to(offer.seat).is_some_and(|advice| offer.plan() == Some(advice.best));
        Some(Self {
            good,
            holds,
            split,
            odds: odds.map(|(_, odds)| odds),
            is_advised,
            guarded: scene.guards_choices,
        })
    }

    fn draw(&self, t: Text) -> Element {
        let holds = self.holds.of(self.good);
        let count = holds.clone().count();
        div("hand split")
            .class("stacked", self.odds.is_some() && count > 3)
            .child(self.odds.map(|odds| self.stepper(odds, t)))
            .child(
                (count > 1)
                    .then(|| div("shares").children(holds.map(|(hold, cargo)| self.share(hold, cargo, t)))),
            )
    }

    fn share(&self, hold: Hold, cargo: Cargo, t: Text) -> Element {
        let spent = self.split.from(hold);
        let words = if self.good == Good::Powder { t.pick_fires(spent) } else { t.pick_pays(spent) };
        let caption = Caption { number: Some(cargo.count().to_string()), ..Caption::of(words) };
        choice("card pick share", Amend::Favour(hold), self.guarded)
            .class("spent", spent > 0)
            .label(caption.label(t.hold(hold, Some(cargo))))
            .child(picks::face(self.good.name(), &caption))
            .child(advised(self.is_advised && spent > 0 && self.odds.is_none(), t))
    }

    fn stepper(&self, odds: Odds, t: Text) -> Element {
        let amount = self.split.total() as u8;
        let knob = |to| choice("knob", Amend::Powder(to), self.guarded);
        let shot = div("shot")
            .role("status")
            .child(span("kegs").child(captioned("powder", amount.to_string())))
            .child(odds_bar(odds))
            .child(words("amount", t.pick_to_win(t.share(odds.win))));
        div("stepper paper")
            .children([
                knob(amount.saturating_sub(1)).icon("minus").label(t.less_powder()).enabled(amount > 0),
                shot,
                knob(amount + 1)
                    .icon("plus")
                    .label(t.more_powder())
                    .enabled(amount < self.holds.total(Good::Powder)),
            ])
            .child(advised(self.is_advised, t))
    }
}

/// Solid for a win, hatched for a tie.
pub fn odds_bar(odds: Odds) -> Element {
    let bar =
        |class, part: u16| element("i", class).attr("style", format!("width:{}%", 100 * part / Odds::WHOLE));
    span("odds").children([bar("win", odds.win), bar("tie", odds.tie)])
}
