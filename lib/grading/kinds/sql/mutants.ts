import { type Edit, otherNumbers, type Span, withoutItem } from "@/lib/grading/mutants/edit";

interface Token extends Span {
  /** In upper case. A bracketed group is one token, `(`. */
  word: string;
  inside?: Token[];
}

// `$$` is a token like any other, so that the body of a DO block is changed too.
const TOKEN =
  /--.*|\/\*[\s\S]*?\*\/|\{\{.*?\}\}|'(?:[^']|'')*'|"[^"]*"|%\(\w+\)s|\$\w*\$|\d+(?:\.\d+)?|\w+|[-#]>>?|@>|<@|[<>!]=|<>|=>|:[:=]|\S/g;

const OTHER_WORDS: Record<string, string> = {
  ...{ "<": "<=", "<=": "<", ">": ">=", ">=": ">", "<>": "=", "!=": "=" },
  ...{
    LEFT: "INNER",
    RIGHT: "INNER",
    FULL: "INNER",
    DESC: "ASC",
    MAX: "min",
    MIN: "max",
    TRUE: "false",
    FALSE: "true",
  },
};
const CONDITION_STARTS = new Set(["WHERE", "HAVING", "ON", "WHEN", "IF", "ELSIF"]);
const LIST_STARTS = new Set(["BY", "SET"]);
const CLAUSE_ENDS = new Set([
  ...["WHERE", "GROUP", "HAVING", "ORDER", "LIMIT", "WINDOW", "RETURNING", "UNION", "EXCEPT", "INTERSECT", "ON"],
  ...["JOIN", "LEFT", "RIGHT", "FULL", "INNER", "CROSS", "WHEN", "THEN", "DO", "FROM", "ROWS", "RANGE", ";", "$$"],
]);

export function sqlEdits(sql: string): Edit[] {
  const groups = allGroups(tokenise(sql));
  return groups.flatMap((tokens, depth) => [
    ...(depth === 0 ? droppedStatements(tokens) : droppedArguments(tokens)),
    ...tokens.flatMap((token, at) => [...changedToken(sql, tokens, token, at), ...changedClause(tokens, token, at)]),
  ]);
}

function tokenise(sql: string): Token[] {
  const top: Token[] = [];
  const open: Token[] = [];
  for (const { 0: text, index: from } of sql.matchAll(TOKEN)) {
    if (/^(--|\/\*)/.test(text)) continue;
    const token: Token = {
      word: text.toUpperCase(),
      from,
      to: from + text.length,
      ...(text === "(" && { inside: [] }),
    };
    const closed = text === ")" ? open.pop() : undefined;
    if (closed) closed.to = token.to;
    else (open.at(-1)?.inside ?? top).push(token);
    if (token.inside) open.push(token);
  }
  return top;
}

/** What a RAISE says is left alone, since no scenario reads it. */
function allGroups(tokens: Token[]): Token[][] {
  let isRaising = false;
  const kept = tokens.filter(({ word }) => {
    const wasRaising = isRaising && word !== ";";
    isRaising = word === "RAISE" || wasRaising;
    return !wasRaising;
  });
  return [kept, ...kept.flatMap(({ inside }) => (inside ? allGroups(inside) : []))];
}

function split(tokens: Token[], isSeparator: (token: Token, at: number) => boolean): Span[] {
  const spans: Span[] = [];
  let current: Span | undefined;
  for (const [at, token] of tokens.entries()) {
    if (isSeparator(token, at)) current = undefined;
    else if (current) current.to = token.to;
    else {
      current = { from: token.from, to: token.to };
      spans.push(current);
    }
  }
  return spans;
}

function droppedStatements(tokens: Token[]): Edit[] {
  const statements = split(tokens, ({ word }) => word === ";");
  const endOf = ({ to }: Span) => tokens.find(({ from }) => from >= to)?.to ?? to;
  return statements.length < 2 ? [] : statements.map((span) => ({ from: span.from, to: endOf(span), text: "" }));
}

