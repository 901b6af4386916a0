//! Tables of figures, with a row for each player.

use jamaica::app::LogbookIntent;
use jamaica::logbook::{SETTLED_AFTER, Sailor};
use jamaica::text::signed;
use leptos::prelude::*;

use crate::ui::kit::{While, send, use_text, words};

#[component]
pub fn Ledger(
    class: &'static str,
    heads: Vec<String>,
    #[prop(optional)] testid: Option<&'static str>,
    /// The rows.
    children: Children,
) -> impl IntoView {
    view! {
        <table class=class data-testid=testid>
            <thead>
                <tr>{heads.into_iter().map(|head| view! { <th scope="col">{head}</th> }).collect_view()}</tr>
            </thead>
            <tbody>{children()}</tbody>
        </table>
    }
    .into_any()
}

#[component]
pub fn LedgerRow(
    cells: Vec<String>,
    /// The row's heading.
    children: Children,
) -> impl IntoView {
    view! {
        <tr>
            <th scope="row">{children()}</th>
            {cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}
        </tr>
    }
    .into_any()
}

/// The logbook's table. A name leads to its page. A row stays, with the focus, while its figures change.
#[component]
pub fn Family(
    sailors: Memo<Vec<Sailor>>,
    /// The name whose page is open.
    #[prop(into)]
    shown: Signal<Option<String>>,
) -> impl IntoView {
    let t = use_text();
    let heads =
        vec![t.column_pirate(), t.column_races(), t.column_wins(), t.column_best(), t.column_rating()];
    let row = move |Sailor { name, .. }| {
        let sailor = Memo::new(move |_| sailors.read().iter().find(|sailor| sailor.name == name).cloned());
        view! {
            <While some=sailor let:sailor>
                <FamilyRow sailor shown />
            </While>
        }
    };
    view! {
        <Ledger class="family" heads testid="family">
            <For each=move || sailors.get() key=|sailor| sailor.name.clone() children=row />
        </Ledger>
        <Show when=move || sailors.read().iter().any(|sailor| sailor.is_provisional)>
            <p class="provisional" data-testid="provisional">
                {t.rating_provisional(SETTLED_AFTER)}
            </p>
        </Show>
    }
}

#[component]
fn FamilyRow(sailor: Memo<Sailor>, shown: Signal<Option<String>>) -> impl IntoView {
    let own_name = Some(sailor.read_untracked().name.clone());
    let open = LogbookIntent::Open(own_name.clone());
    let text = move |of: fn(&Sailor) -> String| words(move || sailor.with(of));
    view! {
        <tr>
            <th scope="row">
                <button
                    type="button"
                    class="sailor"
                    aria-current=move || (*shown.read() == own_name).to_string()
                    data-testid="sailor"
                    on:click=send(open.into())
                >
                    <span class="name" translate="no" prop:textContent=text(|it| it.short_name.clone())></span>
                </button>
            </th>
            <td prop:textContent=text(|it| it.races.to_string())></td>
            <td prop:textContent=text(|it| it.wins.to_string())></td>
            <td prop:textContent=text(|it| signed(it.best, ""))></td>
            <td prop:textContent=text(rating)></td>
        </tr>
    }
}

/// The star leads to the note under the table.
fn rating(sailor: &Sailor) -> String {
    match sailor.rating {
        Some(rating) if sailor.is_provisional => format!("{rating}*"),
        Some(rating) => rating.to_string(),
        None => "–".into(),
    }
}
