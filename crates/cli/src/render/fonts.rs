//! The fonts that the command draws with: our own, so that every machine draws the same, and the
//! system's only for the letters that ours lack.

use std::sync::{Arc, OnceLock};

use perfect_play_text::measure::is_ideograph;
use resvg::usvg::fontdb::{Database, Family, ID, Query};
use resvg::usvg::{FontResolver, Options};

/// All are under the SIL Open Font License: see `www/fonts`.
const OWN: [&[u8]; 3] = [
    include_bytes!("../../../../www/fonts/Nunito-Medium.ttf"),
    include_bytes!("../../../../www/fonts/Nunito-ExtraBold.ttf"),
    include_bytes!("../../../../www/fonts/LiberationMono-Regular.ttf"),
];
/// Japanese and Korean fonts have the same characters in other shapes, so these come first.
const SIMPLIFIED_CHINESE: [Family; 4] = [
    Family::Name("Noto Sans CJK SC"),
    Family::Name("PingFang SC"),
    Family::Name("Microsoft YaHei"),
    Family::Name("WenQuanYi Micro Hei"),
];

/// How to set text. The first letter that no font has goes into `missing`.
pub fn options(missing: Arc<OnceLock<char>>) -> Options<'static> {
    let mut options = Options::default();
    OWN.iter().for_each(|font| options.fontdb_mut().load_font_data(font.to_vec()));
    let (any_font_with, with_system) = (FontResolver::default_fallback_selector(), OnceLock::new());
    options.font_resolver.select_fallback = Box::new(move |letter, tried, fonts| {
        if !letter.is_alphabetic() {
            return any_font_with(letter, tried, fonts);
        }
        // Adding faces keeps the ids of those that the text is already set in.
        *fonts = Arc::clone(with_system.get_or_init(|| {
            let mut all = Database::clone(fonts);
            all.load_system_fonts();
            Arc::new(all)
        }));
        let chinese = is_ideograph(letter).then(|| chinese_face(tried, fonts)).flatten();
        let found = chinese.or_else(|| any_font_with(letter, tried, fonts));
        if found.is_none() {
            missing.get_or_init(|| letter);
        }
        found
    });
    options
}

/// A Chinese face as bold as the first of those that were `tried`, unless it is one of them.
fn chinese_face(tried: &[ID], fonts: &Database) -> Option<ID> {
    let weight = fonts.face(*tried.first()?)?.weight;
    let face = fonts.query(&Query { families: &SIMPLIFIED_CHINESE, weight, ..Query::default() });
    face.filter(|face| !tried.contains(face))
}
