import { replaceLine, type Rule, type Violation } from "../../../core/rule.ts";
import { quote, sameToken } from "../../../text/wording.ts";
import { FEATURE, pilotExample } from "../examples.ts";
import { linesUnder, type PilotPlan } from "../plan.ts";
import { pilotPlan } from "../types.ts";
import { hasLabel } from "./task-fields.ts";

const OWNER = "**Owner:**";
const ACTION = "**User Action:**";
const OWNERS = ["User", "Agent"];

export const pilotUserTask: Rule<PilotPlan> = {
  id: "pilot-user-task",
  severity: "error",
  types: [pilotPlan],
  docs: {
    summary: "A user's task has both `**Owner:** User` and `**User Action:**`, and is not in a Build.",
    why: "Pilot pauses at a user's task and shows the action. With half of the pair it either does not pause or has nothing to show, and a Build never pauses.",
    wayOut: "Write both labels, or neither for the agent's own work.",
    example: pilotExample(
      `${OWNER} User\n`,
      "",
      FEATURE.replace("**Files", `${OWNER} User\n${ACTION} Sign in to the shop.\n**Files`),
    ),
  },

  inspect({ text, model: plan }) {
    if (!text.includes(OWNER) && !text.includes(ACTION)) return [];
    return plan.tasks.flatMap((task): Violation[] => {
      const body = linesUnder(plan, task);
      const owner = body.find(({ text }) => hasLabel(text, OWNER));
      const action = body.find(({ text }) => hasLabel(text, ACTION));
      const value = owner?.text
        .slice(owner.text.indexOf(OWNER) + OWNER.length)
        .split(ACTION)[0]
        ?.trim();
      const violation = (line: number, kind: string, message: string, help: string): Violation => ({
        line,
        key: `${kind} ${task.title}`,
        alias: `${kind} #${task.id}`,
        message,
        help,
      });

      if (owner && value !== undefined && !OWNERS.includes(value)) {
        const token = sameToken(value, OWNERS);
        const fix = token
          ? replaceLine(owner.number, owner.text.replace(`${OWNER} ${value}`, `${OWNER} ${token}`), `writes "${token}"`)
          : undefined;
        return [
          {
            ...violation(
              owner.number,
              `owner ${value}`,
              `The Owner cannot be ${quote(value)}.`,
              "It is User or Agent.",
            ),
            fix,
          },
        ];
      }
      const marker = value === "User" ? owner : action;
      if (!marker) return [];
      if (plan.type === "Build")
        return [
          violation(
            marker.number,
            "build",
            `Task ${task.id} is a user's task, which a Build cannot have.`,
            "Do the step before the Build starts, or make the plan a Feature.",
          ),
        ];
      if (value !== "User")
        return [
          violation(
            marker.number,
            "no owner",
            `Task ${task.id} has a User Action, but its Owner is not User.`,
            `Write "${OWNER} User" above it, or remove it.`,
          ),
        ];
      return action
        ? []
        : [
            violation(
              marker.number,
              "no action",
              `Task ${task.id} is the user's, but does not say what to do.`,
              `Add "${ACTION}" and the step.`,
            ),
          ];
    });
  },
};
