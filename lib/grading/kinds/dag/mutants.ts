import { parser } from "@lezer/python";
import { TRIGGER_RULES, type TriggerRule } from "@/lib/airflow/trigger-rules";
import { sqlEdits } from "@/lib/grading/kinds/sql/mutants";
import { type Edit, otherNumbers, withoutItem } from "@/lib/grading/mutants/edit";

type Node = ReturnType<typeof parser.parse>["topNode"];

/** Those that people mix up. */
const USUAL_RULES: TriggerRule[] = [
  ...(["all_success", "all_done", "all_failed", "one_success", "one_failed"] as const),
  ...(["none_failed", "none_failed_min_one_success", "always"] as const),
];
const OTHER_WORDS: Record<string, string> = {
  ...{ "<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==" },
  ...{ True: "False", False: "True" },
};
const DROPPED_STATEMENTS = new Set(["ExpressionStatement", "UpdateStatement", "ReturnStatement", "RaiseStatement"]);
const SQL_START = /^\s*(SELECT|INSERT|UPDATE|DELETE|MERGE|WITH|BEGIN|TRUNCATE|CREATE|DO)\s/;
/** A sentence can start with these words too, so in any other case it takes more of the statement. */
const LOOSE_SQL_START =
  /^\s*(?:--.*\n\s*)*(select\s[\s\S]*\sfrom|(insert|merge)\s+into|delete\s+from|update\s+\S+\s+set|with\s+\w+\s+as|begin;)\s/i;

export function pythonEdits(source: string): Edit[] {
  const edits: Edit[] = [];
  const textOf = ({ from, to }: Node) => source.slice(from, to);
  parser.parse(source).iterate({
    enter({ node }) {
      const text = textOf(node);
      // No scenario reads what a print or an exception says, unless it is a log check's one word.
      if (node.name === "ExpressionStatement" && /^(print\(|["'])/.test(text)) return false;
      edits.push(...editsOf(node, textOf));
      return node.name !== "RaiseStatement";
    },
  });
  return edits;
}

function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (child.name !== "Comment") children.push(child);
  return children;
}

function editsOf(node: Node, textOf: (node: Node) => string): Edit[] {
  const { name, from, to } = node;
  const text = textOf(node);
  const becomes = (other: string): Edit => ({ from, to, text: other });
  if (DROPPED_STATEMENTS.has(name)) return [becomes("pass")];
  switch (name) {
    case "Number":
      return otherNumbers(node, text);
    case "Boolean":
    case "CompareOp":
      return [OTHER_WORDS[text] ?? []].flat().map(becomes);
    case "String":
    case "FormatString":
      return changedString(text, from);
    case "MemberExpression":
      return /^TriggerRule\.\w+$/.test(text)
        ? USUAL_RULES.map((rule) => becomes(`TriggerRule.${rule.toUpperCase()}`))
        : [];
    case "IfStatement":
    case "ConditionalExpression":
      return childrenOf(node)
        .filter(({ prevSibling }) => prevSibling?.name === "if" || prevSibling?.name === "elif")
        .flatMap((condition) =>
          ["True", "False"].map((value) => ({ from: condition.from, to: condition.to, text: value })),
        );
    case "BinaryExpression": {
      const [left, operator, right] = childrenOf(node);
      const isDropped = left && operator && right && ["and", "or", ">>", "<<", "|", "&"].includes(textOf(operator));
      return isDropped ? [0, 1].flatMap((index) => withoutItem([left, right], index)) : [];
    }
    case "ArgList":
    case "ArrayExpression":
      return droppedItems(node, textOf);
    default:
      return [];
  }
}

/** Of a call, only keyword arguments: without a positional one it merely raises. A `None` is the default anyway. */
function droppedItems(node: Node, textOf: (node: Node) => string): Edit[] {
  const items: Node[][] = [[]];
  for (const child of childrenOf(node).slice(1, -1)) {
    if (child.name === ",") items.push([]);
    else items.at(-1)?.push(child);
  }
  const listed = items.filter(({ length }) => length > 0);
  const spans = listed.map((item) => ({ from: item[0]?.from ?? 0, to: item.at(-1)?.to ?? 0 }));
  return listed.flatMap(([, sign, value], index) => {
    const isKeyword = sign?.name === "AssignOp" && value !== undefined && textOf(value) !== "None";
    return (node.name === "ArgList" ? isKeyword : spans.length > 1) ? withoutItem(spans, index) : [];
  });
}

function changedString(text: string, offset: number): Edit[] {
  const [opening = "", quotes = ""] = /^\w*("{3}|'{3}|["'])/.exec(text) ?? [];
  const body = text.slice(opening.length, -quotes.length);
  const from = offset + opening.length;
  if (TRIGGER_RULES.some((rule) => rule === body))
    return USUAL_RULES.filter((rule) => rule !== body).map((rule) => ({ from, to: from + body.length, text: rule }));
  if (!SQL_START.test(body) && !LOOSE_SQL_START.test(body)) return [];
  return sqlEdits(body).map((edit) => ({ from: from + edit.from, to: from + edit.to, text: edit.text }));
}
