//! A scene's shapes as SVG elements in the page.

use perfect_play_figure::scene::{Form, Shape, Theme, svg};
use yew::Html;

use super::dom_writer::{DomWriter, Drawn, SVG};

const FORMS: usize = 3;
const SORTS: usize = FORMS << u8::BITS;

pub struct Picture {
    writer: DomWriter,
    theme: Theme,
    group: Drawn,
    shapes: Vec<Shape>,
    /// One for each shape.
    drawn: Vec<Drawn>,
}

impl Picture {
    pub fn new(shapes: Vec<Shape>, theme: Theme) -> Self {
        let (mut writer, mut group) = (DomWriter::new(SVG), svg::picture(&[], theme));
        group.children = vec![svg::gradients(theme, |_| true)];
        group.set("aria-hidden", "true");
        let group = writer.draw(group);
        let mut picture = Self { writer, theme, group, shapes: Vec::new(), drawn: Vec::new() };
        picture.show(shapes);
        picture
    }

    pub fn html(&self) -> Html {
        self.group.html()
    }

    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// Gives each shape the next element there is, if that is of its sort. So a shape that stands
    /// still costs one comparison, and a seek rewrites a table's cells instead of building them.
    pub fn show(&mut self, shapes: Vec<Shape>) {
        // How many more elements of each sort lie ahead than shapes.
        let mut surplus = [0_i32; SORTS];
        self.shapes.iter().for_each(|shape| surplus[sort(shape)] += 1);
        shapes.iter().for_each(|shape| surplus[sort(shape)] -= 1);

        let mut ahead = self.shapes.iter().zip(std::mem::take(&mut self.drawn)).peekable();
        for shape in &shapes {
            while let Some((was, unwanted)) =
                ahead.next_if(|(was, _)| sort(was) != sort(shape) && surplus[sort(was)] > 0)
            {
                surplus[sort(was)] -= 1;
                unwanted.remove();
            }
            let drawn = if let Some((was, mut drawn)) =
                ahead.next_if(|(was, _)| sort(was) == sort(shape))
            {
                if was != shape {
                    self.writer.redraw(&mut drawn, svg::element(shape, self.theme));
                }
                drawn
            } else {
                surplus[sort(shape)] += 1;
                let new = self.writer.draw(svg::element(shape, self.theme));
                self.group.insert(&new, ahead.peek().map(|(_, next)| next));
                new
            };
            self.drawn.push(drawn);
        }
        ahead.for_each(|(_, unwanted)| unwanted.remove());
        self.shapes = shapes;
    }
}

/// Shapes of one sort have one tag, and mostly the same attributes.
fn sort(shape: &Shape) -> usize {
    let form = match shape.form {
        Form::Rect { .. } => 0,
        Form::Path { .. } => 1,
        Form::Text { .. } => 2,
    };
    FORMS * usize::from(shape.key.kind()) + form
}
