//! One person's edge of the screen: their plaque, what they are asked, and their secrets.

use jamaica::app::scene::{Scene, Station, Task};
use jamaica::app::{TakeBack, Tap};
use jamaica::record::Named;
use jamaica::rules::Seat;
use jamaica::text::Text;

use super::secrets;
use crate::ui::crew::plaque;
use crate::ui::dock::{commands, dice, news, picks, split};
use crate::ui::kit::{Element, Markup, all, button, choice, div, element, once, part, words};

pub fn station(seat: Seat) -> Element {
    let class = move |scene: &Scene| {
        let (station, board) = scene.station(seat).zip(scene.board.as_ref())?;
        Some(format!("station {} {}", station.edge.name(), board.crew[seat].colour.name()))
    };
    // Each question gets new elements. Watching is one long question.
    let task = move |scene: &Scene| {
        let (station, play) = scene.station(seat).zip(scene.play.as_ref())?;
        Some((station.task, if station.task == Task::Watch { 0 } else { play.question + 1 }))
    };
    element("section", "")
        .attr("data-seat", seat.index().to_string())
        .live("class", move |scene| class(scene).unwrap_or_default())
        .child(plaque("div", seat))
        .child(part(task, move |&(task, question), _| once(question, move || work(seat, task))))
        .child(secrets::secrets(seat))
}

fn work(seat: Seat, task: Task) -> Markup {
    let ask = || {
        let hint = part(move |scene| Advised::of(scene, seat), Advised::draw);
        div("ask").child(part(move |scene| Asked::of(scene, seat), Asked::draw)).child(undo(seat)).child(hint)
    };
    match task {
        Task::Watch => {
            let is_busy =
                |scene: &Scene| scene.play.as_ref()?.stage.is_busy().then_some(scene.guards_choices);
            let skip = part(is_busy, |&guarded, t| {
                choice("btn quiet skip", Tap::Skip, guarded).icon("last").caption(t.skip()).testid("skip")
            });
            all([part(sentence, news::sentence), skip, div("undoing").child(undo(seat)).into()])
        }
        Task::Throw => all([ask().into(), dice::throw()]),
        Task::LayDice => {
            let lay = guarded(|guarded, t| {
                choice("btn confirm long", Tap::Confirm, guarded).caption(t.do_lay()).testid("confirm")
            });
            let swap = part(
                |scene| Some((commands::should_swap(scene), scene.guards_choices)),
                |&(is_advised, guarded), t| commands::swap(is_advised, guarded, t),
            );
            all([ask().child(lay), div("laying").child(dice::own_dice()).child(swap)])
        }
        Task::ChooseCard => ask().into(),
        Task::ChooseCurse => ask()
            .child(guarded(|guarded, t| {
                choice("knob", Tap::Hide, guarded).icon("previous").label(t.back()).testid("back")
            }))
            .into(),
        Task::Answer => all([ask().into(), picks::picks(), split::split(), commands::confirm()]),
    }
}

fn guarded(draw: fn(bool, Text) -> Element) -> Markup {
    part(|scene| Some(scene.guards_choices), move |&guarded, t| draw(guarded, t))
}

/// What is happening, or whom the table waits for.
fn sentence(scene: &Scene) -> Option<news::News> {
    let (board, play) = scene.playing()?;
    news::latest(scene)
        .or_else(|| Some((play.prompt.seat.map(|seat| board.crew[seat].colour), play.prompt.line.clone())))
}

fn undo(seat: Seat) -> Markup {
    let possible = move |scene: &Scene| {
        let play =
            scene.play.as_ref().filter(|_| scene.station(seat).is_some_and(|station| station.may_undo))?;
        Some((play.can_undo, play.can_repay))
    };
    part(possible, |&(can_undo, can_repay), t| {
        let knob = |what| button("knob", Tap::TakeBack(what));
        all([
            can_undo.then(|| knob(TakeBack::Answer).icon("undo").label(t.undo()).testid("undo")),
            can_repay.then(|| knob(TakeBack::Payment).icon("gold").label(t.repay_long()).testid("repay")),
        ])
    })
}

#[derive(PartialEq)]
struct Asked {
    line: String,
    more: Option<String>,
    /// It is a hint, under a finger.
    is_secret: bool,
}

impl Asked {
    fn of(scene: &Scene, seat: Seat) -> Option<Self> {
        let (station, prompt, t) = (scene.station(seat)?, &scene.play.as_ref()?.prompt, scene.text);
        if let Some(line) = secrets::advice(scene, seat).filter(|_| station.task == Task::Answer) {
            return Some(Self { line, more: None, is_secret: true });
        }
        let (line, more) = match station.task {
            Task::ChooseCard if station.has_chosen => (t.station_chosen(), None),
            Task::ChooseCard | Task::LayDice if station.can_follow => (t.hold_for_hint(), None),
            Task::ChooseCard => (t.station_choose(), None),
            Task::LayDice => (t.station_lay(), None),
            Task::ChooseCurse => (t.station_curse(), None),
            _ => (prompt.line.clone(), Some(prompt.more.clone())),
        };
        Some(Self { line, more, is_secret: false })
    }

    fn draw(&self, _: Text) -> Element {
        element("p", "prompt paper")
            .attr("aria-live", "polite")
            .testid("prompt")
            .child(words("line", &self.line).secret(self.is_secret))
            .child(self.more.as_ref().map(|more| words("more", more)))
    }
}

/// The hint's knob, the one that takes the hint, and a pad that shows it where there is no other.
#[derive(PartialEq)]
struct Advised {
    seat: Seat,
    is_asked_for: bool,
    can_follow: bool,
    needs_pad: bool,
}

impl Advised {
    fn of(scene: &Scene, seat: Seat) -> Option<Self> {
        let &Station { task, is_advised, can_follow, .. } =
            scene.station(seat).filter(|station| station.task != Task::ChooseCurse)?;
        Some(Self {
            seat,
            is_asked_for: is_advised?,
            can_follow,
            needs_pad: is_advised? && task == Task::Answer,
        })
    }

    fn draw(&self, t: Text) -> Markup {
        let Self { seat, is_asked_for, can_follow, needs_pad } = *self;
        let knob = button("knob", Tap::Advise(seat)).pressed(is_asked_for).testid("hint");
        let knob = if can_follow {
            knob.caption("%".into()).label(t.hint_others())
        } else {
            knob.icon("hint").label(t.hint())
        };
        let follow =
            || button("knob follow", Tap::Follow(seat)).icon("tick").label(t.hint_follow()).testid("follow");
        let pad = || secrets::pad("knob reminds").label(t.hold_for_hint());
        all([can_follow.then(follow), Some(knob), needs_pad.then(pad)])
    }
}
