//! What ships from `models/`, as `build.rs` lists it: the languages, their models, the pattern files and the profile's cues.

include!(concat!(env!("OUT_DIR"), "/shipped.rs"));

/// The file with this name, in one of the tables.
pub fn find<T: ?Sized>(files: &[(&str, &'static T)], name: &str) -> Option<&'static T> {
    files.iter().find(|(known, _)| *known == name).map(|(_, content)| *content)
}
