//! Turns the crates and `www/` into the published site and the npm package.

mod hosted;
mod installable;
mod kit;
mod lessons;
mod modules;
mod offline;
mod package;
mod parts;
mod pictures;
mod wasm;
mod words;

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;

use self::kit::Kit;
use self::parts::Parts;
use self::pictures::Pictures;
use self::wasm::Role;
pub use self::wasm::TYPES;
use crate::files::{self, Files};
use crate::shell::announce;

/// How thorough a build is.
#[derive(Clone, Copy)]
pub struct Options {
    /// Whether it is optimised, with a wasm of its own for each role.
    pub release: bool,
    /// Whether it draws the pictures that show before any wasm runs.
    pub pictures: bool,
}

impl Options {
    /// What is published.
    pub const RELEASE: Self = Self { release: true, pictures: true };
    /// The quickest.
    pub const DEV: Self = Self { release: false, pictures: false };
}

/// Puts the site in place of all that `folder` holds, and writes the npm package.
pub fn build(folder: &Path, options: Options) -> Result<()> {
    let parts = Parts::read(wasm::build(&Role::ALL, options.release)?)?;
    let pictures =
        if options.pictures { Pictures::build(options.release)? } else { Pictures::default() };
    let kit = Kit::new(&parts, pictures)?;
    let mut site = hosted::files(&kit)?;
    site.insert(offline::NAME.into(), offline::file(&kit)?.into());
    installable::add(&kit, &mut site)?;

    files::refill(Path::new(package::FOLDER), &package::files(&parts)?)?;
    files::refill(folder, &site)?;
    if options.release { print_sizes(&kit, &site) } else { Ok(()) }
}

/// Writes the npm package alone.
pub fn build_package(options: Options) -> Result<()> {
    announce("Building the npm package in pkg/");
    let parts = Parts::read(wasm::build(&[Role::Player], options.release)?)?;
    files::refill(Path::new(package::FOLDER), &package::files(&parts)?)
}

fn print_sizes(kit: &Kit, site: &Files) -> Result<()> {
    announce("Gzipped bytes before the first picture, fonts included:");
    for (role, what) in
        [(Role::Player, "an embed"), (Role::Page, "the page"), (Role::Tools, "a deck's link")]
    {
        let names = hosted::first_downloads(kit, role);
        let size: usize = names.iter().map(|name| gzipped_size(&site[name])).sum::<Result<_>>()?;
        eprintln!("{size:>12}  {what}");
    }
    announce(&format!("The offline file has {} bytes", site[offline::NAME].len()));
    Ok(())
}

fn gzipped_size(content: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(content)?;
    Ok(encoder.finish()?.len())
}
