import { afterAll } from "@jest/globals";
import { removeScratchFolders } from "./repo.js";

afterAll(removeScratchFolders);
