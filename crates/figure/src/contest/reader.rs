//! Reading a file as it arrives.

use super::counted::Counted;
use super::decoder::Decoder;
use super::sheet::Sheet;
use super::{MOST_BYTES, Sink};
use crate::{Error, error};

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
}

impl<S: Sink> Reader<S> {
    /// Awaits the first byte.
    pub fn new(format: Format, sink: S) -> Self {
        let counted = Counted::new(sink, format == Format::Single);
        Self { format, decoder: Decoder::default(), text: String::new(), counted }
    }

    /// Reads the next piece of the file. An error is final.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.decoder.decode(bytes, false, &mut self.text)?;
        match self.format {
            Format::List if self.text.len() > MOST_BYTES => {
                Err(error!("A list has at most 32 MB. Put its count first and use --single."))
            }
            Format::List => Ok(()),
            Format::Cases | Format::Single => self.scan(),
        }
    }

    /// Ends the file. Returns the sink, and a sentence for each thing that was skipped.
    pub fn finish(mut self) -> Result<(S, Vec<String>), Error> {
        self.decoder.decode(&[], true, &mut self.text)?;
        if self.format == Format::List {
            let (sheet, mut sink) = (Sheet::new(&self.text), self.counted.into_sink());
            let skipped = sheet.read(&mut sink)?;
            return Ok((sink, sheet.note().into_iter().chain(skipped).collect()));
        }
        self.text.push(' ');
        self.scan()?;
        match self.counted.finish() {
            Ok(()) => Ok((self.counted.into_sink(), Vec::new())),
            Err(error) if self.counted.fits_single() => Err(error!(
                "{error} The input would fit --single: one case, with no count of cases."
            )),
            Err(error) => Err(error),
        }
    }

    fn scan(&mut self) -> Result<(), Error> {
        match self.counted.scan(&self.text) {
            Ok(used) => {
                self.text.drain(..used);
                Ok(())
            }
            Err(error) if self.counted.is_at_first_word() => Err(error!(
                "{error} This format starts with a count, and has no title, header or commas. \
                 For a spreadsheet's row or column, use --list."
            )),
            Err(error) => Err(error),
        }
    }
}
