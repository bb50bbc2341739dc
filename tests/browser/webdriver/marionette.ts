import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { error, WebElement } from "selenium-webdriver";
import { type Command, Name } from "selenium-webdriver/lib/command.js";

const COMMANDS: Record<string, string> = {
  [Name.NEW_SESSION]: "NewSession",
  [Name.GET]: "Navigate",
  [Name.REFRESH]: "Refresh",
  [Name.EXECUTE_SCRIPT]: "ExecuteScript",
  [Name.SET_WINDOW_RECT]: "SetWindowRect",
  [Name.ACTIONS]: "PerformActions",
  [Name.FIND_ELEMENT]: "FindElement",
  [Name.FIND_ELEMENTS]: "FindElements",
  [Name.IS_ELEMENT_ENABLED]: "IsElementEnabled",
  [Name.CLICK_ELEMENT]: "ElementClick",
  [Name.SCREENSHOT]: "TakeScreenshot",
};

/**
 * Carries Selenium's commands to the WebDriver server inside Firefox. That is geckodriver's job, but Debian has no
 * package of it. A message is its length in bytes, a colon and JSON.
 */
export class Marionette {
  private sent = 0;
  private unread = Buffer.alloc(0);
  private readonly waiting = new Map<number, (failure: unknown, result?: unknown) => void>();

  private constructor(private readonly socket: Socket) {
    socket.on("data", (chunk) => this.read(chunk));
    socket.on("error", () => socket.destroy());
    socket.on("close", () => {
      for (const settle of this.waiting.values()) settle({ error: "unknown error", message: "Firefox has closed." });
    });
  }

  static async connect(port: number): Promise<Marionette> {
    const socket = connect({ port, host: "127.0.0.1", noDelay: true });
    await once(socket, "connect");
    return new Marionette(socket);
  }

  async execute(command: Command): Promise<unknown> {
    const name = COMMANDS[command.getName()];
    if (!name) throw new Error(`Add ${command.getName()} to the table of Marionette's commands.`);
    const { id, ...parameters } = command.getParameters();
    // A screenshot is of the whole page unless `full` says otherwise.
    const body = { ...parameters, id: id && WebElement.extractId(id), full: false };
    const message = JSON.stringify([0, ++this.sent, `WebDriver:${name}`, body]);
    if (this.socket.destroyed) throw new Error("Firefox has closed.");
    this.socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [failure, result] = await new Promise((resolve) => this.waiting.set(this.sent, (...all) => resolve(all)));
    if (failure) error.throwDecodedError(failure);
    return result && "value" in result ? result.value : result;
  }

  private read(chunk: Buffer): void {
    this.unread = Buffer.concat([this.unread, chunk]);
    for (let start = this.unread.indexOf(":") + 1; start > 0; start = this.unread.indexOf(":") + 1) {
      const end = start + Number(this.unread.toString("utf8", 0, start - 1));
      if (this.unread.length < end) return;
      const message = JSON.parse(this.unread.toString("utf8", start, end));
      this.unread = this.unread.subarray(end);
      // The first message is a greeting.
      if (!Array.isArray(message)) continue;
      const [, id, failure, result] = message;
      this.waiting.get(id)?.(failure, result);
      this.waiting.delete(id);
    }
  }
}
