import { Command } from "commander";

/** Only the command that was asked for is loaded, so that a short one does not pay for the server's imports. */
const commands: Record<string, () => Promise<{ command: Command }>> = {
  start: () => import("./start"),
  dev: () => import("./dev"),
  sql: () => import("./sql"),
  dag: () => import("./dag"),
  grade: () => import("./grade"),
  check: () => import("./check"),
  new: () => import("./new"),
  backup: () => import("./backup"),
  restore: () => import("./restore"),
  admin: () => import("./admin"),
};

const program = new Command("runtwice").description("Learn data engineering by breaking pipelines.");
const named = Object.entries(commands).filter(([name]) => name === process.argv[2]);
for (const [, load] of named.length > 0 ? named : Object.entries(commands)) {
  program.addCommand((await load()).command);
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(process.env.RUNTWICE_DEBUG || !(error instanceof Error) ? error : `runtwice: ${error.message}`);
  process.exit(2);
}
