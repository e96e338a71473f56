//! The English words and the signs that an answer may consist of.

/// What a number in an answer counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Exact,
    Misplaced,
    /// In the code, wherever it stands.
    Present,
    Absent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Count(u8),
    Kind(Kind),
    Sign(Kind),
    Article,
    All,
    Both,
    Other,
    Rest,
    Right,
    Wrong,
    Place,
    Not,
    /// Says that a count is part of the one before.
    Part,
    /// Says that a count is of all the pieces that scored.
    Total,
    /// A `?` or `_` in place of a piece or a number.
    Hole,
    /// Has no bearing on the answer.
    Filler,
}

const WORDS: &[(Term, &str)] = &[
    (Term::Count(0), "no none nothing zero neither nil"),
    (Term::Count(1), "one single"),
    (Term::Count(2), "two"),
    (Term::Count(3), "three"),
    (Term::Count(4), "four"),
    (Term::Count(5), "five"),
    (Term::Count(6), "six"),
    (Term::Kind(Kind::Exact), "bull black green exact"),
    (
        Term::Kind(Kind::Misplaced),
        "cow white yellow misplaced mispositioned displaced elsewhere partial",
    ),
    (Term::Kind(Kind::Present), "code combination password present belong appear included"),
    (Term::Kind(Kind::Absent), "absent"),
    (Term::Sign(Kind::Exact), "✓ ✔ ✅ ☑ 🟢 🟩 ● ⚫ 🐂 🎯"),
    (Term::Sign(Kind::Misplaced), "⇄ ⇆ ↔ 🔄 🔁 🔀 🟡 🟨 ○ ⚪ 🐄 🐮"),
    (Term::Sign(Kind::Absent), "❌ ✗ ✘ ✕ ✖ ⬛ ⬜"),
    // Each riddle gives these its own meaning.
    (Term::Sign(Kind::Present), "🔴 🔵 🟠 🟣 🟤 🟥 🟦 🟧 🟪 🟫"),
    (Term::Article, "a an"),
    (Term::All, "all every everything"),
    (Term::Both, "both"),
    (Term::Other, "other another"),
    (Term::Rest, "others rest remaining"),
    (Term::Right, "correct correctly right rightly well proper properly good match matches"),
    (Term::Wrong, "wrong wrongly incorrect incorrectly bad badly different"),
    (Term::Place, "place placed placement position positioned spot slot location located order"),
    (Term::Not, "not isnt arent dont doesnt"),
    (Term::Part, "but only them which those"),
    (Term::Total, "total altogether overall"),
    (Term::Filler, "digit number numeral figure piece peg colour color is are was were be"),
    (Term::Filler, "and also yet though although however while with in at on of out to here"),
    (Term::Filler, "the it they theyre their own these this that there you has have got gives"),
    (
        Term::Filler,
        "do does contain part just exactly sit score scored result feedback x then gave i",
    ),
];

impl Term {
    /// Of a word in lower case, or of its plural.
    pub fn of(word: &str) -> Option<Self> {
        let find = |word: &str| WORDS.iter().find(|(_, words)| is_among(word, words));
        match word.bytes().all(|it| it.is_ascii_digit()) {
            true => word.parse().ok().filter(|_| word.len() <= 2).map(Self::Count),
            false => find(word).or_else(|| find(word.strip_suffix('s')?)).map(|&(term, _)| term),
        }
    }

    /// Whether it is a word that says how pieces scored.
    pub fn is_verdict(self) -> bool {
        matches!(self, Self::Kind(_) | Self::Right | Self::Wrong | Self::Place)
    }
}

/// Whether it is one of these words, which have a space between them.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it == word)
}
