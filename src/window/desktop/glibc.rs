//! Makes glibc give large blocks back to the system when they are freed.
//!
//! By default it raises its threshold for that each time one is freed, and then keeps them in the
//! arena of whichever thread loaded them: several closed cases stay resident. See `mallopt(3)`.

#[allow(unsafe_code)]
pub fn return_large_blocks() {
    // SAFETY: `mallopt` takes two plain integers, touches no memory of ours, and takes its own lock.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20) };
}
