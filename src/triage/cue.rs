//! The kinds of thing that triage notices in a message. Each language's `triage/cues.txt` gives the words.

/// A kind of phrase or of entity. A file may name further kinds, which only the classifiers see.
///
/// Models store these numbers, so a new kind goes at the end. Those that are left out are only the classifiers'.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cue {
    /// Starts a clause: `but`.
    Break,
    /// Starts a clause that adds something: `also`.
    Also,
    /// Proposes or confirms a meeting: `see you`.
    Meet,
    /// What a meeting is for. Those with the same number are alike, and 0 is like any: `appointment`.
    Topic,
    /// Suggests a part of the day, and has its usual hour: `evening`, `dinner`.
    Part,
    /// Puts a day, a time or a place forward: `how about`.
    Offer,
    /// Changes what was planned: `instead`.
    Move,
    Yes,
    No,
    /// Calls a plan off: `is off`.
    Cancel,
    /// Says that somebody cannot come.
    Refuse,
    /// Rules out the day, the time or the place beside it: `instead of`. Its number is a [`Side`].
    Except,
    /// Says that the one beside it is not the plan's: `until`. Its number is a [`Side`].
    Aside,
    /// Stands before a place, or after it if its number is [`Side::Before`]: `at`.
    At,
    /// Makes a place of the name before it: the `'s` of `at Murphy's`.
    House,
    /// Asks for a number, so that the answer is no hour: `how many`.
    Count,
    /// A question mark, or a question that often has none.
    Question,
    /// A day that is today or later, or a habit.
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
    /// Asks for a day or a time.
    When,
    /// Speaks of a phone call.
    Call = 32,
    /// Asks for one.
    AskCall,
    /// A common noun for a place to meet: `main entrance`. With the number 1, only after a preposition: `mine`.
    Venue = 37,
    /// Stands before a place, but before much else too: `to`.
    Towards,
    /// Stands between two choices.
    Or,
    /// A day of the week with nothing to say which week.
    Weekday,
    /// Is how a business writes about a booking: `your appointment`.
    Booking,
    /// Stands before the name of the reader: `hi`.
    Greeting,
    /// Stands before the name of the sender, or after it if its number is [`Side::Before`]: `this is`.
    Introduction,
    /// Says that a number is somebody else's: `her number`.
    TheirNumber,
    /// Moves a plan by its number of minutes: `an hour later`.
    Shift,
    /// Puts off an answer: `I'll let you know`.
    Defer,
    /// Gives its number of minutes to the hour that was spoken of: `half past`.
    Minute,
    /// Speaks of somebody who is not in the thread: `she`.
    Others,
}

impl Cue {
    /// Their names in a file, in order. Those from `day` to `entity` are found without it.
    #[cfg(feature = "cli")]
    pub const NAMES: &str = "break also meet topic part offer move yes no cancel refuse except aside at house count \
        question day past_day vague_day time hour vague_time place organisation person phone entity where when \
        idiom filler call ask_call will_call advert notice venue towards or weekday booking greeting introduction \
        their_number shift defer minute others";
}

/// Where the thing that a cue speaks of stands.
#[derive(Clone, Copy)]
pub(super) enum Side {
    After = 2,
    Before = 3,
}

/// A set of cues. It has room for the first 64 kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cues(pub u64);

impl Cues {
    pub const fn of(cues: &[Cue]) -> Self {
        match cues {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u8 | Self::of(rest).0),
        }
    }

    pub fn only(kind: u16) -> Self {
        Self(1u64.checked_shl(kind.into()).unwrap_or(0))
    }

    pub fn add(&mut self, others: Self) {
        self.0 |= others.0;
    }

    pub fn has(self, cue: Cue) -> bool {
        self.0 & 1 << cue as u8 != 0
    }

    pub fn has_any(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }

    /// Those that are among some others too, as bits.
    pub fn among(self, others: Self) -> u64 {
        self.0 & others.0
    }

    /// The number of each.
    pub fn kinds(mut self) -> impl Iterator<Item = u64> {
        std::iter::from_fn(move || {
            let kind = (self.0 != 0).then(|| self.0.trailing_zeros().into());
            self.0 &= self.0.wrapping_sub(1);
            kind
        })
    }
}

/// What can say when a plan is.
pub(super) const WHEN: Cues = Cues::of(&[Cue::Day, Cue::VagueDay, Cue::Time, Cue::Hour]);
/// What speaks of meeting.
pub(super) const MEETING: Cues = Cues::of(&[Cue::Meet, Cue::Topic]);
/// What speaks against a plan.
pub(super) const AGAINST: Cues = Cues::of(&[Cue::Cancel, Cue::Refuse]);
