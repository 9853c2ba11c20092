//! Who wins a position and how: the same in the command's JSON and in JavaScript.

use serde::{Serialize, Serializer};

/// The solver's answer for one position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Verdict {
    /// Whether the position is fully solved.
    pub exact: bool,
    /// The player, from 1, who can force a strict win. If not `exact`, only where that is proved.
    pub winner: Option<u8>,
    /// Every best move of the player to move; where only the winner counts, every winning move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<Vec<String>>,
    /// Coins: each player's final total under perfect play, what they hold included.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub totals: Option<Vec<i64>>,
    /// Lava: the final lead that each player can guarantee.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leads: Option<Vec<Metres>>,
    /// All of this in words. If not `exact`, it says "not solved exactly" and gives what is proved.
    pub summary: String,
}

/// A distance that is exact here and is written out in km.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metres(pub i32);

impl Serialize for Metres {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0 % 1000 == 0 {
            serializer.serialize_i32(self.0 / 1000)
        } else {
            serializer.serialize_f64(f64::from(self.0) / 1000.0)
        }
    }
}
