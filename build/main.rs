//! Turns the message catalogues and the chart's layout into Rust, and stamps the bots' build.

mod catalogue;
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
    fs::write(out.join("layout.rs"), layout::generate(watched("assets/layout.json"))?)?;

    // The page and its worker must come from the same rules and bots.
    let mut hasher = DefaultHasher::new();
    for folder in ["src/rules", "src/bots", "src/review"] {
        for file in files(watched(folder))? {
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

/// The files directly in `folder`, by name.
fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.is_file());
    paths.sort();
    Ok(paths)
}
