//! A source file, as the part to show and as a program to copy.

/// A line of code, without its indentation.
#[derive(Clone)]
pub struct Line {
    /// How many levels it is indented.
    pub depth: usize,
    pub text: String,
}

#[derive(Default)]
pub struct Listing {
    /// The whole file, without its marks.
    pub program: String,
    /// The part to show.
    pub lines: Vec<Line>,
    /// Each mark's name, and its place in `lines`.
    marks: Vec<(String, usize)>,
}

impl Listing {
    pub fn read(source: &str) -> Self {
        let (mut listing, mut is_shown) = (Self::default(), false);
        // The indentation of each block that the line is in.
        let mut blocks: Vec<usize> = Vec::new();
        for line in source.lines() {
            let marked = line.split_once("// @").or_else(|| line.split_once("# @"));
            let (code, mark) = marked.map_or((line, ""), |(code, mark)| (code.trim_end(), mark));
            if mark == "begin" || mark == "end" {
                is_shown = mark == "begin";
                continue;
            }
            listing.program.extend([code, "\n"]);
            let text = code.trim_start();
            if is_shown && !text.is_empty() {
                let indent = code.len() - text.len();
                blocks.retain(|&outer| outer < indent);
                if !mark.is_empty() {
                    listing.marks.push((mark.to_owned(), listing.lines.len()));
                }
                listing.lines.push(Line { depth: blocks.len(), text: text.to_owned() });
                blocks.push(indent);
            }
        }
        listing
    }

    /// The place of the line that is marked `name`.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.marks.iter().find(|(mark, _)| mark == name).map(|&(_, place)| place)
    }
}
