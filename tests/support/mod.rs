//! The real binary, run as a command or in a pseudo-terminal. The benchmarks use this too.

pub mod terminal;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_wordsearch");

pub fn signal(pid: u32, name: &str) {
    let kill = format!("kill -{name} {pid}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// A folder that is both the working folder and the game's home.
pub struct Home(pub TempDir);

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The names of the files and folders in it.
    pub fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(&self.0).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// The arguments are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        self.program(BINARY, arguments.split_whitespace())
    }

    fn program<'a>(&self, name: &str, arguments: impl IntoIterator<Item = &'a str>) -> Command {
        let mut command = Command::new(name);
        command.args(arguments).current_dir(&self.0).env("WORDSEARCH_HOME", self.0.path());
        command
    }

    /// Runs a shell command, in which `$0` is the binary.
    pub fn shell(&self, script: &str) -> Ran {
        Ran::of(self.program("sh", ["-c", script, BINARY]), "")
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &str, input: &str) -> Ran {
        Ran::of(self.command(arguments), input)
    }

    /// The words of the puzzle that some options make.
    pub fn words(&self, options: &str) -> Vec<String> {
        let puzzle = self.run(&format!("generate {options} --format json")).json();
        puzzle["words"]
            .as_array()
            .unwrap()
            .iter()
            .map(|word| word["text"].as_str().unwrap().into())
            .collect()
    }
}

impl Ran {
    pub fn of(mut command: Command, input: &str) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // The program may be done before it has read its input.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self {
            status: output.status.code().unwrap(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}", self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// Succeeds with a note, and returns the output.
    #[track_caller]
    pub fn notes(self, note: &str) -> String {
        let is_noted = |line: &str| line.starts_with("note: ") && line.contains(note);
        assert!(self.stderr.lines().any(is_noted), "{}", self.stderr);
        self.ok()
    }

    #[track_caller]
    pub fn fails(self, status: i32, cause: &str) {
        assert_ne!(status, 0, "success is asserted with `ok` or `notes`");
        assert!(
            self.status == status && self.stderr.contains(cause),
            "status {}: {}",
            self.status,
            self.stderr
        );
    }
}

/// A workbook with a record that is cut short.
pub fn damaged_xls() -> Vec<u8> {
    let mut bytes = include_bytes!("../fixtures/documents/hunt.xls").to_vec();
    bytes[3238] = 0;
    bytes
}

/// An author's large-print book, from the file of [`themes`].
pub const GOLDEN_YEARS: &str = "generate --words themes.csv --each-list --book --title Golden-Years \
    --paper 6x9in --large-print --size 13 --solutions-per-page 4 -o book.pdf";

/// A table of so many themes from the English categories. The numbers of words take turns.
pub fn themes(count: usize, lengths: &[usize]) -> String {
    let file: toml::Table = include_str!("../../categories.toml").parse().unwrap();
    let categories = file["category"].as_array().unwrap().iter();
    let lists = categories.zip(lengths.iter().cycle()).filter_map(|(category, &length)| {
        let name = category["name"].as_str()?;
        let words = category["words"].as_array()?.iter();
        let common = words.take_while(|&word| Some(word) != category.get("rare_from"));
        let fitting =
            common.filter_map(toml::Value::as_str).filter(|it| (5..=13).contains(&it.len()));
        let rows: Vec<_> =
            fitting.take(length).map(|word| format!("\"{name}\",{word}\n")).collect();
        (rows.len() == length).then(|| rows.concat())
    });
    format!("Theme,Word\n{}", lists.take(count).collect::<String>())
}
