//! `cargo xtask`: set-up, build, test and benchmark commands. See `docs/building.md`.

mod browser;
mod conda;
mod files;
mod locale;
mod shell;
mod site;
mod tasks;
mod toolchain;
mod translation;

use std::process::ExitCode;

use anyhow::Result;

use crate::flags::{Xtask, XtaskCmd};

mod flags {
    use std::ffi::OsString;
    use std::path::PathBuf;

    xflags::xflags! {
        /// Builds and tests Perfect Play. Each command installs what it lacks.
        cmd xtask {
            /// Serves the page on localhost, and rebuilds it on every change.
            cmd serve {
                /// The port to listen on (default 8080).
                optional --port port: u16
                /// Builds quickly, without optimising.
                optional --dev
            }
            /// Builds the site in dist/ and the command in target/release/.
            cmd build {
                /// Builds only the site, quickly, without optimising.
                optional --dev
                /// Builds only the site.
                optional --site
                /// Builds only the npm package, in pkg/.
                optional --package
                /// With --dev, also draws the front door, the lessons' pictures and the cards.
                optional --pictures
                /// Leaves those pictures out of a release.
                optional --no-pictures
            }
            /// Runs the lints and every test, the browser's included.
            cmd test {}
            /// Lints and type-checks the scripts, against the last build of the site.
            cmd lint-js {}
            /// Runs browser tests against the existing dist/.
            cmd browser {
                /// The port to serve dist/ on (default: any free one).
                optional --port port: u16
                /// For Playwright: test files, and after `--` its options.
                repeated args: OsString
            }
            /// Runs every benchmark beside its baseline.
            cmd bench {
                /// Another build's dist/, such as the last release's, to measure beside this one.
                optional --beside folder: PathBuf
            }
            /// Lists what each translation lacks, and what the English has changed since.
            cmd languages {
                /// Only this folder of locales/.
                optional tag: String
                /// Records that its translations follow today's English.
                optional --accept
            }
            /// Builds the site for Trunk's server, which runs this on every change.
            cmd assemble {}
        }
    }
}

fn run(command: XtaskCmd) -> Result<()> {
    shell::enter_workspace()?;
    match command {
        XtaskCmd::Serve(serve) => tasks::serve(serve.port, serve.dev),
        XtaskCmd::Build(build) => {
            let pictures = build.pictures || !(build.dev || build.no_pictures);
            let options = site::Options { release: !build.dev, pictures };
            if build.package {
                site::build_package(options)
            } else if build.dev || build.site {
                tasks::build_site(options)
            } else {
                tasks::build(options)
            }
        }
        XtaskCmd::Test(_) => tasks::test(),
        XtaskCmd::LintJs(_) => tasks::lint_scripts(),
        XtaskCmd::Browser(browser) => tasks::test_in_browser(browser.port, &browser.args),
        XtaskCmd::Bench(bench) => tasks::bench(bench.beside.as_deref()),
        XtaskCmd::Languages(flags) => translation::report(flags.tag.as_deref(), flags.accept),
        XtaskCmd::Assemble(_) => tasks::assemble(),
    }
}

fn main() -> ExitCode {
    match run(Xtask::from_env_or_exit().subcommand) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