function droppedItems(items: Span[]): Edit[] {
  return items.length < 2 ? [] : items.flatMap((_, index) => withoutItem(items, index));
}

function droppedArguments(tokens: Token[]): Edit[] {
  const isClause = tokens.some(({ word }) => word === "SELECT" || word === "BY");
  return isClause ? [] : droppedItems(split(tokens, ({ word }) => word === ","));
}

function changedClause(tokens: Token[], { word }: Token, at: number): Edit[] {
  const isCondition =
    CONDITION_STARTS.has(word) && tokens[at + 1]?.word !== "CONFLICT" && tokens[at - 1]?.word !== "DISTINCT";
  if (!isCondition && !LIST_STARTS.has(word)) return [];
  const rest = tokens.slice(at + 1);
  const end = rest.findIndex((token, index) => CLAUSE_ENDS.has(token.word) && rest[index - 1]?.word !== "DISTINCT");
  const clause = end < 0 ? rest : rest.slice(0, end);
  if (!isCondition) return droppedItems(split(clause, (token) => token.word === ","));

  const terms = termsOf(clause);
  const inBrackets = clause.flatMap(({ inside = [] }) =>
    inside.some((token) => token.word === "SELECT") ? [] : droppedItems(termsOf(inside)),
  );
  return [
    ...(terms.length === 1 ? terms.map((term) => ({ ...term, text: "true" })) : droppedItems(terms)),
    ...inBrackets,
  ];
}

/** The parts of a condition. The AND of a BETWEEN does not end one. */
function termsOf(clause: Token[]): Span[] {
  let isInBetween = false;
  return split(clause, ({ word }) => {
    const ends = word === "OR" || (word === "AND" && !isInBetween);
    isInBetween = word === "BETWEEN" || (isInBetween && word !== "AND");
    return ends;
  });
}

function changedToken(sql: string, tokens: Token[], { word, from, to }: Token, at: number): Edit[] {
  const [previous, next] = [tokens[at - 1], tokens[at + 1]];
  if (/^\d/.test(word)) return otherNumbers({ from, to }, word);
  if (/^('|\{\{)/.test(word)) return changedText(sql.slice(from, to), from);
  if (word === "=") return isComparing(tokens.slice(0, at)) ? ["<=", ">="].map((text) => ({ from, to, text })) : [];
  if (word === "DISTINCT" && previous?.word === "IS" && next) return [{ from: previous.from, to: next.to, text: "<>" }];
  if (word === "DISTINCT" && previous?.word === "NOT" && next)
    return [{ from: tokens[at - 2]?.from ?? from, to: next.to, text: "=" }];
  if (word === "DISTINCT" && next?.word !== "ON") return [{ from, to, text: "" }];
  if (word === "NOT") return next?.word === "DISTINCT" ? [] : [{ from, to, text: "" }];
  if (next?.word === "OUTER") return [{ from, to: next.to, text: "INNER" }];
  const other = OTHER_WORDS[word];
  return other === undefined ? [] : [{ from, to, text: other }];
}

/** In a SET list, `=` assigns. */
function isComparing(before: Token[]): boolean {
  return before.findLast(({ word }) => word === "SET" || CONDITION_STARTS.has(word))?.word !== "SET";
}

/** An interval or a template gets another number, and a plain word another spelling. */
function changedText(text: string, offset: number): Edit[] {
  if (/^'[a-z_ ]+'$/i.test(text) && text !== "'UTC'") return [{ from: offset + 1, to: offset + 1, text: "x" }];
  const last = [...text.matchAll(/\d+/g)].at(-1);
  if (!last || /^'\d{4}-\d\d-\d\d/.test(text)) return [];
  return otherNumbers({ from: offset + last.index, to: offset + last.index + last[0].length }, last[0]);
}
