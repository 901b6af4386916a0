//! A record's `options`, both ways.

use super::Fault;
use super::error::excerpt;
use super::json::{Json, list, quoted};
use super::write::field;
use crate::rules::{BadDeal, HeadStart, Island, Options, Site, Track};

const NAMES: [&str; 5] = ["ghost_ship", "reshuffle_last_card", "island", "spaces", "head_start"];

/// Of several unknown options, the first by the alphabet is named, so that their order does not matter.
pub(super) fn read(json: Json, seats: usize) -> Result<Options, Fault> {
    if !json.is_object() && !json.is_missing_or_null() {
        return Err(Fault::BadField("options"));
    }
    if let Some(unknown) =
        json.fields().map(|(key, _)| key).filter(|key| !NAMES.contains(&key.as_str())).min()
    {
        return Err(Fault::UnknownOption(excerpt(unknown.chars())));
    }
    let [ghost_ship, reshuffle_last_card, island, spaces, head_start] = json.pick(NAMES);
    let mut options = Options::default();
    let switch = |json: Json, name, usual| match json.is_missing() {
        true => Ok(usual),
        false => json.boolean().ok_or(Fault::BadField(name)),
    };
    options.ghost_ship = switch(ghost_ship, "ghost_ship", options.ghost_ship)?;
    options.reshuffle_last_card =
        switch(reshuffle_last_card, "reshuffle_last_card", options.reshuffle_last_card)?;
    if !island.is_missing() {
        let id = island.text().ok_or(Fault::BadField("island"))?;
        options.track = Track::printed(Island::named(&id).ok_or(Fault::UnknownIsland(excerpt(id.chars())))?);
    }
    if !spaces.is_missing() {
        options.track = dealt(options.track.island, &spaces.text().ok_or(Fault::BadField("spaces"))?)?;
    }
    if !head_start.is_missing() {
        read_head_starts(head_start, seats, &mut options.head_start)?;
    }
    Ok(options)
}

fn dealt(island: &'static Island, text: &str) -> Result<Track, Fault> {
    let (found, needed) = (text.split_whitespace().count(), island.spaces().iter().count() - 1);
    if found != needed {
        return Err(Fault::BadDeal(BadDeal::Length { found, needed }));
    }
    let site = |word: &str| site_named(word).ok_or_else(|| Fault::UnknownSite(excerpt(word.chars())));
    let sites = text.split_whitespace().map(site).collect::<Result<Vec<_>, _>>()?;
    Track::dealt(island, &sites).map_err(Fault::BadDeal)
}

fn read_head_starts(json: Json, seats: usize, head_starts: &mut [HeadStart]) -> Result<(), Fault> {
    if !json.is_list() {
        return Err(Fault::BadField("head_start"));
    }
    let found = json.items().count();
    if found != seats {
        return Err(Fault::HeadStartCount { found, seats });
    }
    for (head_start, json) in head_starts.iter_mut().zip(json.items()) {
        let number = json.number().and_then(HeadStart::new);
        *head_start = number.ok_or_else(|| Fault::HeadStart(excerpt(json.compact())))?;
    }
    Ok(())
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

/// What goes beyond the box is written only when it is used, so that the first release opens a game by the box.
pub(super) fn to_json(options: Options, seats: usize) -> String {
    let Options { reshuffle_last_card, ghost_ship, track, head_start } = options;
    let mut text = format!(r#"{{"ghost_ship":{ghost_ship},"reshuffle_last_card":{reshuffle_last_card}"#);
    if track.island != Island::printed() {
        text += &field("island", &quoted(track.island.data.id));
    }
    if track.is_shuffled() {
        text += &field("spaces", &quoted(&track.sites().map(site_word).collect::<Vec<_>>().join(" ")));
    }
    if head_start.iter().any(|&seat| seat != HeadStart::NONE) {
        text +=
            &field("head_start", &list(head_start.iter().take(seats).map(|seat| seat.tokens().to_string())));
    }
    text + "}"
}
