//! The kinds of feature, and the units that each bears on.

use crate::format::hash::join;

/// A family of features, which training can leave out as a whole.
#[cfg(feature = "train")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Group {
    /// The units of the window, one by one.
    Unigrams,
    /// Pairs of units.
    Bigrams,
    /// Longer runs of syllables, and where spaces stand among them.
    Runs,
    /// The words of the whole message, wherever they stand.
    Topics,
    /// The ends and the letter n-grams of a word.
    Affixes,
    /// Capitals, digits, lengths and gaps.
    Shapes,
    /// Word lists.
    Lists,
    /// The atoms that patterns found.
    Atoms,
    /// What the patterns made of their atoms.
    Candidates,
}

#[cfg(feature = "train")]
impl Group {
    /// Every group but some.
    pub fn all_but(kept: &[Self]) -> Vec<Self> {
        use Group::*;
        [Unigrams, Bigrams, Runs, Topics, Affixes, Shapes, Lists, Atoms, Candidates]
            .into_iter()
            .filter(|group| !kept.contains(group))
            .collect()
    }
}

macro_rules! templates {
    ($($(#[$doc:meta])* $name:ident: $first:literal..=$last:literal, $group:ident;)*) => {
        /// A kind of feature. Its place in this list is part of its keys.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Template {
            $($(#[$doc])* $name,)*
        }

        #[cfg(feature = "train")]
        impl Template {
            /// The units that it bears on, counted from [`REACH`](super::REACH) before its own.
            #[inline]
            pub fn window(self) -> std::ops::Range<usize> {
                const REACH: i8 = super::REACH as i8;
                const WINDOWS: &[[u8; 2]] = &[$([(REACH + $first) as u8, (REACH + $last) as u8 + 1],)*];
                let [start, end] = WINDOWS[self as usize];
                start.into()..end.into()
            }

            /// The family that it belongs to.
            pub fn group(self) -> Group {
                match self {
                    $(Self::$name => Group::$group,)*
                }
            }
        }
    };
}

templates! {
    /// Every unit has it.
    Bias: 0..=0, Unigrams;
    /// The folded unit.
    Unit: -3..=3, Unigrams;
    /// The unit with its use of capitals.
    CasedUnit: 0..=0, Shapes;
    /// Its kind, use of capitals and length.
    Shape: -2..=2, Shapes;
    /// Its first letters.
    Prefix: 0..=0, Affixes;
    /// Its last few letters, which tell of its neighbours too.
    ShortSuffix: -1..=1, Affixes;
    /// Its last letters.
    Suffix: 0..=0, Affixes;
    /// Some letters in a row.
    Letters: 0..=0, Affixes;
    /// A list that it is in, and how high.
    Listed: -1..=1, Lists;
    /// All the lists that it is in.
    Class: -2..=2, Lists;
    /// The lists that its start or its end is in.
    ListedPart: -1..=0, Lists;
    /// A syllable and the one before it.
    Pair: -3..=2, Bigrams;
    /// It and the two before it.
    Triple: -3..=1, Runs;
    /// The units on each side of it.
    Frame: 0..=0, Bigrams;
    /// Its shape and those beside it, and how the message uses capitals or spaces.
    Shapes: -1..=1, Shapes;
    /// Its lists and its shape, and how the message uses capitals.
    StyledClass: -1..=1, Lists;
    /// The unit before it, and its lists and shape.
    WordThenClass: 0..=1, Lists;
    /// The lists and shape of the unit before it, and it.
    ClassThenWord: -2..=0, Lists;
    /// Its lists and shape, and those of the unit before it.
    Classes: -1..=0, Lists;
    /// A syllable with the gaps on each side of it.
    SpacedSyllable: -2..=2, Runs;
    /// The syllables from the last space up to it.
    WordStart: -3..=1, Runs;
    /// The syllables from it up to the next space.
    WordEnd: -3..=1, Runs;
    /// The end of the word before its own.
    WordBefore: 0..=0, Runs;
    /// The start of the word after its own.
    WordAfter: 0..=0, Runs;
    /// The letters that a syllable of Hangul is made of, with those of the one before it.
    Jamo: -1..=1, Affixes;
    /// Its place in a list's entry of several units.
    Phrase: -1..=1, Lists;
    /// The same, with how that entry starts.
    PhraseInContext: 0..=0, Lists;
    /// The lists of the entry that it ends, and the unit after it.
    PhraseThenWord: -2..=1, Lists;
    /// The kind of atom that it is in.
    Atom: -2..=2, Atoms;
    /// The same, and the unit before it.
    WordThenAtom: 0..=0, Atoms;
    /// The same, and the unit after it.
    AtomThenWord: 0..=0, Atoms;
    /// Its place in what a pattern found.
    Candidate: -1..=1, Candidates;
    /// A word and the one before it.
    WordPair: -2..=1, Bigrams;
    /// A word's consonants, which most spellings of it share.
    Consonants: 0..=0, Affixes;
    /// A word as a sign of what its message is about. Its one row, past the window, bears on its whole passage.
    Topic: 4..=4, Topics;
    /// Its cluster.
    Cluster: -2..=2, Lists;
    /// Its cluster and its use of capitals.
    CasedCluster: 0..=0, Lists;
    /// For a word in no cluster, that of the word less its ending.
    StemCluster: 0..=0, Lists;
    /// The family of clusters that it shares with the word before it: a first name and a surname, or two towns.
    SameFamily: -1..=0, Lists;
}

impl Template {
    /// The hash of the feature with this value.
    #[inline(always)]
    pub fn hash(self, value: u64) -> u64 {
        join(self as u64, value)
    }
}
