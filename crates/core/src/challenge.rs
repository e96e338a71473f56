//! A match as a short text. `docs/formats.md` defines the format, which can never change.

mod checksum;
mod paste;

use std::fmt::{self, Write};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Code, Match, Piece, Refusal, Rules, RulesError, Twist, twist::lie};

const CHARACTER_BITS: u32 = 5;
const GROUP_LENGTH: usize = 4;
const DATA_LENGTH: usize = Challenge::LENGTH - checksum::LENGTH;
const PLAIN_VERSION: u64 = 0;
/// The lowest bit of its salt tells the twist, and its code's field also holds the seed of the lie.
const TWISTED_VERSION: u64 = 2;
const TWISTS: [Twist; 2] = [Twist::Rusted, Twist::Liar];
const MASK_LABEL: &[u8; 22] = b"Code Breaker challenge";

const SALT: Field = Field { shift: 35, bits: 5 };
const VERSION: Field = Field { shift: 33, bits: 2 };
const POSITIONS: Field = Field { shift: 31, bits: 2 };
const PIECES: Field = Field { shift: 27, bits: 4 };
const REPEATS: Field = Field { shift: 26, bits: 1 };
const TRIES: Field = Field { shift: 21, bits: 5 };
const STRICT: Field = Field { shift: 20, bits: 1 };
const CODE: Field = Field { shift: 0, bits: 20 };
const LIE_SEED: Field = Field { shift: 11, bits: lie::SEEDS.ilog2() };
const CODE_INDEX: Field = Field { shift: 0, bits: LIE_SEED.shift };
const MASKED: Field = Field { shift: 0, bits: VERSION.shift };

/// A board and its hidden code, to send to a friend. It displays as three groups of four
/// characters, which hide the code from a glance but not from a program.
///
/// ```
/// use code_breaker_core::{Challenge, Rules};
///
/// let challenge = Challenge::new(Rules::new(4, 6, true, 10)?, false, "2526".parse()?, 7)?;
/// let message = format!("Crack this: https://example.org/?challenge={challenge}!");
/// assert_eq!(Challenge::find(&message), Ok(challenge));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Challenge {
    rules: Rules,
    is_strict: bool,
    code: Code,
    salt: u8,
    twist: Option<Twist>,
    lie_seed: u64,
}

/// Why some text opens no match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ChallengeError {
    /// The text has no letter or digit.
    #[error("there is no challenge here; paste a link or type its 12 characters")]
    Empty,
    /// Nothing in the text passes the checksum.
    #[error("the challenge has a typo; check its 12 characters, or paste the whole link")]
    Typo,
    /// The format is of a later release.
    #[error("the challenge needs a newer version of the game")]
    Newer,
    /// The checksum holds, but the board is impossible.
    #[error("the challenge cannot be played: {0}")]
    Board(RulesError),
    /// The checksum holds, but the code does not belong on the board.
    #[error("the challenge cannot be played: {0}")]
    Code(Refusal),
}

impl Challenge {
    /// The characters of the text, in order of value. I, L, O and U are left out as look-alikes.
    pub const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    /// How many characters the text has, without its dashes.
    pub const LENGTH: usize = 12;

    /// A challenge to crack `code`, which must obey the rules.
    /// The low five bits of `salt` choose among 32 spellings, so pass a random number.
    pub fn new(rules: Rules, strict: bool, code: Code, salt: u64) -> Result<Self, Refusal> {
        rules.check_code(code)?;
        Ok(Self {
            rules,
            is_strict: strict,
            code,
            salt: (salt % (1 << SALT.bits)) as u8,
            twist: None,
            lie_seed: 0,
        })
    }

    /// The same code in a match with this twist, which must [suit](Twist::suits_a_match) the board.
    /// Releases that know no twists refuse it as too new. `seed` chooses the lie.
    pub fn with_twist(self, twist: Twist, seed: u64) -> Result<Self, Refusal> {
        let bit = TWISTS.iter().position(|&it| it == twist && it.suits_a_match(self.rules));
        let salt = self.salt & !1 | bit.ok_or(Refusal::NotNow)? as u8;
        let lie_seed = if twist == Twist::Liar { seed % lie::SEEDS } else { 0 };
        Ok(Self { salt, twist: Some(twist), lie_seed, ..self })
    }

    /// Reads whatever a player types or pastes: the bare text, a link, or a message with either.
    pub fn find(text: &str) -> Result<Self, ChallengeError> {
        if !text.chars().any(char::is_alphanumeric) {
            return Err(ChallengeError::Empty);
        }
        let readings = paste::candidates(text).into_iter().filter(checksum::holds).map(Self::read);
        // The first that can be played, else the first reason why one cannot.
        readings.min_by_key(Result::is_err).unwrap_or(Err(ChallengeError::Typo))
    }

