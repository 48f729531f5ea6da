//! Gives a base model's labels new names. Inside the model they keep their own, so that all that it knows of them
//! stays: its weights and rules, the values of dates, and triage.

use super::Project;
use crate::tagger::example::Example;
use crate::tagger::tags::HIDDEN;

/// Sets a new label apart from one of the base's that has been renamed.
const NEW: &str = " (new)";

/// Each label inside the model, with the name that it is given under.
pub(super) struct Renaming(Vec<(String, String)>);

impl Renaming {
    pub fn of(Project { base, renamed, .. }: &Project) -> Self {
        let names = base.iter().flat_map(|base| {
            base.labels().into_iter().map(|label| {
                let label = label.strip_suffix(HIDDEN).unwrap_or(&label);
                let so_far = base.name_of(label);
                (label.to_owned(), renamed.get(so_far).map_or(so_far, String::as_str).to_owned())
            })
        });
        Self(names.collect())
    }

    /// Turns the user's names into the labels inside the model.
    pub fn translate(&mut self, project: &mut Project, examples: &mut [Example]) {
        for (label, _) in &mut project.patterns {
            *label = self.labels_of(label).swap_remove(0);
        }
        for span in examples.iter_mut().flat_map(|example| &mut example.spans) {
            span.label = self.labels_of(&span.label).swap_remove(0);
        }
        for names in examples.iter_mut().map(|example| &mut example.labels).chain([&mut project.labels]).flatten() {
            *names = names.iter().flat_map(|name| self.labels_of(name)).collect();
        }
    }

    /// What the trained model stores.
    pub fn into_names(self) -> Vec<(String, String)> {
        self.0.into_iter().filter(|(label, name)| label != name).collect()
    }

    /// The labels that are given under a name, at least one. The first is the one that examples teach.
    fn labels_of(&mut self, name: &str) -> Vec<String> {
        let mut labels: Vec<_> =
            self.0.iter().filter(|(_, given)| given == name).map(|(label, _)| label.clone()).collect();
        labels.sort_by_key(|label| label != name);
        if labels.is_empty() {
            let mut label = name.to_owned();
            while self.0.iter().any(|(taken, _)| *taken == label) {
                label += NEW;
            }
            if label != name {
                self.0.push((label.clone(), name.into()));
            }
            labels.push(label);
        }
        labels
    }
}
