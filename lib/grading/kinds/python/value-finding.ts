import type { PythonValue } from "@/lib/airflow/scripts/contract";
import { clip } from "@/lib/grading/code";
import { digest } from "@/lib/grading/digest";
import { MAX_QUOTED_VALUE } from "@/lib/grading/limits";
import type { Finding, Table } from "@/lib/grading/report";
import { textTable } from "@/lib/grading/table";

interface Strictness {
  /** Of the outermost list. */
  anyOrder?: boolean;
  types?: boolean;
}

/** A value much as Python writes it, and the same for values that count as equal. */
function written(value: PythonValue, { anyOrder, types }: Strictness): string {
  const typed = (text: string) =>
    types && !/^(str|bool|NoneType|list|dict)$/.test(value.type) ? `${value.type}(${text})` : text;
  const inner = (part: PythonValue) => written(part, { types });
  if ("text" in value) return value.text.startsWith(`${value.type}(`) ? value.text : typed(value.text);
  if ("entries" in value) {
    const pairs = value.entries.map(([key, item]) => `${inner(key)}: ${inner(item)}`);
    return typed(`{${pairs.sort().join(", ")}}`);
  }
  const items = value.items.map(inner);
  if (value.isSet && !anyOrder) return typed(items.length > 0 ? `{${items.sort().join(", ")}}` : "set()");
  return typed(`[${(anyOrder ? items.sort() : items).join(", ")}]`);
}

const unquoted = (key: string) => key.replace(/^(['"])(.*)\1$/, "$2");

/** Dicts with the same keys are the rows of a table, which shows best where two lists differ. */
function asRecords(items: PythonValue[], types?: boolean): Table | undefined {
  const records = items.flatMap((item) =>
    "entries" in item ? [new Map(item.entries.map(([key, part]) => [written(key, {}), written(part, { types })]))] : [],
  );
  const keys = [...(records[0]?.keys() ?? [])];
  const areAlike = records.every((record) => record.size === keys.length && keys.every((key) => record.has(key)));
  if (keys.length === 0 || keys.length > MAX_KEYS || records.length < items.length || !areAlike) return undefined;
  return textTable(
    keys.map(unquoted),
    records.map((record) => keys.map((key) => record.get(key) ?? null)),
  );
}

const MAX_KEYS = 100;

function partsOf(value: PythonValue, { types }: Strictness): [shape: NonNullable<Table["whole"]>["shape"], Table] {
  const inner = (part: PythonValue) => written(part, { types });
  if ("text" in value) return ["value", textTable(["value"], [[inner(value)]])];
  if ("entries" in value)
    return [
      "dict",
      textTable(
        ["key", "value"],
        value.entries.map((pair) => pair.map(inner)),
      ),
    ];
  const records = asRecords(value.items, types);
  return records
    ? ["records", records]
    : [
        "list",
        textTable(
          ["value"],
          value.items.map((item) => [inner(item)]),
        ),
      ];
}

export function valueFinding(value: PythonValue, strictness: Strictness): Finding {
  const text = written(value, strictness);
  const [shape, table] = partsOf(value, strictness);
  const whole = { shape, text: clip(text, MAX_QUOTED_VALUE) };
  return { digest: digest(["value", text]), count: table.count, detail: { table: { ...table, whole } } };
}
