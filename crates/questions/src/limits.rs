//! The limits that every format keeps to.

use crate::problem::Finding;

pub(crate) const MAX_BYTES: usize = 32 << 20;
pub(crate) const MAX_ENTRIES: usize = 200_000;
pub(crate) const MAX_DEPTH: usize = 32;
/// Keys, values and cells in one file. It bounds memory where the values are tiny.
pub(crate) const MAX_VALUES: usize = 4_000_000;

const SPLIT: &str = "split it into smaller packs";

pub(crate) fn too_large(at: usize) -> Finding {
    Finding::error("limit", at, "the file, once expanded, is past the size limit of 32 MiB", SPLIT)
}

pub(crate) fn too_many_entries(at: usize) -> Finding {
    Finding::error("limit", at, "the file is past the limit of 200,000 entries", SPLIT)
}

pub(crate) fn too_many_values(at: usize) -> Finding {
    Finding::error("limit", at, "the file, once expanded, is past the limit of 4,000,000 values", SPLIT)
}

pub(crate) fn too_deep(at: usize) -> Finding {
    Finding::error("limit", at, "the file is past the nesting limit of 32 levels", "a pack is a flat list of entries")
}
