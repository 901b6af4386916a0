//! Turns the message catalogues, the islands and their layouts into Rust, and stamps the bots' build.

mod catalogue;
mod islands;
mod layout;

use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() {
    if let Err(error) = generate() {
        println!("cargo::error={error}");
    }
}

fn generate() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("catalogue.rs"), catalogue::generate(watched("assets/text"))?)?;
    fs::write(out.join("islands.rs"), islands::generate(watched("assets/islands"))?)?;
    fs::write(out.join("layout.rs"), layout::generate(watched("assets/islands"))?)?;

    // The page and its worker must agree on their messages, and on all that the worker is built from.
    let mut hasher = DefaultHasher::new();
    let code = [
        "src/request.rs",
        "src/bin/worker.rs",
        "src/review",
        "src/daily",
        "src/bots",
        "src/record",
        "src/rules",
    ];
    for part in code.into_iter().chain(["assets/islands"]) {
        for file in files(watched(part))? {
            fs::read(file)?.hash(&mut hasher);
        }
    }
    println!("cargo::rustc-env=JAMAICA_BUILD={:016x}", hasher.finish());
    Ok(())
}

fn watched(path: &str) -> &Path {
    println!("cargo::rerun-if-changed={path}");
    Path::new(path)
}

/// The file at `path`, or all those under it, by name.
fn files(path: &Path) -> Result<Vec<PathBuf>> {
    if path.is_file() {
        return Ok(vec![path.into()]);
    }
    let mut paths = Vec::new();
    for entry in fs::read_dir(path)? {
        paths.extend(files(&entry?.path())?);
    }
    paths.sort();
    Ok(paths)
}
