//! A picture as a whole SVG file.

use super::layout::Layout;
use super::options::Options;
use super::typeface::Typeface;
use crate::Sentence;
use crate::scene::svg::{self, Element, RasterUrl};
use crate::scene::{Color, Point, Raster, Rgb, Scene, Size, Theme};

/// `scene` alone as an SVG file of its own size. It names our font, and does not hold it.
pub fn svg_file(scene: &Scene, theme: Theme) -> String {
    let pixels = (scene.size.width as usize, scene.size.height as usize);
    let mut file = root(scene, pixels, scene.size, theme.rgb(Color::Surface));
    file.children.push(picture(scene, theme, Raster::data_url));
    written(&file)
}

/// What all the frames of an export share.
pub struct Template<'a> {
    pub layout: &'a Layout,
    pub options: &'a Options,
    pub theme: Theme,
    pub raster_url: RasterUrl,
}

impl Template<'_> {
    /// `scene`, between the title and `caption`.
    pub fn fill(&self, scene: &Scene, caption: &Sentence) -> String {
        let Self { layout, options, theme, raster_url } = *self;
        let background = options.palette.rgb(Color::Surface, theme);
        let mut file = root(scene, layout.pixels, layout.whole, background);
        file.children.extend(options.typeface.as_ref().map(Typeface::element));

        let mut picture = picture(scene, theme, raster_url);
        picture.set("transform", &format!("translate(0 {})", svg::number(layout.scene_top)));
        let mut words = Element::new("g");
        words.set("font-family", svg::SANS);
        for (paragraph, text, top) in [
            (layout.title, &Sentence::literal(&options.title), layout.title_top),
            (layout.caption, caption, layout.caption_top()),
        ] {
            let corner = Point::new(layout.margin, top);
            words.children.extend(paragraph.draw(text, corner, &options.palette, theme));
        }
        keep_spaces(&mut words);
        file.children.extend([picture, words]);
        written(&file)
    }
}

fn root(scene: &Scene, (width, height): (usize, usize), size: Size, background: Rgb) -> Element {
    let mut file = Element::new("svg");
    file.set("xmlns", "http://www.w3.org/2000/svg").set("role", "img");
    file.number("width", width as f32).number("height", height as f32);
    // The height was rounded to whole pixels, which must leave no bare edge.
    file.set("viewBox", &svg::view_box(size)).set("preserveAspectRatio", "xMinYMin slice");
    let mut surface = svg::boxed("rect", size.frame());
    surface.set("fill", &background.hex());
    file.children =
        vec![Element { text: scene.description.clone(), ..Element::new("title") }, surface];
    file
}

fn picture(scene: &Scene, theme: Theme, raster_url: RasterUrl) -> Element {
    let mut picture = svg::picture(&scene.shapes, theme);
    keep_spaces(&mut picture);
    // The file has a surface of its own, so only the backdrop's bitmap is wanted.
    let backdrop = svg::backdrop(scene.size, scene.raster.as_ref(), theme, raster_url);
    picture.children.splice(..0, backdrop.children.into_iter().filter(|part| part.tag == "image"));
    picture
}

/// Code is indented with spaces, and browsers do not hand this attribute down.
fn keep_spaces(group: &mut Element) {
    for text in group.children.iter_mut().filter(|child| child.tag == "text") {
        text.set("xml:space", "preserve");
    }
}

fn written(file: &Element) -> String {
    let mut text = String::new();
    file.write(&mut text);
    text
}
