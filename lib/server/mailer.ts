import { createTransport } from "nodemailer";
import type { Settings } from "./settings";

export type SendMail = (mail: { to: string; subject: string; text: string }) => Promise<void>;

export function createMailer({ mail, url }: Settings): SendMail | undefined {
  if (!mail) return undefined;
  const from = mail.from ?? `Run Twice <no-reply@${url ? new URL(url).hostname : "localhost"}>`;
  const transport = createTransport(mail.url, { from });
  return async (message) => {
    await transport.sendMail(message);
  };
}
