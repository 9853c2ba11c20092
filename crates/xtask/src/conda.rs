//! Ready-built programs from conda-forge, for those who have micromamba. We never download it.

use std::path::Path;

use crate::shell::{self, Run, announce};

/// Installs `packages`, with their programs in `prefix/bin`, and says whether it could.
pub fn try_install(prefix: &Path, packages: &str) -> bool {
    if shell::find_in(&shell::search_path(), "micromamba").is_none() {
        return false;
    }
    announce(&format!("Installing conda-forge's {packages} in {}", prefix.display()));
    let create = format!("micromamba create --quiet --yes --channel conda-forge {packages}");
    let outcome = shell::command(&create).arg("--prefix").arg(prefix).run();
    outcome.inspect_err(|error| announce(&error.to_string())).is_ok()
}
