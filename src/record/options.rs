//! A record's `options`, both ways.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::error::{excerpt, excerpt_of_json};
use super::lenient::{self, Field};
use super::{Fault, Record};
use crate::rules::{BadDeal, HeadStart, Island, Options, Seat, Site, Track};

/// What goes beyond the box is written only when it is used, so that the first release opens a game by the box.
#[derive(Serialize)]
pub(super) struct StoredOptions {
    ghost_ship: bool,
    reshuffle_last_card: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    island: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spaces: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    head_start: Option<Vec<u8>>,
}

impl StoredOptions {
    pub fn of(record: &Record) -> Self {
        let Options { reshuffle_last_card, ghost_ship, track, head_start } = record.options();
        let head_starts = &head_start[..record.players.len()];
        let has_head_start = head_starts.iter().any(|&seat| seat != HeadStart::NONE);
        Self {
            ghost_ship,
            reshuffle_last_card,
            island: (track.island != Island::printed()).then_some(track.island.data.id),
            spaces: track.is_shuffled().then(|| track.sites().map(site_word).collect::<Vec<_>>().join(" ")),
            head_start: has_head_start.then(|| head_starts.iter().map(|seat| seat.tokens()).collect()),
        }
    }
}

/// The options as they are found.
#[derive(Default, Deserialize)]
#[serde(default)]
struct OptionFields<'a> {
    ghost_ship: Field<bool>,
    reshuffle_last_card: Field<bool>,
    island: Field<String>,
    spaces: Field<String>,
    #[serde(borrow)]
    head_start: Field<&'a RawValue>,
}

pub(super) fn read(json: Option<&RawValue>, seats: usize) -> Result<Options, Fault> {
    let mut options = Options::default();
    let Some(json) = json else { return Ok(options) };
    // Of several unknown options, the first by the alphabet is named, so that their order does not matter.
    let mut unknown: Option<String> = None;
    let fields = lenient::object_with_unknown_keys(json.get(), |key| {
        if unknown.as_ref().is_none_or(|first| key < *first) {
            unknown = Some(key);
        }
    });
    let fields: OptionFields = fields.ok_or(Fault::BadField("options"))?;
    if let Some(key) = unknown {
        return Err(Fault::UnknownOption(excerpt(&key)));
    }
    if let Some(ghost_ship) = fields.ghost_ship.optional("ghost_ship")? {
        options.ghost_ship = ghost_ship;
    }
    if let Some(reshuffle) = fields.reshuffle_last_card.optional("reshuffle_last_card")? {
        options.reshuffle_last_card = reshuffle;
    }
    if let Some(id) = fields.island.optional("island")? {
        options.track = Track::printed(Island::named(&id).ok_or_else(|| Fault::UnknownIsland(excerpt(&id)))?);
    }
    if let Some(spaces) = fields.spaces.optional("spaces")? {
        options.track = dealt(options.track.island, &spaces)?;
    }
    if let Some(json) = fields.head_start.optional("head_start")? {
        options.head_start = head_starts(json, seats)?;
    }
    Ok(options)
}

fn dealt(island: &'static Island, text: &str) -> Result<Track, Fault> {
    let found = text.split_whitespace().count();
    let needed = island.spaces().iter().count() - 1;
    if found != needed {
        return Err(Fault::BadDeal(BadDeal::Length { found, needed }));
    }
    let site = |word: &str| site_named(word).ok_or_else(|| Fault::UnknownSite(excerpt(word)));
    let sites = text.split_whitespace().map(site).collect::<Result<Vec<_>, _>>()?;
    Track::dealt(island, &sites).map_err(Fault::BadDeal)
}

fn head_starts(json: &RawValue, seats: usize) -> Result<[HeadStart; Seat::MOST], Fault> {
    let list = lenient::list(json.get(), Seat::MOST).ok_or(Fault::BadField("head_start"))?;
    if list.length != seats {
        return Err(Fault::HeadStartCount { found: list.length, seats });
    }
    let mut head_starts = [HeadStart::NONE; Seat::MOST];
    for (head_start, json) in head_starts.iter_mut().zip(list.items) {
        let number = lenient::value(json).and_then(HeadStart::new);
        *head_start = number.ok_or_else(|| Fault::HeadStart(excerpt_of_json(json)))?;
    }
    Ok(head_starts)
}

fn site_named(word: &str) -> Option<Site> {
    match *word.as_bytes() {
        [b'L'] => Some(Site::Lair),
        [b'S', price @ b'0'..=b'9'] => Some(Site::Sea(price - b'0')),
        [b'P', price @ b'0'..=b'9'] => Some(Site::Port(price - b'0')),
        _ => None,
    }
}

/// As in `spaces`, where the harbour has no word.
pub fn site_word(site: Site) -> String {
    match site {
        Site::Sea(price) => format!("S{price}"),
        Site::Port(price) => format!("P{price}"),
        Site::Lair => "L".into(),
        Site::Harbour => String::new(),
    }
}
