//! Squeezes an input log with an adaptive binary arithmetic coder.
//!
//! The model learns a player's habits as it goes. It knows nothing of the rules, so unpacking
//! takes time in proportion to the log and never runs a game.

use super::entry::Entry;

/// Bits in the length of the longest pause between two inputs.
const GAP_BITS: u32 = 21;
/// Clocked games predict from the low bits of the previous action; this many cases.
const CONTEXTS: usize = 16;

pub fn pack(log: &[Entry], action_bits: u8, clocked: bool) -> Vec<u8> {
    let mut coder = Coder::new(None);
    coder.code_log(&mut log.to_vec(), action_bits, clocked);
    coder.finish()
}

pub fn unpack(bytes: &[u8], count: usize, action_bits: u8, clocked: bool) -> Vec<Entry> {
    let mut log = vec![Entry::default(); count];
    Coder::new(Some(bytes)).code_log(&mut log, action_bits, clocked);
    log
}

/// How often a bit has been 0 and 1.
type Tally = [u16; 2];

/// Encodes or decodes: every method takes the value to write and returns the value coded.
struct Coder<'a> {
    low: u32,
    high: u32,
    /// When decoding: the bytes left, and the four being looked at.
    input: Option<&'a [u8]>,
    window: u32,
    output: Vec<u8>,
}

impl<'a> Coder<'a> {
    fn new(input: Option<&'a [u8]>) -> Self {
        let mut coder = Self { low: 0, high: u32::MAX, input, window: 0, output: Vec::new() };
        for _ in 0..4 {
            coder.read_byte();
        }
        coder
    }

    fn code_log(&mut self, log: &mut [Entry], action_bits: u8, clocked: bool) {
        let mut actions = vec![[0; 2]; CONTEXTS << action_bits];
        let mut gaps = vec![[0; 2]; CONTEXTS * 32];
        let mut previous = Entry::default();
        for entry in log {
            let context = if clocked { usize::from(previous.action) % CONTEXTS } else { 0 };
            let tree = &mut actions[context << action_bits..];
            entry.action = self.code_tree(tree, action_bits.into(), entry.action.into()) as u8;
            if clocked {
                let tree = &mut gaps[usize::from(entry.action) % CONTEXTS * 32..];
                let gap = self.code_gap(tree, entry.tick.saturating_sub(previous.tick));
                entry.tick = previous.tick.saturating_add(gap);
            }
            previous = *entry;
        }
    }

    /// A gap's length in bits is modelled; the bits below its leading one are as good as random.
    fn code_gap(&mut self, tree: &mut [Tally], gap: u32) -> u32 {
        let length = self.code_tree(tree, 5, u32::BITS - gap.leading_zeros()).min(GAP_BITS);
        let mut coded = length.min(1);
        for place in (0..length.saturating_sub(1)).rev() {
            coded = coded << 1 | self.code_bit(&mut [0; 2], gap >> place & 1);
        }
        coded
    }

    fn code_tree(&mut self, tree: &mut [Tally], bits: u32, value: u32) -> u32 {
        let mut node = 1;
        for place in (0..bits).rev() {
            node = node << 1 | self.code_bit(&mut tree[node as usize], value >> place & 1);
        }
        node - (1 << bits)
    }

    fn code_bit(&mut self, tally: &mut Tally, bit: u32) -> u32 {
        let [zeros, ones] = tally.map(|seen| 2 * u64::from(seen) + 1);
        let split = self.low + (u64::from(self.high - self.low) * zeros / (zeros + ones)) as u32;
        let bit = if self.input.is_some() { (self.window > split).into() } else { bit };
        if bit == 0 {
            self.high = split;
        } else {
            self.low = split + 1;
        }
        tally[bit as usize] += 1;
        if tally[bit as usize] == 1024 {
            *tally = tally.map(|seen| seen / 2);
        }
        while (self.low ^ self.high) >> 24 == 0 {
            self.output.push((self.low >> 24) as u8);
            self.low <<= 8;
            self.high = self.high << 8 | 0xff;
            self.read_byte();
        }
        bit
    }

    /// Past the end of the input, bytes read as zero.
    fn read_byte(&mut self) {
        let next = self.input.as_mut().and_then(|input| input.split_off_first());
        self.window = self.window << 8 | u32::from(next.copied().unwrap_or_default());
    }

    fn finish(mut self) -> Vec<u8> {
        // The top bytes of `low` and `high` differ, so this byte and zeros lie between them.
        self.output.push((self.high >> 24) as u8);
        self.output
    }
}
