//! Something that has been asked for, as of the worker, and may not have come yet.

#[derive(Clone, Debug, PartialEq)]
pub enum Awaited<T> {
    /// So many percent are done.
    Working(u8),
    Failed,
    Done(T),
}

impl<T> Awaited<T> {
    pub fn done(&self) -> Option<&T> {
        match self {
            Self::Done(it) => Some(it),
            Self::Working(_) | Self::Failed => None,
        }
    }

    pub fn is_working(&self) -> bool {
        matches!(self, Self::Working(_))
    }

    pub fn retry(&mut self) {
        if self.done().is_none() {
            *self = Self::Working(0);
        }
    }
}
