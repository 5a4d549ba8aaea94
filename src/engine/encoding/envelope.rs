//! Bytes as URL-safe text that knows its version and length, and notices damage.
//!
//! The envelope itself is the same in every format version. That is what lets an old release
//! tell a newer code from an altered one.

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

pub const FORMAT_VERSION: u8 = 1;
/// The longest text that is opened. The longest possible log packs to well under this.
pub const MAX_CODE_CHARS: usize = 600_000;

const CRC_32: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    CutShort,
    Altered,
    Newer,
    TooLong,
}

impl Fault {
    /// The key of this fault's explanation in the word lists.
    pub fn word(self) -> &'static str {
        match self {
            Fault::CutShort => "error.code.cut",
            Fault::Altered => "error.code.altered",
            Fault::Newer => "error.code.newer",
            Fault::TooLong => "error.code.long",
        }
    }
}

pub fn seal(payload: &[u8]) -> String {
    seal_as(FORMAT_VERSION, payload)
}

pub fn seal_as(version: u8, payload: &[u8]) -> String {
    // The length fills the first four characters exactly. A changed character then spoils the
    // length or the checksum but never both, so it is not mistaken for a cut.
    let mut bytes = (payload.len() as u32).to_le_bytes().to_vec();
    bytes[3] = version;
    bytes.extend_from_slice(&checksum(version.into(), payload).to_le_bytes());
    bytes.extend_from_slice(payload);
    to_base64(&bytes)
}

pub fn open(code: &str) -> Result<Vec<u8>, Fault> {
    open_up_to(FORMAT_VERSION, code).map(|(_, payload)| payload)
}

/// For a payload that has changed its form. Returns its version too.
pub fn open_up_to(newest: u8, code: &str) -> Result<(u8, Vec<u8>), Fault> {
    if code.len() > MAX_CODE_CHARS {
        return Err(Fault::TooLong);
    }
    let bytes = from_base64(code).ok_or(Fault::Altered)?;
    let (&[low, middle, high, version, sum @ ..], payload) =
        bytes.split_first_chunk::<8>().ok_or(Fault::CutShort)?;
    let length = u32::from_le_bytes([low, middle, high, 0]) as usize;
    if u32::from_le_bytes(sum) != checksum(version.into(), payload) {
        let cut = (payload.len() + 1..MAX_CODE_CHARS).contains(&length);
        return Err(if cut { Fault::CutShort } else { Fault::Altered });
    }
    let proper = seal_as(version, payload);
    if code != proper {
        Err(if proper.starts_with(code) { Fault::CutShort } else { Fault::Altered })
    } else if version > newest {
        Err(Fault::Newer)
    } else {
        Ok((version, payload.to_vec()))
    }
}

/// How many characters the code that starts this way has, if that is a length it can have.
pub fn stated_length(start: &str) -> Option<usize> {
    let &[low, middle, high] = &from_base64(start.get(..4)?)?[..] else { return None };
    let bytes = 8 + u32::from_le_bytes([low, middle, high, 0]) as usize;
    Some((bytes * 4).div_ceil(3)).filter(|&length| length <= MAX_CODE_CHARS)
}

/// CRC-32, continued from `start`.
pub fn checksum(start: u32, bytes: &[u8]) -> u32 {
    // The crate takes the register's state, which a finished sum has inverted and reflected.
    let mut digest = CRC_32.digest_with_initial((!start).reverse_bits());
    digest.update(bytes);
    digest.finalize()
}

fn to_base64(bytes: &[u8]) -> String {
    let mut text = Base64UrlUnpadded::encode_string(bytes);
    // Chat apps take a final `-` or `_` for punctuation. Six spare bits decode to nothing.
    if text.ends_with(['-', '_']) {
        text.push('A');
    }
    text
}

/// The whole bytes in text that may stop anywhere, so that a cut can be told from other damage.
fn from_base64(text: &str) -> Option<Vec<u8>> {
    let filler = "A".repeat(text.len().next_multiple_of(4) - text.len());
    let mut bytes = Base64UrlUnpadded::decode_vec(&format!("{text}{filler}")).ok()?;
    bytes.truncate(text.len() * 3 / 4);
    Some(bytes)
}
