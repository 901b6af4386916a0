//! The sound of each event. Riches and curses sound the same, since everybody hears.

use jamaica::rules::{Event, Heading};

use super::sound::Voice::{Bell, Rough, Soft};
use super::sound::{Tone, Voice};

const fn tone(voice: Voice, at: u16, lasts: u16, from: u16, to: u16) -> Tone {
    Tone { voice, at, lasts, hertz: [from, to] }
}

const fn bell(at: u16, lasts: u16, hertz: u16) -> Tone {
    tone(Bell, at, lasts, hertz, hertz)
}

const RATTLE: &[Tone] = &[
    tone(Bell, 0, 40, 900, 300),
    tone(Bell, 90, 40, 750, 260),
    tone(Bell, 200, 40, 850, 280),
    tone(Bell, 340, 60, 600, 200),
];
const FLIP: &[Tone] = &[tone(Soft, 0, 90, 300, 900)];
const THUD: &[Tone] = &[tone(Soft, 380, 160, 220, 90)];
const COINS: &[Tone] = &[bell(0, 120, 1760), bell(80, 220, 2349)];
const WAVE: &[Tone] = &[tone(Soft, 0, 420, 196, 262), tone(Soft, 160, 420, 262, 330)];
const SINKING: &[Tone] = &[tone(Rough, 0, 240, 233, 220), tone(Rough, 240, 480, 196, 131)];
const SPLASH: &[Tone] = &[tone(Soft, 0, 260, 700, 110)];
const SPARKLE: &[Tone] =
    &[bell(0, 200, 784), bell(100, 200, 988), bell(200, 200, 1175), bell(300, 450, 1568)];
const ALARM: &[Tone] = &[tone(Rough, 0, 150, 294, 294), tone(Rough, 170, 380, 440, 440)];
const CANNON: &[Tone] =
    &[tone(Rough, 0, 450, 130, 28), tone(Rough, 0, 380, 97, 31), tone(Soft, 0, 500, 90, 30)];
const VICTORY: &[Tone] = &[bell(0, 160, 523), bell(140, 400, 784)];
const FANFARE: &[Tone] =
    &[bell(0, 180, 523), bell(170, 180, 659), bell(340, 180, 784), bell(510, 800, 1047), bell(510, 800, 659)];

pub fn of(event: Event) -> &'static [Tone] {
    match event {
        Event::Rolled { .. } | Event::Threw { .. } => RATTLE,
        Event::Revealed { .. } | Event::GhostStirs { .. } => FLIP,
        Event::Loaded { .. } => THUD,
        Event::Paid { .. } | Event::Plundered { .. } => COINS,
        Event::Sailed { heading: Heading::Forward | Heading::Backward, .. } => WAVE,
        Event::Short { .. } | Event::Cursed { .. } => SINKING,
        Event::Dumped { .. } | Event::NotLoaded { .. } => SPLASH,
        Event::Found { .. } | Event::Seized { .. } => SPARKLE,
        Event::Attacked { .. } => ALARM,
        Event::Fired { powder: 1.., .. } => CANNON,
        Event::Won { .. } => VICTORY,
        Event::Finished { .. } | Event::Ended => FANFARE,
        _ => &[],
    }
}
