// jest's global set-up. Most tests run the bundles, which must be those of the source as it is.
import { execFileSync } from "node:child_process";

export default function bundle({ rootDir }) {
  execFileSync(process.execPath, ["scripts/bundle.js"], { cwd: rootDir, stdio: "inherit" });
}
