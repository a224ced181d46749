//! Small sets of numbers, each of which is a bit.

/// Ascending.
pub(super) fn members(set: impl Into<u32>) -> impl Iterator<Item = usize> + Clone {
    let mut rest = set.into();
    std::iter::from_fn(move || {
        let member = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(member)
    })
}
