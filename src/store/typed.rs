//! Paths as people type them at a prompt.

use std::fs;
use std::path::{self, Path, PathBuf};

/// A larger folder is not read to its end.
const MOST_NAMES: usize = 10_000;

/// The path that was typed or dragged in: perhaps in quotes, or from `~`.
pub fn path(typed: &str) -> PathBuf {
    let typed = unquoted(typed.trim());
    let within_home =
        typed.strip_prefix('~').and_then(|rest| rest.strip_prefix(path::is_separator));
    match (within_home, std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        // At a prompt, standard input is the keyboard.
        _ if typed == "-" => PathBuf::from("./-"),
        _ => PathBuf::from(typed),
    }
}

fn unquoted(typed: &str) -> String {
    let typed = typed.trim_matches(['"', '\'']);
    if cfg!(windows) { typed.to_owned() } else { typed.replace("\\ ", " ") }
}

/// How the start of a path can go on.
#[derive(Debug, PartialEq, Eq)]
pub struct Completion {
    /// The path, as far as all of the names agree.
    pub typed: String,
    /// The files and folders that it may name, in order. A folder ends in a slash.
    pub names: Vec<String>,
}

/// Completes the last part of a path, whatever its case. Hidden files wait for their dot.
pub fn complete(typed: &str) -> Completion {
    let typed = unquoted(typed.trim_start());
    let (folder, start) = typed.split_at(typed.rfind(path::is_separator).map_or(0, |at| at + 1));
    let mut names = names_in(&Path::new(".").join(path(folder)));
    let small = start.to_lowercase();
    names.retain(|name| name.to_lowercase().starts_with(&small));
    names.retain(|name| !start.is_empty() || !name.starts_with('.'));
    if names.iter().any(|name| name.starts_with(start)) {
        names.retain(|name| name.starts_with(start));
    }
    names.sort_by_cached_key(|name| (name.to_lowercase(), name.clone()));
    let agreed = names.iter().map(String::as_str).reduce(common_start);
    let name = agreed.filter(|agreed| agreed.len() >= start.len()).unwrap_or(start);
    Completion { typed: format!("{folder}{name}"), names }
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().take(MOST_NAMES);
    let name = |entry: fs::DirEntry| {
        Some(entry.file_name().into_string().ok()? + if entry.path().is_dir() { "/" } else { "" })
    };
    entries.filter_map(name).collect()
}

fn common_start<'a>(one: &'a str, other: &'a str) -> &'a str {
    let agreed = one.chars().zip(other.chars()).take_while(|(a, b)| a == b);
    &one[..agreed.map(|(c, _)| c.len_utf8()).sum()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_completed_as_far_as_its_names_agree() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("Year 4")).unwrap();
        for name in ["week-é.txt", "week-è.txt", "Words.txt", ".hidden", "Year 4/owls.txt"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        let root = format!("{}/", folder.path().display());
        let completed = |typed: &str| {
            let Completion { typed, names } = complete(&format!("{root}{typed}"));
            format!("{}: {}", typed.strip_prefix(&root).unwrap(), names.join(" "))
        };
        assert_eq!(completed(""), ": week-è.txt week-é.txt Words.txt Year 4/");
        assert_eq!(completed("w"), "week-: week-è.txt week-é.txt");
        assert_eq!(completed("wo"), "Words.txt: Words.txt");
        assert_eq!(completed("year "), "Year 4/: Year 4/");
        assert_eq!(completed("Year 4/"), "Year 4/owls.txt: owls.txt");
        assert_eq!(completed("."), ".hidden: .hidden");
        assert_eq!(completed("none/x"), "none/x: ");
    }
}
