//! The events that have happened, and have yet to be shown.

use std::collections::VecDeque;

use crate::table::Frame;

#[derive(Default)]
pub(super) struct Playback {
    frames: VecDeque<Frame>,
    /// Frames are dropped, up to the next question for a person.
    is_skipping: bool,
    /// They have been shown before.
    is_replay: bool,
}

impl Playback {
    pub fn frame(&self) -> Option<&Frame> {
        self.frames.front()
    }

    pub fn frames(&self) -> impl DoubleEndedIterator<Item = &Frame> {
        self.frames.iter()
    }

    pub fn is_at_last_frame(&self) -> bool {
        self.frames.len() == 1
    }

    pub fn is_replaying(&self) -> bool {
        self.is_replay && !self.frames.is_empty()
    }

    pub fn add(&mut self, frames: Vec<Frame>) {
        self.is_replay = false;
        if !self.is_skipping {
            self.frames.extend(frames);
        }
    }

    pub fn replay(&mut self, frames: Vec<Frame>) {
        *self = Self { frames: frames.into(), is_skipping: false, is_replay: true };
    }

    pub fn end_frame(&mut self) {
        self.frames.pop_front();
    }

    pub fn clear(&mut self) {
        self.frames.clear();
    }

    pub fn keep_latest(&mut self, frames: usize) {
        self.frames.drain(..self.frames.len().saturating_sub(frames));
    }

    pub fn skip(&mut self) {
        self.frames.clear();
        self.is_skipping = true;
    }

    pub fn stop_skipping(&mut self) {
        self.is_skipping = false;
    }
}
