//! How much memory a search may use: what was asked for, as far as the system has it.

use perfect_play_figure::{Error, quote, typed};
use perfect_play_text::{refusal, t};

use crate::report;

const MB: u64 = 1_000_000;
const DEFAULT: u64 = 2_000 * MB;
/// The memory that is set aside for the program itself, and the least that a thread gets.
pub const RESERVE: u64 = 16 * MB;
const LEAST: u64 = 2 * RESERVE;
/// The address space that an allocator may set aside for each thread, unused.
const ARENA: u64 = 140 * MB;

/// A number of MB or GB, as bytes.
pub fn read(text: &str) -> Result<u64, Error> {
    let size = typed::plain(text).to_ascii_uppercase();
    let size = size.strip_suffix('B').unwrap_or(&size);
    let bytes = [('M', MB), ('G', 1_000 * MB)].into_iter().find_map(|(letter, unit)| {
        let count: f64 = size.strip_suffix(letter)?.trim().parse().ok()?;
        count.is_finite().then_some((count * unit as f64) as u64)
    });
    match bytes {
        Some(bytes) if bytes >= LEAST => Ok(bytes),
        Some(_) => Err(refusal!("memory-too-small", least = LEAST / MB, text = quote(text))),
        None => Err(refusal!("memory-not-a-size", text = quote(text))),
    }
}

/// The bytes that `threads` may share. A search that ran out of memory would abort, while one that
/// has less only takes longer.
pub fn granted(asked: Option<u64>, threads: usize) -> Result<u64, Error> {
    let wanted = asked.unwrap_or(DEFAULT);
    let with_room = wanted.saturating_add(threads as u64 * ARENA);
    let sizes = std::iter::successors(Some(with_room), |size| Some(size - size / 8));
    match sizes.take_while(|&size| size >= RESERVE).find(|&size| can_allocate(size)) {
        Some(size) if size == with_room => Ok(wanted),
        Some(size) => {
            let granted = (size / 3).clamp(LEAST, wanted);
            if asked.is_some_and(|asked| size < asked) {
                let note = t!("memory-reduced", megabytes = granted / MB);
                report(&t!("command-note", note));
            }
            Ok(granted)
        }
        None => Err(refusal!("memory-none", least = LEAST / MB)),
    }
}

fn can_allocate(bytes: u64) -> bool {
    let mut trial = Vec::<u8>::new();
    let is_granted =
        usize::try_from(bytes).is_ok_and(|bytes| trial.try_reserve_exact(bytes).is_ok());
    // Otherwise the compiler may drop the allocation, and assume that it worked.
    std::hint::black_box(&trial);
    is_granted
}
