//! Where the coins of a row stand.

use crate::Rect;
use std::ops::Range;

/// The height of the captions under the coins.
const CAPTION: f32 = 16.0;
/// A longer row is too much to take in, even where it fits.
const MOST_SHOWN_WHOLE: usize = 24;

/// A row of slots, each for a coin over its caption. A long row shows only the part in play, or
/// the two ends of that part.
#[derive(Clone, Debug)]
pub struct Slots {
    area: Rect,
    pitch: f32,
    /// The place of the coin in each slot; none where coins are left out.
    places: Vec<Option<usize>>,
}

impl Slots {
    /// The places `all`, in the middle of `area` and at most `pitch` apart. A value needs `room`.
    pub fn new(room: f32, all: Range<usize>, focus: Range<usize>, area: Rect, pitch: f32) -> Self {
        let least = room.max(14.0) + 6.0;
        let roomy = least.max(area.height - CAPTION).max(room + 16.0).max(38.0);
        let fits = all.len() <= MOST_SHOWN_WHOLE && all.len() as f32 * least <= area.width + 0.5;
        let slots = if fits { all.len() } else { all.len().min((area.width / roomy) as usize) };
        let first = focus.start.saturating_sub(slots.saturating_sub(focus.len()) / 2);
        let first = first.min(all.end - slots).max(all.start);
        let place = |slot: usize| {
            if focus.len() <= slots || slot < slots / 2 {
                Some(first + slot)
            } else {
                (slot > slots / 2).then(|| focus.end + slot - slots)
            }
        };
        let pitch = pitch.min(area.width / slots.max(1) as f32);
        let area = Rect::around(area.center(), pitch * slots as f32, area.height);
        Self { area, pitch, places: (0..slots).map(place).collect() }
    }

    /// The slot of the coin at `place`, if it is shown.
    pub fn slot(&self, place: usize) -> Option<Rect> {
        self.places.iter().position(|&shown| shown == Some(place)).map(|index| self.nth(index))
    }

    /// Every slot, with the place of its coin.
    pub fn all(&self) -> impl Iterator<Item = (Option<usize>, Rect)> {
        self.places.iter().enumerate().map(|(index, &place)| (place, self.nth(index)))
    }

    /// The room for the coin in a slot, and for its caption.
    pub fn parts(slot: Rect) -> (Rect, Rect) {
        let (face, caption) = slot.split_top(slot.height - CAPTION, 0.0);
        (face.inset(1.0, 3.0), caption)
    }

    /// The box around the slots of `places`, if both its ends are shown.
    pub fn span(&self, places: Range<usize>) -> Option<Rect> {
        let (left, right) = (self.slot(places.start)?, self.slot(places.clone().next_back()?)?);
        Some(Rect::between(left.at(0.0, 0.0), right.at(1.0, 1.0)))
    }

    fn nth(&self, index: usize) -> Rect {
        Rect { x: self.area.x + index as f32 * self.pitch, width: self.pitch, ..self.area }
    }
}
