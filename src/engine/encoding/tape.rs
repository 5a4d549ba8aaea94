//! The binary form under saves, snapshots and messages: whole numbers, seven bits a byte.

/// The largest counter that a tape accepts, far enough below overflow to play on from.
pub const MAX_COUNT: u64 = 1 << 31;
/// The largest score that a tape accepts.
pub const MAX_SCORE: u64 = 1 << 50;

/// Bytes being written or read.
///
/// The methods that take `&mut` values work in both directions, so a type describes its fields
/// once and its writer cannot drift from its reader. A bad read yields zero and marks the tape
/// damaged; check [`Tape::is_whole`] before using what was read.
#[derive(Default)]
pub struct Tape {
    bytes: Vec<u8>,
    read_at: Option<usize>,
    damaged: bool,
}

impl Tape {
    pub fn reading(bytes: &[u8]) -> Self {
        Self { bytes: bytes.to_vec(), read_at: Some(0), damaged: false }
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    pub fn is_reading(&self) -> bool {
        self.read_at.is_some()
    }

    /// Whether everything was read, and all of it made sense.
    pub fn is_whole(&self) -> bool {
        !self.damaged && self.rest().is_empty()
    }

    pub fn is_damaged(&self) -> bool {
        self.damaged
    }

    pub fn require(&mut self, condition: bool) {
        self.damaged |= !condition;
    }

    /// The bytes not yet read.
    pub fn rest(&self) -> &[u8] {
        self.read_at.and_then(|at| self.bytes.get(at..)).unwrap_or_default()
    }

    pub fn put(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }

    pub fn take(&mut self, max: u64) -> u64 {
        let mut number = 0;
        for shift in 0..10 {
            let Some(&byte) = self.take_raw(1).first() else { break };
            number |= u64::from(byte & 0x7f) << (7 * shift);
            if byte < 0x80 && number <= max {
                return number;
            } else if byte < 0x80 {
                break;
            }
        }
        self.damaged = true;
        0
    }

    pub fn put_raw(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    /// The next `count` bytes, or none if the tape is shorter.
    pub fn take_raw(&mut self, count: usize) -> &[u8] {
        let start = self.read_at.unwrap_or_default();
        if count > self.rest().len() {
            self.damaged = true;
            return &[];
        }
        self.read_at = Some(start + count);
        &self.bytes[start..start + count]
    }

    pub fn number<T: Copy + Into<u64> + TryFrom<u64>>(&mut self, value: &mut T, max: u64) {
        if let Ok(number) = T::try_from(self.exchange((*value).into(), max)) {
            *value = number;
        }
    }

    pub fn count(&mut self, value: &mut u32) {
        self.number(value, MAX_COUNT);
    }

    pub fn flag(&mut self, value: &mut bool) {
        *value = self.exchange((*value).into(), 1) == 1;
    }

    /// One of a few values, by its place among `all`.
    pub fn one_of<T: Copy + PartialEq>(&mut self, value: &mut T, all: &[T]) {
        let place = all.iter().position(|it| it == value).unwrap_or(0);
        let place = self.exchange(place as u64, all.len().saturating_sub(1) as u64);
        *value = all.get(place as usize).copied().unwrap_or(*value);
    }

    /// A run of bytes whose length both sides know, each at most `max`.
    pub fn cells(&mut self, cells: &mut [u8], max: u8) {
        for cell in cells {
            self.number(cell, max.into());
        }
    }

    pub fn bytes(&mut self, bytes: &mut Vec<u8>) {
        let length = self.exchange(bytes.len() as u64, MAX_COUNT) as usize;
        if self.is_reading() {
            *bytes = self.take_raw(length).to_vec();
        } else {
            self.put_raw(bytes);
        }
    }

    pub fn text(&mut self, text: &mut String) {
        let mut bytes = std::mem::take(text).into_bytes();
        self.bytes(&mut bytes);
        match String::from_utf8(bytes) {
            Ok(valid) => *text = valid,
            Err(_) => self.damaged = true,
        }
    }

    pub fn list<T: Default>(&mut self, list: &mut Vec<T>, max: u64, each: fn(&mut T, &mut Self)) {
        let length = self.exchange(list.len() as u64, max);
        list.resize_with(length as usize, T::default);
        for item in list {
            each(item, self);
        }
    }

    /// Writes `number` and returns it, or returns what was read in its place.
    pub fn exchange(&mut self, number: u64, max: u64) -> u64 {
        if self.is_reading() {
            return self.take(max);
        }
        self.put(number);
        number
    }
}
