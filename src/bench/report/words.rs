//! Puts times and ratios into words. A ratio whose interval holds 1 is called no difference.

use std::cmp::Ordering;

use crate::bench::statistics::Estimate;

/// Formats a number with three significant digits, but keeps all digits before the point.
pub fn number(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 8.0) as usize;
    match value {
        1e9.. => format!("{value:.2e}"),
        _ => format!("{value:.decimals$}"),
    }
}

/// Returns a text such as `6.91-7.20`.
pub fn range(low: f64, high: f64) -> String {
    format!("{}-{}", number(low), number(high))
}

/// Returns a text such as `7.05 (6.91-7.20)`.
pub fn with_interval(estimate: Estimate) -> String {
    format!(
        "{} ({})",
        number(estimate.value),
        range(estimate.low, estimate.high)
    )
}

/// Returns `Less` if a ratio of times is below 1 beyond doubt, `Greater` if it is above, and else
/// `Equal`.
pub fn verdict(ratio: Estimate) -> Ordering {
    match (ratio.high < 1.0, ratio.low > 1.0) {
        (true, _) => Ordering::Less,
        (_, true) => Ordering::Greater,
        _ => Ordering::Equal,
    }
}

/// Returns a text such as `2.50x (2.31-2.70) faster` or `no difference (0.95-1.08x)`.
pub fn difference(ratio: Estimate) -> String {
    let Estimate { value, low, high } = ratio;
    match verdict(ratio) {
        Ordering::Less => format!(
            "{}x ({}) faster",
            number(value.recip()),
            range(high.recip(), low.recip())
        ),
        Ordering::Greater => format!("{}x ({}) slower", number(value), range(low, high)),
        Ordering::Equal => format!("no difference ({}x)", range(low, high)),
    }
}

/// Like [`difference`], followed by what the time is compared with.
pub fn difference_from(ratio: Estimate, other: &str) -> String {
    let joint = if verdict(ratio).is_eq() {
        "from"
    } else {
        "than"
    };
    format!("{} {joint} {other}", difference(ratio))
}
