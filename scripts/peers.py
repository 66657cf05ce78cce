#!/usr/bin/env python3
"""Times the generator beside the two fastest others, in one run. It needs cargo, node and npm.

    cargo build --release && scripts/peers.py

The others are fetched into target/peers, and are no part of the product or its tests.
"""
import os, resource, statistics, subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PEERS = ROOT / "target/peers"
CASES = [("animals20", 15, 1000), ("animals100", 30, 40)]
ROUNDS = 5

MANIFEST = """
[package]
name = "peer"
edition = "2024"
[dependencies]
word_search = "=0.1.0"
[[bin]]
name = "peer"
path = "peer.rs"
[profile.release]
lto = true
[workspace]
"""
# It prints the seconds of each puzzle as it goes, since it sometimes hangs.
CRATE = """
fn main() {
    let args: Vec<String> = std::env::args().collect();
    let words: Vec<String> = std::fs::read_to_string(&args[1]).unwrap().lines().map(str::to_uppercase).collect();
    let side = args[2].parse().unwrap();
    let config = word_search::WordSearchConfig {
        num_rows: side, num_columns: side, words: &words,
        use_only_given_letters_in_grid: false, allow_backward_words: true,
    };
    for _ in 0..args[3].parse().unwrap() {
        let start = std::time::Instant::now();
        std::hint::black_box(word_search::WordSearch::new(&config).unwrap());
        println!("{}", start.elapsed().as_secs_f64());
    }
}
"""
# It prints the CPU seconds for each puzzle, once the JIT is warm.
NODE = """
const WordSearch = require("@blex41/word-search");
const [file, side, count] = process.argv.slice(1);
const dictionary = require("fs").readFileSync(file, "utf8").trim().split("\\n");
const run = () => { for (let i = 0; i < count; i++) new WordSearch({cols: +side, rows: +side, dictionary, maxWords: 999}); };
run();
const before = process.cpuUsage();
run();
const spent = process.cpuUsage(before);
console.log((spent.user + spent.system) / 1e6 / count);
"""


def fetch():
    PEERS.mkdir(parents=True, exist_ok=True)
    (PEERS / "Cargo.toml").write_text(MANIFEST)
    (PEERS / "peer.rs").write_text(CRATE)
    subprocess.run("cargo build --quiet --release --target-dir .".split(), cwd=PEERS, check=True)
    subprocess.run("npm install --silent --prefix . @blex41/word-search@1.2".split(), cwd=PEERS, check=True)


def crate(words, side, count):
    """The median of the puzzles that it finishes. A run that hangs is cut off, and not counted."""
    times = []
    while len(times) < count // 8:
        try:
            output = subprocess.run([PEERS / "release/peer", words, str(side), str(count)], capture_output=True, timeout=0.3).stdout
        except subprocess.TimeoutExpired as hung:
            output = hung.stdout or b""
        times += map(float, output.split())
    return statistics.median(times)


def node(words, side, count):
    return float(subprocess.check_output(["node", "-e", NODE, words, str(side), str(count)], cwd=PEERS))


def ours(level):
    def run(words, side, count):
        """The CPU time of the whole command on one thread, with its JSON, for each puzzle."""
        cpu = lambda: sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        options = f"--difficulty {level} --size {side} --puzzles {30 * count} --format json".split()
        before = cpu()
        subprocess.run([ROOT / "target/release/wordsearch", "generate", "--words", words, *options],
                       stdout=subprocess.DEVNULL, env={**os.environ, "RAYON_NUM_THREADS": "1"}, check=True)
        return (cpu() - before) / (30 * count)

    return run


fetch()
makers = {"word_search": crate, "@blex41/word-search": node, **{level: ours(level) for level in ("easy", "normal", "hard", "expert")}}
for name, side, count in CASES:
    rounds = [[make(ROOT / f"benches/lists/{name}.txt", side, count) for make in makers.values()] for _ in range(ROUNDS)]
    medians = [statistics.median(times) for times in zip(*rounds)]
    print(f"{name} in {side}×{side}")
    for maker, seconds in zip(makers, medians):
        print(f"  {maker:20} {1e6 * seconds:9.1f} µs {medians[0] / seconds:7.1f}× the crate {medians[1] / seconds:7.1f}× the npm package")
