import { satisfies, validRange } from "@renovatebot/pep440";
import { unzipSync } from "fflate";
import { errorText } from "@/lib/text/error-text";
import { unpackWheel } from "./unpack";
import { namesImported, plainName, type WheelFiles } from "./wheel";

const MB = 2 ** 20;
const MAX_PACKED_MB = 10;
const MAX_UNPACKED_MB = 40;
const MAX_FILES = 5000;
/** The version that the lab's Python behaves as. */
const PYTHON_VERSION = "3.13";

const COMPILED_FILE = /\.(so(\.\d+)*|pyd|dll|dylib)$/i;
const ONLY_PURE =
  "The lab runs Python in the browser, and can load only pure Python: a wheel whose name ends in -none-any.whl.";

/** Its message says what is wrong, and what to do. */
export class BadWheel extends Error {}

export interface Requirement {
  name: string;
  /** Such as `>=2,<3`, or empty for any. */
  versions: string;
  /** It is for an extra, or for some systems only. */
  isConditional: boolean;
}

export interface WheelFacts {
  name: string;
  version: string;
  files: Set<string>;
  modules: string[];
  requires: Requirement[];
  imports: Set<string>;
}

/** Throws a `BadWheel` unless a lab can load it. */
export function inspectWheel(fileName: string, bytes: Uint8Array): WheelFacts {
  if (!/\.whl$/i.test(fileName))
    throw new BadWheel("This is not a wheel. Get one with `pip download --only-binary :all: --platform any NAME`.");
  const files = unpackWithinLimits(bytes);
  const paths = Object.keys(files);
  const [metadata, wheel] = [fieldsOf(files, "METADATA"), fieldsOf(files, "WHEEL")];
  const [[name], [version], [python]] = [metadata("Name"), metadata("Version"), metadata("Requires-Python")];
  if (!name || !version || !/^[\w.-]+$/.test(name))
    throw new BadWheel("This wheel is damaged: its METADATA file has no valid Name and Version.");

  const tags = wheel("Tag");
  const compiled = paths.find((path) => COMPILED_FILE.test(path));
  if (tags.length > 0 && !tags.some((tag) => tag.endsWith("-none-any")))
    throw new BadWheel(`This wheel is compiled for one kind of computer (${tags[0]}). ${ONLY_PURE}`);
  if (compiled) throw new BadWheel(`This wheel holds compiled code (${compiled}). ${ONLY_PURE}`);
  if (tags.length > 0 && !tags.some((tag) => /(py|cp)3/.test(tag))) throw new BadWheel("This wheel is for Python 2.");
  if (python && validRange(python) && !satisfies(PYTHON_VERSION, python))
    throw new BadWheel(
      `This wheel needs Python ${python}, and the lab has ${PYTHON_VERSION}. Use another version of it.`,
    );

  const sources = paths.filter((path) => path.endsWith(".py"));
  const modules = new Set(sources.flatMap((path) => /^\w+(?=\/|\.py$)/.exec(path) ?? []));
  if (modules.size === 0) throw new BadWheel("This wheel holds no Python module.");
  return {
    name: plainName(name),
    version,
    files: new Set(paths),
    modules: [...modules].sort(),
    requires: metadata("Requires-Dist").map(requirementOf),
    imports: new Set(sources.flatMap((path) => namesImported(files[path] ?? ""))),
  };
}

/** The sizes are read from the archive's directory first, so that a huge one is never inflated. */
function unpackWithinLimits(bytes: Uint8Array): WheelFiles {
  const refuse = (what: string) => new BadWheel(`This wheel ${what}. A learner's browser has to load all of it.`);
  if (bytes.length > MAX_PACKED_MB * MB) throw refuse(`is larger than ${MAX_PACKED_MB} MB`);
  const sizes: number[] = [];
  try {
    unzipSync(bytes, { filter: ({ originalSize }) => sizes.push(originalSize) < 0 });
    if (sizes.length > MAX_FILES) throw refuse(`holds more than ${MAX_FILES.toLocaleString("en")} files`);
    if (sizes.reduce((sum, size) => sum + size, 0) > MAX_UNPACKED_MB * MB)
      throw refuse(`unpacks to more than ${MAX_UNPACKED_MB} MB`);
    return unpackWheel(bytes);
  } catch (error) {
    if (error instanceof BadWheel) throw error;
    throw new BadWheel(`This wheel is damaged, and cannot be unzipped (${errorText(error)}). Download it again.`);
  }
}

/** Gives the values of a header in a file of the .dist-info folder. */
function fieldsOf(files: WheelFiles, file: string): (field: string) => string[] {
  const [, text] =
    Object.entries(files).find(([path]) => path.replace(/^[^/]+\.dist-info\//, "/") === `/${file}`) ?? [];
  if (text === undefined) throw new BadWheel(`This is a zip file but not a wheel: it has no .dist-info/${file}.`);
  const [headers = ""] = text.split(/\r?\n\r?\n/, 1);
  return (field) => [...headers.matchAll(new RegExp(`^${field}:(.*)`, "gim"))].map(([, value = ""]) => value.trim());
}

function requirementOf(line: string): Requirement {
  const [, name = "", rest = ""] = /^([\w.-]*)\s*(?:\[[^\]]*\])?([^;]*)/.exec(line) ?? [];
  const versions = rest.replace(/[\s()]/g, "");
  return { name: plainName(name), versions: validRange(versions) ? versions : "", isConditional: line.includes(";") };
}
