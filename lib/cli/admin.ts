import { resolve } from "node:path";
import { Argument, Command, Option } from "commander";
import type { z } from "zod";
import { bundledContent, chooseContentFolder } from "@/lib/content/content-folder";
import type { Problem } from "@/lib/content/model";
import { problemsError } from "@/lib/content/problems";
import { tokenScopes } from "@/lib/db/schema";
import { roles } from "@/lib/db/schema/roles";
import { operate } from "@/lib/server/commands/operate";
import { operation } from "@/lib/server/commands/operations";
import { parseCount } from "./count-option";
import { dataOption } from "./server-options";

export const command = new Command("admin")
  .description("Make an admin, a promo code, a token or a reset link, or correct an address. The site may be running.")
  .addOption(dataOption())
  .configureHelp({ showGlobalOptions: true });

const optionNames: Record<string, string> = { expiresAt: "expires", maxUses: "uses", courseId: "course" };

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
  return operate(resolve(command.opts<{ data: string }>().data), parsed.data);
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
  .option("--successor <email>", 'who takes the classes of someone who becomes a student; "nobody" archives them')
  .action((email, role, { successor }) => run({ name: "set-role", email, role, successor }));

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

command
  .command("token")
  .description("Print a new token for a program. It is shown only this once.")
  .addOption(new Option("--scope <scope>", "what it may do").choices(tokenScopes).makeOptionMandatory())
  .option("--course <id>", "the one course that it may touch, by the id in its course.yaml (default: any)")
  .option("--label <text>", "whose it is; the history of versions shows this")
  .action(({ scope, course, label }) => run({ name: "token", terms: { scope, courseId: course, label } }));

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
    const choice = premium ? undefined : { named: course, inFolder: await coursesIn(content) };
    const maxUses = uses === "unlimited" ? null : parseCount(uses);
    await run({ name: "promo", course: choice, codes: { ...terms, courseId: null, maxUses, expiresAt: expires } });
  });

async function coursesIn(folder: string | undefined): Promise<{ id: string; slug: string }[]> {
  const { readCourses } = await import("@/lib/content/load/load-course");
  const problems: Problem[] = [];
  const courses = readCourses(chooseContentFolder(folder ?? bundledContent), problems);
  if (problems.length > 0) throw problemsError("The content does not load.", problems);
  return courses.flatMap(({ settings, slug }) => (settings ? { id: settings.value.id, slug } : []));
}
