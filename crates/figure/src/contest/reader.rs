//! Reading a file as it arrives.

use super::MOST_BYTES;
use super::counted::{Counted, Ending};
use super::decoder::Decoder;
use super::sheet::Sheet;
use super::value::Sink;
use perfect_play_text::{Error, refusal};

/// How a file is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A count of cases, then for each a count and that many values.
    Cases,
    /// One count and that many values.
    Single,
    /// One row or column of a spreadsheet, with no count.
    List,
}

/// Turns a file's bytes, cut anywhere, into calls on a [`Sink`]. It holds no more than one piece
/// of the file, unless that is a [`Format::List`]. Its hints name the command's flags.
pub struct Reader<S> {
    format: Format,
    decoder: Decoder,
    text: String,
    counted: Counted<S>,
    /// Whether to refuse a text that a closing 0 would explain as well.
    doubts: bool,
}

impl<S: Sink> Reader<S> {
    /// Awaits the first byte. [`Format::Cases`] refuses a text whose last case is empty if it also
    /// fits [`until_zero`](Self::until_zero).
    pub fn new(format: Format, sink: S) -> Self {
        let ending = if format == Format::Single { Ending::Single } else { Ending::Counted };
        let counted = Counted::new(sink, ending);
        Self { format, decoder: Decoder::default(), text: String::new(), counted, doubts: true }
    }

    /// Reads [`Format::Cases`], even where the text fits another format too.
    pub fn counted(sink: S) -> Self {
        Self { doubts: false, ..Self::new(Format::Cases, sink) }
    }

    /// Reads cases that have no count before them, and are ended by a 0.
    pub fn until_zero(sink: S) -> Self {
        let (decoder, counted) = (Decoder::default(), Counted::new(sink, Ending::Zero));
        Self { format: Format::Cases, decoder, text: String::new(), counted, doubts: false }
    }

    /// Reads the next piece of the file. An error is final.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.decoder.decode(bytes, false, &mut self.text)?;
        match self.format {
            Format::List if self.text.len() > MOST_BYTES => Err(refusal!("file-long-list")),
            Format::List => Ok(()),
            Format::Cases | Format::Single => self.scan(),
        }
    }

    /// Ends the file. Returns the sink, and a sentence for each thing that was skipped.
    pub fn finish(mut self) -> Result<(S, Vec<String>), Error> {
        self.decoder.decode(&[], true, &mut self.text)?;
        if self.format == Format::List {
            let (values, notes) = Sheet::new(self.text).read(usize::MAX)?;
            let mut sink = self.counted.into_sink();
            sink.begin(values.len());
            values.into_iter().for_each(|value| sink.push(value));
            sink.end();
            return Ok((sink, notes));
        }
        self.text.push(' ');
        self.scan()?;
        let (outcome, counted) = (self.counted.finish(), self.counted);
        match (outcome, counted.fits_single(), counted.fits_zero()) {
            (Ok(()), _, true) if self.doubts && counted.ends_in_empty_case() => {
                Err(refusal!("file-fits-both"))
            }
            (Ok(()), ..) => Ok((counted.into_sink(), Vec::new())),
            (Err(cause), true, _) => Err(refusal!("file-fits-single", cause)),
            (Err(cause), _, true) => Err(refusal!("file-fits-zero", cause)),
            (Err(cause), ..) => Err(cause),
        }
    }

    fn scan(&mut self) -> Result<(), Error> {
        match self.counted.scan(&self.text) {
            Ok(used) => {
                self.text.drain(..used);
                Ok(())
            }
            Err(cause) if self.counted.is_at_first_word() => {
                Err(refusal!("file-starts-with-no-count", cause))
            }
            Err(error) => Err(error),
        }
    }
}
