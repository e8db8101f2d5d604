import type { Format } from "../../core/format.ts";
import { bannedCommands, hostBoundary } from "./host-boundary.ts";
import { skill } from "./types.ts";

export const skills: Format = { types: [skill], rules: [hostBoundary], options: [bannedCommands] };
