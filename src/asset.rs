//! Reads the TOML files of `assets/`. `build/assets.rs` has read each as the same type.

#[expect(clippy::expect_used, reason = "a mistake in an asset fails the build")]
pub fn parse<T: serde::de::DeserializeOwned>(toml: &str) -> T {
    toml::from_str(toml).expect("a checked asset")
}
