import { createHash } from "node:crypto";
import { groupBy } from "../collections.ts";
import type { Finding } from "../core/finding.ts";

function nameOf({ rule, path, key, line, excerpt }: Finding): string {
  const ownLine = excerpt.find((shown) => shown.line === line && shown.sign !== "-");
  return [rule, path, key, ownLine?.text ?? ""].join("\0");
}

/**
 * An id for each finding that survives a rebase and a moved line. Exact copies cannot be told apart, so all of them get
 * new ids when one comes or goes. Posted comments store these, so the recipe is fixed.
 */
export function fingerprints(findings: Finding[]): Map<Finding, string> {
  const ids = new Map(findings.map((finding) => [finding, ""]));
  for (const [name, copies] of groupBy(findings, nameOf)) {
    copies.forEach((finding, index) =>
      ids.set(finding, createHash("sha256").update(`${name}\0${index}/${copies.length}`).digest("hex").slice(0, 20)),
    );
  }
  return ids;
}
