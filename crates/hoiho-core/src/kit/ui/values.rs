//! What an act does to a slider or a choice.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::Act;

const SLIDER_STEPS: f32 = 20.0;

/// Returns how far along the value is, from 0 to 1, and whether it changed.
pub(super) fn slide(act: Option<Act>, value: &mut f32, range: &RangeInclusive<f32>) -> (f32, bool) {
    let (start, end, before) = (*range.start(), *range.end(), *value);
    let share_of =
        |value: f32| Some((value - start) / (end - start)).filter(|it| !it.is_nan()).unwrap_or(0.0).clamp(0.0, 1.0);
    let wanted = match act {
        Some(Act::Step(steps)) => Some(share_of(before) + steps as f32 / SLIDER_STEPS),
        Some(Act::Slide(share)) => Some(share),
        _ => None,
    };
    if let Some(step) = wanted.map(|share| (share.clamp(0.0, 1.0) * SLIDER_STEPS).round()) {
        *value = if step == SLIDER_STEPS { end } else { start + (end - start) * step / SLIDER_STEPS };
    }
    (share_of(*value), wanted.is_some() && *value != before)
}

/// A slider's number, with as many decimals as its steps need.
pub(super) fn number(value: f32, range: &RangeInclusive<f32>) -> impl Display + use<> {
    let step = ((range.end() - range.start()) / SLIDER_STEPS).abs();
    let is_shown = |scale: &f32| {
        step * scale >= 10.0 || ((step * scale).round() - step * scale).abs() < 0.001 && step * scale > 0.9
    };
    let decimals = [1.0, 10.0, 100.0, 1000.0].iter().position(is_shown).unwrap_or(4);
    // As long at every value, or the row would change its width during a drag.
    let digits =
        |end: f32| (1..10).find(|digits| end.abs() < 10_u32.pow(*digits) as f32).unwrap_or(10) + u32::from(end < 0.0);
    let width = digits(*range.start()).max(digits(*range.end())) as usize + decimals + usize::from(decimals > 0);
    fmt::from_fn(move |out| write!(out, "{:width$.decimals$}", value + 0.0))
}

/// Returns the place of the value among the options, and whether it changed.
pub(super) fn turn<T: PartialEq + Clone, N>(
    act: Option<Act>,
    value: &mut T,
    options: &[(T, N)],
) -> (Option<usize>, bool) {
    let before = options.iter().position(|(option, _)| option == value);
    let steps = match act {
        Some(Act::Choose) => 1,
        Some(Act::Step(steps)) => steps,
        _ => 0,
    };
    let turned = before.map_or(0, |index| (index as i32 + steps).rem_euclid(options.len() as i32) as usize);
    let chosen = options.get(turned).filter(|_| steps != 0 && before != Some(turned));
    chosen.inspect(|(option, _)| value.clone_from(option));
    (chosen.map(|_| turned).or(before), chosen.is_some())
}
