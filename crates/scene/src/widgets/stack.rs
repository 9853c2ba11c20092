//! Coins seen from the side, one on another.
