import type { Bytes } from "../../system/bytes";
import { Failure } from "../../system/endings";
import { Input, splitFields, toNumber, toText, type Value } from "./values";

export type Table = Map<Bytes, Value>;

/** A function's parameter has the `origin` that it was passed from, so that both can become one array. */
export interface Cell {
  value?: Value;
  table?: Table;
  origin?: Cell;
}

const DEFAULTS = {
  FS: " ",
  OFS: " ",
  RS: "\n",
  ORS: "\n",
  SUBSEP: "\x1c",
  OFMT: "%.6g",
  CONVFMT: "%.6g",
  NR: 0,
  FNR: 0,
};

/** An awk program's variables, and the record that it is reading. */
export class State {
  locals: Map<string, Cell> | undefined;
  private readonly globals = new Map<string, Cell>(Object.entries(DEFAULTS).map(([name, value]) => [name, { value }]));
  private record: Bytes = "";
  /** FS as it was when the record was read. */
  private separator: Bytes = " ";
  private split: Value[] | undefined;

  cell(name: string): Cell {
    const cell = this.locals?.get(name) ?? this.globals.get(name);
    if (cell) return cell;
    this.globals.set(name, {});
    return this.cell(name);
  }

  table(name: string, cell = this.cell(name)): Table {
    if (cell.value !== undefined) throw new Failure(`illegal reference to variable ${name}`, 2);
    cell.table ??= cell.origin ? this.table(name, cell.origin) : new Map();
    return cell.table;
  }

  get(name: string): Value {
    return name === "NF" ? this.fields.length : this.cell(name).value;
  }

  set(name: string, value: Value): void {
    if (name === "NF") this.rebuild(toNumber(value));
    else this.cell(name).value = value;
  }

  setting(name: keyof typeof DEFAULTS): Bytes {
    return toText(this.globals.get(name)?.value);
  }

  text(value: Value): Bytes {
    return toText(value, typeof value === "number" ? this.setting("CONVFMT") : undefined);
  }

  field(index: number): Value {
    if (index < 0) throw new Failure(`run time error: negative field index $${index}`, 2);
    return index === 0 ? new Input(this.record) : (this.fields[index - 1] ?? "");
  }

  setField(index: number, value: Value): void {
    if (index === 0) {
      this.record = this.text(value);
      this.separator = this.setting("FS");
      this.split = undefined;
    } else {
      this.fields[index - 1] = value;
      this.rebuild(this.fields.length);
    }
  }

  private get fields(): Value[] {
    this.split ??= splitFields(this.record, this.separator).map((text) => new Input(text));
    return this.split;
  }

  private rebuild(length: number): void {
    const { fields } = this;
    this.split = Array.from({ length }, (_, at) => fields[at] ?? "");
    this.record = this.split.map((value) => this.text(value)).join(this.setting("OFS"));
  }
}
