//! A table of several devices: the invitation, the seats, and what keeps a device from the others.

mod connection;
mod guest;
mod host;
mod invitation;
mod lobby;
mod notices;
mod seats;

pub use connection::{BrokerSetting, ConnectionState};
pub use guest::GuestSeats;
pub use host::HostSeats;
pub use invitation::Invitation;
pub use lobby::LobbyScreen;
pub use notices::TableNotices;