    /// The board.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// Whether every guess must fit the earlier clues.
    pub fn is_strict(self) -> bool {
        self.is_strict
    }

    /// The twist of its answers.
    pub fn twist(self) -> Option<Twist> {
        self.twist
    }

    /// The match that it opens.
    pub fn to_match(self) -> Match {
        let plain = Match::new(self.rules, self.code).map(|it| it.with_strictness(self.is_strict));
        plain
            .and_then(|it| match self.twist {
                Some(twist) => it.with_twist(twist, self.lie_seed),
                None => Ok(it),
            })
            .expect("its code and its twist suit its board")
    }

    /// The hidden code.
    pub fn code(self) -> Code {
        self.code
    }

    fn values(self) -> Values {
        let decimal = self.code.pieces().iter().fold(0, |sum, piece| 10 * sum + piece.index());
        let index = || self.rules.codes().take_while(|&it| it != self.code).count();
        let secret = match self.twist {
            Some(_) => LIE_SEED.holding(self.lie_seed) | CODE_INDEX.holding(index() as u64),
            None => CODE.holding(decimal as u64),
        };
        let fields = SALT.holding(self.salt.into())
            | VERSION.holding(if self.twist.is_some() { TWISTED_VERSION } else { PLAIN_VERSION })
            | POSITIONS.holding((self.rules.positions() - Code::MIN_LENGTH) as u64)
            | PIECES.holding(self.rules.piece_count() as u64)
            | REPEATS.holding(self.rules.repeats().into())
            | TRIES.holding(self.rules.tries() as u64)
            | STRICT.holding(self.is_strict.into())
            | secret;
        let number = toggle_mask(fields);
        checksum::append(std::array::from_fn(|index| {
            let shift = CHARACTER_BITS * (DATA_LENGTH - 1 - index) as u32;
            Field { shift, bits: CHARACTER_BITS }.of(number) as u8
        }))
    }

    fn read(values: Values) -> Result<Self, ChallengeError> {
        let data = values[..DATA_LENGTH].iter();
        let fields =
            toggle_mask(data.fold(0, |sum, &next| sum << CHARACTER_BITS | u64::from(next)));
        let count = |field: Field| field.of(fields) as usize;
        let twist = match VERSION.of(fields) {
            PLAIN_VERSION => None,
            TWISTED_VERSION => Some(TWISTS[count(SALT) % 2]),
            _ => return Err(ChallengeError::Newer),
        };
        let positions = count(POSITIONS) + Code::MIN_LENGTH;
        let rules = Rules::new(positions, count(PIECES), count(REPEATS) == 1, count(TRIES))
            .map_err(ChallengeError::Board)?;
        // A later release may allow twists on larger boards.
        if twist.is_some_and(|it| !it.suits_a_match(rules)) {
            return Err(ChallengeError::Newer);
        }
        let code = match twist {
            Some(_) => rules.codes().nth(count(CODE_INDEX)).ok_or(Refusal::WrongLength),
            None => code_from_decimal(count(CODE), positions),
        };
        let plain = code
            .and_then(|code| Self::new(rules, count(STRICT) == 1, code, SALT.of(fields)))
            .map_err(ChallengeError::Code)?;
        twist
            .map_or(Ok(plain), |it| plain.with_twist(it, LIE_SEED.of(fields)))
            .map_err(ChallengeError::Code)
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, value) in self.values().into_iter().enumerate() {
            if index > 0 && index.is_multiple_of(GROUP_LENGTH) {
                f.write_char('-')?;
            }
            f.write_char(Self::ALPHABET.as_bytes()[usize::from(value)].into())?;
        }
        Ok(())
    }
}

/// Each character's place in the alphabet.
type Values = [u8; Challenge::LENGTH];

/// Some bits of the number that the data characters spell.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    bits: u32,
}

impl Field {
    fn holding(self, value: u64) -> u64 {
        value << self.shift
    }

    fn of(self, number: u64) -> u64 {
        (number >> self.shift) % (1 << self.bits)
    }
}

/// Masks or unmasks everything but the salt and the version.
fn toggle_mask(number: u64) -> u64 {
    let mut key = [0; 32];
    key[0] = SALT.of(number) as u8;
    key[8..][..MASK_LABEL.len()].copy_from_slice(MASK_LABEL);
    number ^ MASKED.of(ChaCha8Rng::from_seed(key).next_u64())
}

fn code_from_decimal(decimal: usize, positions: usize) -> Result<Code, Refusal> {
    let from_digit = |position: usize| decimal / 10_usize.pow((positions - 1 - position) as u32);
    if from_digit(0) >= 10 {
        return Err(Refusal::WrongLength);
    }
    Ok(Code::from_fn(positions, |position| {
        Piece::new(from_digit(position) % 10).expect("every digit is a piece")
    }))
}
