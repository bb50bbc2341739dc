import { strToU8, zipSync } from "fflate";

interface Options {
  version?: string;
  tag?: string;
  /** More lines of METADATA. */
  metadata?: string[];
}

/** A wheel's file name and bytes, as a build tool would make them. */
export function madeWheel(name: string, files: Record<string, string | Uint8Array>, options: Options = {}) {
  const { version = "1.0", tag = "py3-none-any", metadata = [] } = options;
  const stem = `${name.replaceAll("-", "_")}-${version}`;
  const all = {
    ...files,
    [`${stem}.dist-info/METADATA`]: [
      "Metadata-Version: 2.1",
      `Name: ${name}`,
      `Version: ${version}`,
      ...metadata,
      "",
      "Name: no",
    ].join("\n"),
    [`${stem}.dist-info/WHEEL`]: `Wheel-Version: 1.0\r\nRoot-Is-Purelib: true\r\nTag: ${tag}\r\n`,
  };
  const entries = Object.entries(all).map(([path, body]) => [path, typeof body === "string" ? strToU8(body) : body]);
  return { file: `${stem}-${tag}.whl`, bytes: zipSync(Object.fromEntries(entries), { level: 1 }) };
}

export const money = madeWheel(
  "money-format",
  {
    "money/__init__.py": "from .text import roubles\ncalls = []\n",
    "money/text.py": `from importlib.resources import files
import digits

def roubles(amount):
    return digits.grouped(amount) + " " + files("money").joinpath("sign.txt").read_text()
`,
    "money/sign.txt": "₽",
  },
  { metadata: ["Requires-Dist: digits (>=1.0)", 'Requires-Dist: pytest; extra == "test"', "Requires-Dist: requests"] },
);
export const digits = madeWheel("digits", { "digits.py": 'def grouped(n):\n    return f"{n:_}"\n' });
export const unused = madeWheel("unused", { "unused.py": "" });
