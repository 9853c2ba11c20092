//! How long motion and reading take, in the page and in every export.
