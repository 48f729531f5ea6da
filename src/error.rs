//! The one error type.

/// The result of anything here that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong. The message names the bad value, and [`Error::code`] is stable.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The bytes are not a whole, undamaged model.
    #[error("this model cannot be loaded: {0}")]
    BadModel(String),
    /// The bytes are not a whole, undamaged profile.
    #[error("this profile cannot be loaded: {0}")]
    BadProfile(String),
    /// A model or a profile was written by a later release.
    #[error("{0}")]
    NewerFormat(String),
    /// A pattern file or a regular expression cannot be compiled.
    #[error("{0}")]
    BadPattern(String),
    /// The time of a message cannot be read.
    #[error("{0}")]
    BadNow(String),
    /// A region is not a country code.
    #[error("{0}")]
    BadRegion(String),
    /// A time zone is not one that the device knows.
    #[error("{0}")]
    BadTimeZone(String),
    /// A span is outside its text, empty, or overlaps another.
    #[error("{0}")]
    BadSpan(String),
    /// An argument has the wrong type or an impossible value.
    #[error("{0}")]
    BadArgument(String),
    /// A corpus cannot be read, written or trained on.
    #[error("{0}")]
    BadCorpus(String),
    /// An input is past a stated limit.
    #[error("{0}")]
    TooLarge(String),
}

impl Error {
    /// A name for the kind of error, which stays the same from release to release.
    pub fn code(&self) -> &'static str {
        match self {
            Self::BadModel(_) => "BAD_MODEL",
            Self::BadProfile(_) => "BAD_PROFILE",
            Self::NewerFormat(_) => "NEWER_FORMAT",
            Self::BadPattern(_) => "BAD_PATTERN",
            Self::BadNow(_) => "BAD_NOW",
            Self::BadRegion(_) => "BAD_REGION",
            Self::BadTimeZone(_) => "BAD_TIME_ZONE",
            Self::BadSpan(_) => "BAD_SPAN",
            Self::BadArgument(_) => "BAD_ARGUMENT",
            Self::BadCorpus(_) => "BAD_CORPUS",
            Self::TooLarge(_) => "TOO_LARGE",
        }
    }
}
