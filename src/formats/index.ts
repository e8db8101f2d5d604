// One line a format.
export { nyia } from "./nyia/index.ts";
export { pilot } from "./pilot/index.ts";
export { skills } from "./skills/index.ts";
