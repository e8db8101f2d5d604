import { createHash } from "node:crypto";
import type { Finding } from "../checker/finding.ts";

/** An id for each finding that survives a rebase and a moved line. Posted comments store these, so the recipe is fixed. */
export function fingerprints(findings: Finding[]): Map<Finding, string> {
  const copies = new Map<string, number>();
  return new Map(
    findings.map((finding) => {
      const name = [finding.rule, finding.path, finding.key].join("\0");
      copies.set(name, (copies.get(name) ?? 0) + 1);
      return [
        finding,
        createHash("sha256")
          .update(`${name}\0${copies.get(name) ?? 0}`)
          .digest("hex")
          .slice(0, 20),
      ];
    }),
  );
}
