//! The ending, while it is being counted up.

use jamaica::app::scene::{Mood, Scene};
use jamaica::app::{Counted, Intent};
use jamaica::record::Named;
use jamaica::rules::{Seat, Seats, Standing, Treasure};
use jamaica::text::{Pirate, signed};
use leptos::prelude::*;

use crate::ui::kit::{
    Fresh, Icon, Labelled, PlayerName, Portrait, TreasureCard, While, classes, select, send, use_text,
};
use crate::ui::parts::MenuKnob;

#[component]
pub fn CountScreen() -> impl IntoView {
    let has_far_side = select(|scene| scene.results().is_some_and(|results| results.has_far_side));
    view! {
        <main class="scene counting" tabindex="-1">
            <Show when=move || has_far_side.get()>
                <div class="count paper far" aria-hidden="true">
                    <CountBoard is_far=true />
                </div>
            </Show>
            <div class="count paper" data-testid="count">
                <CountBoard is_far=false />
            </div>
            <MenuKnob class="knob corner" />
        </main>
    }
}

/// The far one repeats the other for those who sit across the table.
#[component]
fn CountBoard(is_far: bool) -> impl IntoView {
    let t = use_text();
    let heading = select(move |scene| {
        let crew = &scene.results()?.crew;
        Some(match scene.tally()?.counted {
            Counted::Places => t.count_places(),
            Counted::Gold => t.count_gold(),
            Counted::Treasure(seat, treasure) => t.count_treasure(crew.name(seat), t.treasure(treasure)),
        })
    });
    // In the order of the seats, so that each row keeps its element and slides to its place.
    let seats = select(|scene| {
        scene
            .tally()
            .iter()
            .flat_map(|tally| &tally.rows)
            .map(|(standing, _)| standing.seat)
            .collect::<Seats>()
    });
    let turner = select(|scene| Some(scene.results()?.crew[scene.tally()?.turner?].clone()));
    view! {
        <h1 aria-live="polite" prop:textContent=heading></h1>
        <ul class="ranking" style=move || format!("--rows:{}", seats.get().len())>
            <For each=move || seats.get().iter() key=|seat| *seat let:seat>
                <While some=select(move |scene| Row::of(scene, seat)) let:row>
                    <RankingRow row />
                </While>
            </For>
        </ul>
        <div class="actions">
            <Control class="btn quiet" intent=Intent::SkipCount is_far testid="skip">
                <span>{t.skip()}</span>
            </Control>
            <Fresh of=turner let:pirate>
                <Control class="btn confirm" intent=Intent::TurnOver is_far testid="turn-over">
                    <Portrait pirate=pirate.clone() />
                    <span>{t.count_turn_over(pirate.name)}</span>
                </Control>
            </Fresh>
        </div>
    }
    .into_any()
}

/// On the far side it is only a shortcut to the near one.
#[component]
fn Control(
    class: &'static str,
    intent: Intent,
    is_far: bool,
    testid: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
            disabled=select(move |scene| !is_far && scene.guards_choices)
            tabindex=is_far.then_some("-1")
            data-choice=!is_far
            data-testid=(!is_far).then_some(testid)
            on:click=send(intent)
        >
            {children()}
        </button>
    }
}

#[derive(Clone, PartialEq)]
struct Row {
    pirate: Pirate,
    /// From the top.
    place: usize,
    /// Its person is to turn over a treasure.
    is_next: bool,
    figures: Figures,
}

#[derive(Clone, Copy, PartialEq)]
struct Figures {
    standing: Standing,
    is_gold_counted: bool,
    /// The treasure that has just been turned over.
    turned: Option<Treasure>,
    face_down: usize,
}

impl Row {
    fn of(scene: &Scene, seat: Seat) -> Option<Self> {
        let tally = scene.tally()?;
        let place = tally.rows.iter().position(|(standing, _)| standing.seat == seat)?;
        let (standing, face_down) = tally.rows[place];
        let turned = match tally.counted {
            Counted::Treasure(owner, treasure) if owner == seat => Some(treasure),
            Counted::Places | Counted::Gold | Counted::Treasure(..) => None,
        };
        Some(Self {
            pirate: scene.results()?.crew[seat].clone(),
            place,
            is_next: tally.turner == Some(seat),
            figures: Figures {
                standing,
                is_gold_counted: tally.counted != Counted::Places,
                turned,
                face_down,
            },
        })
    }
}

#[component]
fn RankingRow(row: Memo<Row>) -> impl IntoView {
    let class = move || {
        row.with(|row| {
            classes(
                row.pirate.colour.name(),
                &[("leads", row.figures.standing.rank == 1), ("next", row.is_next)],
            )
        })
    };
    view! {
        <li class=class style=move || format!("--place:{}", row.read().place)>
            <Fresh of=Memo::new(move |_| row.with(|row| Some((row.pirate.clone(), row.figures)))) let((pirate, figures))>
                <RowFigures pirate figures />
            </Fresh>
        </li>
    }
}

#[component]
fn RowFigures(pirate: Pirate, figures: Figures) -> impl IntoView {
    let t = use_text();
    let Figures { standing: Standing { rank, score, .. }, is_gold_counted, turned, face_down } = figures;
    let mood =
        turned.map_or(Mood::Calm, |treasure| if treasure.is_cursed() { Mood::Dismay } else { Mood::Joy });
    let earlier = turned.map_or(score.treasures, |treasure| score.treasures.without(treasure));
    let backs = (face_down > 0).then(|| {
        view! {
            <span class="backs" role="img" aria-label=t.face_down(face_down)>
                {(0..face_down).map(|_| view! { <Icon name="treasure-card" /> }).collect_view()}
            </span>
        }
    });
    view! {
        <span class="rank">{rank}</span>
        <Portrait pirate=pirate.clone() mood />
        <PlayerName name=pirate.name.to_string() />
        <span class="figure-of" role="img" aria-label=format!("{} {}", t.column_space(), score.space)>
            <Labelled icon="score" text=signed(score.space, "") />
        </span>
        <span class="figure-of" class:to-come=!is_gold_counted role="img" aria-label=format!("{} {}", t.column_gold(), score.gold)>
            <Labelled icon="gold" text=signed(score.gold, "") />
        </span>
        <span class="treasures">
            {earlier.iter().map(|treasure| view! { <TreasureCard treasure /> }).collect_view()}
            {turned.map(|treasure| view! { <TreasureCard treasure is_turned=true /> })}
            {backs}
        </span>
        <span class="total">{signed(score.total(), "")}</span>
    }
}
