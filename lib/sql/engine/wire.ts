import { messages, protocol } from "@electric-sql/pglite";
import type { SendOptions } from "../database";
import type { Cell, Column, Reply, SqlError, TransactionState } from "../results";

const MOST_NOTICES = 1000;
const TEXT_OID = 25;
const TRANSACTION_STATES: Record<string, TransactionState> = { I: "idle", T: "open", E: "aborted" };
const NO_COPY_DATA = "put the rows on the lines after the statement, and end them with a line that holds only \\.";

/** One query and its reply, in PostgreSQL's wire protocol. */
export class Exchange {
  readonly reply: Reply = { results: [], notices: [], error: null, transaction: "idle", commits: 0 };
  /** Whether PostgreSQL said that it is ready for the next query. */
  ended = false;
  #unsent: Uint8Array;
  #columns: Column[] | null = null;
  #rows: Cell[][] = [];
  #rowCount = 0;
  readonly #parser = new protocol.Parser();

  constructor(
    private readonly sql: string,
    readonly options: SendOptions,
  ) {
    this.#unsent = protocol.serialize.query(sql);
  }

  /** Hands PostgreSQL its next input. Once the query is sent, only COPY … FROM STDIN asks for more. */
  take(most: number): Uint8Array {
    if (this.#unsent.length === 0) this.#unsent = copyInput(this.options.copyData);
    const bytes = this.#unsent.subarray(0, most);
    this.#unsent = this.#unsent.subarray(most);
    return bytes;
  }

  get hasUnsent(): boolean {
    return this.#unsent.length > 0;
  }

  receive(bytes: Uint8Array): void {
    this.#parser.parse(bytes, (message) => this.#handle(message));
  }

  #handle(message: messages.BackendMessage): void {
    const { reply } = this;
    if (message instanceof messages.DataRowMessage) {
      this.#addRow(message.fields);
    } else if (message instanceof messages.RowDescriptionMessage) {
      this.#columns = message.fields.map((field) => ({ name: field.name, typeOid: field.dataTypeID }));
    } else if (message.name === "copyOutResponse") {
      this.#columns = [{ name: "copy", typeOid: TEXT_OID }];
    } else if (message instanceof messages.CopyDataMessage) {
      this.#addRow([new TextDecoder().decode(message.chunk).replace(/\n$/, "")]);
    } else if (message instanceof messages.CommandCompleteMessage) {
      reply.results.push({ tag: message.text, columns: this.#columns, rows: this.#rows, rowCount: this.#rowCount });
      this.#columns = null;
      this.#rows = [];
      this.#rowCount = 0;
    } else if (message instanceof messages.DatabaseError) {
      reply.error ??= describeError(message, this.sql);
    } else if (message instanceof messages.NoticeMessage) {
      this.#addNotice(message.severity ?? "NOTICE", message.message ?? "");
    } else if (message instanceof messages.ReadyForQueryMessage) {
      reply.transaction = TRANSACTION_STATES[message.status] ?? "idle";
      this.ended = true;
    }
  }

  #addRow(row: Cell[]): void {
    if (this.#rowCount++ < (this.options.maxRows ?? Number.POSITIVE_INFINITY)) this.#rows.push(row);
  }

  #addNotice(severity: string, message: string): void {
    const { notices } = this.reply;
    if (notices.length < MOST_NOTICES) notices.push({ severity, message });
    else notices[MOST_NOTICES] ??= { severity, message: `Only the first ${MOST_NOTICES} notices are shown.` };
  }
}

function copyInput(data: string | undefined): Uint8Array {
  if (data === undefined) return protocol.serialize.copyFail(NO_COPY_DATA);
  const rows = protocol.serialize.copyData(new TextEncoder().encode(data).buffer);
  const done = protocol.serialize.copyDone();
  const input = new Uint8Array(rows.length + done.length);
  input.set(rows);
  input.set(done, rows.length);
  return input;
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
    // PostgreSQL counts characters, from 1.
    ...(position && { position: [...sql].slice(0, Number(position) - 1).join("").length }),
  };
}
