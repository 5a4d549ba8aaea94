//! Bytes as URL-safe text that knows its version and length, and notices damage.
//!
//! The envelope itself is the same in every format version. That is what lets an old release
//! tell a newer code from an altered one.

pub const FORMAT_VERSION: u8 = 1;
/// The longest text that is opened. The longest possible log packs to well under this.
pub const MAX_CODE_CHARS: usize = 600_000;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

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
    } else if version > FORMAT_VERSION {
        Err(Fault::Newer)
    } else {
        Ok(payload.to_vec())
    }
}

/// CRC-32, continued from `start`.
pub fn checksum(start: u32, bytes: &[u8]) -> u32 {
    let mut crc = !start;
    for &byte in bytes {
        crc ^= u32::from(byte);
        for _ in 0..8 {
            crc = (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
        }
    }
    !crc
}

// Unpadded base64url. It is written here because a general library outweighs it many times.
fn to_base64(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.chunks(3) {
        let group = chunk.iter().fold(0, |group, &byte| group << 8 | usize::from(byte));
        let group = group << (8 * (3 - chunk.len()));
        for place in 0..chunk.len() + 1 {
            text.push(ALPHABET[group >> (18 - 6 * place) & 63].into());
        }
    }
    // Chat apps take a final `-` or `_` for punctuation. Six spare bits decode to nothing.
    if let Some(b'-' | b'_') = text.bytes().last() {
        text.push('A');
    }
    text
}

fn from_base64(text: &str) -> Option<Vec<u8>> {
    let (mut bytes, mut pending, mut bits) = (Vec::new(), 0u32, 0);
    for letter in text.bytes() {
        let value = match letter {
            b'A'..=b'Z' => letter - b'A',
            b'a'..=b'z' => letter - b'a' + 26,
            b'0'..=b'9' => letter - b'0' + 52,
            b'-' => 62,
            b'_' => 63,
            _ => return None,
        };
        pending = pending << 6 | u32::from(value);
        bits += 6;
        if bits >= 8 {
            bits -= 8;
            bytes.push((pending >> bits) as u8);
        }
    }
    Some(bytes)
}
