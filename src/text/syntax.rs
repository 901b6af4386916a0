//! How a catalogue is written. The build and the page both read it with this, so the page needs no
//! parser for the rest of TOML.

/// What can follow a placeholder's name.
const AFTER_NAME: [char; 3] = ['}', '|', '/'];

/// The keys and messages of `key = "message"` and `key = """message"""`, up to the first line that is
/// neither of these, nor a comment, nor empty.
pub fn entries(mut catalogue: &str) -> Vec<(&str, &str)> {
    let mut entries = Vec::new();
    loop {
        catalogue = catalogue.trim_start();
        let rest = match catalogue.strip_prefix('#') {
            Some(comment) => comment.split_once('\n').map(|(_, rest)| rest),
            None => catalogue.split_once(" = ").and_then(|(key, value)| {
                let quote = if value.starts_with("\"\"\"") { "\"\"\"" } else { "\"" };
                let (message, rest) = value.strip_prefix(quote)?.split_once(quote)?;
                entries.push((key, message.trim()));
                Some(rest)
            }),
        };
        let Some(rest) = rest else { return entries };
        catalogue = rest;
    }
}

/// The names of the placeholders, in the order in which they first appear.
pub fn placeholders(message: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for name in message.split('{').skip(1).filter_map(|rest| rest.split(AFTER_NAME).next()) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// A translation's messages in the order of the English ones; or the first key that it lacks, or whose
/// placeholders differ.
pub fn in_order<'a>(english: &[(&'a str, &str)], translation: &'a str) -> Result<Vec<&'a str>, &'a str> {
    let translation = entries(translation);
    let translated = |(index, &(key, original)): (usize, &(&'a str, &str))| {
        let mut nearest_first = translation.iter().skip(index).chain(&translation);
        let &(_, message) =
            nearest_first.find(|(other, message)| *other == key && !message.is_empty()).ok_or(key)?;
        let (wanted, found) = (placeholders(original), placeholders(message));
        let agree = wanted.len() == found.len() && wanted.iter().all(|name| found.contains(name));
        if agree { Ok(message) } else { Err(key) }
    };
    english.iter().enumerate().map(translated).collect()
}
