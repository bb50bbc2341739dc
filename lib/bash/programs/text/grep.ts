import { longestMatches } from "../../language/longest-match";
import { literalRegex, posixSource } from "../../language/patterns";
import type { Shell } from "../../language/shell";
import { type Bytes, decode, encode, toCharacters } from "../../system/bytes";
import { CommandError, refuse } from "../../system/endings";
import { eachOperand, openInput } from "../operands";
import { type Options, parseOptions } from "../options";
import { joined, linesOf, someLines } from "./lines";

const KNOWN = `E,extended-regexp F,fixed-strings P,perl-regexp e,regexp= f,file= i,ignore-case v,invert-match w,word-regexp
  x,line-regexp c,count l,files-with-matches L,files-without-match m,max-count= o,only-matching q,quiet,silent
  s,no-messages h,no-filename H,with-filename n,line-number r,R,recursive A,after-context= B,before-context=
  C,context= a,text color,colour? line-buffered`;

/** What Perl's expressions have in common with JavaScript's, and `\K`. */
function perlSource(pattern: string): string {
  const lacking = /\\[AzZhHRQEGpX]|[*+?}]\+|\(\?[^:=!<]|\[:\w+:\]/.exec(pattern.replaceAll("\\\\", ""));
  if (lacking) refuse(`${lacking[0]} in a pattern of \`grep -P\``);
  return pattern
    .replace(/\\([^\w])/g, (_, mark: string) => `\\u{${mark.charCodeAt(0).toString(16)}}`)
    .replace(/^(.*)\\K(.*)$/s, "(?:$1)(?<kept>$2)");
}

function regexOf(patterns: string[], options: Options): RegExp {
  const sourceOf = options.has("F")
    ? literalRegex
    : options.has("P")
      ? perlSource
      : (text: string) => posixSource(text, { isBasic: !options.has("E") });
  const any = `(?:${patterns.length > 0 ? patterns.map((pattern) => sourceOf(pattern)).join("|") : "(?!)"})`;
  const source = options.has("x") ? `^${any}$` : options.has("w") ? `(?<![\\p{L}\\d_])${any}(?![\\p{L}\\d_])` : any;
  try {
    return new RegExp(source, options.has("i") ? "gisu" : "gsu");
  } catch {
    return refuse(`The pattern ${patterns.join(" ")} of \`grep\``, "Check its brackets.");
  }
}

function filesUnder(shell: Shell, name: string): string[] {
  const { files } = shell.machine;
  if (!files.isFolder(shell.path(name))) return [name];
  return files.list(shell.path(name)).flatMap((child) => filesUnder(shell, name.replace(/(?<=[^/])$/, "/") + child));
}

export async function grep(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions("grep", args, KNOWN);
  if (options.get("color") === "always") refuse("`grep --color=always`");
  const patterns = options.all("e").flatMap((pattern) => pattern.split("\n"));
  const unread = await eachOperand(shell, options.all("f"), String, async (name) => {
    for (const line of linesOf(await openInput(shell, name).rest())) patterns.push(decode(line));
  });
  if (unread) return 2;
  if (!options.has("e") && !options.has("f")) {
    const pattern = options.operands.shift();
    if (pattern === undefined) throw new CommandError("no pattern was given", 2);
    patterns.push(...pattern.split("\n"));
  }
  const regex = regexOf(patterns, options);
  const given = options.operands.length > 0 ? options.operands : [options.has("r") ? "" : "-"];
  const names = options.has("r") ? given.flatMap((name) => filesUnder(shell, name)) : given;
  const showsName = options.has("H") || (!options.has("h") && (names.length > 1 || names[0] !== given[0]));
  if (options.has("s")) shell.descriptors.delete(2);
  let isFound = false;
  const failed = await eachOperand(shell, names, String, async (name) => {
    if (isFound && options.has("q")) return;
    const label = encode(name === "-" ? "(standard input)" : name);
    const count = await search(shell, name, regex, options, showsName ? label : undefined);
    isFound ||= count > 0;
    if (options.has("q")) return;
    if (options.has(count > 0 ? "l" : "L")) await shell.write(1, `${label}\n`);
    else if (options.has("c")) await shell.write(1, `${showsName ? `${label}:` : ""}${count}\n`);
  });
  return failed && !(isFound && options.has("q")) ? 2 : Number(!isFound);
}

/** Prints the lines that are asked for, and answers how many were selected. */
async function search(shell: Shell, name: string, regex: RegExp, options: Options, label?: Bytes): Promise<number> {
  const input = openInput(shell, name);
  const [inverts, onlyMatches, isNumbered] = ["v", "o", "n"].map((letter) => options.has(letter));
  const needsOne = ["q", "l", "L"].some((letter) => options.has(letter));
  const isShown = !needsOne && !options.has("c");
  const most = needsOne ? 1 : Number(options.get("m") ?? Number.POSITIVE_INFINITY);
  const [before = 0, after = 0] = ["B", "A"].map((side) => Number(options.get(side) ?? options.get("C") ?? 0));
  const leavesRest = options.has("m") && input.fileSize !== undefined;
  const matchesIn = (text: string) => (options.has("P") ? text.matchAll(regex) : longestMatches(regex, text));
  const held: Bytes[] = [];
  let [count, number, lastShown, owed] = [0, 0, 0, 0];
  while (count < most || owed > 0) {
    const lines = leavesRest ? linesOf(await input.upTo("\n")) : await someLines(input);
    if (lines.length === 0) break;
    const output: Bytes[] = [];
    const show = (line: Bytes, at: number, mark: string) => {
      if (before + after > 0 && lastShown > 0 && at > lastShown + 1) output.push("--");
      output.push((label ? label + mark : "") + (isNumbered ? at + mark : "") + line);
      lastShown = at;
    };
    for (const line of lines) {
      number++;
      const text = toCharacters(line);
      if (count < most && text.search(regex) >= 0 !== inverts) {
        count++;
        if (!isShown) continue;
        if (!options.has("a") && /[\0\udc80-\udcff]/u.test(text))
          refuse("`grep` on a file that is not UTF-8 text", "Add -a.");
        for (const [at, earlier] of held.entries()) show(earlier, number - held.length + at, "-");
        [held.length, owed] = [0, after];
        const parts = onlyMatches && [...matchesIn(text)].flatMap((match) => (match.groups?.kept ?? match[0]) || []);
        for (const part of parts ? parts.map(encode) : [line]) show(part, number, ":");
      } else if (owed > 0) {
        owed--;
        show(line, number, "-");
      } else if (held.push(line) > before) held.shift();
    }
    await shell.write(1, joined(output));
  }
  return count;
}
