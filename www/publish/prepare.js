// npm's `prepare` step: builds the package when another project installs this one from git or a folder.
// npm also runs it for an install in the checkout itself, which needs no package.

import { execSync } from "node:child_process";
import { realpathSync } from "node:fs";

const installsInto = realpathSync(process.env.npm_config_local_prefix ?? ".");
if (installsInto !== realpathSync(".")) execSync("cargo xtask build --package", { stdio: "inherit" });
