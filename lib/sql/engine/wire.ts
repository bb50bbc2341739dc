import { messages, protocol } from "@electric-sql/pglite";
import { concatBytes } from "@noble/hashes/utils";
import type { SendOptions } from "../database";
import { ResultRoom } from "../result-room";
import type { Cell, Column, Notice, Reply, SqlError, TransactionState } from "../results";
import { Frames, HEADER_BYTES } from "./frames";

const MOST_NOTICES = 1000;
const TEXT_OID = 25;
const QUERY_CANCELED = "57014";
const TRANSACTION_STATES: Record<string, TransactionState> = { I: "idle", T: "open", E: "aborted" };
const NO_COPY_DATA = "put the rows on the lines after the statement, and end them with a line that holds only \\.";

const [DATA_ROW, COPY_DATA] = [..."Dd"].map((type) => type.charCodeAt(0));
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
/** It is only ever given whole messages, so it carries nothing from one query to the next. */
const parser = new protocol.Parser();

/** One query and its reply, in PostgreSQL's wire protocol. */
export class Exchange {
  readonly reply: Reply = { results: [], notices: [], error: null, transaction: "idle", commits: 0 };
  /** Whether PostgreSQL said that it is ready for the next query. */
  ended = false;
  #unsent: Uint8Array;
  #onRead: (() => void) | undefined;
  #columns: Column[] | null = null;
  #rows: Cell[][] = [];
  #rowCount = 0;
  #overflowed = false;
  readonly #room: ResultRoom;
  readonly #frames = new Frames((bytes, from, to) => this.#read(bytes, from, to));

  constructor(
    private readonly sql: string,
    readonly options: SendOptions,
    private readonly cancel: () => void,
  ) {
    this.#room = options.room ?? new ResultRoom();
    this.#unsent = protocol.serialize.query(sql);
  }

  /** Hands PostgreSQL its next input. Once the query is sent, only COPY … FROM STDIN asks for more. */
  take(most: number): Uint8Array {
    this.#onRead?.();
    if (this.#unsent.length === 0) this.#unsent = copyInput(this.options.copyData);
    const bytes = this.#unsent.subarray(0, most);
    this.#unsent = this.#unsent.subarray(most);
    return bytes;
  }

  /** Queues a message that PostgreSQL ignores outside a COPY. */
  sendNothing(onRead: () => void): void {
    this.#onRead = onRead;
    this.#unsent = protocol.serialize.copyDone();
  }

  get hasUnsent(): boolean {
    return this.#unsent.length > 0;
  }

  receive(bytes: Uint8Array): void {
    this.#frames.push(bytes);
  }

  /** Rows bypass PGlite's parser, which takes longer over them than PostgreSQL does, even over those only counted. */
  #read(bytes: DataView, from: number, to: number): void {
    const type = bytes.getUint8(from);
    if (type !== DATA_ROW && type !== COPY_DATA) {
      parser.parse(part(bytes, from, to), (message) => this.#handle(message));
    } else if (this.#rowCount++ < (this.options.maxRows ?? Number.POSITIVE_INFINITY)) {
      // Rows are kept until the cancel takes effect, so a statement that ends first has a whole answer.
      if (!this.#overflowed && !this.#room.take(to - from)) {
        this.#overflowed = true;
        this.cancel();
      }
      const body = from + HEADER_BYTES;
      this.#rows.push(
        type === DATA_ROW ? readRow(bytes, body) : [decoder.decode(part(bytes, body, to)).replace(/\n$/, "")],
      );
    }
  }

  #handle(message: messages.BackendMessage): void {
    const { reply } = this;
    if (message instanceof messages.RowDescriptionMessage) {
      this.#columns = message.fields.map((field) => ({ name: field.name, typeOid: field.dataTypeID }));
    } else if (message.name === "copyOutResponse") {
      this.#columns = [{ name: "copy", typeOid: TEXT_OID }];
    } else if (message instanceof messages.CommandCompleteMessage) {
      reply.results.push({ tag: message.text, columns: this.#columns, rows: this.#rows, rowCount: this.#rowCount });
      this.#columns = null;
      this.#rows = [];
      this.#rowCount = 0;
    } else if (message instanceof messages.DatabaseError) {
      const isOurCancel = this.#overflowed && message.code === QUERY_CANCELED;
      reply.error ??= isOurCancel ? this.#room.error : describeError(message, this.sql);
    } else if (message instanceof messages.NoticeMessage) {
      this.#addNotice(message);
    } else if (message instanceof messages.NotificationResponseMessage) {
      const payload = message.payload && ` with payload "${message.payload}"`;
      const text = `Asynchronous notification "${message.channel}"${payload} received from server process with PID ${message.processId}.`;
      this.#addNotice({ severity: "NOTIFY", message: text });
    } else if (message instanceof messages.ParameterStatusMessage) {
      reply.settings = { ...reply.settings, [message.parameterName]: message.parameterValue };
    } else if (message instanceof messages.ReadyForQueryMessage) {
      reply.transaction = TRANSACTION_STATES[message.status] ?? "idle";
      this.ended = true;
    }
  }

  #addNotice({ severity = "NOTICE", message = "", detail, hint }: Partial<Notice>): void {
    const { notices } = this.reply;
    if (notices.length < MOST_NOTICES)
      notices.push({ severity, message, ...(detail && { detail }), ...(hint && { hint }) });
    else notices[MOST_NOTICES] ??= { severity, message: `Only the first ${MOST_NOTICES} notices are shown.` };
  }
}

function part({ buffer, byteOffset }: DataView, from: number, to: number): Uint8Array {
  return new Uint8Array(buffer, byteOffset + from, to - from);
}

/** The number of cells, then each one's length and text. A length of -1 is NULL. */
function readRow(bytes: DataView, from: number): Cell[] {
  const row = new Array<Cell>(bytes.getUint16(from));
  for (let cell = 0, at = from + 2; cell < row.length; cell++) {
    const length = bytes.getInt32(at);
    at += 4;
    row[cell] = length < 0 ? null : decoder.decode(part(bytes, at, at + length));
    at += Math.max(length, 0);
  }
  return row;
}

function copyInput(data: string | undefined): Uint8Array {
  if (data === undefined) return protocol.serialize.copyFail(NO_COPY_DATA);
  const rows = protocol.serialize.copyData(new TextEncoder().encode(data).buffer);
  return concatBytes(rows, protocol.serialize.copyDone());
}

function describeError(
  { code, message, detail, hint, where, position }: messages.DatabaseError,
  sql: string,
): SqlError {
  return {
    code: code ?? "XX000",
    message,
    ...(detail && { detail }),
    ...(hint && { hint }),
    ...(where && { where }),
    ...(position && { position: offsetOf(sql, Number(position)) }),
  };
}

/** PostgreSQL counts characters, from 1. */
function offsetOf(text: string, position: number): number {
  let offset = 0;
  for (let passed = 1; passed < position; passed++) offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  return offset;
}
