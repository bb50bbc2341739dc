import { resolve } from "node:path";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import type { z } from "zod";
import { roles } from "@/lib/db/schema/roles";
import { operate } from "@/lib/server/operate";
import { operation } from "@/lib/server/operations";
import { dataOption } from "./server-options";

export const command = new Command("admin")
  .description("Make an admin, a promo code or a reset link, or correct an address. The site may be running.")
  .addOption(dataOption())
  .configureHelp({ showGlobalOptions: true });

const optionNames: Record<string, string> = { expiresAt: "expires", maxUses: "uses" };

/** The argument or option that a field of an operation came from. */
function asTyped(path: PropertyKey[]): string {
  const [field = "", option] = path.map(String);
  return option ? `--${optionNames[option] ?? option}` : field;
}

async function answerTo(wanted: z.input<typeof operation>): Promise<string> {
  const parsed = operation.safeParse(wanted);
  if (!parsed.success) {
    throw new Error(parsed.error.issues.map(({ path, message }) => `${asTyped(path)}: ${message}`).join("; "));
  }
  const out = new PassThrough();
  const [answer] = await Promise.all([
    text(out),
    operate(resolve(command.opts<{ data: string }>().data), parsed.data, out),
  ]);
  return answer.trimEnd();
}

const run = async (wanted: z.input<typeof operation>) => console.log(await answerTo(wanted));

command
  .command("link")
  .description("Print a one-time link that makes an admin.")
  .action(() => run({ name: "admin-link" }));

command
  .command("role")
  .description("Give an account a role.")
  .argument("<email>")
  .addArgument(new Argument("<role>").choices(roles))
  .action((email, role) => run({ name: "set-role", email, role }));

command
  .command("reset")
  .description("Print a one-time link that sets an account's password.")
  .argument("<email>")
  .action(async (email) => {
    // A script that reads the output gets the link alone.
    const [link, whose] = (await answerTo({ name: "reset-link", email })).split("\n");
    console.log(link);
    console.error(whose);
  });

command
  .command("email")
  .description("Correct an account's address.")
  .argument("<email>")
  .argument("<corrected>")
  .action((email, corrected) => run({ name: "set-email", email, corrected }));

function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text.trim())) throw new InvalidArgumentError(`"${text}" is not a whole number above 0.`);
  return Number(text);
}

interface PromoOptions {
  course?: string;
  premium?: boolean;
  content?: string;
  days?: number;
  count?: number;
  uses?: string;
  expires?: string;
  code?: string;
  label?: string;
}

command
  .command("promo")
  .description("Print new promo codes, one a line.")
  .option("--course <name>", "the course that they open (default: the only one)")
  .addOption(new Option("--premium", "open every course").conflicts("course"))
  .option("--days <number>", "how long premium lasts (default: for ever)", parseCount)
  .option("--count <number>", "how many codes (default: 1)", parseCount)
  .option("--uses <number>", 'how many people may redeem each, or "unlimited" (default: 1)')
  .option("--expires <date>", "the last day to redeem them, as 2030-12-31, in UTC")
  .option("--code <text>", "a code of your own, in place of a random one")
  .option("--label <text>", "a note for admins")
  .option("--content <dir>", "the content folder (default: the bundled course)")
  .action(async ({ course, premium, content, uses = "1", expires, ...terms }: PromoOptions) => {
    const courseId = premium ? null : await courseIdOf(course, content);
    const maxUses = uses === "unlimited" ? null : parseCount(uses);
    await run({ name: "promo", codes: { ...terms, courseId, maxUses, expiresAt: expires } });
  });

async function courseIdOf(name: string | undefined, folder: string | undefined): Promise<string> {
  const { openContent } = await import("@/lib/content/store");
  const { courses } = (await openContent({ folder })).current;
  const [course, another] = courses.filter(({ id, slug }) => name === undefined || name === slug || name === id);
  if (course && !another) return course.id;
  throw new Error(`Choose --premium, or --course with one of: ${courses.map(({ slug }) => slug).join(", ")}.`);
}
