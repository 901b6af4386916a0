//! Where the table of the game on show is.

use crate::app::context::Context;
use crate::app::sitting::Sitting;
use crate::device::{Device, Preferences, Room};

pub(in crate::app) enum Venue {
    Here(Box<Sitting>),
    /// It is at a host. The [visit](crate::app::remote) carries the device's calls and reports.
    Elsewhere(Box<Device>),
}

impl Venue {
    pub fn sitting(&self) -> Option<&Sitting> {
        if let Self::Here(sitting) = self { Some(sitting) } else { None }
    }

    pub fn sitting_mut(&mut self) -> Option<&mut Sitting> {
        if let Self::Here(sitting) = self { Some(sitting) } else { None }
    }

    pub fn device(&self) -> &Device {
        match self {
            Self::Here(sitting) => sitting.device(),
            Self::Elsewhere(device) => device,
        }
    }

    pub fn act(&mut self, action: impl FnOnce(&mut Device)) {
        match self {
            Self::Here(sitting) => sitting.session.act(action),
            Self::Elsewhere(device) => action(device),
        }
    }

    pub fn run(&mut self, cx: &mut Context) {
        match self {
            Self::Here(sitting) => sitting.run(cx),
            Self::Elsewhere(device) => {
                device.follow(Preferences { habits: cx.habits(), room: Room::default() });
                device.come_to_rest(&mut cx.rng);
            }
        }
    }
}
