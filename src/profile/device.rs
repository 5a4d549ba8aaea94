//! This browser's number, by which an import tells its work from another's. It is not exported.

use super::store::Store;

const KEY: &str = "device";

/// It is the microsecond at which it was first needed.
pub(super) fn number(store: &mut Store, now_us: u64) -> u64 {
    store.get(KEY).and_then(|text| text.parse().ok()).unwrap_or_else(|| {
        store.set(KEY, &now_us.to_string());
        now_us
    })
}
