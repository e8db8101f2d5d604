// One line a format.
export { adr } from "./adr/index.ts";
export { log } from "./log/index.ts";
export { nyia } from "./nyia/index.ts";
export { pilot } from "./pilot/index.ts";
export { skills } from "./skills/index.ts";
