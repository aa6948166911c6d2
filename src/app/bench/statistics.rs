//! The result type and the median, which the report and the trials share.

use std::error::Error;

pub type BenchResult<T> = Result<T, Box<dyn Error>>;

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}
