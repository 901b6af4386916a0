//! Reading and writing the user's files.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use jamaica::bots::Network;
use jamaica::record::{self, Challenge, Fault, MAX_BYTES, Record};
use jamaica::saves::Backup;
use jamaica::text::Text;

pub fn read_record(path: &Path) -> Result<Record> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    record::link::open(&text)
        .map_err(|refusal| anyhow!("cannot open {}. {}", path.display(), why_no_game(&text, &refusal.fault)))
}

/// The page also gives out links and files that are sound, and are not one game.
fn why_no_game(text: &str, fault: &Fault) -> String {
    // Of a large backup, only the beginning has been read.
    if text.starts_with(r#"{"format":"jamaica-backup""#) || Backup::read(text).is_some() {
        return "It is a backup, not one game. Open it in the page, and save a game from there as a file."
            .into();
    }
    match Challenge::within(text) {
        Some(Ok(_)) => "It is a challenge, which has no moves. Open it in the page to race it.".into(),
        Some(Err(fault)) => Text::english().fault(&fault),
        None => Text::english().fault(fault),
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

/// An interruption leaves the old file or the new one, and never half of either.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_added_extension("new");
    write(&draft, bytes)?;
    fs::rename(&draft, path).with_context(|| format!("cannot write {}", path.display()))
}

pub fn check_writable(path: &Path) -> Result<()> {
    let file = File::options().create(true).append(true).open(path);
    file.map(drop).with_context(|| format!("cannot write {}", path.display()))
}

pub fn read_weights(path: &Path) -> Result<Network> {
    Network::from_bytes(&read(path)?)
        .map_err(|why| anyhow!("cannot use {}: {}", path.display(), why.message()))
}
