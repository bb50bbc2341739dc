import { md5, sha1 } from "@noble/hashes/legacy";
import { sha256, sha512 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { Command } from "../builtins/builtins";
import { decode, toArray } from "../system/bytes";
import { CommandError } from "../system/endings";
import { nameOf } from "../system/files";
import { eachOperand, openInput, orStdin } from "./operands";
import { parseOptions } from "./options";

function checksum(hash: (bytes: Uint8Array) => Uint8Array): Command {
  return (shell, args) => {
    const options = parseOptions(nameOf(shell.name), args, "c,check quiet status");
    const sumOf = async (name: string) => bytesToHex(hash(toArray(await openInput(shell, name).rest())));
    if (options.has("status")) shell.descriptors.set(1, { write: () => {} }).delete(2);
    return eachOperand(shell, orStdin(options.operands), String, async (operand) => {
      if (!options.has("c")) return shell.print(`${await sumOf(operand)}  ${operand}\n`);
      const lines = [...decode(await openInput(shell, operand).rest()).matchAll(/^([\da-f]{32,}) [ *]?(.+)$/gim)];
      if (lines.length === 0) throw new CommandError(`${operand}: no properly formatted checksum lines found`);
      let wrong = 0;
      for (const [, sum = "", name = ""] of lines) {
        const isRight = shell.machine.files.isFile(shell.path(name)) && (await sumOf(name)) === sum.toLowerCase();
        if (!isRight) wrong++;
        if (!isRight || !options.has("quiet")) await shell.print(`${name}: ${isRight ? "OK" : "FAILED"}\n`);
      }
      if (wrong > 0) throw new CommandError(`WARNING: ${wrong} computed checksum${wrong > 1 ? "s" : ""} did NOT match`);
    });
  };
}

export const CHECKSUMS = {
  md5sum: checksum(md5),
  sha1sum: checksum(sha1),
  sha256sum: checksum(sha256),
  sha512sum: checksum(sha512),
};
