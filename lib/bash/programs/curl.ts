import { interpretEscapes } from "../builtins/echo";
import type { ShellSystem } from "../contract";
import { openToWrite } from "../language/redirections";
import { TERMINATED } from "../language/run";
import type { Shell } from "../language/shell";
import { decode, encode } from "../system/bytes";
import { CommandError, refuse } from "../system/endings";
import { FileError, nameOf, parentOf } from "../system/files";
import { openInput } from "./operands";
import { type Options, parseOptions } from "./options";

type Request = Parameters<ShellSystem["http"]>[0];
type Response = NonNullable<ReturnType<ShellSystem["http"]>> & { url: string };

const KNOWN = `s,silent S,show-error f,fail fail-with-body L,location i,include I,head G,get o,output= O,remote-name
  X,request= H,header= d,data= data-raw= data-binary= data-urlencode= json= u,user= A,user-agent= w,write-out= url=
  retry= retry-delay= retry-all-errors create-dirs no-progress-meter
  m,max-time= connect-timeout= retry-connrefused k,insecure g,globoff compressed`;
const DATA = ["d", "data-raw", "data-binary", "data-urlencode", "json"];
const TRANSIENT = [408, 429, 500, 502, 503, 504];
const MAX_REDIRECTS = 50;
const METER_HEAD = `  % Total    % Received % Xferd  Average Speed   Time    Time     Time  Current
                                 Dload  Upload   Total   Spent    Left  Speed`;

async function dataOf(shell: Shell, { name, value }: Options["given"][number]): Promise<string> {
  if (name === "data-urlencode")
    return value.replace(/(?<=^[^=]*=).*|^[^=]*$/s, (text) => encodeURIComponent(text).replaceAll("%20", "+"));
  if (name === "data-raw" || !value.startsWith("@")) return value;
  try {
    const text = decode(await openInput(shell, value.slice(1)).rest());
    return name === "d" ? text.replace(/[\r\n]/g, "") : text;
  } catch (error) {
    throw error instanceof FileError ? new CommandError(`Failed to open ${value.slice(1)}`, 26) : error;
  }
}

async function requestOf(shell: Shell, options: Options): Promise<Request> {
  const [address, ...others] = [...options.all("url"), ...options.operands];
  if (address === undefined) throw new CommandError("no URL specified!", 2);
  if (others.length > 0) refuse("More than one URL for `curl`");
  let url = address.includes("://") ? address : `http://${address}`;
  if (!/^https?:/i.test(url)) refuse(`The address ${url} for \`curl\``);
  if (/[[\]{}]/.test(url) && !options.has("g"))
    refuse("A URL with brackets or braces for `curl`", "It reads them as a range: add -g to send them as they are.");
  const pieces: string[] = [];
  for (const option of options.given) if (DATA.includes(option.name)) pieces.push(await dataOf(shell, option));
  const body = pieces.length > 0 && !options.has("G") ? pieces.join("&") : null;
  if (pieces.length > 0 && body === null) url += (url.includes("?") ? "&" : "?") + pieces.join("&");

  const headers: Request["headers"] = { "User-Agent": options.get("A") ?? "curl/7.88.1", Accept: "*/*" };
  if (body !== null) headers["Content-Type"] = `application/${options.has("json") ? "json" : "x-www-form-urlencoded"}`;
  for (const user of options.all("u")) headers.Authorization = `Basic ${btoa(encode(user))}`;
  for (const [name = "", value = ""] of options.all("H").map((header) => header.split(/:\s*(.*)/s)))
    headers[name] = value;
  return {
    method: options.get("X") ?? (options.has("I") ? "HEAD" : body === null ? "GET" : "POST"),
    url,
    headers,
    body,
  };
}

function headerOf({ headers }: Response, name: string): string | undefined {
  return Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
}

