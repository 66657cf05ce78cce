//! The file that a worksheet's words came from, as the arguments that read them again.

use std::path::PathBuf;

use crate::formats::TableChoice;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListFile {
    pub path: PathBuf,
    pub table: TableChoice,
    /// One of its lists, and not all of them.
    pub list: Option<String>,
}

impl ListFile {
    pub fn arguments(&self) -> Vec<String> {
        let TableChoice { words, clues, has_header, has_title, separator } = &self.table;
        let values = [
            ("--words", Some(self.path.display().to_string())),
            ("--list", self.list.clone()),
            ("--column", words.as_ref().map(ToString::to_string)),
            ("--clue-column", clues.as_ref().map(ToString::to_string)),
            ("--separator", separator.clone()),
        ];
        let switch = |(name, is_on): (&str, &Option<bool>)| {
            Some(format!("--{}{name}", if (*is_on)? { "" } else { "no-" }))
        };
        let switches = [("header", has_header), ("title-line", has_title)];
        let values = values.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?]));
        values.flatten().chain(switches.into_iter().filter_map(switch)).collect()
    }

    /// None if there are no arguments, or if the command line would take a value for a flag.
    pub fn from_arguments(arguments: &[String]) -> Option<Self> {
        let (mut file, mut rest) = (Self::default(), arguments.iter());
        while let Some(flag) = rest.next() {
            let mut value = || rest.next().filter(|value| !value.starts_with('-')).cloned();
            match flag.as_str() {
                "--words" => file.path = value()?.into(),
                "--list" => file.list = Some(value()?),
                "--column" => file.table.words = Some(value()?.parse().ok()?),
                "--clue-column" => file.table.clues = Some(value()?.parse().ok()?),
                "--separator" => file.table.separator = Some(value()?),
                "--header" | "--no-header" => file.table.has_header = Some(flag == "--header"),
                "--title-line" => file.table.has_title = Some(true),
                "--no-title-line" => file.table.has_title = Some(false),
                _ => return None,
            }
        }
        (!arguments.is_empty()).then_some(file)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_choice_comes_back_from_its_arguments() {
        let table = TableChoice {
            words: "Español".parse().ok(),
            clues: "1".parse().ok(),
            has_header: Some(true),
            has_title: Some(false),
            separator: Some("tab".into()),
        };
        let file = ListFile { path: "a.csv".into(), table, list: Some("Week 2".into()) };
        assert_eq!(
            file.arguments().join(" "),
            "--words a.csv --list Week 2 --column Español --clue-column 1 --separator tab --header --no-title-line"
        );
        assert_eq!(ListFile::from_arguments(&file.arguments()), Some(file));
        assert_eq!(ListFile::from_arguments(&["--words".into(), "-a.csv".into()]), None);
    }
}
