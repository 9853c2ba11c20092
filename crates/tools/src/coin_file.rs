//! Contest files and spreadsheets, for the tool that opens them (`www/tools/coin-file.js`).

use js_sys::Array;
use perfect_play_figure::contest;
use wasm_bindgen::prelude::*;

use perfect_play_player::api::thrown;

/// Reads a file of coins as `[notes, cases]`, or throws an `Error` that names its fault.
/// A case is its label, then its coins or the `Error` that says why no figure can show them.
#[wasm_bindgen(
    js_name = readCoinFile,
    unchecked_return_type = "[string[], [string, BigInt64Array | Error][]]"
)]
pub fn read_coin_file(bytes: &[u8]) -> Result<Array, JsValue> {
    let file = contest::open(bytes).map_err(thrown)?;
    let (notes, cases) = (Array::new(), Array::new());
    for note in &file.notes {
        notes.push(&note.into());
    }
    for case in &file.cases {
        let coins =
            case.coins().map_or_else(thrown, |coins| js_sys::BigInt64Array::from(coins).into());
        cases.push(&Array::of2(&case.label().into(), &coins));
    }
    Ok(Array::of2(&notes, &cases))
}
