//! The kinds of thing that triage notices in a message. Each language's `triage.txt` gives the words.

/// A kind of phrase or of entity. A file may name further kinds, which only the classifier sees.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cue {
    /// Ends a clause: `but`.
    Break,
    /// Ends a clause and starts something else: `also`.
    Also,
    /// Proposes or confirms a meeting: `see you`.
    Meet,
    /// What a meeting is for. Those with the same number are alike. Its last two digits are the usual hour, or 00.
    Topic,
    /// A part of the day, with its usual hour.
    Part,
    /// Puts a day, a time or a place forward: `how about`.
    Offer,
    /// Changes what was planned: `instead`.
    Move,
    /// Agrees.
    Yes,
    /// Declines, but only as the first word of a reply: `nah`.
    No,
    /// Calls a plan off for everyone. This and the next three rule out what their number points to.
    Cancel,
    /// Says that the sender cannot come.
    Refuse,
    /// Names what is being replaced: `instead of`.
    Except,
    /// Speaks of something other than the plan: `my flight`.
    Aside,
    /// Stands beside a place: `at`.
    At,
    /// Makes a place of the name before it: the `'s` of `at Murphy's`.
    House,
    /// Asks for a number, so that the answer is no hour: `how many`.
    Count,
    /// A question mark, or a question that often has none.
    Question,
    /// A day that is today or later.
    Day,
    /// A day that is over.
    PastDay,
    /// A date with no one day: `next week`.
    VagueDay,
    /// A time of day.
    Time,
    /// A number that may be an hour, though it was not taken for one.
    Hour,
    /// A time with no value: `morning`.
    VagueTime,
    Place,
    Organisation,
    Person,
    Phone,
    /// Any other entity.
    Entity,
    /// Asks for a place, so that a name in the answer is one: `where`.
    Where,
}

impl Cue {
    /// Their names in a file, in order. Those from `day` to `entity` are found without it.
    #[cfg(feature = "cli")]
    pub const NAMES: &str = "break also meet topic part offer move yes no cancel refuse except aside at house count \
        question day past_day vague_day time hour vague_time place organisation person phone entity where";
}

/// A set of cues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cues(pub u64);

impl Cues {
    pub const fn of(cues: &[Cue]) -> Self {
        match cues {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u8 | Self::of(rest).0),
        }
    }

    pub fn add(&mut self, kind: u8) {
        self.0 |= 1 << (kind % 64);
    }

    pub fn has(self, cue: Cue) -> bool {
        self.0 & 1 << cue as u8 != 0
    }

    pub fn has_any(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }
}

/// The cues that make their clause about a plan.
pub(super) const PLANNING: Cues = Cues::of(&[Cue::Meet, Cue::Topic, Cue::Offer, Cue::Move]);
/// The cues that can start a plan.
pub(super) const MEETING: Cues = Cues::of(&[Cue::Meet, Cue::Topic]);
