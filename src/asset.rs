//! Reads the TOML files of `assets/`. `build/assets.rs` has read each as the same type.

#[expect(clippy::expect_used, reason = "a mistake in an asset fails the build")]
pub fn parse<T: serde::de::DeserializeOwned>(toml: &str) -> T {
    // Read directly, the code for each struct would be compiled three times over.
    toml.parse().and_then(toml::Table::try_into).expect("a checked asset")
}
