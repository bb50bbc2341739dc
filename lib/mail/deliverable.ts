const atom = String.raw`[\p{L}\p{M}\p{N}!#$%&'*+/=?^_\x60{|}~-]+`;
const label = String.raw`(?!-)[\p{L}\p{M}\p{N}-]{1,63}(?<!-)`;
const topLevel = String.raw`(\p{L}[\p{L}\p{M}]+|xn--[a-z\d-]+)`;
const address = new RegExp(String.raw`^${atom}(\.${atom})*@(${label}\.)+${topLevel}$`, "u");

/** Whether mail from the internet could reach the address: a plain mailbox at a domain with a dot. */
export const isDeliverable = (email: string): boolean => address.test(email);
