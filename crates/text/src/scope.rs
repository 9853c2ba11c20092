//! A setting that holds on this thread until a guard is dropped.

use std::cell::RefCell;
use std::thread::LocalKey;

/// Puts the earlier setting back when it is dropped.
#[must_use = "the setting ends when this is dropped"]
pub struct Scope<T: 'static> {
    setting: &'static LocalKey<RefCell<T>>,
    earlier: Option<T>,
}

impl<T> Scope<T> {
    pub(crate) fn enter(setting: &'static LocalKey<RefCell<T>>, value: T) -> Self {
        Self { setting, earlier: Some(setting.replace(value)) }
    }
}

impl<T> Drop for Scope<T> {
    fn drop(&mut self) {
        if let Some(earlier) = self.earlier.take() {
            self.setting.set(earlier);
        }
    }
}
