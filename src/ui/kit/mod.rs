//! What every screen is built from. Nothing here knows a screen.

mod controls;
mod flow;
mod hub;
mod pictures;

pub use controls::{Button, FilePicker, Item, NameField, Picker, Switch};
pub use flow::{Fresh, While, classes, words};
pub use hub::{guarded, provide_hub, secret, select, send, send_with, use_text};
pub use pictures::{
    AdviceMark, CargoCount, Icon, Labelled, MiniCard, PlayerName, Portrait, Stowage, TreasureCard,
    TroubleIcon, crest, galleon, power, site, token,
};
