import { parser } from "@lezer/python";
import { pythonEdits } from "@/lib/grading/kinds/dag/mutants";
import type { Edit } from "@/lib/grading/mutants/edit";

const OTHER_OPERATORS: Record<string, string> = {
  "+": "-",
  "-": "+",
  "*": "/",
  "/": "//",
  "//": "/",
  "+=": "=",
  "-=": "=",
};
/** Calls that tidy a value, and whose loss a careless test does not notice. */
const TIDYING_METHOD = /\.(strip|lstrip|rstrip|lower|upper|casefold|title|copy)\(\)$/;
const TIDYING_FUNCTION = /^(sorted|abs|round|set|reversed)$/;

/** Those of a DAG file, and the slips of code that works on data. */
export function scriptEdits(source: string): Edit[] {
  const edits = pythonEdits(source);
  parser.parse(source).iterate({
    enter({ name, from, to, node }) {
      const text = source.slice(from, to);
      if (name === "RaiseStatement" || (name === "ExpressionStatement" && text.startsWith("print("))) return false;
      const other = (name === "ArithOp" || name === "UpdateOp") && node.prevSibling && OTHER_OPERATORS[text];
      if (other) edits.push({ from, to, text: other });
      if (name === "ContinueStatement") edits.push({ from, to, text: "pass" }, { from, to, text: "break" });
      if (name !== "CallExpression") return true;
      const method = TIDYING_METHOD.exec(text)?.[0];
      if (method) edits.push({ from: to - method.length, to, text: "" });
      const callee = node.firstChild;
      if (callee && TIDYING_FUNCTION.test(source.slice(callee.from, callee.to))) {
        const [first, after] = [
          node.lastChild?.firstChild?.nextSibling,
          node.lastChild?.firstChild?.nextSibling?.nextSibling,
        ];
        if (first && [",", ")"].includes(after?.name ?? ""))
          edits.push({ from, to, text: `(${source.slice(first.from, first.to)})` });
      }
      return true;
    },
  });
  return edits;
}