function send({ machine }: Shell, first: Request, options: Options): Response | CommandError {
  let request = first;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const { url, method } = request;
    if (/\s/.test(url) || !URL.canParse(url)) return new CommandError("URL using bad/illegal format or missing URL", 3);
    if (method !== "GET" && method !== "HEAD") machine.hasEffect = true;
    const answer = machine.system.http(request);
    if (!answer) return new CommandError(`Could not resolve host: ${new URL(url).hostname}`, 6);
    const response = { ...answer, url };
    const location = headerOf(response, "location");
    if (!options.has("L") || !location || Math.floor(answer.status / 100) !== 3) return response;
    const becomesGet = answer.status < 307 && method === "POST" && !options.has("X");
    request = { ...request, url: new URL(location, url).href, ...(becomesGet && { method: "GET", body: null }) };
  }
  return new CommandError(`Maximum (${MAX_REDIRECTS}) redirects followed`, 47);
}

function failureOf(outcome: Response | CommandError, options: Options): CommandError | undefined {
  if (outcome instanceof CommandError) return outcome;
  const fails = outcome.status >= 400 && (options.has("f") || options.has("fail-with-body"));
  return fails ? new CommandError(`The requested URL returned error: ${outcome.status}`, 22) : undefined;
}

async function deliver(
  shell: Shell,
  asked: Request,
  response: Response,
  options: Options,
): Promise<CommandError | undefined> {
  const head = [
    `HTTP/1.1 ${response.status} `,
    ...Object.entries(response.headers).map((pair) => pair.join(": ")),
    "",
    "",
  ];
  const text =
    (options.has("i") || options.has("I") ? head.join("\r\n") : "") + (options.has("I") ? "" : response.body);
  const name = options.get("o") ?? (options.has("O") ? nameOf(new URL(asked.url).pathname) : "-");
  try {
    if (options.has("create-dirs")) shell.machine.files.makeFolder(parentOf(shell.path(name)), { parents: true });
    await openToWrite(shell, name === "-" ? "/dev/stdout" : name).write?.(encode(text));
  } catch (error) {
    if (error instanceof FileError) return new CommandError("Failure writing output to destination", 23);
    throw error;
  }
}

function writeOut(format: string, response: Response | undefined): string {
  const status = String(response?.status ?? 0).padStart(3, "0");
  const values = new Map([
    ["http_code", status],
    ["response_code", status],
    ["url_effective", response?.url ?? ""],
    ["size_download", String(encode(response?.body ?? "").length)],
    ["content_type", (response && headerOf(response, "content-type")) ?? ""],
  ]);
  return format
    .replace(/\\[nrt]/g, interpretEscapes)
    .replace(/%\{(\w+)\}/g, (code, name) => values.get(name) ?? refuse(`\`curl -w ${code}\``));
}

export async function curl(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions("curl", args, KNOWN);
  const request = await requestOf(shell, options);
  const isSilent = options.has("s");
  const retries = Number(options.get("retry") ?? 0);
  for (let tried = 0; ; tried++) {
    const outcome = send(shell, request, options);
    const response = outcome instanceof CommandError ? undefined : outcome;
    let failure = failureOf(outcome, options);
    if (!isSilent && !options.has("no-progress-meter")) {
      const size = String(encode(response?.body ?? "").length).padStart(5);
      await shell.printError(
        `${METER_HEAD}\n100 ${size}  100 ${size}    0     0      0      0 --:--:-- --:--:-- --:--:--     0`,
      );
    }
    const isTransient = response ? TRANSIENT.includes(response.status) : failure?.status === 6;
    const isRetried = tried < retries && (isTransient || (failure !== undefined && options.has("retry-all-errors")));
    if (response && !(failure && options.has("f")))
      failure = (await deliver(shell, request, response, options)) ?? failure;
    if (failure && (!isSilent || options.has("S")))
      await shell.printError(`curl: (${failure.status}) ${failure.message}`);
    if (!isRetried) {
      await shell.print(writeOut(options.get("w") ?? "", response));
      return failure?.status ?? 0;
    }
    const asked = Number(response && headerOf(response, "retry-after"));
    const seconds = asked || Number(options.get("retry-delay")) || Math.min(2 ** tried, 600);
    if (!isSilent)
      await shell.printError(
        `Warning: Problem : HTTP error. Will retry in ${seconds} seconds. ${retries - tried} retries left.`,
      );
    if (!(await shell.machine.sleep(seconds * 1000, shell.group))) return TERMINATED;
  }
}
