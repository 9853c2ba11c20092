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
    has_captions: bool,
}

impl Slots {
    /// The places `all`, in the middle of `area` and at most `pitch` apart. A value needs `room`.
    pub fn new(room: f32, all: Range<usize>, focus: Range<usize>, area: Rect, pitch: f32) -> Self {
        let roomy = (area.height - CAPTION).max(room + 16.0).max(38.0);
        let fits = Self::shows_all(room, all.len(), area.width);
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
        Self { area, pitch, places: (0..slots).map(place).collect(), has_captions: true }
    }

    /// Whether all of `count` coins show in `width`, where a value needs `room`.
    pub fn shows_all(room: f32, count: usize, width: f32) -> bool {
        count <= MOST_SHOWN_WHOLE && count as f32 * (room.max(14.0) + 6.0) <= width + 0.5
    }

    /// These slots with no room for captions, and so with larger coins.
    #[must_use]
    pub fn uncaptioned(self) -> Self {
        Self { has_captions: false, ..self }
    }

    /// The slot of the coin at `place`, if it is shown.
    pub fn slot(&self, place: usize) -> Option<Rect> {
        self.places.iter().position(|&shown| shown == Some(place)).map(|index| self.nth(index))
    }

    /// Every slot, with the place of its coin.
    pub fn all(&self) -> impl Iterator<Item = (Option<usize>, Rect)> {
        self.places.iter().enumerate().map(|(index, &place)| (place, self.nth(index)))
    }

    /// The room for the coin in a slot. Large coins keep some distance.
    pub fn face(&self, slot: Rect) -> Rect {
        let height = slot.height - if self.has_captions { CAPTION } else { 0.0 };
        let gap = ((slot.width - 26.0) * 0.25).min(slot.width * 0.11).max(2.0);
        let margin = if self.has_captions { 3.0 } else { gap / 2.0 };
        Rect { height, ..slot }.inset(gap / 2.0, margin)
    }

    /// The room for the caption in a slot, if they have captions.
    pub fn caption(&self, slot: Rect) -> Option<Rect> {
        self.has_captions.then(|| slot.split_top(slot.height - CAPTION, 0.0).1)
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
