//! Means, and Student's paired t-test.

use std::f64::consts::PI;

/// The mean, or 0 of nothing.
pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = values.into_iter().fold((0.0, 0usize), |(sum, count), value| (sum + value, count + 1));
    sum / count.max(1) as f64
}

/// How likely the second of two systems is to lead by this much if they are alike. It takes two pairs or more.
pub fn paired_t_test(first: &[f64], second: &[f64]) -> f64 {
    let differences = || first.iter().zip(second).map(|(first, second)| second - first);
    let freedom = first.len() - 1;
    let difference = mean(differences());
    let deviation = mean(differences().map(|each| (each - difference).powi(2))).sqrt();
    // The angle whose tangent is t / √freedom, in which the distribution is a finite series (Abramowitz and Stegun 26.7).
    let angle = difference.atan2(deviation);
    let (sine, cosine) = angle.sin_cos();
    let (mut term, mut series) = (if freedom.is_multiple_of(2) { 1.0 } else { cosine }, 0.0);
    for power in (freedom % 2..freedom - 1).step_by(2) {
        series += term;
        term *= cosine * cosine * (power + 1) as f64 / (power + 2) as f64;
    }
    0.5 - if freedom.is_multiple_of(2) { sine * series / 2.0 } else { (angle + sine * series) / PI }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_test_agrees_with_published_values() {
        let is_near = |p: f64, expected: f64| (p / expected - 1.0).abs() < 0.01;
        // Seon et al., table 4.
        let (plain, corrected) = ([74.26, 73.91, 71.88, 74.71, 75.02], [77.52, 76.63, 73.74, 75.93, 78.09]);
        assert!(is_near(paired_t_test(&plain, &corrected), 0.001639));
        // Student's own data on sleep.
        let first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0];
        let second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];
        assert!(is_near(paired_t_test(&first, &second), 0.002833 / 2.0));
    }

    #[test]
    fn no_gain_is_not_significant() {
        assert_eq!(paired_t_test(&[1.0, 2.0, 3.0], &[1.0, 2.0, 3.0]), 0.5);
        assert!(paired_t_test(&[2.0, 3.0, 5.0], &[1.0, 2.0, 3.0]) > 0.9);
    }
}
