//! How long things take. The page, GIFs and videos all take their pace from here.

use std::time::Duration;

use perfect_play_text::Sentence;
use perfect_play_text::measure::is_ideograph;

/// The motion from one step's picture to the next.
pub const STEP_MOTION: Duration = Duration::from_millis(700);
/// The motion that follows a pointer or a slider.
pub const GLANCE_MOTION: Duration = Duration::from_millis(140);
/// How long a step shows when it is one of many that autoplay hurries through.
pub const STRIDE: Duration = Duration::from_millis(60);
/// The wait before the computer moves: the last move's motion, and a breath.
pub const BEFORE_MOVE: Duration = STEP_MOTION.saturating_add(Duration::from_millis(200));
/// A stride in a clip, which has fewer frames than a screen.
pub const CLIP_STRIDE: Duration = STRIDE.saturating_mul(2);
/// The least time in which a clip's viewer takes in a picture, without its sentence.
pub const CLIP_GLIMPSE: Duration = Duration::from_millis(480);
/// How much longer an animation's last picture stays, before it starts again.
pub const FINAL_PAUSE: Duration = Duration::from_secs(2);

/// How long autoplay stays on a step, its motion included.
///
/// This is time to skim the sentence: on the page, a reader can pause or step back.
pub fn autoplay(sentence: &Sentence) -> Duration {
    STEP_MOTION + Duration::from_millis(100) + Duration::from_millis(14) * letters(sentence)
}

/// How long a sentence must show where nobody can pause it: time to find it, then 25 letters a second.
pub fn reading(sentence: &Sentence) -> Duration {
    Duration::from_millis(400) + Duration::from_millis(40) * letters(sentence)
}

/// What `time` becomes at a speed of `percent`, where 100 is the normal speed.
pub fn at_speed(time: Duration, percent: u32) -> Duration {
    time * 100 / percent.max(1)
}

/// A Chinese character takes about as long to read as three letters.
fn letters(sentence: &Sentence) -> u32 {
    let weight = |letter| if is_ideograph(letter) { 3 } else { 1 };
    sentence.spans().flat_map(|span| span.text.chars()).map(weight).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_letters_that_show_take_time() {
        let (marked, plain) = (Sentence::marked("Gagné *à* 5"), Sentence::literal("Gagne a 5"));
        assert_eq!(reading(&marked), reading(&plain));
        assert!(reading(&plain.then(marked.clone())) > reading(&marked));
    }

    #[test]
    fn twice_the_speed_takes_half_the_time() {
        assert_eq!(at_speed(STEP_MOTION, 200) * 2, STEP_MOTION);
    }
}
