import type { CommandNode, ScriptNode, SimpleCommandNode, WordNode } from "just-bash";
import { Bash } from "just-bash/browser";
import { CommandError, refuse } from "../system/endings";

export type { CommandNode, PipelineNode, SimpleCommandNode, StatementNode, WordNode } from "just-bash";
export type Part = WordNode["parts"][number];
export type PartOf<Type> = Extract<Part, { type: Type }>;
export type CommandOf<Type> = Extract<CommandNode, { type: Type }>;
export type Redirection = SimpleCommandNode["redirections"][number];
export type VariableAssignment = SimpleCommandNode["assignments"][number];

export interface Script {
  statements: ScriptNode["statements"];
  /** Bash runs the commands before a syntax error, and only then finds it. */
  error?: { line: number; message: string };
}

const MAX_KEPT = 500;
const kept = new Map<string, Script>();

/** The browser's build of just-bash shows its parser only to a plugin. This one leaves it nothing to run. */
async function parseWhole(source: string): Promise<ScriptNode["statements"] | string> {
  let statements: ScriptNode["statements"] = [];
  const bash = new Bash({ commands: [], defenseInDepth: false });
  bash.registerTransformPlugin({
    name: "take",
    transform({ ast }) {
      ({ statements } = ast);
      return { ast: { ...ast, statements: [] } };
    },
  });
  const { exitCode, stderr } = await bash.exec(source, { rawScript: true });
  return exitCode === 0 ? statements : stderr;
}

export async function parseScript(source: string): Promise<Script> {
  const script = kept.get(source) ?? (await parseUpToError(source));
  if (kept.size >= MAX_KEPT) kept.clear();
  kept.set(source, script);
  return script;
}

async function parseUpToError(source: string): Promise<Script> {
  const lines = source.split("\n");
  let error: Script["error"];
  for (let count = lines.length; ; count = Math.min(count, error.line) - 1) {
    const parsed = await parseWhole(lines.slice(0, count).join("\n"));
    if (typeof parsed === "string") {
      // Bash would complain only on reaching it, and go on.
      if (/arithmetic/.test(parsed)) refuse("A fraction in `$((…))`", "Bash has only whole numbers: use awk.");
      const line = Number(/(?:at|line) (\d+):/.exec(parsed)?.[1] ?? count);
      error ??= { line: Math.max(line, 1), message: `syntax error: ${parsed.trim().replace(/^.*?\d+: /, "")}` };
      continue;
    }
    const stray = parsed.find(({ deferredError }) => deferredError);
    if (!stray?.deferredError) return { statements: parsed, error };
    error ??= { line: stray.line ?? count, message: stray.deferredError.message };
  }
}

async function parseCommand(source: string): Promise<SimpleCommandNode> {
  const { statements, error } = await parseScript(source);
  const command = statements[0]?.pipelines[0]?.commands[0];
  if (error || command?.type !== "SimpleCommand") throw new CommandError(error?.message ?? "syntax error", 2);
  return command;
}

/** For text that the parser leaves whole, such as a subscript. It is read as the body of a here-document is. */
export async function parseText(text: string): Promise<Part[]> {
  if (!/[$`\\]/.test(text)) return [{ type: "Literal", value: text }];
  const [redirection] = (await parseCommand(`: <<END_OF_TEXT\n${text}\nEND_OF_TEXT`)).redirections;
  const parts = redirection?.target.type === "HereDoc" ? redirection.target.content.parts : [];
  const last = parts.at(-1);
  return last?.type === "Literal" ? [...parts.slice(0, -1), { ...last, value: last.value.slice(0, -1) }] : parts;
}

export async function parseWords(text: string): Promise<WordNode[]> {
  return (await parseCommand(`: ${text}`)).args;
}
