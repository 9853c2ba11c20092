//! How a quiz is going.

use crate::{Error, Keys, typed};

/// The steps whose questions have been met. Only the first try at each one counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub right: Vec<usize>,
    /// Those answered wrongly, or revealed.
    pub missed: Vec<usize>,
    /// In a second round, the only steps to ask, in order.
    pub only: Vec<usize>,
}

impl Score {
    pub const KEYS: [&str; 3] = ["right", "missed", "ask"];
    /// Later questions go uncounted, so that a link stays short.
    const MOST: usize = 200;

    pub fn read(keys: &Keys) -> Result<Self, Error> {
        let [right, missed, only] = Self::KEYS.map(|key| {
            let steps = keys.get(key).map_or(Ok(Vec::new()), typed::list)?;
            let step = |step| Ok(typed::natural(step, 0, u32::MAX.into(), key)? as usize);
            steps.into_iter().take(Self::MOST).map(step).collect::<Result<Vec<usize>, Error>>()
        });
        Ok(Self { right: right?, missed: missed?, only: only? })
    }

    pub fn write(&self, keys: &mut Keys) {
        for (key, steps) in Self::KEYS.into_iter().zip([&self.right, &self.missed, &self.only]) {
            if !steps.is_empty() {
                keys.set(key, Vec::from_iter(steps.iter().map(usize::to_string)).join(","));
            }
        }
    }

    pub fn asked(&self) -> usize {
        self.right.len() + self.missed.len()
    }

    pub fn note(&mut self, step: usize, is_right: bool) {
        if !self.right.contains(&step) && !self.missed.contains(&step) && self.asked() < Self::MOST
        {
            if is_right { &mut self.right } else { &mut self.missed }.push(step);
        }
    }

    pub fn asks(&self, step: usize) -> bool {
        self.only.is_empty() || self.only.contains(&step)
    }

    /// In a second round, the step of the question after `step`.
    pub fn next_after(&self, step: usize) -> Option<usize> {
        self.only.iter().copied().find(|&next| next > step)
    }
}
