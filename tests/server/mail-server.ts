import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { freePort } from "./free-port";

/** A local SMTP server that keeps each message's recipient and decoded body. */
export async function startMailServer() {
  const inbox: { to: string | undefined; body: string }[] = [];
  const server = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    async onData(stream, { envelope }, done) {
      const [head = "", ...paragraphs] = (await text(stream)).split("\r\n\r\n");
      const raw = paragraphs.join("\n\n");
      const unquoted = () => raw.replaceAll("=\r\n", "").replaceAll("=3D", "=");
      const body = /encoding: base64/i.test(head) ? Buffer.from(raw, "base64").toString() : unquoted();
      inbox.push({ to: envelope.rcptTo[0]?.address, body });
      done();
    },
  });
  const port = await freePort();
  await new Promise<void>((resolve) => server.listen(port, "127.0.0.1", resolve));
  return { url: `smtp://127.0.0.1:${port}`, inbox, close: () => new Promise<void>((resolve) => server.close(resolve)) };
}
