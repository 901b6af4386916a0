//! What the build and the page both know of how messages are written.

/// Parts the messages of a packed catalogue. They stand in the order of their keys, which are left out.
pub const SEPARATOR: char = '\u{c}';

/// What can follow a placeholder's name.
const AFTER_NAME: [char; 3] = ['}', '|', '/'];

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

pub fn have_same_placeholders(original: &str, translation: &str) -> bool {
    let (wanted, found) = (placeholders(original), placeholders(translation));
    wanted.len() == found.len() && wanted.iter().all(|name| found.contains(name))
}
