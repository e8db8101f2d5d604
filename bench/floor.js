// Stands in for the CLI behind the hook's scripts: reads the staged plans through simple-git, and judges nothing.
import { readStandardInput } from "../src/cli/input.ts";
import { Git } from "../src/git/git.ts";
import { stagedSource } from "../src/sources/staged.ts";

readStandardInput().then((listing) => stagedSource(new Git(process.cwd()), listing));
