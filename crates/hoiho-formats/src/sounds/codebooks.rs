//! A look at the codebooks of a Vorbis header (Vorbis I specification, 3.2.1), before the decoder unpacks them.
//!
//! A few bytes can describe a codebook of terabytes, and the decoder would try to make room for it.

/// The numbers in all codebooks, which unpacked then take 16 MB.
const MOST_NUMBERS: u64 = 1 << 22;
const SIGNATURE_BYTES: usize = 7;

/// Read from the low bit of each byte up.
struct Bits<'a> {
    bytes: &'a [u8],
    place: u64,
}

impl Bits<'_> {
    fn read(&mut self, count: u32) -> Option<u64> {
        (0..count).try_fold(0, |value, bit| {
            let byte = self.bytes.get(usize::try_from(self.place / 8).ok()?)?;
            let value = value | u64::from(byte >> (self.place % 8) & 1) << bit;
            self.place += 1;
            Some(value)
        })
    }
}

pub fn check_size(setup_header: &[u8]) -> Result<(), String> {
    match numbers(&mut Bits { bytes: setup_header, place: SIGNATURE_BYTES as u64 * 8 }) {
        Some(0..=MOST_NUMBERS) => Ok(()),
        Some(_) => Err(format!("its Vorbis codebooks hold more than the limit of {MOST_NUMBERS} numbers")),
        None => Err("its Vorbis codebooks are damaged".to_owned()),
    }
}

/// Stops counting once there are too many.
fn numbers(bits: &mut Bits) -> Option<u64> {
    let mut numbers = 0;
    for _ in 0..=bits.read(8)? {
        let (_mark, dimensions, entries) = (bits.read(24)?, bits.read(16)?, bits.read(24)?);
        numbers += entries * dimensions.max(1);
        if numbers > MOST_NUMBERS {
            break;
        }
        skip_lengths(bits, entries)?;
        let values = match bits.read(4)? {
            0 => continue,
            1 if dimensions > 0 => root(entries, dimensions as u32),
            2 if dimensions > 0 => entries * dimensions,
            _ => return None,
        };
        let (_least, _step, value_bits, _sequence) = (bits.read(32)?, bits.read(32)?, bits.read(4)? + 1, bits.read(1)?);
        bits.place += values * value_bits;
    }
    Some(numbers)
}

fn skip_lengths(bits: &mut Bits, entries: u64) -> Option<()> {
    let is_ordered = bits.read(1)? == 1;
    if is_ordered {
        let (mut length, mut left) = (bits.read(5)? + 1, entries);
        while left > 0 {
            left = left.checked_sub(bits.read(left.ilog2() + 1)?).filter(|_| length <= 32)?;
            length += 1;
        }
        return Some(());
    }
    let is_sparse = bits.read(1)? == 1;
    for _ in 0..entries {
        if !is_sparse || bits.read(1)? == 1 {
            bits.read(5)?;
        }
    }
    Some(())
}

/// The largest number whose power is no more than `value`.
fn root(value: u64, power: u32) -> u64 {
    (1..=value).take_while(|root| root.checked_pow(power).is_some_and(|raised| raised <= value)).count() as u64
}
