//! What the build and the tests both know of how messages are written.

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
