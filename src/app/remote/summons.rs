//! Among several devices nobody hands a person theirs. So it tells them when it is their turn.

use crate::app::context::Context;
use crate::app::screen::Screen;
use crate::app::{Effect, Stage};
use crate::sound::Sound;

/// Whoever has answered within so many milliseconds is still looking, and needs no bell.
const STILL_LOOKING: u64 = 4_000;

#[derive(Default)]
pub(super) struct Summons {
    is_asked: bool,
    answered_at: Option<u64>,
}

impl Summons {
    pub fn follow(&mut self, screen: &Screen, cx: &mut Context) {
        let is_asked = matches!(screen, Screen::Play(play) if {
            let (device, stage) = (play.device(), play.device().stage());
            device.is_one_of_several() && !stage.is_busy() && !matches!(stage, Stage::Over | Stage::Full)
        });
        if is_asked == self.is_asked {
            return;
        }
        self.is_asked = is_asked;
        let text = cx.text();
        if !is_asked {
            self.answered_at = Some(cx.now());
            return cx.effects.push(Effect::SetTitle(text.title()));
        }
        cx.effects.push(Effect::SetTitle(format!("{} · {}", text.your_turn(), text.title())));
        if cx.platform.is_hidden
            || self.answered_at.is_none_or(|then| cx.now().abs_diff(then) >= STILL_LOOKING)
        {
            cx.effects.push(Effect::Vibrate);
            cx.sound(Sound::Bell);
        }
    }
}
