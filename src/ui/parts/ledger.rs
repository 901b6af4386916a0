//! Tables of figures, with a row for each player.

use jamaica::app::LogbookIntent;
use jamaica::logbook::Sailor;
use jamaica::text::signed;
use leptos::prelude::*;

use crate::ui::kit::{PlayerName, send, use_text};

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

/// The logbook's table. A name leads to its page.
#[component]
pub fn Family(
    sailors: Vec<Sailor>,
    /// The name whose page is open.
    #[prop(optional, into)]
    shown: Signal<Option<String>>,
) -> impl IntoView {
    let t = use_text();
    let heads =
        vec![t.column_pirate(), t.column_races(), t.column_wins(), t.column_best(), t.column_rating()];
    view! {
        <Ledger class="family" heads testid="family">
            {sailors.into_iter().map(|sailor| view! { <FamilyRow sailor shown /> }).collect_view()}
        </Ledger>
    }
}

#[component]
fn FamilyRow(sailor: Sailor, shown: Signal<Option<String>>) -> impl IntoView {
    let Sailor { name, races, wins, best, rating } = sailor;
    let rating = rating.map_or("–".into(), |rating| rating.to_string());
    let own_name = Some(name.clone());
    let open = LogbookIntent::Open(own_name.clone());
    view! {
        <LedgerRow cells=vec![races.to_string(), wins.to_string(), signed(best, ""), rating]>
            <button
                type="button"
                class="sailor"
                aria-current=move || (*shown.read() == own_name).to_string()
                data-testid="sailor"
                on:click=send(open.into())
            >
                <PlayerName name />
            </button>
        </LedgerRow>
    }
}
