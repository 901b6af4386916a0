//! A person's face-down cards, and the pad that shows them for as long as a finger is on it.

use jamaica::app::scene::{Peeked, Scene, Task};
use jamaica::app::{Awaited, FaceDown, Tap};
use jamaica::bots::Rated;
use jamaica::record::{Colour, Named};
use jamaica::rules::{Die, Seat, Step};
use jamaica::seat::Pick;
use jamaica::text::Text;

use super::forecast::forecast;
use crate::ui::dock::cards;
use crate::ui::kit::{Element, Markup, advised, button, div, each, element, part, treasure_card};

/// A station has room for no more.
const OPTIONS_SHOWN: usize = 3;

pub fn secrets(seat: Seat) -> Markup {
    let has_room =
        move |scene: &Scene| (!matches!(scene.station(seat)?.task, Task::Throw | Task::Answer)).then_some(());
    let reminder = move |scene: &Scene| {
        Some((scene.station(seat)?.is_reminded, scene.board.as_ref()?.crew.name(seat).clone()))
    };
    let slots = move |scene: &Scene| {
        let station =
            scene.station(seat).filter(|station| station.task != Task::Watch || station.peek.is_some())?;
        Some((station.slots, station.peek.is_some()))
    };
    part(has_room, move |(), _| {
        let pad = part(reminder, |(is_reminded, name), t| {
            let label = format!("{name}: {}", t.hold_to_look());
            pad("peek").class("reminds", *is_reminded).label(label).caption(t.hold_to_look())
        });
        let hand = part(
            move |scene| slots(scene).map(drop),
            move |(), t| {
                let keys = move |scene: &Scene| (0..slots(scene).map_or(0, |(count, _)| count)).collect();
                let card = move |slot| part(move |scene| Slot::of(scene, seat, slot), Slot::draw);
                div("hand").role("group").label(t.your_hand()).child(each(keys, card))
            },
        );
        div("secrets").child(pad).child(hand).child(peeked(seat))
    })
}

/// It takes no click: `browser/fingers.rs` follows what comes down on it.
pub fn pad(class: &str) -> Element {
    element("button", class).attr("type", "button").testid("peek").icon("eye")
}

/// The admiral's choice and its reason, or else the options' chances, under the finger of the person who asked.
pub fn advice(scene: &Scene, seat: Seat) -> Option<String> {
    let ((board, play), t) = (scene.playing()?, scene.text);
    let hint = scene.station(seat)?.peek.as_ref()?.hint.as_ref()?;
    let advice = match &hint.advice {
        Awaited::Working(_) => return Some(t.hint_waiting()),
        Awaited::Failed => return Some(t.needs_worker()),
        Awaited::Done(advice) => advice,
    };
    let named = |plan| t.plan(plan, advice.view.race(), &board.crew);
    let chance =
        |option: &Rated| format!("{} {}", named(option.plan), t.chance(option.value.clamp(0.01, 0.99)));
    let reason = advice.reason.as_ref().map_or_else(
        || t.hint_in_short(named(advice.best)),
        |reason| {
            let doubt = reason.doubt.map(|doubt| format!(" {}", t.doubt(doubt)));
            t.reason(reason, &board.crew) + &doubt.unwrap_or_default()
        },
    );
    Some(match advice.best.step {
        _ if hint.shows_others => {
            advice.options.iter().take(OPTIONS_SHOWN).map(chance).collect::<Vec<_>>().join(" · ")
        }
        // An amount has nothing that could be marked.
        Step::Powder(_) | Step::Pay(_) => format!("{}. {reason}", named(advice.best)),
        _ if advice.swaps(play.dice) => format!("{}. {reason}", t.swap_dice()),
        _ => reason,
    })
}

/// The treasures, and what the card under the finger would do.
fn peeked(seat: Seat) -> Markup {
    let shown = move |scene: &Scene| {
        let station = scene.station(seat)?;
        let peek = station.peek.as_ref()?;
        let preview = peek.over.and_then(|slot| peek.cards.get(slot)?.preview.clone());
        let words = advice(scene, seat).or_else(|| match station.task {
            Task::ChooseCurse if peek.stash.curses().is_empty() => Some(scene.text.ask_curse_none()),
            Task::ChooseCard | Task::ChooseCurse => Some(scene.text.slide_to_choose()),
            Task::LayDice => Some(scene.text.slide_to_see()),
            _ => Some(if peek.stash.is_empty() {
                scene.text.no_treasures()
            } else {
                scene.text.your_treasures()
            }),
        })?;
        let stash = Some(peek.stash).filter(|_| station.task != Task::ChooseCurse).unwrap_or_default();
        Some((stash, preview, words, scene.board.as_ref()?.crew.clone()))
    };
    part(shown, |(stash, preview, words, crew), t| {
        let lines = preview
            .as_ref()
            .map_or_else(|| element("p", "told").text(words).into(), |it| forecast(it, crew, t));
        div("peeked paper")
            .secret(true)
            .child(div("finds").children(stash.iter().map(|card| treasure_card(card, t))))
            .child(div("forecast").attr("aria-live", "polite").testid("forecast").child(lines))
    })
}

#[derive(PartialEq)]
struct Slot {
    seat: Seat,
    slot: usize,
    colour: Colour,
    task: Task,
    guarded: bool,
    is_advised: bool,
    /// With the dice, and whether the finger is on it.
    face: Option<(Peeked, Option<[Die; 2]>, bool)>,
}

impl Slot {
    fn of(scene: &Scene, seat: Seat, slot: usize) -> Option<Self> {
        let station = scene.station(seat)?;
        let face = station
            .peek
            .as_ref()
            .and_then(|peek| Some((peek.cards.get(slot)?.clone(), peek.dice, peek.over == Some(slot))));
        let colour = scene.board.as_ref()?.crew[seat].colour;
        let is_advised = matches!((&face, scene.advice_to(seat)), (Some((Peeked { card: FaceDown::Card(card), .. }, ..)), Some(advice))
            if advice.points_at(Pick::Step(Step::Play(*card))));
        Some(Self { seat, slot, colour, task: station.task, guarded: scene.guards_choices, is_advised, face })
    }

    fn draw(&self, t: Text) -> Element {
        let is_choice = matches!(self.task, Task::ChooseCard | Task::ChooseCurse);
        let card = button("card", Tap::Choose(self.seat, self.slot))
            .attr("data-slot", self.slot.to_string())
            .flag("data-choice", is_choice)
            .flag("disabled", !is_choice || self.guarded);
        let Some((Peeked { card: face, preview, is_chosen }, dice, is_under)) = &self.face else {
            let picture = if self.task == Task::ChooseCurse { "chest" } else { "wheel" };
            return card
                .class("back", true)
                .class(self.colour.name(), true)
                .label(t.face_down_card(self.slot + 1))
                .icon(picture);
        };
        let card = card.secret(true).class("under", *is_under).class("chosen", *is_chosen);
        match *face {
            FaceDown::Treasure(treasure) => {
                card.class("treasure", true).label(t.treasure(treasure)).child(treasure_card(treasure, t))
            }
            FaceDown::Card(face) => {
                let warnings = preview.as_ref().map_or(&[][..], |preview| &preview.warnings);
                let name = dice
                    .map_or_else(|| t.card_name(face, None), |dice| cards::label(face, dice, warnings, t));
                card.label(if *is_chosen { format!("{name} ({})", t.chosen_card()) } else { name })
                    .child(cards::halves(face, *dice, t))
                    .child(cards::marks(warnings))
                    .child(advised(self.is_advised, t))
            }
        }
    }
}
