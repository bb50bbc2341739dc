import type { Bytes } from "../../system/bytes";
import { CommandError } from "../../system/endings";
import { type AwkValue, Input, splitFields, toNumber, toText } from "./values";

export type AwkArray = Map<Bytes, AwkValue>;

/** A function's parameter has the `origin` that it was passed from, so that both can become one array. */
export interface AwkCell {
  value?: AwkValue;
  table?: AwkArray;
  origin?: AwkCell;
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
export class AwkState {
  locals: Map<string, AwkCell> | undefined;
  private readonly globals = new Map<string, AwkCell>(
    Object.entries(DEFAULTS).map(([name, value]) => [name, { value }]),
  );
  private record: Bytes = "";
  /** FS as it was when the record was read. */
  private separator: Bytes = " ";
  private split: AwkValue[] | undefined;

  cell(name: string): AwkCell {
    const cell = this.locals?.get(name) ?? this.globals.get(name);
    if (cell) return cell;
    this.globals.set(name, {});
    return this.cell(name);
  }

  table(name: string, cell = this.cell(name)): AwkArray {
    if (cell.value !== undefined) throw new CommandError(`illegal reference to variable ${name}`, 2);
    cell.table ??= cell.origin ? this.table(name, cell.origin) : new Map();
    return cell.table;
  }

  get(name: string): AwkValue {
    return name === "NF" ? this.fields.length : this.cell(name).value;
  }

  set(name: string, value: AwkValue): void {
    if (name === "NF") this.rebuild(toNumber(value));
    else this.cell(name).value = value;
  }

  setting(name: keyof typeof DEFAULTS): Bytes {
    return toText(this.globals.get(name)?.value);
  }

  text(value: AwkValue): Bytes {
    return toText(value, typeof value === "number" ? this.setting("CONVFMT") : undefined);
  }

  field(index: number): AwkValue {
    if (index < 0) throw new CommandError(`run time error: negative field index $${index}`, 2);
    return index === 0 ? new Input(this.record) : (this.fields[index - 1] ?? "");
  }

  setField(index: number, value: AwkValue): void {
    if (index === 0) {
      this.record = this.text(value);
      this.separator = this.setting("FS");
      this.split = undefined;
    } else {
      this.fields[index - 1] = value;
      this.rebuild(this.fields.length);
    }
  }

  private get fields(): AwkValue[] {
    this.split ??= splitFields(this.record, this.separator).map((text) => new Input(text));
    return this.split;
  }

  private rebuild(length: number): void {
    const { fields } = this;
    this.split = Array.from({ length }, (_, at) => fields[at] ?? "");
    this.record = this.split.map((value) => this.text(value)).join(this.setting("OFS"));
  }
}
