//! Names that cannot be guessed.

use rand::TryRng;
use rand::rngs::SysRng;

use crate::Failure;

/// Bytes from the system's random source.
pub fn random_bytes<const N: usize>() -> Result<[u8; N], Failure> {
    let mut bytes = [0; N];
    SysRng.try_fill_bytes(&mut bytes).map_err(|_| Failure::unavailable())?;
    Ok(bytes)
}

/// 128 random bits, in hexadecimal.
pub fn random() -> Result<String, Failure> {
    Ok(format!("{:032x}", u128::from_le_bytes(random_bytes()?)))
}

/// Whether `token` has the form that [`random`] gives.
pub fn is_well_formed(token: &str) -> bool {
    token.len() == 32 && token.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Whether `given` is the `secret`. Every byte is compared, so that the time taken reveals nothing.
pub fn matches(given: &str, secret: &str) -> bool {
    given.len() == secret.len() && given.bytes().zip(secret.bytes()).fold(0, |differs, (a, b)| differs | (a ^ b)) == 0
}
