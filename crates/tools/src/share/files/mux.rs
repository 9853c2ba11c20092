//! Puts encoded frames into a video file.

use std::error::Error;
use std::io::Cursor;

use mp4::{AvcConfig, Mp4Config, Mp4Sample, Mp4Writer};
use webm_iterable::WebmWriter;
use webm_iterable::matroska_spec::{Master::Full, MatroskaSpec as Tag, SimpleBlock};

/// The number of a file's only track.
const TRACK: u32 = 1;

/// What an encoder gave. Times are in milliseconds.
#[derive(Default)]
pub struct Track {
    pub pixels: (usize, usize),
    pub length: u64,
    /// For H.264, the record that its decoder starts from.
    pub description: Vec<u8>,
    pub frames: Vec<EncodedFrame>,
}

pub struct EncodedFrame {
    pub time: u64,
    /// Whether it can be decoded without those before it.
    pub is_key: bool,
    pub bytes: Vec<u8>,
}

pub fn mp4(track: Track) -> Result<Vec<u8>, Box<dyn Error>> {
    let brands = ["isom", "iso2", "avc1", "mp41"].into_iter().map(str::parse);
    let config = Mp4Config {
        major_brand: "isom".parse()?,
        minor_version: 512,
        compatible_brands: brands.collect::<Result<_, _>>()?,
        timescale: 1000,
    };
    let (seq_param_set, pic_param_set) = parameter_sets(&track.description).ok_or("avcC")?;
    let (width, height) = (track.pixels.0.try_into()?, track.pixels.1.try_into()?);
    let mut writer = Mp4Writer::write_start(Cursor::new(Vec::new()), &config)?;
    writer.add_track(&AvcConfig { width, height, seq_param_set, pic_param_set }.into())?;
    let mut frames = track.frames.into_iter().peekable();
    while let Some(frame) = frames.next() {
        let end = frames.peek().map_or(track.length, |next| next.time);
        let sample = Mp4Sample {
            start_time: frame.time,
            duration: end.saturating_sub(frame.time).try_into()?,
            rendering_offset: 0,
            is_sync: frame.is_key,
            bytes: frame.bytes.into(),
        };
        writer.write_sample(TRACK, &sample)?;
    }
    writer.write_end()?;
    Ok(writer.into_writer().into_inner())
}

/// The sequence and picture parameter sets of an `avcC` record that has one of each.
/// After five bytes of header, each has a byte for their count and two for its length.
fn parameter_sets(record: &[u8]) -> Option<(Vec<u8>, Vec<u8>)> {
    fn set(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
        let (&[_, high, low], rest) = bytes.split_first_chunk()?;
        rest.split_at_checked(u16::from_be_bytes([high, low]).into())
    }
    let (sequence, rest) = set(record.get(5..)?)?;
    Some((sequence.to_vec(), set(rest)?.0.to_vec()))
}

/// `codec` is Matroska's name for it, such as `V_VP9`.
pub fn webm(track: &Track, codec: &str) -> Result<Vec<u8>, Box<dyn Error>> {
    const PROGRAM: &str = "perfect-play";
    const NANOSECONDS_A_MILLISECOND: u64 = 1_000_000;
    const VIDEO_TRACK: u64 = 1;
    let info = vec![
        Tag::TimestampScale(NANOSECONDS_A_MILLISECOND),
        Tag::Duration(track.length as f64),
        Tag::MuxingApp(PROGRAM.into()),
        Tag::WritingApp(PROGRAM.into()),
    ];
    let size =
        vec![Tag::PixelWidth(track.pixels.0 as u64), Tag::PixelHeight(track.pixels.1 as u64)];
    let entry = vec![
        Tag::TrackNumber(TRACK.into()),
        Tag::TrackUID(TRACK.into()),
        Tag::TrackType(VIDEO_TRACK),
        Tag::CodecID(codec.into()),
        Tag::Video(Full(size)),
    ];
    let mut segment =
        vec![Tag::Info(Full(info)), Tag::Tracks(Full(vec![Tag::TrackEntry(Full(entry))]))];
    for frames in track.frames.chunk_by(|_, next| !next.is_key) {
        let mut cluster = vec![Tag::Timestamp(frames[0].time)];
        for EncodedFrame { time, is_key, bytes } in frames {
            let offset = time.saturating_sub(frames[0].time).try_into()?;
            let block =
                SimpleBlock::new_uncheked(bytes, TRACK.into(), offset, false, None, false, *is_key);
            cluster.push(block.into());
        }
        segment.push(Tag::Cluster(Full(cluster)));
    }
    let header =
        vec![Tag::DocType("webm".into()), Tag::DocTypeVersion(2), Tag::DocTypeReadVersion(2)];
    let mut file = Vec::new();
    let mut writer = WebmWriter::new(&mut file);
    writer.write(&Tag::Ebml(Full(header)))?;
    writer.write(&Tag::Segment(Full(segment)))?;
    drop(writer);
    Ok(file)
}
