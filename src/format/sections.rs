//! The parts of a stored file. Each has its own name and version, so one can change or be added without the others.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Container;
use crate::{Error, Result};

/// Something that is stored as one section, in postcard.
pub trait Section: Serialize + DeserializeOwned {
    /// What the file calls it.
    const NAME: &str;
    /// Rises whenever its layout or its meaning changes. The migration then rewrites the older version.
    const VERSION: u16;
}

/// The sections of a file, as yet unread.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sections(Vec<Stored>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Stored {
    name: String,
    version: u16,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

impl Sections {
    /// Adds a section, in place of any of that name.
    pub fn put<T: Section>(&mut self, content: &T) {
        self.put_bytes(T::NAME, T::VERSION, encode(content));
    }

    pub(super) fn put_bytes(&mut self, name: &str, version: u16, bytes: Vec<u8>) {
        self.remove(name);
        self.0.push(Stored { name: name.into(), version, bytes });
    }

    /// Drops the section with this name, if there is one.
    pub fn remove(&mut self, name: &str) {
        self.0.retain(|stored| stored.name != name);
    }

    /// Reads a section that a file need not have.
    pub fn get<T: Section>(&self, container: &Container) -> Result<Option<T>> {
        let bytes = self.bytes(T::NAME, T::VERSION, container)?;
        bytes.map(|bytes| postcard::from_bytes(bytes).map_err(|_| container.damaged())).transpose()
    }

    /// Reads and removes a section that a file must have.
    pub fn take<T: Section>(&mut self, container: &Container) -> Result<T> {
        let content = self.get(container)?.ok_or_else(|| container.damaged())?;
        self.remove(T::NAME);
        Ok(content)
    }

    fn bytes(&self, name: &str, known: u16, container: &Container) -> Result<Option<&[u8]>> {
        match self.0.iter().find(|stored| stored.name == name) {
            None => Ok(None),
            Some(Stored { version, bytes, .. }) if *version == known => Ok(Some(bytes)),
            Some(Stored { version, .. }) if *version > known => Err(Error::NewerFormat(format!(
                "this {} has version {version} of its {name}, newer than this release's {known}; upgrade whowhen",
                container.noun
            ))),
            Some(_) => Err(container.damaged()),
        }
    }
}

/// Plain data in postcard.
pub(super) fn encode(content: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(content).unwrap_or_else(|_| unreachable!("plain data can always be written"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::MODEL;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Note<const VERSION: u16>(String);

    impl<const VERSION: u16> Section for Note<VERSION> {
        const NAME: &str = "note";
        const VERSION: u16 = VERSION;
    }

    #[test]
    fn a_section_is_read_beside_unknown_ones_and_a_newer_one_is_named() {
        let mut sections = Sections::default();
        sections.put_bytes("from a later release", 7, vec![1, 2, 3]);
        sections.put(&Note::<2>("hello".into()));
        let sections = MODEL.open(&MODEL.seal(&sections)).unwrap();
        assert_eq!(sections.get(&MODEL).unwrap(), Some(Note::<2>("hello".into())));
        let error = sections.get::<Note<1>>(&MODEL).unwrap_err();
        assert_eq!(error.code(), "NEWER_FORMAT");
        assert!(error.to_string().contains("version 2 of its note"));
    }
}
