// Architecture decision records: a Markdown file for each decision, with a Status.
import type { Format } from "../../core/format.ts";
import { adrFrozen } from "./frozen.ts";
import { adrNumber } from "./number.ts";
import { adr as adrType } from "./types.ts";

export const adr: Format = { types: [adrType], rules: [adrFrozen, adrNumber] };
