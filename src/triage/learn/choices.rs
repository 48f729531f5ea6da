//! Learns what to add to the stated weights of some signs, from choices whose right answer is known.

use crate::triage::features::{Sign, softmax};

const PASSES: usize = 150;
const LEARNING_RATE: f32 = 0.3;
/// The L2 penalty, which keeps a weight near the stated one where there is little to learn it from.
const PENALTY: f32 = 4.0;

/// Some options, besides the one of taking none, which scores 0.
pub(super) struct Choice {
    pub options: Vec<Vec<Sign>>,
    pub right: Option<usize>,
}

/// Multinomial logistic regression, by AdaGrad over the whole of the choices at once.
pub(super) fn learn(choices: &[Choice]) -> Vec<f32> {
    let count = choices.iter().flat_map(|choice| choice.options.first()).next().map_or(0, Vec::len);
    let (mut learned, mut squares) = (vec![0.0; count], vec![1.0; count]);
    for _ in 0..PASSES {
        let mut gradient: Vec<f32> = learned.iter().map(|weight| PENALTY * weight).collect();
        for Choice { options, right } in choices {
            let mut errors: Vec<f32> = options.iter().map(|signs| Sign::score(signs, &learned)).chain([0.0]).collect();
            softmax(&mut errors);
            errors[right.unwrap_or(options.len())] -= 1.0;
            for (signs, error) in options.iter().zip(errors) {
                gradient.iter_mut().zip(signs).for_each(|(slope, sign)| *slope += error * sign.value);
            }
        }
        for ((weight, square), slope) in learned.iter_mut().zip(&mut squares).zip(gradient) {
            *square += slope * slope;
            *weight -= LEARNING_RATE * slope / f32::sqrt(*square);
        }
    }
    learned
}
