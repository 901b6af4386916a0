//! What every screen is built from. Nothing here knows a screen.

mod attributes;
mod controls;
mod element;
mod markup;
mod parts;
mod pictures;

pub use controls::{button, choice, file_picker, select, switch};
pub use element::{Element, classes, div, element, path, span, svg, words};
pub use markup::{Markup, all};
pub use parts::{each, keeps_secrets, mount, once, part};
pub use pictures::{
    advised, captioned, cargo, crest, galleon, icon, icon_of, mini_card, name, picture, portrait, power,
    site, stowage, token, treasure_card, trouble_icon,
};
