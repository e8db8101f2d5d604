import type { Report } from "../checker/check.ts";
import { RULES } from "../config/registry.ts";
import type { Finding } from "../core/finding.ts";
import { fingerprints } from "./fingerprint.ts";
import { explainFinding } from "./github.ts";
import { printableJson } from "./json.ts";

declare const VERSION: string;

const artifact = (path: string): object => ({ uri: path.split("/").map(encodeURIComponent).join("/") });

/** SARIF's regions hold whole lines without their endings, so only a fix that replaces lines with lines fits. */
function fixesOf({ fix, path }: Finding): object[] | undefined {
  if (!fix?.edits.length || fix.edits.some(({ remove, insert }) => !remove || !insert.length)) return undefined;
  const replacements = fix.edits.map(({ line, remove, insert }) => ({
    deletedRegion: { startLine: line, endLine: line + remove - 1 },
    insertedContent: { text: insert.join("\n") },
  }));
  return [
    {
      description: { text: `plangate fix ${fix.does}.` },
      artifactChanges: [{ artifactLocation: artifact(path), replacements }],
    },
  ];
}

export function renderSarif({ findings }: Report): string {
  const prints = fingerprints(findings);
  const rules = RULES.map(({ id, severity, docs }) => ({
    id,
    shortDescription: { text: docs.summary },
    fullDescription: { text: docs.why },
    help: { text: docs.wayOut },
    defaultConfiguration: { level: severity },
  }));
  const results = findings.map((finding) => ({
    ruleId: finding.rule,
    ruleIndex: RULES.findIndex(({ id }) => id === finding.rule),
    level: finding.severity,
    // In a SARIF message, "[text](target)" is a link.
    message: { text: explainFinding(finding).replaceAll("](", "\\](") },
    locations: [
      { physicalLocation: { artifactLocation: artifact(finding.path), region: { startLine: finding.line } } },
    ],
    // GitHub's code scanning reads only the first.
    partialFingerprints: { primaryLocationLineHash: prints.get(finding), "plangate/v1": prints.get(finding) },
    fixes: fixesOf(finding),
  }));
  const log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "plangate", version: VERSION, rules } }, results }],
  };
  return printableJson(log);
}
