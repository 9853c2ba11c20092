//! Chooses a few colours for a drawing. Flat fills come out exact, and nothing is dithered, so text
//! stays crisp and the file small.

/// Besides the entry for an unchanged pixel.
const MOST_COLORS: u8 = 127;
/// A shade that is off by less than this, squared and over all its pixels, gets no entry of its own.
const UNNOTICED: u32 = 4000;

/// Pixels that agree in the top six bits of each channel.
struct Shade {
    /// The colour of most of them, if one has the majority.
    color: [u8; 4],
    votes: u32,
    pixels: u32,
    /// The nearest entry so far, and its squared distance.
    index: u8,
    distance: u32,
}

pub struct Palette {
    /// For each possible shade, its place in `shades` counted from 1, or 0.
    places: Vec<u32>,
    shades: Vec<Shade>,
}

impl Palette {
    pub fn new() -> Self {
        Self { places: vec![0; 1 << 18], shades: Vec::new() }
    }

    pub fn count(&mut self, color: [u8; 4]) {
        let place = &mut self.places[slot(color)];
        if *place == 0 {
            self.shades.push(Shade { color, votes: 0, pixels: 0, index: 0, distance: 1 << 18 });
            *place = self.shades.len() as u32;
        }
        // Boyer and Moore's majority vote.
        let shade = &mut self.shades[*place as usize - 1];
        if shade.votes == 0 {
            shade.color = color;
        }
        shade.votes = if shade.color == color { shade.votes + 1 } else { shade.votes - 1 };
        shade.pixels += 1;
    }

    /// Takes the shade that is served worst, again and again. Gives red, green and blue bytes.
    pub fn choose(&mut self) -> Vec<u8> {
        let mut bytes = vec![0; 3];
        for index in 1..=MOST_COLORS {
            let (mut worst, mut chosen) = (UNNOTICED, None);
            for shade in &self.shades {
                let error = shade.distance.saturating_mul(shade.pixels);
                if error > worst {
                    (worst, chosen) = (error, Some(shade.color));
                }
            }
            let Some(color) = chosen else { break };
            bytes.extend_from_slice(&color[..3]);
            for shade in &mut self.shades {
                let apart =
                    |channel: usize| u32::from(shade.color[channel].abs_diff(color[channel]));
                let distance = apart(0).pow(2) + apart(1).pow(2) + apart(2).pow(2);
                if distance < shade.distance {
                    (shade.index, shade.distance) = (index, distance);
                }
            }
        }
        bytes.resize(3 * (bytes.len() / 3).next_power_of_two().max(4), 0);
        bytes
    }

    /// The chosen entry for a colour that was counted.
    pub fn index(&self, color: [u8; 4]) -> u8 {
        self.shades[self.places[slot(color)] as usize - 1].index
    }
}

fn slot([red, green, blue, _]: [u8; 4]) -> usize {
    usize::from(red >> 2) << 12 | usize::from(green >> 2) << 6 | usize::from(blue >> 2)
}
