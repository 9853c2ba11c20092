//! What `www/loader/unpack.js` calls.

#![expect(unsafe_code, reason = "the script hands over raw memory")]

use core::slice;

/// Whether the stream at `at` filled the `out_len` bytes that follow it.
///
/// # Safety
///
/// `stream_len + out_len` bytes at `at` must be in memory that nothing else uses.
#[unsafe(no_mangle)]
unsafe extern "C" fn unpack(at: *mut u8, stream_len: usize, out_len: usize) -> bool {
    // SAFETY: the caller's promise.
    let memory = unsafe { slice::from_raw_parts_mut(at, stream_len + out_len) };
    memory
        .split_at_mut_checked(stream_len)
        .is_some_and(|(stream, out)| crate::unpack(stream, out).is_ok())
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
